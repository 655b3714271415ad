#include "fix/hidden.h"

// Whether the tokens up to `id` end a type, and not an operand or a statement.
static bool ends_type(const Document *document, TokenId id)
{
    while (document_is(document, id, "*"))
        id--;
    Token token = document_token(document, id);
    if (token.is_in_directive || document_is(document, id, "return else do case sizeof"))
        return false;
    while (document_token(document, id - 1).kind == TOKEN_WORD && !document_token(document, id).starts_line)
        id--;
    bool starts_statement =
        document_token(document, id).starts_line || document_is(document, id - 1, "; { } ) ]");
    return token.kind == TOKEN_WORD && starts_statement && !document_is(document, id, "return");
}

static Hidden classify_call(const Document *document, TokenId name, TokenId after)
{
    if (document_is(document, name - 1, "! && ||") || document_is(document, after, "== != && || ?") ||
        (document_is(document, name - 1, "(") && document_is(document, after, ")")))
        return HIDDEN_TESTED_CALL;
    bool starts_statement = document_is(document, name - 1, "; { } ) : else") ||
                            document_token(document, name - 1).is_in_directive;
    return starts_statement && document_is(document, after, ";") ? HIDDEN_IGNORED_CALL : HIDDEN_COUNT;
}

// Returns HIDDEN_COUNT for a mention that no annotation can upset.
static Hidden classify(const Document *document, TokenId name)
{
    if (document_is(document, name - 1, ". -> struct union enum define undef ifdef ifndef defined < /"))
        return HIDDEN_COUNT;
    bool is_bracketed = document_is(document, name - 1, "(") && document_is(document, name + 1, ")");
    TokenId list = name + 1 + is_bracketed;
    if (!document_is(document, list, "("))
        return ends_type(document, name - 1) ? HIDDEN_COUNT : HIDDEN_ADDRESS;
    TokenId after = document_partner(document, list) + 1;
    if (document_is(document, after, "{") || ends_type(document, name - 1 - is_bracketed))
        return HIDDEN_DECLARATION;
    return classify_call(document, name, after);
}

void hidden_scan(const Atlas *atlas, Document *document)
{
    atlas_open(atlas, document);
    for (TokenId id = 0; id < document->tokens.count; id++) {
        Token token = document->tokens.items[id];
        uint32_t subject = name_map_get_bytes(&atlas->request.functions, document->text.items + token.start,
                                              token.end - token.start);
        if (subject == NONE || atlas_is_compiled(atlas, document, token.start))
            continue;
        Hidden way = classify(document, id);
        if (way != HIDDEN_COUNT && !atlas->subjects.items[subject].hidden[way])
            atlas->subjects.items[subject].hidden[way] = document;
    }
}
