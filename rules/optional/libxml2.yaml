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
               xmlTextReaderLocalName, xmlTextReaderReadString, xmlTextReaderReadInnerXml, xmlTextReaderReadOuterXml,
               xmlBufferDetach, xmlCanonicPath, xmlPathToURI, xmlURIEscape]
    allocates: result
  - function: [xmlGetProp, xmlGetNsProp, xmlGetNoNsProp, xmlTextReaderGetAttribute]
    allocates: result
    effects: may-find-nothing
  # Versions differ in whether a failure frees the first string.
  - {function: [xmlStrcat, xmlStrncat], keeps: {parameter: 1, as: unknown}, allocates: result}
  - {function: xmlURIUnescapeString, returns: 3, result: nullable, allocates: {at: result, without: 3}}
  - {function: [xmlStrchr, xmlStrstr, xmlStrcasestr], returns: {into: 1}}
  - function: [xmlStrlen, xmlStrcmp, xmlStrncmp, xmlStrcasecmp, xmlStrncasecmp, xmlStrEqual]

  # Documents
  - function: [xmlNewDoc, xmlCopyDoc, xmlReadFile, xmlReadMemory, xmlReadDoc, xmlReadFd, xmlParseFile, xmlParseMemory,
               xmlParseDoc, xmlCtxtReadFile, xmlCtxtReadMemory, xmlCtxtReadDoc, htmlReadFile, htmlReadMemory, htmlReadDoc]
    allocates: result
    family: xmlNewDoc
  - {function: xmlFreeDoc, frees: 1, family: xmlNewDoc}
  - {function: [xmlDocDumpMemory, xmlDocDumpFormatMemory, xmlDocDumpMemoryEnc, xmlDocDumpFormatMemoryEnc,
                htmlDocDumpMemory, htmlDocDumpMemoryFormat], allocates: '*2'}
  - {function: xmlDocGetRootElement, returns: {into: 1}, result: detachable}
  - function: [xmlSaveFile, xmlSaveFileEnc, xmlSaveFormatFile, xmlSaveFormatFileEnc, xmlDocDump, xmlDocFormatDump]
  - {function: [xmlSaveToFilename, xmlSaveToFd], allocates: result, family: xmlSaveToFd}
  - {function: xmlSaveClose, frees: 1, family: xmlSaveToFd}
  - function: [xmlSaveDoc, xmlSaveTree, xmlSaveFlush]

  # A node is the caller's until it is put in a tree.
  - {function: [xmlNewNode, xmlNewDocNode, xmlNewText, xmlNewDocText, xmlNewComment, xmlCopyNode, xmlDocCopyNode,
                xmlNewCDataBlock, xmlNewDocComment, xmlNewPI],
     allocates: result}
  - {function: [xmlFreeNode, xmlFreeNodeList], frees: 1}
  # These fail only for a wrong argument, so a caller that gives up then is not held to free the node.
  - function: [xmlAddChild, xmlAddChildList]
    keeps: [&linked {parameter: 2, as: owned, if: nonzero}, {parameter: 2, as: unknown}]
  - {function: [xmlAddSibling, xmlAddNextSibling, xmlAddPrevSibling], keeps: [*linked, {parameter: [1, 2], as: unknown}]}
  - {function: xmlDocSetRootElement, keeps: {parameter: 2, as: owned}}
  - function: [xmlNewChild, xmlNewTextChild, xmlNewProp, xmlSetProp, xmlHasProp, xmlNodeSetContent, xmlNodeAddContent,
               xmlNewNs, xmlSetNs, xmlNewNsProp, xmlSetNsProp, xmlUnsetProp, xmlNodeSetName, xmlChildElementCount]

  # Parsers, readers and writers
  - {function: xmlNewParserCtxt, allocates: result, family: xmlNewParserCtxt}
  - {function: xmlCreatePushParserCtxt, keeps: {parameter: 2, as: unknown}, allocates: result, family: xmlNewParserCtxt}
  - function: [xmlParseChunk, xmlCtxtUseOptions]
  - {function: xmlFreeParserCtxt, frees: 1, keeps: {parameter: 1, as: contents}, family: xmlNewParserCtxt}
  - {function: [xmlReaderForFile, xmlReaderForFd, xmlNewTextReaderFilename], allocates: result, family: xmlNewTextReader}
  - function: [xmlReaderForMemory, xmlReaderForDoc]
    keeps: {parameter: 1, in: result, read-by: xmlTextReaderRead, until: xmlFreeTextReader}
    allocates: result
    family: xmlNewTextReader
  - {function: xmlFreeTextReader, frees: 1, family: xmlNewTextReader}
  - {function: [xmlTextReaderConstName, xmlTextReaderConstLocalName], returns: {into: 1}, result: part}
  - {function: xmlTextReaderConstValue, returns: {into: 1}, result: transient}
  - {function: [xmlTextReaderRead, xmlTextReaderNext], invalidates: 1}
  - function: [xmlTextReaderNodeType, xmlTextReaderDepth, xmlTextReaderIsEmptyElement]
  - {function: xmlNewTextWriterFilename, allocates: result, family: xmlNewTextWriter}
  - {function: xmlNewTextWriterMemory, keeps: {parameter: 1, as: unknown}, allocates: result, family: xmlNewTextWriter}
  - {function: xmlFreeTextWriter, frees: 1, family: xmlNewTextWriter}
  - function: [xmlTextWriterStartDocument, xmlTextWriterEndDocument, xmlTextWriterStartElement, xmlTextWriterEndElement,
               xmlTextWriterWriteElement, xmlTextWriterWriteAttribute, xmlTextWriterWriteString, xmlTextWriterSetIndent,
               xmlTextWriterWriteComment, xmlTextWriterWriteCDATA, xmlTextWriterWriteRaw, xmlTextWriterFlush]
  - {function: [xmlTextWriterWriteFormatElement, xmlTextWriterWriteFormatAttribute], format: 3}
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
  - {function: xmlXPathCompile, allocates: result, family: xmlXPathCompile}
  - {function: xmlXPathFreeCompExpr, frees: 1, family: xmlXPathCompile}

  # Schemas. A validator points at its schema, and is a way to it.
  - {function: xmlSchemaNewParserCtxt, allocates: result, family: xmlSchemaNewParserCtxt}
  - {function: xmlSchemaFreeParserCtxt, frees: 1, family: xmlSchemaNewParserCtxt}
  - {function: xmlSchemaParse, allocates: result, family: xmlSchemaParse}
  - {function: xmlSchemaFree, frees: 1, family: xmlSchemaParse}
  - {function: xmlSchemaNewValidCtxt, keeps: {parameter: 1, as: unknown}, allocates: result, family: xmlSchemaNewValidCtxt}
  - {function: xmlSchemaFreeValidCtxt, frees: 1, family: xmlSchemaNewValidCtxt}
  - function: [xmlSchemaValidateDoc, xmlSchemaValidateFile]
  - {function: xmlRelaxNGNewParserCtxt, allocates: result, family: xmlRelaxNGNewParserCtxt}
  - {function: xmlRelaxNGFreeParserCtxt, frees: 1, family: xmlRelaxNGNewParserCtxt}
  - {function: xmlRelaxNGParse, allocates: result, family: xmlRelaxNGParse}
  - {function: xmlRelaxNGFree, frees: 1, family: xmlRelaxNGParse}
  - {function: xmlRelaxNGNewValidCtxt, keeps: {parameter: 1, as: unknown}, allocates: result, family: xmlRelaxNGNewValidCtxt}
  - {function: xmlRelaxNGFreeValidCtxt, frees: 1, family: xmlRelaxNGNewValidCtxt}
  - function: xmlRelaxNGValidateDoc
