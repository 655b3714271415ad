// A YAML document as a tree whose nodes know their lines, for readers that explain mistakes.
#ifndef PTRLINT_SUPPORT_YAML_FILE_H
#define PTRLINT_SUPPORT_YAML_FILE_H

#include "support/text.h"

typedef enum {
    NODE_EMPTY, // nothing written, `~` or `null`
    NODE_TEXT,
    NODE_LIST,
    NODE_MAP,
} NodeKind;

typedef struct YamlNode YamlNode;
typedef VECTOR(const YamlNode) YamlNodes;

struct YamlNode {
    NodeKind kind;
    uint32_t line;      // from 1
    const char *text;   // as written, without quotes; "" for a list or a map
    YamlNodes children; // a list's items or a map's values, in order
    const char *key;    // for a map's value; otherwise null
    uint32_t key_line;
};

// Set `arena` and `path`, then load or parse.
typedef struct {
    Arena *arena;
    const char *path;
    const YamlNode *root;
    uint64_t hash;     // of its bytes
    const char *error; // the first mistake, as "FILE:LINE: cause"
} YamlFile;

// Sets `root` from the file at `path`, or from its bytes; otherwise sets `error` and returns false.
bool yaml_file_load(YamlFile *file);
bool yaml_file_parse(YamlFile *file, const char *bytes, size_t size);

// Records a mistake unless there is one already, and returns false.
bool yaml_file_fail(YamlFile *file, uint32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

// Likewise for a key that is none of the known ones, with the nearest of them.
bool yaml_file_fail_on_key(YamlFile *file, const YamlNode *node, const char *const *known, size_t count);

// Returns a map's value for a key, or null.
const YamlNode *yaml_file_find(const YamlNode *map, const char *key);

// Returns a list's items, nothing for an empty node, and any other node as a list of one.
YamlNodes yaml_file_items(const YamlNode *node);

#endif
