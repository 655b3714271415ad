#include <libxml/parser.h>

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
