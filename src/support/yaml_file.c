#include "support/yaml_file.h"

#include "support/file.h"
#include "support/map.h"
#include "support/spelling.h"

#include <string.h>
#include <yaml.h>

// Bounds the recursion, far beyond what a person writes.
enum { DEEPEST_NESTING = 64 };

// Holds a baseline of 200,000 findings.
enum { LARGEST_MEGABYTES = 64 };

typedef VECTOR(YamlNode) GrowingNodes;

typedef struct {
    YamlFile *file;
    const char *bytes;
    yaml_parser_t parser;
    yaml_event_t event;
    NameMap anchors; // indices into `anchored`
    GrowingNodes anchored;
    uint32_t depth;
} Reader;

static uint32_t line_of(yaml_mark_t mark)
{
    return (uint32_t)mark.line + 1;
}

static uint32_t line_at_offset(const char *bytes, size_t offset)
{
    uint32_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += bytes[i] == '\n';
    return line;
}

static bool fail_to_parse(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    const char *problem = parser->problem ? parser->problem : "out of memory";
    if (parser->error == YAML_READER_ERROR)
        return yaml_file_fail(reader->file, line_at_offset(reader->bytes, parser->problem_offset),
                              "not UTF-8 text: %s", problem);
    uint32_t line = line_of(parser->problem_mark);
    if (!parser->context)
        return yaml_file_fail(reader->file, line, "invalid YAML: %s", problem);
    return yaml_file_fail(reader->file, line, "invalid YAML: %s (%s, from line %u)", problem, parser->context,
                          line_of(parser->context_mark));
}

static bool advance(Reader *reader)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || fail_to_parse(reader);
}

static bool spells_nothing(const char *text)
{
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (text_equal(text, spellings[i]))
            return true;
    return false;
}

static bool read_scalar(Reader *reader, YamlNode *node)
{
    const char *bytes = (const char *)reader->event.data.scalar.value;
    size_t size = reader->event.data.scalar.length;
    if (memchr(bytes, '\0', size))
        return yaml_file_fail(reader->file, node->line, "text may not hold a NUL character");
    node->text = text_copy(reader->file->arena, bytes, size);
    bool is_plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    node->kind = is_plain && spells_nothing(node->text) ? NODE_EMPTY : NODE_TEXT;
    return true;
}

// An alias shares its anchor's children, so the tree is never larger than the text.
static bool read_alias(Reader *reader, YamlNode *node)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    uint32_t index = name_map_get(&reader->anchors, name);
    if (index == NONE)
        return yaml_file_fail(reader->file, node->line,
                              "no anchor is named '%s'; put text that starts with '*' in quotes", name);
    *node = reader->anchored.items[index];
    return true;
}

static bool read_node(Reader *reader, YamlNode *node);

static bool read_member(Reader *reader, NameMap *key_lines, YamlNode *value)
{
    YamlNode key;
    if (!read_node(reader, &key))
        return false;
    if (key.kind == NODE_LIST || key.kind == NODE_MAP)
        return yaml_file_fail(reader->file, key.line, "a key must be plain text");
    uint32_t *first_line = name_map_at(reader->file->arena, key_lines, key.text);
    if (*first_line != NONE)
        return yaml_file_fail(reader->file, key.line, "'%s' is already set on line %u", key.text,
                              *first_line);
    *first_line = key.line;
    if (!advance(reader) || !read_node(reader, value))
        return false;
    value->key = key.text;
    value->key_line = key.line;
    return true;
}

static bool read_children(Reader *reader, NodeKind kind, YamlNode *node)
{
    if (++reader->depth > DEEPEST_NESTING)
        return yaml_file_fail(reader->file, node->line, "nested more than %d levels deep", DEEPEST_NESTING);
    GrowingNodes children = {0};
    NameMap key_lines = {0};
    yaml_event_type_t end = kind == NODE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    while (advance(reader) && reader->event.type != end) {
        YamlNode child = {0};
        if (!(kind == NODE_MAP ? read_member(reader, &key_lines, &child) : read_node(reader, &child)))
            return false;
        vector_push(reader->file->arena, &children, child);
    }
    reader->depth--;
    node->kind = kind;
    node->children = (YamlNodes){.items = children.items, .count = children.count};
    return !reader->file->error;
}

static const char *copy_anchor(Reader *reader)
{
    const yaml_event_t *event = &reader->event;
    const yaml_char_t *anchor = event->type == YAML_SCALAR_EVENT          ? event->data.scalar.anchor
                                : event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor
                                                                          : event->data.sequence_start.anchor;
    return anchor ? text_format(reader->file->arena, "%s", (const char *)anchor) : NULL;
}

// Reads the node that starts at the current event, and stops on its last event.
static bool read_node(Reader *reader, YamlNode *node)
{
    yaml_event_type_t type = reader->event.type;
    *node = (YamlNode){.line = line_of(reader->event.start_mark), .text = ""};
    if (type == YAML_ALIAS_EVENT)
        return read_alias(reader, node);
    const char *anchor = copy_anchor(reader);
    NodeKind kind = type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    if (!(type == YAML_SCALAR_EVENT ? read_scalar(reader, node) : read_children(reader, kind, node)))
        return false;
    if (anchor) {
        Arena *arena = reader->file->arena;
        *name_map_at(arena, &reader->anchors, anchor) = vector_push(arena, &reader->anchored, *node);
    }
    return true;
}

// Steps over the marks around documents, to the next node or the end of the stream.
static bool advance_to_document(Reader *reader)
{
    while (advance(reader)) {
        yaml_event_type_t type = reader->event.type;
        if (type != YAML_STREAM_START_EVENT && type != YAML_DOCUMENT_START_EVENT &&
            type != YAML_DOCUMENT_END_EVENT)
            return true;
    }
    return false;
}

static bool read_stream(Reader *reader, YamlNode *root)
{
    *root = (YamlNode){.kind = NODE_EMPTY, .line = 1, .text = ""};
    while (advance_to_document(reader) && reader->event.type != YAML_STREAM_END_EVENT) {
        YamlNode document;
        if (!read_node(reader, &document))
            return false;
        if (root->kind == NODE_EMPTY)
            *root = document;
        else if (document.kind != NODE_EMPTY)
            return yaml_file_fail(reader->file, document.line,
                                  "a second document; remove the '---' above it");
    }
    return !reader->file->error;
}

bool yaml_file_parse(YamlFile *file, const char *bytes, size_t size)
{
    Reader reader = {.file = file, .bytes = size ? bytes : ""};
    file->hash = map_hash(reader.bytes, size);
    if (!yaml_parser_initialize(&reader.parser))
        return fail_to_parse(&reader);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)reader.bytes, size);
    YamlNode *root = arena_new(file->arena, YamlNode);
    file->root = read_stream(&reader, root) ? root : NULL;
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return file->root != NULL;
}

bool yaml_file_load(YamlFile *file)
{
    Text contents = {0};
    if (file_read_at_most(file->arena, file->path, LARGEST_MEGABYTES, &contents))
        return yaml_file_parse(file, contents.items, contents.count);
    file->error = text_format(file->arena, "%s: cannot be read: %s", file->path,
                              file_failure(file->arena, LARGEST_MEGABYTES));
    return false;
}

bool yaml_file_fail(YamlFile *file, uint32_t line, const char *format, ...)
{
    if (file->error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *cause = text_format_list(file->arena, format, arguments);
    va_end(arguments);
    file->error = text_format(file->arena, "%s:%u: %s", file->path, line, cause);
    return false;
}

bool yaml_file_fail_on_key(YamlFile *file, const YamlNode *node, const char *const *known, size_t count)
{
    const char *hint = spelling_hint(file->arena, spelling_nearest(node->key, known, count));
    return yaml_file_fail(file, node->key_line, "unknown key '%s'%s", node->key, hint);
}

const YamlNode *yaml_file_find(const YamlNode *map, const char *key)
{
    vector_each (const YamlNode, value, &map->children)
        if (value->key && text_equal(value->key, key))
            return value;
    return NULL;
}

YamlNodes yaml_file_items(const YamlNode *node)
{
    if (node->kind == NODE_LIST || node->kind == NODE_EMPTY)
        return node->children;
    return (YamlNodes){.items = node, .count = 1};
}
