#include "models/entry.h"

#include "models/keys.h"
#include "models/model_cases.h"

#include <string.h>

static bool is_method_name(const char *name)
{
    const char *space = strchr(name, ' ');
    return (text_starts_with(name, "-[") || text_starts_with(name, "+[")) && text_ends_with(name, "]") &&
           space && space == strrchr(name, ' ');
}

static void read_subject(Reader *reader, const YamlNode *value, Subject subject)
{
    if (reader->entry->names.count)
        yaml_file_fail(reader->file, value->key_line, "'%s' needs an entry of its own", value->key);
    reader_require_value(reader, value);
    reader->entry->subject = subject;
    reader->entry->names = yaml_file_items(value);
    vector_each (const YamlNode, name, &reader->entry->names) {
        if (subject == SUBJECT_METHOD && !is_method_name(name->text))
            yaml_file_fail(reader->file, name->line,
                           "expected a method in quotes, such as '-[NSArray count]'");
        else if (subject != SUBJECT_METHOD && (!*name->text || strpbrk(name->text, " (")))
            yaml_file_fail(reader->file, name->line, "expected a bare name, not '%s'", name->text);
    }
}

bool entry_read(YamlFile *file, const YamlNode *node, ModelEntry *entry)
{
    *entry = (ModelEntry){.model = MODEL_BLANK};
    Reader reader = {file, node, entry, &entry->model};
    if (node->kind != NODE_MAP)
        return yaml_file_fail(file, node->line, "expected an entry such as '- function: name'");
    // The subject comes first, since it decides whether there is a `self`.
    vector_each (const YamlNode, value, &node->children)
        if (keys_find(&reader, value) <= SUBJECT_METHOD_FAMILY)
            read_subject(&reader, value, (Subject)keys_find(&reader, value));
    if (!entry->names.count)
        return yaml_file_fail(file, node->line, "this entry names no 'function' or 'method'");
    vector_each (const YamlNode, value, &node->children) {
        uint32_t key = keys_find(&reader, value);
        if (key == KEY_CASES)
            model_cases_read(&reader, value);
        else if (key > SUBJECT_METHOD_FAMILY)
            keys_read(&reader, value, key);
    }
    keys_complete(&reader, node->line);
    return !file->error;
}
