#include "checks/methods/written_methods.h"

#include "support/lexer.h"
#include "support/map.h"

#include <string.h>

typedef struct {
    const char *name, *parent;
} Descent;

// What one file says.
typedef struct {
    VECTOR(Descent) descents;
    WrittenMethods methods; // with no path
} Written;

typedef struct {
    Arena *arena;
    Written written;
    const ProjectText *text;
    Tokens tokens;
    const char *implemented; // the class whose @implementation is being read, or null
    uint32_t line, counted;  // the line of the offset `counted`
} Scan;

static bool is(const Scan *scan, uint32_t id, const char *spelling)
{
    if (id >= scan->tokens.count)
        return false;
    Token token = scan->tokens.items[id];
    return strlen(spelling) == token.end - token.start &&
           memcmp(spelling, scan->text->contents.items + token.start, token.end - token.start) == 0;
}

static bool is_word(const Scan *scan, uint32_t id)
{
    return id < scan->tokens.count && scan->tokens.items[id].kind == TOKEN_WORD;
}

static const char *spelling_of(const Scan *scan, uint32_t id)
{
    Token token = scan->tokens.items[id];
    return text_copy(scan->arena, scan->text->contents.items + token.start, token.end - token.start);
}

static uint32_t after_brackets(const Scan *scan, uint32_t id)
{
    for (int depth = 0; id < scan->tokens.count && (depth || is(scan, id, "(")); id++)
        depth += is(scan, id, "(") - is(scan, id, ")");
    return id;
}

static uint32_t line_of(Scan *scan, uint32_t id)
{
    for (; scan->counted < scan->tokens.items[id].start; scan->counted++)
        scan->line += scan->text->contents.items[scan->counted] == '\n';
    return scan->line;
}

static void add_descent(Scan *scan, const char *name, const char *parent)
{
    vector_push(scan->arena, &scan->written.descents, (Descent){name, parent});
}

// Type parameters pass for protocols here, which nothing declares.
static uint32_t read_protocols(Scan *scan, const char *name, uint32_t id)
{
    while (is(scan, id, "<")) {
        for (; id < scan->tokens.count && !is(scan, id, ">") && !is(scan, id, "@end"); id++)
            if (is_word(scan, id))
                add_descent(scan, name, text_format(scan->arena, "<%s>", spelling_of(scan, id)));
        id++;
    }
    return id;
}

static void read_interface(Scan *scan, uint32_t id)
{
    const char *name = spelling_of(scan, id);
    id = after_brackets(scan, read_protocols(scan, name, id + 1));
    if (is(scan, id, ":") && is_word(scan, id + 1)) {
        add_descent(scan, name, spelling_of(scan, id + 1));
        id += 2;
    }
    read_protocols(scan, name, id);
}

static void read_method(Scan *scan, uint32_t sign)
{
    Arena *arena = scan->arena;
    uint32_t id = after_brackets(scan, sign + 1);
    if (!is_word(scan, id))
        return;
    Text selector = {0};
    text_append(arena, &selector, spelling_of(scan, id));
    for (uint32_t first = id++; id < scan->tokens.count && !is(scan, id, "{") && !is(scan, id, ";");
         id = after_brackets(scan, id + 1))
        if (is(scan, id, ":"))
            text_append_format(arena, &selector, "%s:", id - 1 == first ? "" : spelling_of(scan, id - 1));
    vector_push(arena, &scan->written.methods,
                (WrittenMethod){scan->implemented, text_string(&selector), is(scan, sign, "+"),
                                (Location){.line = line_of(scan, sign)}});
}

static void read_keyword(Scan *scan, uint32_t id)
{
    if (is(scan, id, "@end"))
        scan->implemented = NULL;
    if (!is_word(scan, id + 1))
        return;
    if (is(scan, id, "@implementation"))
        scan->implemented = spelling_of(scan, id + 1);
    if (is(scan, id, "@interface") || is(scan, id, "@implementation"))
        read_interface(scan, id + 1);
    else if (is(scan, id, "@protocol"))
        read_protocols(scan, text_format(scan->arena, "<%s>", spelling_of(scan, id + 1)), id + 2);
}

// The branches of an #if may leave braces unbalanced, so a method is known by its sign and what comes before.
static bool starts_method(const Scan *scan, uint32_t id)
{
    return (is(scan, id, "-") || is(scan, id, "+")) &&
           (scan->tokens.items[id].starts_line || is(scan, id - 1, "}") || is(scan, id - 1, ";") ||
            is(scan, id - 2, "@implementation"));
}

static void read_text(Scan *scan)
{
    Arena scratch = {0};
    lexer_split(&scratch, &scan->text->contents, &scan->tokens, &(Tokens){0});
    for (uint32_t id = 0; id < scan->tokens.count; id++) {
        if (scan->text->contents.items[scan->tokens.items[id].start] == '@')
            read_keyword(scan, id);
        else if (scan->implemented && starts_method(scan, id))
            read_method(scan, id);
    }
    arena_free(&scratch);
}

static void transfer_written(Stream *stream, void *result)
{
    Written *written = result;
    STREAM_LENGTH(stream, &written->descents);
    vector_each (Descent, descent, &written->descents) {
        stream_string(stream, &descent->name);
        stream_string(stream, &descent->parent);
    }
    STREAM_LENGTH(stream, &written->methods);
    vector_each (WrittenMethod, method, &written->methods) {
        stream_string(stream, &method->owner);
        stream_string(stream, &method->selector);
        STREAM_VALUE(stream, method->is_of_class);
        STREAM_VALUE(stream, method->location.line);
    }
}

static Written written_in(Arena *arena, const ProjectText *text, Memos *memos)
{
    Scan scan = {arena, .text = text, .line = 1};
    uint64_t key = map_mix_string(text->hash, "methods");
    if (text->is_assembly || memos_recall(memos, key, transfer_written, &scan.written))
        return scan.written;
    if (strstr(text_string(&text->contents), "@end"))
        read_text(&scan);
    memos_keep(memos, key, transfer_written, &scan.written);
    return scan.written;
}

WrittenMethods written_methods_find(Hierarchy *hierarchy, const ProjectTexts *texts, Memos *memos)
{
    WrittenMethods methods = {0};
    vector_each (const ProjectText, text, texts) {
        Written written = written_in(hierarchy->arena, text, memos);
        vector_each (const Descent, descent, &written.descents)
            hierarchy_add(hierarchy, descent->name, descent->parent);
        vector_each (const WrittenMethod, method, &written.methods) {
            vector_push(hierarchy->arena, &methods, *method);
            vector_last(&methods).location.path = text->path;
        }
    }
    return methods;
}
