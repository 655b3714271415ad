#include "fix/writer.h"

typedef struct {
    const char *open, *text, *close;
    bool must_lead;
} Attribute;

static Attribute spell_with_macro(const Writer *writer, const Macro *macro, const char *number)
{
    bool must_lead = macro->meaning.must_lead;
    switch (macro->meaning.numbers) {
    case TAKES_NO_NUMBERS:
        break;
    case TAKES_ONE_NUMBER:
        return (Attribute){"", text_format(writer->arena, "%s(%s)", macro->name, number), "", must_lead};
    case TAKES_NUMBERS:
        return (Attribute){text_format(writer->arena, "%s(", macro->name), number, ")", must_lead};
    case TAKES_NUMBERS_IN_BRACKETS:
        return (Attribute){text_format(writer->arena, "%s((", macro->name), number, "))", must_lead};
    }
    return (Attribute){"", macro->name, "", must_lead};
}

static Attribute spell_attribute(const Writer *writer)
{
    const char *number = text_format(writer->arena, "%u", writer->remedy->parameter);
    const Macro *macro = writer_find_macro(writer);
    if (macro)
        return spell_with_macro(writer, macro, number);
    if (writer->style->spells_out[writer->mark])
        return (Attribute){"", "_Noreturn", "", true};
    bool is_standard = writer->style->has_standard_attributes && !writer->layout.is_shared;
    const char *word =
        text_format(writer->arena, "%s%s%s",
                    is_standard                      ? "gnu::"
                    : writer->style->has_underscores ? "__"
                                                     : "",
                    marks_word(writer->mark), !is_standard && writer->style->has_underscores ? "__" : "");
    const char *open = is_standard ? "[[" : "__attribute__((";
    const char *close = is_standard ? "]]" : "))";
    if (writer->mark != MARK_NONNULL)
        return (Attribute){open, word, close, is_standard};
    return (Attribute){text_format(writer->arena, "%s%s(", open, word), number,
                       text_format(writer->arena, ")%s", close), is_standard};
}

const char *writer_add_attribute(Writer *writer)
{
    Arena *arena = writer->arena;
    Attribute attribute = spell_attribute(writer);
    const Layout *layout = &writer->layout;
    if (attribute.must_lead && layout->is_shared)
        return "shares its declaration with another name";
    bool trails = layout->is_shared || (writer->style->has_trailing_attributes &&
                                        !writer->declaration->is_definition && !attribute.must_lead);
    // The space goes with the list if there is one, so that it is written once.
    const char **side = !*attribute.open ? &attribute.text : trails ? &attribute.open : &attribute.close;
    *side = text_format(arena, trails ? " %s" : "%s ", *side);
    uint32_t offset =
        trails ? document_token(writer->document, layout->end - 1).end
               : document_token(writer->document, attribute.must_lead ? layout->first : layout->type).start;
    writer_insert(writer, offset, attribute.must_lead ? RANK_STANDARD_ATTRIBUTE : RANK_ATTRIBUTE,
                  attribute.open, attribute.text, attribute.close);
    return NULL;
}
