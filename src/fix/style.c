#include "fix/style.h"

typedef struct {
    const Atlas *atlas;
    const Document *document;
    Style *style;
    int trailing_attributes, trailing_consts; // less those that lead
    TokenId last_attribute;                   // where it ended
} Reader;

static void note_noescape(Reader *reader, TokenId first, TokenId last)
{
    const Document *document = reader->document;
    bool is_last = document_is(document, last + 1, ", )") && !document_is(document, first - 1, "* ^");
    reader->style->uses[MARK_NOESCAPE] = true;
    reader->style->noescape_place = document_is(document, first - 1, "( ,") ? NOESCAPE_FIRST
                                    : is_last                               ? NOESCAPE_LAST
                                                                            : NOESCAPE_BEFORE_NAME;
}

// Only the first of a run says where they go, and one on a type or a variable says nothing.
static void note_attribute(Reader *reader, TokenId first, TokenId last)
{
    const Document *document = reader->document;
    bool is_trailing =
        document_is(document, first - 1, ")") && !document_token(document, first - 1).is_in_directive;
    if (reader->last_attribute != first - 1 && (is_trailing || !document_is(document, last + 1, "; , = ) {")))
        reader->trailing_attributes += is_trailing ? 1 : -1;
    reader->last_attribute = last;
}

static void read_attribute(Reader *reader, TokenId id)
{
    const Document *document = reader->document;
    TokenId last = document_partner(document, id + 1);
    const char *word = document_spelling(reader->atlas->arena, document, id + 3);
    reader->style->has_underscores |= text_starts_with(word, "__");
    if (document_is(document, id + 3, "noescape __noescape__")) {
        reader->style->spells_out[MARK_NOESCAPE] = true;
        note_noescape(reader, id, last);
    } else {
        note_attribute(reader, id, last);
    }
}

static void read_macro(Reader *reader, const Macro *macro, TokenId id)
{
    reader->style->uses[macro->meaning.mark] = true;
    if (macro->meaning.mark == MARK_NOESCAPE)
        note_noescape(reader, id, id);
    else if (macro->meaning.mark >= MARK_NONNULL && !macro->meaning.must_lead)
        note_attribute(reader, id, macro->meaning.numbers ? document_partner(reader->document, id + 1) : id);
}

static void read_word(Reader *reader, TokenId id)
{
    const Document *document = reader->document;
    if (document_is(document, id, "__attribute__"))
        read_attribute(reader, id);
    else if (document_is(document, id, "const") && !document_is(document, id - 1, "* ("))
        reader->trailing_consts += document_is(document, id + 1, "*") ? 1 : -1;
    else if (document_is(document, id, "const") && document_token(document, id + 1).kind == TOKEN_WORD)
        reader->trailing_consts -= document_is(document, id - 1, "(");
    else if (document_is(document, id, "gnu __gnu__ noreturn nodiscard"))
        reader->style->has_standard_attributes |=
            document_is(document, id - 1, "[") && document_is(document, id - 2, "[");
    vector_each (const Macro, macro, &reader->atlas->macros)
        if (document_is(document, id, macro->name))
            read_macro(reader, macro, id);
}

const Style *style_of(const Atlas *atlas, Document *document)
{
    if (document->style)
        return document->style;
    Style *style = arena_new(atlas->arena, Style);
    Reader reader = {atlas, document, style, .last_attribute = document->tokens.count};
    for (TokenId id = 0; id < document->tokens.count; id++)
        if (document->tokens.items[id].kind == TOKEN_WORD && !document->tokens.items[id].is_in_directive)
            read_word(&reader, id);
    style->has_trailing_attributes = reader.trailing_attributes > 0;
    style->has_trailing_const = reader.trailing_consts > 0;
    style->spells_out[MARK_NORETURN] = document_uses(document, "_Noreturn");
    // A file with one of these two keywords builds with the other.
    if (document_uses(document, "_Nonnull") || document_uses(document, "_Nullable"))
        for (Mark mark = MARK_NONNULL_TYPE; mark <= MARK_NULLABLE_TYPE; mark++)
            style->uses[mark] = style->spells_out[mark] = true;
    return document->style = style;
}
