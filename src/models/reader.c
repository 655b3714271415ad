#include "models/reader.h"

#include "support/spelling.h"

#include <stdlib.h>

uint32_t reader_choose(Reader *reader, const char *text, uint32_t line, const char *const *words,
                       size_t count)
{
    for (uint32_t index = 0; index < count; index++)
        if (text_equal(text, words[index]))
            return index;
    Text choices = {0};
    for (uint32_t index = 0; index < count; index++)
        text_append_format(reader->file->arena, &choices, "%s%s", index ? ", " : "", words[index]);
    const char *nearest = spelling_nearest(text, words, count);
    if (nearest)
        yaml_file_fail(reader->file, line, "unknown word '%s'%s", text,
                       spelling_hint(reader->file->arena, nearest));
    yaml_file_fail(reader->file, line, "unknown word '%s'; expected one of: %s", text, text_string(&choices));
    return 0;
}

uint32_t reader_parse_parameter(Reader *reader, const char *text, uint32_t line)
{
    bool is_method =
        reader->entry->subject == SUBJECT_METHOD || reader->entry->subject == SUBJECT_METHOD_FAMILY;
    if (is_method && text_equal(text, "self"))
        return MODEL_SELF;
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (!*end && number >= 1 && number <= MODEL_LAST_PARAMETER) {
        if (number > reader->entry->model.highest.parameter)
            reader->entry->model.highest = (Mention){(uint32_t)number, line};
        return (uint32_t)number;
    }
    yaml_file_fail(reader->file, line, "expected a parameter's number, from 1 to %d%s, not '%s'",
                   MODEL_LAST_PARAMETER, is_method ? ", or 'self'" : "", text);
    return 1;
}

uint32_t reader_parameter(Reader *reader, const YamlNode *node)
{
    return reader_parse_parameter(reader, node->text, node->line);
}

ParameterSet reader_parameters(Reader *reader, const YamlNode *node)
{
    ParameterSet parameters = 0;
    YamlNodes items = yaml_file_items(node);
    vector_each (const YamlNode, item, &items)
        parameters |= 1U << reader_parameter(reader, item);
    return parameters;
}

Place reader_place(Reader *reader, const YamlNode *node)
{
    if (node->kind == NODE_EMPTY)
        return (Place){.kind = PLACE_NONE};
    if (text_equal(node->text, "result"))
        return (Place){.kind = PLACE_RESULT};
    if (node->text[0] == '$')
        return (Place){.kind = PLACE_VARIABLE, .variable = node->text + 1};
    bool is_pointee = node->text[0] == '*';
    return (Place){is_pointee ? PLACE_POINTEE : PLACE_PARAMETER,
                   reader_parse_parameter(reader, node->text + is_pointee, node->line), NULL};
}

Places reader_places(Reader *reader, const YamlNode *node)
{
    Places places = {0};
    YamlNodes items = yaml_file_items(node);
    vector_each (const YamlNode, item, &items)
        vector_push(reader->file->arena, &places, reader_place(reader, item));
    return places;
}

void reader_require_value(Reader *reader, const YamlNode *value)
{
    if (value->kind == NODE_EMPTY || (value->kind == NODE_TEXT && !*value->text))
        yaml_file_fail(reader->file, value->key_line, "'%s' has no value; give it one, or leave the key out",
                       value->key);
}

void reader_fields(Reader *reader, const YamlNode *map, const char *const *keys, size_t count,
                   size_t required, const YamlNode **values)
{
    static const YamlNode empty = {.kind = NODE_EMPTY, .text = ""};
    if (map->kind != NODE_MAP)
        yaml_file_fail(reader->file, map->line, "expected keys and values, such as {%s: 1}", keys[0]);
    for (uint32_t index = 0; map->kind == NODE_MAP && index < map->children.count; index++) {
        reader_choose(reader, map->children.items[index].key, map->children.items[index].key_line, keys,
                      count);
        reader_require_value(reader, &map->children.items[index]);
    }
    for (size_t index = 0; index < count; index++) {
        const YamlNode *value = map->kind == NODE_MAP ? yaml_file_find(map, keys[index]) : NULL;
        if (index < required && !value)
            yaml_file_fail(reader->file, map->line, "'%s' is missing", keys[index]);
        values[index] = value ? value : &empty;
    }
}

void reader_names(Reader *reader, const YamlNode *node, Strings *names)
{
    YamlNodes items = yaml_file_items(node);
    vector_each (const YamlNode, item, &items)
        vector_push(reader->file->arena, names, item->text);
}

ArgumentTest reader_test(Reader *reader, const YamlNode *node, bool is_negated)
{
    static const char *const keys[] = {"parameter", "is", "has", "same-as"};
    const YamlNode *values[COUNT_OF(keys)];
    reader_fields(reader, node, keys, COUNT_OF(keys), 1, values);
    ArgumentTest test = {reader_parameter(reader, values[0]), .is_negated = is_negated};
    if (values[2]->kind == NODE_TEXT)
        test.letters = values[2]->text;
    if (values[3]->kind != NODE_EMPTY)
        test.twin = reader_parameter(reader, values[3]);
    if ((values[1]->kind != NODE_EMPTY) + (test.letters != NULL) + (test.twin != 0) != 1)
        yaml_file_fail(
            reader->file, node->line,
            "expected either 'is' with numbers, 'has' with letters, or 'same-as' with a parameter");
    YamlNodes items = yaml_file_items(values[1]);
    vector_each (const YamlNode, item, &items) {
        char *end = NULL;
        vector_push(reader->file->arena, &test.numbers, strtoll(item->text, &end, 0));
        if (*end || end == item->text)
            yaml_file_fail(reader->file, item->line, "expected a number, not '%s'", item->text);
    }
    return test;
}
