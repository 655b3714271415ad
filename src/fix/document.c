#include "fix/document.h"

#include <string.h>

void document_open(Arena *arena, Document *document, Text text)
{
    document->is_open = true;
    document->text = text;
    lexer_split(arena, &text, &document->tokens, &document->comments);
    for (TokenId id = document->tokens.count; id-- > 0;) {
        Token token = document->tokens.items[id];
        if (token.kind == TOKEN_WORD && !token.is_in_directive)
            *name_map_at_bytes(arena, &document->first_uses, text.items + token.start,
                               token.end - token.start) = id;
    }
}

Token document_token(const Document *document, TokenId id)
{
    if (id < document->tokens.count)
        return document->tokens.items[id];
    return (Token){document->text.count, document->text.count, TOKEN_SIGN, .starts_line = true};
}

TokenId document_find(const Document *document, uint32_t offset)
{
    TokenId low = 0;
    for (TokenId high = document->tokens.count; low < high;) {
        TokenId middle = low + (high - low) / 2;
        if (document->tokens.items[middle].end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool document_is(const Document *document, TokenId id, const char *choices)
{
    Token token = document_token(document, id);
    for (size_t size = 0; *choices; choices += size + (choices[size] == ' ')) {
        size = strcspn(choices, " ");
        if (size == token.end - token.start && memcmp(choices, document->text.items + token.start, size) == 0)
            return true;
    }
    return false;
}

const char *document_spelling(Arena *arena, const Document *document, TokenId id)
{
    Token token = document_token(document, id);
    return text_copy(arena, text_string(&document->text) + token.start, token.end - token.start);
}

bool document_uses(const Document *document, const char *word)
{
    return name_map_get(&document->first_uses, word) != NONE;
}

static int nesting_of(const Document *document, TokenId id)
{
    return document_is(document, id, "( [ {") - document_is(document, id, ") ] }");
}

TokenId document_partner(const Document *document, TokenId id)
{
    int direction = nesting_of(document, id);
    for (int depth = 0; id < document->tokens.count; id += (TokenId)direction) {
        depth += nesting_of(document, id);
        if (!depth)
            return id;
    }
    return NONE;
}

TokenId document_seek(const Document *document, TokenId id, const char *choices)
{
    while (id < document->tokens.count && !document_is(document, id, choices) &&
           nesting_of(document, id) >= 0) {
        TokenId last = document_partner(document, id);
        id = last == NONE ? document->tokens.count : last + 1;
    }
    return id;
}

uint32_t document_next_line(const Document *document, uint32_t offset)
{
    const char *bytes = text_string(&document->text);
    while (offset < document->text.count && bytes[offset] != '\n' && bytes[offset] != '\r')
        offset++;
    return offset < document->text.count ? offset + 1 + text_starts_with(bytes + offset, "\r\n") : offset;
}

const char *document_lines(Arena *arena, const Document *document, const char *lines)
{
    const char *first = strpbrk(text_string(&document->text), "\r\n");
    const char *ending = !first || *first == '\n' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
    Text text = {0};
    for (; *lines; lines++)
        text_append_bytes(arena, &text, *lines == '\n' ? ending : lines, *lines == '\n' ? strlen(ending) : 1);
    return text_string(&text);
}
