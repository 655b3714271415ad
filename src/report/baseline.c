#include "report/baseline.h"

#include "report/unicode.h"
#include "support/file.h"
#include "support/json.h"
#include "support/path.h"

#include <string.h>

static const char *const KEYS[] = {"path", "function", "rule", "message", "code", "via", "level"};

// Entries are first matched whole, so that of two findings that say the same, the new one is shown. Each
// later pass leaves out one part: the line was edited, the message is worded anew, or the file was renamed.
static const BaselinePart LEFT_OUT[] = {PART_COUNT, PART_CODE, PART_MESSAGE, PART_PATH};

static bool read_entry(YamlFile *file, const YamlNode *map, BaselineEntry *entry)
{
    *entry = (BaselineEntry){.parts = {"", "", "", "", ""}};
    for (uint32_t index = 0; map->kind == NODE_MAP && index < map->children.count; index++) {
        const YamlNode *node = &map->children.items[index];
        size_t part = 0;
        while (part < COUNT_OF(KEYS) && !text_equal(node->key, KEYS[part]))
            part++;
        if (part == COUNT_OF(KEYS))
            return yaml_file_fail_on_key(file, node, KEYS, COUNT_OF(KEYS));
        if (node->kind == NODE_LIST || node->kind == NODE_MAP)
            return yaml_file_fail(file, node->line, "'%s' takes text; put it in quotes", node->key);
        if (text_equal(node->key, "level"))
            entry->is_harmless = text_equal(node->text, level_name(LEVEL_NOTE));
        else
            *(part < PART_COUNT ? &entry->parts[part] : &entry->via) = node->text;
    }
    return (*entry->parts[PART_PATH] && *entry->parts[PART_RULE]) ||
           yaml_file_fail(file, map->line, "a finding needs its 'path' and its 'rule'");
}

bool baseline_read(YamlFile *file, Baseline *baseline)
{
    static const char *const keys[] = {"version", "findings"};
    const YamlNode *version = yaml_file_find(file->root, "version");
    const YamlNode *findings = yaml_file_find(file->root, "findings");
    if (version && !text_equal(version->text, "1"))
        return yaml_file_fail(file, version->line, "this ptrlint reads version 1 of the baseline, not '%s'",
                              version->text);
    if (file->root->kind == NODE_EMPTY)
        return true;
    if (!findings)
        return yaml_file_fail(file, file->root->line, "not a baseline: it has no 'findings'");
    vector_each (const YamlNode, node, &file->root->children)
        if (node != version && node != findings)
            return yaml_file_fail_on_key(file, node, keys, COUNT_OF(keys));
    YamlNodes items = yaml_file_items(findings);
    vector_each (const YamlNode, item, &items) {
        BaselineEntry entry;
        if (!read_entry(file, item, &entry))
            return false;
        vector_push(file->arena, baseline, entry);
    }
    return true;
}

BaselineEntry baseline_entry(SourceTexts *texts, const char *root, const Finding *finding)
{
    Arena *arena = texts->arena;
    const char *via = NULL;
    vector_each (const Step, step, &finding->witness)
        if (!text_equal(step->location.path, finding->location.path))
            via = unicode_visible(arena, path_shown(root, step->location.path), "");
    return (BaselineEntry){
        {[PART_PATH] = unicode_visible(arena, path_shown(root, finding->location.path), ""),
         [PART_FUNCTION] = unicode_visible(arena, finding->function, ""),
         [PART_RULE] = finding->rule->name,
         [PART_MESSAGE] = unicode_visible(arena, finding->message, ""),
         [PART_CODE] = source_text_code(arena, texts, finding->location)},
        via,
        finding->is_harmless};
}

static const char *key_of(Arena *arena, const BaselineEntry *entry, BaselinePart left_out)
{
    Text key = {0};
    for (BaselinePart part = 0; part < PART_COUNT; part++)
        text_append_format(arena, &key, "%s\n", part == left_out ? "" : entry->parts[part]);
    return text_string(&key);
}

typedef struct {
    Arena *arena;
    const char *root;
    const Baseline *baseline;
    const Findings *findings;
    BaselineEntry *found; // by finding, like the next
    bool *is_hidden;
    bool *is_spent; // by entry
} Matcher;

// A harmless finding is worded anew when it becomes a bug, and is then no longer the one that was put up
// with.
static bool may_hide(const Matcher *matcher, uint32_t entry, uint32_t finding, BaselinePart left_out)
{
    return left_out != PART_MESSAGE || !matcher->baseline->items[entry].is_harmless ||
           matcher->found[finding].is_harmless;
}

static void match(Matcher *matcher, BaselinePart left_out)
{
    Arena *arena = matcher->arena;
    NameMap firsts = {0};
    uint32_t *nexts = vector_of_none(arena, matcher->baseline->count);
    for (uint32_t index = matcher->baseline->count; index-- > 0;) {
        const BaselineEntry *entry = &matcher->baseline->items[index];
        // While the old file is there, the same finding in another is a copy.
        if (matcher->is_spent[index] ||
            (left_out == PART_PATH &&
             file_is_regular(path_join(arena, matcher->root, entry->parts[PART_PATH]))))
            continue;
        uint32_t *first = name_map_at(arena, &firsts, key_of(arena, entry, left_out));
        nexts[index] = *first;
        *first = index;
    }
    for (uint32_t index = 0; index < matcher->findings->list.count; index++) {
        uint32_t *entry = name_map_at(arena, &firsts, key_of(arena, &matcher->found[index], left_out));
        while (*entry != NONE && !may_hide(matcher, *entry, index, left_out))
            entry = &nexts[*entry];
        if (matcher->is_hidden[index] || *entry == NONE)
            continue;
        matcher->is_hidden[index] = matcher->is_spent[*entry] = true;
        *entry = nexts[*entry];
    }
}

bool *baseline_match(const Baseline *baseline, SourceTexts *texts, const char *root, const Findings *findings)
{
    Arena *arena = texts->arena;
    uint32_t count = findings->list.count;
    Matcher matcher = {arena,
                       root,
                       baseline,
                       findings,
                       arena_array(arena, BaselineEntry, count),
                       arena_array(arena, bool, count),
                       arena_array(arena, bool, baseline->count)};
    for (uint32_t index = 0; index < count; index++)
        matcher.found[index] = baseline_entry(texts, root, &findings->list.items[index]);
    for (size_t pass = 0; pass < COUNT_OF(LEFT_OUT); pass++)
        match(&matcher, LEFT_OUT[pass]);
    return matcher.is_hidden;
}

static bool is_new(void *context, const Finding *finding)
{
    const Matcher *matcher = context;
    return !matcher->is_hidden[finding - matcher->findings->list.items];
}

uint32_t baseline_hide(const Baseline *baseline, SourceTexts *texts, const char *root, Findings *findings)
{
    Matcher matcher = {.findings = findings, .is_hidden = baseline_match(baseline, texts, root, findings)};
    return findings_keep(findings, is_new, &matcher);
}

static int compare_entries(const void *left, const void *right)
{
    int order = 0;
    for (BaselinePart part = 0; !order && part < PART_COUNT; part++)
        order =
            strcmp(((const BaselineEntry *)left)->parts[part], ((const BaselineEntry *)right)->parts[part]);
    return order;
}

// One line for each, with no commas between them, so that two changes to the file merge.
Text baseline_text(Arena *arena, Baseline *baseline)
{
    Text text = {0};
    vector_sort(baseline, compare_entries);
    text_append(
        arena, &text,
        "# Findings that ptrlint does not report. Delete a line to bring one back.\nversion: 1\nfindings:\n");
    vector_each (const BaselineEntry, entry, baseline) {
        for (size_t part = 0; part < PART_COUNT + (size_t)(entry->via != NULL); part++)
            text_append_format(
                arena, &text, "%s%s: %s", part ? ", " : "  - {", KEYS[part],
                json_text(arena, cJSON_CreateString(part < PART_COUNT ? entry->parts[part] : entry->via)));
        text_append(arena, &text, entry->is_harmless ? ", level: \"note\"}\n" : "}\n");
    }
    return text;
}
