#include "project/directives.h"

#include "support/lexer.h"

#include <string.h>

enum { LONGEST_START = 8192 };

typedef struct {
    Arena arena;
    Text text;
    Tokens tokens;
    uint32_t next;
} Reader;

static Reader start_reading(Text text)
{
    Reader reader = {.text = text};
    lexer_split(&reader.arena, &text, &reader.tokens, &(Tokens){0});
    return reader;
}

// Returns the next directive with a space after its name and none elsewhere, or "" for a line of code.
static const char *take_line(Reader *reader)
{
    const Tokens *tokens = &reader->tokens;
    if (reader->next >= tokens->count || !tokens->items[reader->next].is_in_directive)
        return "";
    Text line = {0};
    uint32_t name = ++reader->next;
    for (; reader->next < tokens->count && !tokens->items[reader->next].starts_line; reader->next++) {
        Token token = tokens->items[reader->next];
        text_append_bytes(&reader->arena, &line, reader->text.items + token.start, token.end - token.start);
        text_append(&reader->arena, &line, reader->next == name ? " " : "");
    }
    return text_string(&line);
}

static const char *take_guard(Reader *reader)
{
    const char *first = take_line(reader);
    if (text_equal(first, "pragma once"))
        return "";
    const char *name = text_starts_with(first, "ifndef ") ? first + strlen("ifndef ") : NULL;
    if (name && text_equal(take_line(reader), text_format(&reader->arena, "define %s", name)))
        return name;
    reader->next = 0;
    return NULL;
}

// Takes what follows a `#`. Returns the end of the header's name, or null if the line includes none.
static const char *read_inclusion(Arena *arena, const char *line, Directive *directive)
{
    line += strspn(line, " \t");
    bool is_import = text_starts_with(line, "import");
    if (!is_import && !text_starts_with(line, "include"))
        return NULL;
    line += strlen(is_import ? "import" : "include");
    line += strspn(line, " \t");
    if (*line != '<' && *line != '"')
        return NULL;
    size_t length = strcspn(line + 1, *line == '<' ? ">\n" : "\"\n");
    *directive = (Directive){is_import ? DIRECTIVE_IMPORT : DIRECTIVE_INCLUDE,
                             .name = text_copy(arena, line + 1, length), .is_quoted = *line == '"'};
    return line + 1 + length;
}

static const char *name_of_macro(Arena *arena, const Reader *reader, uint32_t index)
{
    Token name = index < reader->next ? reader->tokens.items[index] : (Token){0};
    return text_copy(arena, reader->text.items + name.start, name.end - name.start);
}

// The last directive of a text that was cut short may go on.
static bool take_directive(Arena *arena, Reader *reader, bool is_cut_short, Directive *directive)
{
    uint32_t first = reader->next;
    const char *line = take_line(reader);
    if (!*line || (is_cut_short && reader->next == reader->tokens.count))
        return false;
    const Token *tokens = reader->tokens.items;
    uint32_t end = tokens[reader->next - 1].end;
    const char *written =
        text_copy(arena, reader->text.items + tokens[first].start, end - tokens[first].start);
    const char *rest = read_inclusion(arena, written + 1, directive);
    if (text_equal(line, "ifdef __OBJC__"))
        *directive = (Directive){.kind = DIRECTIVE_IF_OBJC};
    else if (text_starts_with(line, "define ") || text_starts_with(line, "undef "))
        *directive =
            (Directive){DIRECTIVE_MACRO, .line = written, .macro = name_of_macro(arena, reader, first + 2)};
    else if (!rest || strlen(rest) != 1)
        return false;
    directive->end = end;
    return true;
}

// Clang joins lines at a backslash with blanks after it, or at a trigraph, and the lexer here does not.
static bool is_odd_splice(const char *text)
{
    size_t blanks = *text == '\\' ? strspn(text + 1, " \t") : 0;
    return blanks ? strchr("\r\n", text[1 + blanks]) != NULL : *text == '?' && text_starts_with(text, "?\?/");
}

// Returns the size of the whole lines at the start that can be read.
static uint32_t readable_size(const Text *text)
{
    uint32_t size = 0;
    for (uint32_t offset = 0; offset < text->count; offset++) {
        if (offset == LONGEST_START || !text->items[offset] || is_odd_splice(text->items + offset))
            return size;
        size = text->items[offset] == '\n' ? offset + 1 : size;
    }
    return text->count;
}

FirstLines directives_at_start(Arena *arena, Text text)
{
    uint32_t size = readable_size(&text);
    bool is_cut_short = size < text.count;
    text.count = size;
    Reader reader = start_reading(text);
    const char *guard = take_guard(&reader);
    FirstLines lines = {.guard = guard ? text_format(arena, "%s", guard) : NULL};
    for (Directive directive; take_directive(arena, &reader, is_cut_short, &directive);)
        vector_push(arena, &lines.directives, directive);
    arena_free(&reader.arena);
    return lines;
}

Directives directives_before_code(Arena *arena, Text text)
{
    uint32_t size = readable_size(&text);
    Reader reader = start_reading((Text){text.items, .count = size});
    Directives found = {0};
    uint32_t depth = 0;
    const char *line = NULL;
    for (uint32_t first = 0; *(line = take_line(&reader)); first = reader.next) {
        depth += text_starts_with(line, "if");
        depth -= depth && text_starts_with(line, "endif");
        reader.next = first;
        Directive directive;
        if (take_directive(arena, &reader, size < text.count, &directive) && (!depth || directive.macro))
            vector_push(arena, &found, directive);
    }
    arena_free(&reader.arena);
    return found;
}

// Whether the section that the reader is in has no alternative, and ends with the text.
static bool section_is_rest(Reader *reader)
{
    uint32_t depth = 1;
    while (depth && reader->next < reader->tokens.count) {
        reader->next += !reader->tokens.items[reader->next].is_in_directive;
        const char *line = take_line(reader);
        if (depth == 1 && text_starts_with(line, "el"))
            return false;
        depth += text_starts_with(line, "if");
        depth -= text_starts_with(line, "endif");
    }
    return reader->next == reader->tokens.count;
}

bool directives_guard_all(Text text)
{
    Reader reader = start_reading(text);
    const char *guard = take_guard(&reader);
    bool guards_all = guard && (!*guard || section_is_rest(&reader));
    arena_free(&reader.arena);
    return guards_all;
}

Directives directives_that_include(Arena *arena, Text text)
{
    Directives found = {0};
    Directive directive;
    for (const char *mark = text_string(&text); (mark = strchr(mark, '#')); mark++)
        if (read_inclusion(arena, mark + 1, &directive))
            vector_push(arena, &found, directive);
    return found;
}
