// Deletes a retain and its releases, and keeps whatever else their statements do.
#include "fix/plan.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Document *document;
    TokenId first, end;                 // the call
    TokenId operand_first, operand_end; // its object
    Edits *edits;
} Remover;

static uint32_t offset_of(const Document *document, uint32_t line, uint32_t column)
{
    uint32_t offset = 0;
    while (line-- > 1)
        offset = document_next_line(document, offset);
    return offset + column - 1;
}

// Knows `[object retain]`, `object.retain` and `retain(object)`, where the name may be a macro's.
static bool find_operand(Remover *remover)
{
    const Document *document = remover->document;
    TokenId first = remover->first;
    TokenId last = remover->end - 1;
    bool is_send = document_is(document, first, "[") && document_partner(document, first) == last;
    bool is_call = document_is(document, first + 1, "(") && document_partner(document, first + 1) == last;
    remover->operand_first = first + (is_send ? 1 : is_call ? 2 : 0);
    remover->operand_end = is_call ? last : last - 1;
    if (is_call)
        return document_seek(document, first + 2, ",") == last && first + 2 < last;
    return last > first + 1 && document_is(document, last - is_send, "retain release") &&
           (is_send || document_is(document, last - 1, "."));
}

static bool is_in_expansion(const Remover *remover)
{
    uint32_t start = document_token(remover->document, remover->first).start;
    vector_each (const Extent, expansion, &remover->document->expansions)
        if (expansion->start < start && start < expansion->end)
            return true;
    return false;
}

static bool is_macro(const Document *document, TokenId id)
{
    vector_each (const Extent, expansion, &document->expansions)
        if (expansion->start == document_token(document, id).start)
            return !document_is(document, id, "NULL nil Nil");
    return false;
}

// A bracket after a name is a call or an index, and a send is in brackets too. A cast does nothing.
static bool may_act(const Document *document, TokenId first, TokenId end)
{
    for (TokenId id = first; id < end; id++) {
        bool follows_operand = id > first && (document_token(document, id - 1).kind == TOKEN_WORD ||
                                              document_is(document, id - 1, "]"));
        if (document_is(document, id, "= ++ -- += -= *= /= %= ^= |= &= <<= >>= { #") ||
            document_is(document, id, follows_operand ? "(" : "[") ||
            (document_is(document, id, "(") && document_is(document, id - 1, ")") && id > first) ||
            is_macro(document, id))
            return true;
    }
    return false;
}

static void replace(Remover *remover, uint32_t start, uint32_t end, const char *text)
{
    vector_push(remover->arena, remover->edits,
                (Edit){remover->document->path, start, end, RANK_TYPE, "", text, ""});
}

static void keep_operand(Remover *remover, const char *prefix)
{
    const Document *document = remover->document;
    TokenId sign = document_seek(document, remover->operand_first, "? , = + - || &&");
    bool needs_brackets = sign < remover->operand_end;
    replace(remover, document_token(document, remover->first).start,
            document_token(document, remover->operand_first).start,
            text_format(remover->arena, "%s%s", prefix, needs_brackets ? "(" : ""));
    replace(remover, document_token(document, remover->operand_end - 1).end,
            document_token(document, remover->end - 1).end, needs_brackets ? ")" : "");
}

// A statement that has its lines to itself takes them along.
static void delete_statement(Remover *remover, TokenId first)
{
    const Document *document = remover->document;
    const char *bytes = document->text.items;
    uint32_t start = document_token(document, first).start;
    uint32_t end = document_token(document, remover->end).end;
    uint32_t indented = start;
    while (indented && strchr(" \t", bytes[indented - 1]))
        indented--;
    end += (uint32_t)strspn(bytes + end, " \t");
    bool ends_line = strchr("\r\n", bytes[end]);
    bool starts_line = !indented || strchr("\r\n", bytes[indented - 1]);
    replace(remover, ends_line ? indented : start,
            ends_line && starts_line ? document_next_line(document, end) : end, "");
}

static bool starts_statement(const Document *document, TokenId id)
{
    return document_is(document, id - 1, "; { }") && !document_token(document, id - 1).is_in_directive;
}

// Returns the `if` that guards nothing but the statement at `first`, and does nothing itself; or else
// `first`.
static TokenId with_idle_guard(const Remover *remover, TokenId first)
{
    const Document *document = remover->document;
    TokenId open = document_is(document, first - 1, ")") ? document_partner(document, first - 1) : NONE;
    bool is_idle = open != NONE && document_is(document, open - 1, "if") &&
                   !may_act(document, open + 1, first - 1) &&
                   !document_is(document, remover->end + 1, "else");
    return is_idle && starts_statement(document, open - 1) ? open - 1 : first;
}

// What comes before a directive is not known, so it may be an `if`.
static bool is_branch(const Document *document, TokenId id)
{
    if (document_token(document, id - 1).is_in_directive)
        return true;
    if (document_is(document, id - 1, ")"))
        return document_is(document, document_partner(document, id - 1) - 1, "if while for");
    if (!document_is(document, id - 1, ":"))
        return document_is(document, id - 1, "else do");
    // A label, unless it is the second half of a choice.
    while (!starts_statement(document, id) && id && !document_is(document, id, "?"))
        id--;
    return !document_is(document, id, "?");
}

// Returns the brace that opens the body around a token.
static TokenId find_body(const Document *document, TokenId id)
{
    TokenId body = NONE;
    while (id != NONE && id-- > 0) {
        if (document_is(document, id, "}"))
            id = document_partner(document, id);
        else if (document_is(document, id, "{"))
            body = id;
    }
    return body;
}

static bool is_deleted(const Remover *remover, TokenId id)
{
    uint32_t start = document_token(remover->document, id).start;
    vector_each (const Edit, edit, remover->edits)
        if (edit->start <= start && start < edit->end)
            return true;
    return false;
}

// Whether a variable would draw a warning for being unused, without the statement that starts at `first`.
static bool is_last_use(const Remover *remover, TokenId first)
{
    const Document *document = remover->document;
    const char *name = document_spelling(remover->arena, document, remover->operand_first);
    TokenId body = find_body(document, first);
    TokenId end = document_partner(document, body);
    for (TokenId id = body; id < end && id < document->tokens.count; id++)
        if (document_is(document, id, name) && !document_is(document, id + 1, "=") &&
            (id < first || id > remover->end) && !is_deleted(remover, id))
            return false;
    return remover->operand_end == remover->operand_first + 1 && !text_equal(name, "self");
}

static void remove_call(Remover *remover)
{
    const Document *document = remover->document;
    bool is_voided =
        document_is(document, remover->first - 2, "void") && document_is(document, remover->first - 1, ")");
    TokenId first = remover->first - (is_voided ? 3 : 0);
    bool is_statement = document_is(document, remover->end, ";") &&
                        (starts_statement(document, first) || is_branch(document, first));
    if (!is_statement || may_act(document, remover->operand_first, remover->operand_end) ||
        is_last_use(remover, with_idle_guard(remover, first))) {
        keep_operand(remover, is_statement && !is_voided ? "(void)" : "");
        return;
    }
    first = with_idle_guard(remover, first);
    if (starts_statement(document, first))
        delete_statement(remover, first);
    else
        replace(remover, document_token(document, first).start, document_token(document, remover->end).end,
                "{}");
}

static const char *plan_call(const Planner *planner, Location call, Edits *edits)
{
    if (!planner->owns(planner->context, call.path))
        return "the file is not the project's to change";
    const Document *document = atlas_open(planner->atlas, atlas_document(planner->atlas, call.path));
    Remover remover = {planner->atlas->arena, document, .edits = edits};
    if (call.end_line) {
        remover.first = document_find(document, offset_of(document, call.line, call.column));
        remover.end = document_find(document, offset_of(document, call.end_line, call.end_column));
    }
    if (!call.end_line || is_in_expansion(&remover) || !find_operand(&remover))
        return "the retain or one of its releases is part of a macro";
    remove_call(&remover);
    return NULL;
}

void plan_removal(const Planner *planner, Finding *finding)
{
    Remedy *remedy = &finding->remedy;
    Edits edits = {0};
    for (uint32_t index = 0; !remedy->obstacle && index < remedy->calls.count; index++)
        remedy->obstacle = plan_call(planner, remedy->calls.items[index], &edits);
    if (!remedy->obstacle)
        remedy->edits = edits;
}
