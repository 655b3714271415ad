#include "analysis/facts/proofs/outlines.h"

#include "support/lexer.h"
#include "support/map.h"
#include "support/path.h"

#include <string.h>

// What has been read of a declaration at the top level.
typedef struct {
    Indices names; // tokens
    uint32_t first_line;
    bool is_static, is_const;
    DefinitionKind kind;
    uint32_t text_start; // once its body or its initializer has begun; otherwise 0
} Heading;

// An #if that is open.
typedef struct {
    uint32_t depth;   // in braces, where it began
    uint32_t section; // or NONE for an include guard
} Conditional;

typedef struct {
    Arena *arena;
    Arena scratch;
    FileOutline outline;
    const Text *text;
    Lexer lexer;
    Tokens tokens;              // so far, without most of those in braces
    uint32_t line, line_offset; // the line that an offset is on
    uint32_t depth;             // in braces
    VECTOR(Conditional) conditionals;
    Heading heading;
    Heading before; // the last one with a name, for a definition whose parameters are declared after the list
    Heading ended;  // that of the last definition, for a second body after #else
} Scan;

static bool read_tokens(Scan *scan, uint32_t last)
{
    for (Token token; scan->tokens.count <= last && lexer_next(&scan->lexer, &token);)
        if (token.kind != TOKEN_COMMENT)
            vector_push(&scan->scratch, &scan->tokens, token);
    return last < scan->tokens.count;
}

static inline bool is_token(const Scan *scan, uint32_t id, const char *spelling)
{
    const Token *token = id < scan->tokens.count ? &scan->tokens.items[id] : NULL;
    return token && scan->text->items[token->start] == *spelling &&
           token->end - token->start == strlen(spelling) &&
           memcmp(scan->text->items + token->start, spelling, token->end - token->start) == 0;
}

// Tokens are asked about in order.
static uint32_t line_of(Scan *scan, uint32_t id)
{
    const char *at = scan->text->items + scan->line_offset;
    const char *end = scan->text->items + scan->tokens.items[id].start;
    if (at >= end)
        return scan->line;
    scan->line_offset = scan->tokens.items[id].start;
    for (const char *other = at; (other = memchr(other, '\r', (size_t)(end - other))); other++)
        scan->line += other[1] != '\n';
    for (; (at = memchr(at, '\n', (size_t)(end - at))); at++)
        scan->line++;
    return scan->line;
}

static Word word_of(const Scan *scan, uint32_t id)
{
    Token token = scan->tokens.items[id];
    return map_hash(scan->text->items + token.start, token.end - token.start);
}

static void add_name(Scan *scan, uint32_t name, uint32_t definition)
{
    vector_push(scan->arena, &scan->outline.namings, (Naming){word_of(scan, name), definition});
}

static void end_definition(Scan *scan, uint32_t last)
{
    const Heading *heading = &scan->heading;
    Outlined definition = {(uint16_t)heading->kind,       heading->is_static,  false,
                           heading->first_line,           line_of(scan, last), heading->text_start,
                           scan->tokens.items[last].start};
    if (heading->kind == DEFINES_FUNCTION || heading->is_const) {
        uint32_t index = vector_push(scan->arena, &scan->outline.definitions, definition);
        vector_each (const uint32_t, name, &heading->names)
            add_name(scan, *name, index);
        if (heading->kind == DEFINES_FUNCTION)
            vector_push(scan->arena, &scan->outline.functions, index);
    }
    scan->ended = *heading;
    scan->heading = scan->before = (Heading){0};
}

static void read_macro(Scan *scan, uint32_t name, uint32_t end)
{
    Outlined macro = {DEFINES_MACRO, true, .start = scan->tokens.items[name].end,
                      .end = scan->tokens.items[end - 1].end};
    macro.has_parameters = macro.start < macro.end && scan->text->items[macro.start] == '(';
    add_name(scan, name, vector_push(scan->arena, &scan->outline.definitions, macro));
}

static void read_include(Scan *scan, uint32_t first, uint32_t end)
{
    uint32_t start = scan->tokens.items[first].start + 1;
    uint32_t stop = scan->tokens.items[end - 1].end - 1;
    if (start >= stop)
        return;
    const char *name = path_name(text_copy(&scan->scratch, scan->text->items + start, stop - start));
    vector_push(scan->arena, &scan->outline.includes, map_hash(name, strlen(name)));
}

static uint32_t start_section(Scan *scan, uint32_t word, uint32_t end, uint64_t condition)
{
    for (uint32_t id = word; id < end; id++)
        condition = map_mix(condition, word_of(scan, id));
    Section section = {line_of(scan, word), UINT32_MAX, condition};
    return vector_push(scan->arena, &scan->outline.sections, section);
}

// Returns the section's condition.
static uint64_t end_section(Scan *scan, uint32_t index, uint32_t word)
{
    if (index == NONE)
        return 0;
    Section *section = &scan->outline.sections.items[index];
    section->last_line = line_of(scan, word);
    return section->condition;
}

// It comes before all but a #pragma, tests that a macro is not defined, and defines one at once.
static bool is_include_guard(const Scan *scan, uint32_t word, uint32_t end)
{
    return (word == 1 || (word == 4 && is_token(scan, 1, "pragma"))) &&
           (is_token(scan, word, "ifndef") || is_token(scan, word + 1, "!")) &&
           is_token(scan, end + 1, "define");
}

// Each branch of an #if may open a brace of its own, and only one of them is ever closed.
static void read_else(Scan *scan, uint32_t word, uint32_t end)
{
    Conditional *open = &vector_last(&scan->conditionals);
    if (scan->depth && !open->depth && scan->heading.text_start)
        end_definition(scan, word);
    scan->depth = open->depth;
    if (!scan->depth && !scan->heading.first_line && is_token(scan, end, "{"))
        scan->heading = (Heading){scan->ended.names, .is_static = scan->ended.is_static};
    open->section = start_section(scan, word, end, end_section(scan, open->section, word));
}

static void read_conditional(Scan *scan, uint32_t word, uint32_t end)
{
    const char *spelling = scan->text->items + scan->tokens.items[word].start;
    if (text_starts_with(spelling, "if")) {
        uint32_t section = is_include_guard(scan, word, end) ? NONE : start_section(scan, word, end, 0);
        vector_push(&scan->scratch, &scan->conditionals, (Conditional){scan->depth, section});
    } else if (scan->conditionals.count && is_token(scan, word, "endif")) {
        end_section(scan, vector_pop(&scan->conditionals).section, word);
    } else if (scan->conditionals.count && text_starts_with(spelling, "el")) {
        read_else(scan, word, end);
    }
}

// Returns the first token after the directive.
static uint32_t read_directive(Scan *scan, uint32_t hash)
{
    uint32_t end = hash + 1;
    while (read_tokens(scan, end) && scan->tokens.items[end].is_in_directive &&
           !(scan->tokens.items[end].starts_line && is_token(scan, end, "#")))
        end++;
    read_tokens(scan, end + 1);
    if (hash + 2 < end && is_token(scan, hash + 1, "define"))
        read_macro(scan, hash + 2, end);
    else if (hash + 2 < end && (is_token(scan, hash + 1, "include") || is_token(scan, hash + 1, "import")))
        read_include(scan, hash + 2, end);
    else if (hash + 1 < end)
        read_conditional(scan, hash + 1, end);
    return end;
}

// As in `f(`, `(f)(`, or a method's `(int)f:` and `(int)f {`; but not C++'s `Class::f(`.
static bool may_name_function(const Scan *scan, uint32_t id)
{
    if (is_token(scan, id - 1, ")") && (is_token(scan, id + 1, ":") || is_token(scan, id + 1, "{")))
        return true;
    bool is_bracketed = is_token(scan, id - 1, "(") && is_token(scan, id + 1, ")");
    return !is_token(scan, id - 1, ":") && is_token(scan, id + 1 + is_bracketed, "(");
}

// As in `c =`, `c[` or `(*const c)`.
static bool may_name_constant(const Scan *scan, uint32_t id)
{
    return is_token(scan, id + 1, "=") || is_token(scan, id + 1, "[") ||
           (is_token(scan, id - 2, "*") && is_token(scan, id - 1, "const") && is_token(scan, id + 1, ")"));
}

static void read_word(Scan *scan, uint32_t id)
{
    Heading *heading = &scan->heading;
    heading->is_static |= is_token(scan, id, "static") && !is_token(scan, id - 1, "[");
    heading->is_const |= is_token(scan, id, "const");
    if (may_name_function(scan, id) || may_name_constant(scan, id))
        vector_push(&scan->scratch, &heading->names, id);
}

static void start_text(Scan *scan, uint32_t id, DefinitionKind kind)
{
    Heading *heading = &scan->heading;
    if (kind == DEFINES_FUNCTION && !heading->names.count && is_token(scan, id - 1, ";") &&
        scan->before.first_line)
        *heading = scan->before;
    uint32_t kept = 0;
    vector_each (const uint32_t, name, &heading->names)
        if (kind == DEFINES_FUNCTION ? may_name_function(scan, *name) : may_name_constant(scan, *name))
            heading->names.items[kept++] = *name;
    heading->names.count = kept;
    heading->kind = kind;
    heading->text_start = scan->tokens.items[id].end;
}

// In `int f(a, b) int a; int b; {`, a word follows the list, and the parameters' declarations do not count.
static void end_declaration(Scan *scan, uint32_t id)
{
    if (scan->heading.names.count && !is_token(scan, id - 1, ")") &&
        may_name_function(scan, scan->heading.names.items[0]))
        scan->before = scan->heading;
    scan->heading = (Heading){0};
}

static void read_heading(Scan *scan, uint32_t id)
{
    read_tokens(scan, id + 2);
    if (!scan->heading.first_line)
        scan->heading.first_line = line_of(scan, id);
    if (scan->tokens.items[id].kind == TOKEN_WORD) {
        read_word(scan, id);
    } else if (is_token(scan, id, "=")) {
        start_text(scan, id, DEFINES_CONSTANT);
    } else if (is_token(scan, id, "{") && !is_token(scan, id - 2, "extern")) {
        start_text(scan, id, DEFINES_FUNCTION);
        scan->depth = 1;
    } else if (is_token(scan, id, ";") || is_token(scan, id, "{") || is_token(scan, id, "}")) {
        end_declaration(scan, id);
    }
}

static void read_inside(Scan *scan, uint32_t id)
{
    scan->depth += is_token(scan, id, "{");
    scan->depth -= scan->depth && is_token(scan, id, "}");
    if (!scan->depth && is_token(scan, id, scan->heading.kind == DEFINES_FUNCTION ? "}" : ";"))
        end_definition(scan, id);
    if (scan->depth && id + 1 == scan->tokens.count)
        lexer_skip_plain_lines(&scan->lexer);
}

// In assembly, a line starts with `f:`, `f PROC`, `.globl f`, or a macro such as `ENTRY(f)`.
static bool may_be_label(const Scan *scan, uint32_t id)
{
    if (scan->tokens.items[id].starts_line)
        return is_token(scan, id + 1, ":") || is_token(scan, id + 1, "PROC");
    return is_token(scan, id - 1, "globl") || is_token(scan, id - 1, "global") ||
           (id > 1 && is_token(scan, id - 1, "(") && scan->tokens.items[id - 2].starts_line &&
            scan->tokens.items[id - 2].kind == TOKEN_WORD);
}

// Some systems put an underscore before each name.
static void read_label(Scan *scan, uint32_t id)
{
    read_tokens(scan, id + 1);
    Token *token = &scan->tokens.items[id];
    if (token->kind != TOKEN_WORD || !may_be_label(scan, id))
        return;
    uint32_t index =
        vector_push(scan->arena, &scan->outline.definitions, (Outlined){.kind = DEFINES_FUNCTION});
    add_name(scan, id, index);
    token->start += scan->text->items[token->start] == '_';
    add_name(scan, id, index);
}

static void read_file(Scan *scan, bool is_assembly)
{
    scan->lexer = lexer_start(scan->text);
    for (uint32_t id = 0; read_tokens(scan, id); id++) {
        if (scan->tokens.items[id].is_in_directive)
            id = read_directive(scan, id) - 1;
        else if (is_assembly)
            read_label(scan, id);
        else if (scan->heading.text_start)
            read_inside(scan, id);
        else
            read_heading(scan, id);
    }
}

static void add_macro_word(Scan *scan, Map *seen, Word word)
{
    if (map_add(&scan->scratch, seen, word))
        vector_push(scan->arena, &scan->outline.macro_words, word);
}

static void digest_macro(Scan *scan, Map *seen, Word name, const Outlined *definition)
{
    Text text = {scan->text->items + definition->start, .count = definition->end - definition->start};
    uint64_t digest = hash_add(hash_add(scan->outline.macro_digest, name), map_hash(text.items, text.count));
    scan->outline.macro_digest = hash_add(digest, map_pair(definition->kind, definition->is_local));
    add_macro_word(scan, seen, name);
    Lexer lexer = lexer_start(&text);
    for (Token token; lexer_next(&lexer, &token);)
        if (token.kind == TOKEN_WORD)
            add_macro_word(scan, seen, map_hash(text.items + token.start, token.end - token.start));
}

static void digest_macros(Scan *scan)
{
    FileOutline *outline = &scan->outline;
    Map seen = {0};
    outline->macro_digest = map_hash(outline->includes.items, outline->includes.count * sizeof(Word));
    vector_each (const Naming, naming, &outline->namings)
        if (outline->definitions.items[naming->definition].kind != DEFINES_FUNCTION)
            digest_macro(scan, &seen, naming->name, &outline->definitions.items[naming->definition]);
}

static void transfer_outline(Stream *stream, void *result)
{
    FileOutline *outline = result;
    STREAM_ITEMS(stream, &outline->definitions);
    STREAM_ITEMS(stream, &outline->namings);
    STREAM_ITEMS(stream, &outline->sections);
    STREAM_ITEMS(stream, &outline->functions);
    STREAM_ITEMS(stream, &outline->includes);
    STREAM_ITEMS(stream, &outline->macro_words);
    STREAM_VALUE(stream, outline->macro_digest);
}

FileOutline outlines_find(Arena *arena, const ProjectText *text, Memos *memos)
{
    Scan scan = {arena, .text = &text->contents, .line = 1};
    uint64_t key = map_mix_string(text->hash, text->is_assembly ? "labels" : "outline");
    if (memos_recall(memos, key, transfer_outline, &scan.outline))
        return scan.outline;
    read_file(&scan, text->is_assembly);
    digest_macros(&scan);
    arena_free(&scan.scratch);
    memos_keep(memos, key, transfer_outline, &scan.outline);
    return scan.outline;
}
