#include "fix/definitions.h"

#include <string.h>

static TokenId body_of(const Document *document, TokenId name)
{
    bool has_parameters = document_is(document, name + 1, "(") &&
                          document_token(document, name).end == document_token(document, name + 1).start;
    TokenId last = name;
    while (has_parameters && !document_is(document, last, ")") &&
           !document_token(document, last + 1).starts_line)
        last++;
    return last + 1;
}

void definitions_add(Arena *arena, Definitions *definitions, const Document *document)
{
    for (TokenId id = 0; id < document->tokens.count; id = document_line_end(document, id)) {
        if (!document_is_directive(document, id, "define"))
            continue;
        uint32_t *last =
            name_map_at(arena, &definitions->last_by_name, document_spelling(arena, document, id + 2));
        Definition definition = {document, id + 2, body_of(document, id + 2), document_line_end(document, id),
                                 *last};
        *last = vector_push(arena, &definitions->list, definition);
    }
}

bool definitions_has(const Definitions *definitions, const Document *document, TokenId id)
{
    return document_look_up(document, id, &definitions->last_by_name) != NONE;
}

bool definitions_is_parameter(const Document *document, TokenId id)
{
    if (!document_token(document, id).is_in_directive)
        return false;
    TokenId first = document_statement(document, id);
    TokenId body = document_is_directive(document, first, "define") ? body_of(document, first + 2) : first;
    for (TokenId parameter = first + 3; parameter < body; parameter++)
        if (document_are_alike(document, parameter, id))
            return true;
    return false;
}

static void add_words(Arena *arena, const Definitions *definitions, const Document *document, TokenId first,
                      TokenId end, Reach *reach)
{
    for (TokenId id = first; id < end && id < document->tokens.count; id++) {
        Token token = document->tokens.items[id];
        if (token.kind == TOKEN_SIGN)
            reach->pastes |= document_is(document, id, "#") && document_is(document, id + 1, "#");
        if (token.kind == TOKEN_SIGN || document_look_up(document, id, &reach->words) != NONE ||
            definitions_is_parameter(document, id))
            continue;
        *name_map_at(arena, &reach->words, document_spelling(arena, document, id)) = 0;
        for (uint32_t index = document_look_up(document, id, &definitions->last_by_name); index != NONE;
             index = definitions->list.items[index].other)
            vector_push(arena, &reach->definitions, &definitions->list.items[index]);
    }
}

void definitions_reach(Arena *arena, const Definitions *definitions, const Document *document, TokenId first,
                       TokenId end, Reach *reach)
{
    uint32_t next = reach->definitions.count;
    add_words(arena, definitions, document, first, end, reach);
    while (next < reach->definitions.count) {
        const Definition *definition = reach->definitions.items[next++];
        add_words(arena, definitions, definition->document, definition->body, definition->end, reach);
    }
}

bool definitions_may_paste(const Reach *reach, const char *name)
{
    enum { LONGEST = 255 };
    size_t length = strlen(name);
    if (!reach->pastes || length > LONGEST)
        return reach->pastes;
    bool is_joint[LONGEST + 1] = {true}; // the letters before it are made of words
    for (size_t start = 0; start < length; start++)
        for (size_t end = start + 1; is_joint[start] && end <= length - !start; end++)
            is_joint[end] |= name_map_get_bytes(&reach->words, name + start, end - start) != NONE;
    return is_joint[length];
}
