#include "models/model_cases.h"

#include "models/keys.h"

// A case has its own keys, and those of the entry that it does not replace.
static void read_case_properties(Reader *reader, const YamlNode *node)
{
    vector_each (const YamlNode, value, &reader->node->children)
        if (keys_find(reader, value) > KEY_PARAMETERS && !yaml_file_find(node, value->key))
            keys_read(reader, value, keys_find(reader, value));
    vector_each (const YamlNode, value, &node->children) {
        if (text_equal(value->key, "when"))
            continue;
        if (keys_find(reader, value) <= KEY_PARAMETERS)
            yaml_file_fail(reader->file, value->key_line, "a case cannot have '%s'", value->key);
        else
            keys_read(reader, value, keys_find(reader, value));
    }
}

static void read_case(Reader *reader, const YamlNode *node)
{
    const YamlNode *when = node->kind == NODE_MAP ? yaml_file_find(node, "when") : NULL;
    Model one = MODEL_BLANK;
    if (when)
        one.when = reader_test(reader, when, false);
    if (!one.when.numbers.count || reader->entry->subject != SUBJECT_FUNCTION) {
        yaml_file_fail(reader->file, node->line,
                       "expected a case of a function, such as {when: {parameter: 2, is: 0}, frees: 1}");
        return;
    }
    Reader own = {reader->file, reader->node, reader->entry, &one};
    read_case_properties(&own, node);
    keys_complete(&own, node->line);
    one.case_number = reader->model->cases.count + 1;
    vector_push(reader->file->arena, &reader->model->cases, one);
}

void model_cases_read(Reader *reader, const YamlNode *value)
{
    reader_require_value(reader, value);
    YamlNodes items = yaml_file_items(value);
    vector_each (const YamlNode, item, &items)
        read_case(reader, item);
}
