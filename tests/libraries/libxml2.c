#include <libxml/parser.h>
#include <libxml/xpath.h>

int is_enabled(xmlNode *node)
{
    xmlChar *value = xmlGetProp(node, BAD_CAST "enabled"); // expect: memory-leak
    if (xmlStrEqual(value, BAD_CAST "yes"))
        return 1;
    xmlFree(value);
    return 0;
}

int has_root(const char *path)
{
    xmlDoc *document = xmlReadFile(path, NULL, 0); // expect: memory-leak
    if (!document || !xmlDocGetRootElement(document))
        return 0;
    xmlFreeDoc(document);
    return 1;
}

void save(const char *path)
{
    xmlDoc *document = xmlNewDoc(BAD_CAST "1.0");
    xmlNode *root = xmlNewNode(NULL, BAD_CAST "root");
    xmlAddChild(root, xmlNewText(BAD_CAST "text"));
    xmlDocSetRootElement(document, root);
    xmlSaveFile(path, document);
    xmlFreeDoc(document);
}

int initial_of(xmlNode *node)
{
    xmlChar *name = xmlGetProp(node, BAD_CAST "name");
    if (!name)
        return 0;
    xmlFree(name);
    return name[0]; // expect: use-after-free
}

int port_of(xmlNode *node)
{
    xmlChar *text = xmlGetProp(node, BAD_CAST "port");
    int port = text[0] - '0'; // expect: null-dereference
    xmlFree(text);
    return port;
}

int known_port_of(xmlNode *node)
{
    if (!xmlHasProp(node, BAD_CAST "port"))
        return 0;
    xmlChar *text = xmlGetProp(node, BAD_CAST "port");
    int port = text[0] - '0';
    xmlFree(text);
    return port;
}

int has_children(const char *path)
{
    xmlDoc *document = xmlReadFile(path, NULL, 0);
    if (!document)
        return 0;
    xmlNode *root = xmlDocGetRootElement(document);
    xmlFreeDoc(document);
    return root && root->children; // expect: use-after-free
}

// The root is a way to its document.
xmlNode *load(const char *path)
{
    xmlDoc *document = xmlReadFile(path, NULL, 0);
    return document ? xmlDocGetRootElement(document) : NULL;
}

void include(const char *path, xmlNode *parent)
{
    xmlDoc *document = xmlReadFile(path, NULL, XML_PARSE_NODICT);
    if (!document)
        return;
    xmlNode *root = xmlDocGetRootElement(document);
    xmlUnlinkNode(root);
    xmlAddChild(parent, root);
    xmlFreeDoc(document);
    xmlSetProp(root, BAD_CAST "from", BAD_CAST path);
}

void add_and_free(xmlNode *parent)
{
    xmlNode *child = xmlNewNode(NULL, BAD_CAST "item");
    xmlAddChild(parent, child);
    xmlFreeNode(child); // expect: double-free
}

void add_and_take_back(xmlNode *parent)
{
    xmlNode *child = xmlNewNode(NULL, BAD_CAST "item");
    if (xmlAddChild(parent, child))
        xmlUnlinkNode(child);
    xmlFreeNode(child);
}

int count_items(xmlXPathContext *context)
{
    xmlXPathObject *found = xmlXPathEval(BAD_CAST "//item", context);
    if (!found)
        return 0;
    xmlNodeSet *nodes = found->nodesetval;
    xmlXPathFreeObject(found);
    return nodes ? nodes->nodeNr : 0; // expect: use-after-free
}

xmlNode *first_item(xmlXPathObject *found)
{
    xmlNode *first = found->nodesetval->nodeTab[0];
    xmlXPathFreeObject(found);
    return first;
}

int joined_length(const xmlChar *first, const xmlChar *second)
{
    xmlChar *joined = xmlStrdup(first);
    joined = xmlStrcat(joined, second); // expect: memory-leak
    return xmlStrlen(joined);
}
