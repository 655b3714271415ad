#include "report/outline.h"

#include "support/lexer.h"

typedef struct {
    Arena *arena;
    const SourceText *text;
    Indices depths; // at the start of each #if that is open
    uint32_t depth;
    uint32_t first_line; // of the construct at hand, or 0
    Outline outline;
} Reader;

// Each branch of an #if starts at the same depth, since only one of them is compiled.
static void read_directive(Reader *reader, Arena *scratch, const char *name)
{
    if (text_starts_with(name, "if"))
        vector_push(scratch, &reader->depths, reader->depth);
    else if (reader->depths.count && text_starts_with(name, "el"))
        reader->depth = vector_last(&reader->depths);
    else if (reader->depths.count && text_starts_with(name, "endif"))
        reader->depths.count--;
}

// The brace of `extern "C" {` opens no construct, and a method may have a semicolon before its body.
static void read_token(Reader *reader, const Token *token, const Token *before, const Token *after)
{
    const char *bytes = reader->text->contents.items;
    char sign = bytes[token->start];
    bool opens_linkage = sign == '{' && !reader->depth && before->kind == TOKEN_QUOTED;
    if (!reader->first_line || (!reader->depth && token->starts_line && (sign == '-' || sign == '+')))
        reader->first_line = source_text_line_at(reader->text, token->start);
    reader->depth += sign == '{' && !opens_linkage;
    reader->depth -= sign == '}' && reader->depth;
    if (!reader->depth && (sign == '}' || opens_linkage || (sign == ';' && bytes[after->start] != '{'))) {
        vector_push(reader->arena, &reader->outline,
                    (Construct){reader->first_line, source_text_line_at(reader->text, token->start)});
        reader->first_line = 0;
    }
}

Outline outline_of(Arena *arena, const SourceText *text)
{
    Arena scratch = {0};
    Tokens code = {0};
    lexer_split(&scratch, &text->contents, &code, &(Tokens){0});
    Reader reader = {.arena = arena, .text = text};
    vector_each (const Token, token, &code) {
        const Token *after = token + (token != &vector_last(&code));
        if (!token->is_in_directive)
            read_token(&reader, token, token - (token != code.items), after);
        else if (token->starts_line)
            read_directive(&reader, &scratch, text->contents.items + after->start);
    }
    arena_free(&scratch);
    return reader.outline;
}

// Constructs follow each other, and several may share a line.
Construct outline_at(const Outline *outline, uint32_t line)
{
    uint32_t low = 0;
    for (uint32_t high = outline->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (outline->items[middle].last_line < line)
            low = middle + 1;
        else
            high = middle;
    }
    Construct found = {line, line};
    for (uint32_t index = low; index < outline->count && outline->items[index].first_line <= line; index++)
        found = (Construct){outline->items[low].first_line, outline->items[index].last_line};
    return found;
}
