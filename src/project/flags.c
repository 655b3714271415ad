#include "project/flags.h"

#include "project/disk.h"
#include "project/flag_table.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    const char *text;
    bool skips_driver;
} Word;

typedef struct {
    Arena *arena;
    const char *directory;
    VECTOR(Word) words;
    uint32_t next;
} Parser;

static void add_word(Parser *parser, const char *text, bool skips_driver)
{
    vector_push(parser->arena, &parser->words, (Word){text, skips_driver});
}

static void add_comma_list(Parser *parser, const char *list)
{
    while (*list) {
        size_t length = strcspn(list, ",");
        add_word(parser, text_copy(parser->arena, list, length), false);
        list += length + (list[length] == ',');
    }
}

// Unwraps what the driver would pass along unread, so that the table judges that too.
static void add_arguments(Parser *parser, const Strings *arguments)
{
    for (uint32_t index = 0; index < arguments->count; index++) {
        const char *word = arguments->items[index];
        bool has_next = index + 1 < arguments->count;
        if (has_next && (text_equal(word, "-Xclang") || text_equal(word, "-Xpreprocessor")))
            add_word(parser, arguments->items[++index], text_equal(word, "-Xclang"));
        else if (text_starts_with(word, "-Xclang="))
            add_word(parser, word + strlen("-Xclang="), true);
        else if (text_starts_with(word, "-Wp,"))
            add_comma_list(parser, word + strlen("-Wp,"));
        else
            add_word(parser, word, false);
    }
}

static const char *locate(const Parser *parser, FlagUse use, const char *value)
{
    bool is_in_sysroot = value[0] == '=' || text_starts_with(value, "$SYSROOT");
    if ((use != USE_PATH && use != USE_HEADER) || !*value || is_in_sysroot)
        return value;
    const char *path = path_join(parser->arena, parser->directory, value);
    return use == USE_PATH || file_is_regular(path) ? path : value;
}

// Finds the value of a flag that starts with its rule's name; returns false when it is missing.
static bool parse_value(Parser *parser, const FlagRule *rule, Flag *flag)
{
    bool takes_word = rule->form == FORM_SEPARATE || rule->form == FORM_EITHER;
    flag->name = rule->synonym ? rule->synonym : rule->name;
    flag->value = flag->written + strlen(rule->name);
    flag->value += strspn(flag->value, " ");
    if (takes_word && !*flag->value && parser->next < parser->words.count) {
        flag->value = parser->words.items[parser->next++].text;
        flag->written = text_format(parser->arena, "%s %s", flag->written, flag->value);
    }
    flag->value = locate(parser, rule->use, flag->value);
    flag->is_separate = rule->form == FORM_SEPARATE && !rule->synonym;
    // No real value starts with a dash, and Clang might read one that does as a flag.
    return !takes_word || (*flag->value && *flag->value != '-');
}

static void parse_flag(Parser *parser, Flags *flags)
{
    Word word = parser->words.items[parser->next++];
    Flag flag = {.name = word.text, .value = "", .written = word.text, .skips_driver = word.skips_driver};
    const FlagRule *rule = flag_table_find(word.text);
    if (rule) {
        bool is_negation = !text_starts_with(word.text, rule->name);
        bool is_whole = is_negation || parse_value(parser, rule, &flag);
        flag.is_kept = is_whole && rule->use != USE_DROP;
    }
    bool is_input = word.text[0] != '-';
    if (!is_input && (!rule || rule->use != USE_FUNCTION))
        vector_push(parser->arena, flags, flag);
}

void flags_parse(Arena *arena, const char *directory, const Strings *arguments, Flags *flags)
{
    Parser parser = {.arena = arena, .directory = directory};
    add_arguments(&parser, arguments);
    while (parser.next < parser.words.count)
        parse_flag(&parser, flags);
}

void flags_add(Arena *arena, Flags *flags, const char *name, const char *value)
{
    const char *written = text_format(arena, "%s%s", name, value);
    vector_push(arena, flags, (Flag){.name = name, .value = value, .written = written, .is_kept = true});
}

const char *flags_value(const Flags *flags, const char *name)
{
    const char *value = NULL;
    vector_each (const Flag, flag, flags)
        if (flag->is_kept && text_equal(flag->name, name))
            value = flag->value;
    return value;
}

static const char *joined(Arena *arena, const Flag *flag)
{
    Text word = {0};
    vector_reserve(arena, &word, strlen(flag->name) + strlen(flag->value) + 1);
    text_append(arena, &word, flag->name);
    text_append(arena, &word, flag->value);
    return word.items;
}

void flags_drop(Arena *arena, Flags *flags, const char *pattern)
{
    vector_each (Flag, flag, flags)
        if (fnmatch(pattern, flag->name, 0) == 0 || fnmatch(pattern, flag->written, 0) == 0 ||
            fnmatch(pattern, joined(arena, flag), 0) == 0)
            flag->is_kept = false;
}

static void render_word(Arena *arena, const Flag *flag, const char *word, Strings *kept)
{
    vector_push(arena, kept, flag->skips_driver ? text_format(arena, "-Xclang=%s", word) : word);
}

// A flag is one word wherever Clang allows it, so that leaving out one that Clang rejects strands no value.
void flags_render(Arena *arena, const Flags *flags, Strings *kept, Strings *dropped)
{
    vector_each (const Flag, flag, flags) {
        if (!flag->is_kept) {
            vector_push(arena, dropped, flag->written);
        } else if (flag->is_separate) {
            render_word(arena, flag, flag->name, kept);
            render_word(arena, flag, flag->value, kept);
        } else {
            render_word(arena, flag, joined(arena, flag), kept);
        }
    }
}
