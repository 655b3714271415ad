#include "fix/layout.h"

#include <ctype.h>

static bool is_in_capitals(const Document *document, TokenId id)
{
    Token token = document_token(document, id);
    for (uint32_t offset = token.start; offset < token.end; offset++)
        if (islower((uint8_t)document->text.items[offset]))
            return false;
    return token.kind == TOKEN_WORD;
}

// An attribute must not come before a macro that is `extern "C"` for some readers.
static TokenId skip_linkage(const Document *document, TokenId id, TokenId declarator)
{
    while (id + 1 < declarator && document_token(document, id + 1).kind == TOKEN_WORD &&
           (document_is(document, id, "extern") || is_in_capitals(document, id)))
        id++;
    return id;
}

// Brackets around the name, as in a function that returns a pointer to another, are passed over.
static TokenId find_end(const Document *document, TokenId name)
{
    TokenId end = document_seek(document, name, ", ; {");
    while (document_is(document, end, ")"))
        end = document_seek(document, end + 1, ", ; {");
    return end;
}

const char *layout_function(const Declaration *declaration, const char *name, Layout *layout)
{
    const Document *document = declaration->document;
    TokenId at = document_find(document, declaration->name);
    TokenId first = document_find(document, declaration->start);
    if (!document_is(document, at, name) || first > at)
        return "is declared by a macro";
    uint32_t brackets = 0;
    while (document_is(document, at - brackets - 1, "(") && document_is(document, at + brackets + 1, ")"))
        brackets++;
    TokenId list = at + brackets + 1;
    *layout = (Layout){first, skip_linkage(document, first, at - brackets), at - brackets,
                       document_is(document, list, "(") ? list : NONE, .end = find_end(document, at)};
    layout->is_shared = !declaration->is_definition && (document_is(document, layout->end, ",") ||
                                                        document_seek(document, first, ", ; {") < at);
    for (TokenId id = first; id < layout->end; id++)
        if (document_token(document, id).is_in_directive)
            return "has a directive in the middle of its declaration";
    return NULL;
}

const char *layout_parameter(const Declaration *declaration, const Layout *layout, uint32_t number,
                             ParameterLayout *parameter)
{
    const Document *document = declaration->document;
    TokenId end = layout->list;
    uint32_t count = 0;
    while (document_is(document, end, "( ,") && !document_is(document, end + 1, "...") &&
           count < declaration->parameters.count) {
        ParameterLayout next = {end + 1, document_find(document, declaration->parameters.items[count]),
                                document_seek(document, end + 1, ",")};
        // Such a name belongs to an old-style definition, or comes out of an earlier macro.
        if (next.name < next.first || next.name > next.end)
            break;
        if (++count == number)
            *parameter = next;
        end = next.end;
    }
    return count >= number && count == declaration->parameters.count
               ? NULL
               : "has parameters that are not written out in a prototype";
}
