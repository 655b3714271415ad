# libxml2, from its headers and reference manual.
version: 1
for: bugs
models:
  # These are variables that hold the allocators.
  - {function: [xmlMalloc, xmlMallocAtomic, xmlMemStrdup], allocates: result}
  - {function: xmlRealloc, frees: 1, allocates: {at: result, if: nonzero, size: 2}}
  - {function: xmlFree, frees: 1}

  # Strings
  - function: [xmlStrdup, xmlStrndup, xmlCharStrdup, xmlCharStrndup, xmlStrsub, xmlStrncatNew,
               xmlNodeGetContent, xmlNodeListGetString, xmlNodeGetBase, xmlNodeGetLang, xmlGetNodePath,
               xmlEncodeEntitiesReentrant, xmlEncodeSpecialChars, xmlBuildURI, xmlURIEscapeStr, xmlSaveUri,
               xmlXPathCastToString, xmlTextReaderValue, xmlTextReaderName,
               xmlTextReaderLocalName, xmlTextReaderReadString, xmlTextReaderReadInnerXml, xmlTextReaderReadOuterXml]
    allocates: result
  - function: [xmlGetProp, xmlGetNsProp, xmlGetNoNsProp, xmlTextReaderGetAttribute]
    allocates: result
    effects: may-find-nothing
  - {function: [xmlStrchr, xmlStrstr, xmlStrcasestr], returns: {into: 1}}
  - function: [xmlStrlen, xmlStrcmp, xmlStrncmp, xmlStrcasecmp, xmlStrncasecmp, xmlStrEqual]

  # Documents
  - function: [xmlNewDoc, xmlCopyDoc, xmlReadFile, xmlReadMemory, xmlReadDoc, xmlReadFd, xmlParseFile, xmlParseMemory,
               xmlParseDoc, xmlCtxtReadFile, xmlCtxtReadMemory, xmlCtxtReadDoc, htmlReadFile, htmlReadMemory, htmlReadDoc]
    allocates: result
    family: xmlNewDoc
  - {function: xmlFreeDoc, frees: 1, family: xmlNewDoc}
  - {function: [xmlDocDumpMemory, xmlDocDumpFormatMemory, xmlDocDumpMemoryEnc, xmlDocDumpFormatMemoryEnc], allocates: '*2'}
  - {function: xmlDocGetRootElement, returns: {into: 1}, result: detachable}
  - function: [xmlSaveFile, xmlSaveFileEnc, xmlSaveFormatFile, xmlSaveFormatFileEnc, xmlDocDump, xmlDocFormatDump]

  # A node is the caller's until it is put in a tree.
  - {function: [xmlNewNode, xmlNewDocNode, xmlNewText, xmlNewDocText, xmlNewComment, xmlCopyNode, xmlDocCopyNode],
     allocates: result}
  - {function: [xmlFreeNode, xmlFreeNodeList], frees: 1}
  # These fail only for a wrong argument, so a caller that gives up then is not held to free the node.
  - function: [xmlAddChild, xmlAddChildList]
    keeps: [&linked {parameter: 2, as: owned, if: nonzero}, {parameter: 2, as: unknown}]
  - {function: [xmlAddSibling, xmlAddNextSibling, xmlAddPrevSibling], keeps: [*linked, {parameter: [1, 2], as: unknown}]}
  - {function: xmlDocSetRootElement, keeps: {parameter: 2, as: owned}}
  - function: [xmlNewChild, xmlNewTextChild, xmlNewProp, xmlSetProp, xmlHasProp, xmlNodeSetContent, xmlNodeAddContent]

  # Parsers, readers and writers
  - {function: xmlNewParserCtxt, allocates: result, family: xmlNewParserCtxt}
  - {function: xmlFreeParserCtxt, frees: 1, keeps: {parameter: 1, as: contents}, family: xmlNewParserCtxt}
  - {function: [xmlReaderForFile, xmlReaderForFd, xmlNewTextReaderFilename], allocates: result, family: xmlNewTextReader}
  - function: [xmlReaderForMemory, xmlReaderForDoc]
    keeps: {parameter: 1, in: result, read-by: xmlTextReaderRead, until: xmlFreeTextReader}
    allocates: result
    family: xmlNewTextReader
  - {function: xmlFreeTextReader, frees: 1, family: xmlNewTextReader}
  - {function: [xmlTextReaderConstName, xmlTextReaderConstLocalName, xmlTextReaderConstValue], returns: {into: 1},
     result: part}
  - function: [xmlTextReaderRead, xmlTextReaderNext, xmlTextReaderNodeType, xmlTextReaderDepth, xmlTextReaderIsEmptyElement]
  - {function: xmlNewTextWriterFilename, allocates: result, family: xmlNewTextWriter}
  - {function: xmlNewTextWriterMemory, keeps: {parameter: 1, as: unknown}, allocates: result, family: xmlNewTextWriter}
  - {function: xmlFreeTextWriter, frees: 1, family: xmlNewTextWriter}
  - function: [xmlTextWriterStartDocument, xmlTextWriterEndDocument, xmlTextWriterStartElement, xmlTextWriterEndElement,
               xmlTextWriterWriteElement, xmlTextWriterWriteAttribute, xmlTextWriterWriteString, xmlTextWriterSetIndent]
  - {function: [xmlBufferCreate, xmlBufferCreateSize], allocates: result, family: xmlBufferCreate}
  - {function: xmlBufferFree, frees: 1, family: xmlBufferCreate}
  - {function: xmlBufferContent, returns: {into: 1}}
  - function: [xmlBufferLength, xmlBufferAdd, xmlBufferCat, xmlNodeDump]
  - {function: xmlParseURI, allocates: result, family: xmlParseURI}
  - {function: xmlFreeURI, frees: 1, parts: [scheme, server, user, path, query, fragment],
     keeps: {parameter: 1, as: contents}, family: xmlParseURI}

  # XPath. A context points at its document, and is a way to it.
  - {function: xmlXPathNewContext, keeps: {parameter: 1, as: unknown}, allocates: result, family: xmlXPathNewContext}
  - {function: xmlXPathFreeContext, frees: 1, keeps: {parameter: 1, as: contents}, family: xmlXPathNewContext}
  - {function: [xmlXPathEval, xmlXPathEvalExpression, xmlXPathNodeEval, xmlXPathCompiledEval], allocates: result,
     family: xmlXPathEval}
  - {function: xmlXPathFreeObject, frees: 1, parts: [nodesetval, nodeTab, stringval], keeps: {parameter: 1, as: contents},
     family: xmlXPathEval}
  - function: xmlXPathRegisterNs

  # Schemas. A validator points at its schema, and is a way to it.
  - {function: xmlSchemaNewParserCtxt, allocates: result, family: xmlSchemaNewParserCtxt}
  - {function: xmlSchemaFreeParserCtxt, frees: 1, family: xmlSchemaNewParserCtxt}
  - {function: xmlSchemaParse, allocates: result, family: xmlSchemaParse}
  - {function: xmlSchemaFree, frees: 1, family: xmlSchemaParse}
  - {function: xmlSchemaNewValidCtxt, keeps: {parameter: 1, as: unknown}, allocates: result, family: xmlSchemaNewValidCtxt}
  - {function: xmlSchemaFreeValidCtxt, frees: 1, family: xmlSchemaNewValidCtxt}
  - function: [xmlSchemaValidateDoc, xmlSchemaValidateFile]
