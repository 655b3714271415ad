// Writes an annotation into each declaration of a function, the way its file writes them.
#include "fix/layout.h"
#include "fix/plan.h"
#include "fix/prelude.h"
#include "fix/style.h"
#include "support/path.h"

typedef struct {
    const Planner *planner;
    Arena *arena;
    const Subject *subject;
    const Remedy *remedy;
    Mark mark;
    Edits edits;
    // Of the declaration at hand.
    const Declaration *declaration;
    const Document *document;
    const Style *style;
    Layout layout;
    ParameterLayout parameter;
} Writer;

static void insert(Writer *writer, uint32_t offset, EditRank rank, const char *open, const char *text,
                   const char *close)
{
    vector_push(writer->arena, &writer->edits,
                (Edit){writer->document->path, offset, offset, rank, open, text, close});
}

// A space goes on each side where a word would otherwise touch it.
static void insert_word(Writer *writer, TokenId before, EditRank rank, const char *word)
{
    const Document *document = writer->document;
    Token last = document_token(document, before - 1);
    Token next = document_token(document, before);
    bool trails = next.kind != TOKEN_WORD;
    bool is_parted = trails ? document_is(document, before - 1, "* ^")
                            : last.end < next.start || document_is(document, before - 1, "( , * ^");
    const char *text = text_format(writer->arena, "%s%s%s", is_parted ? "" : " ", word, trails ? "" : " ");
    insert(writer, trails ? last.end : next.start, rank, "", text, "");
}

static const Macro *find_macro(const Writer *writer)
{
    const Macro *found = NULL;
    vector_each (const Macro, macro, &writer->planner->atlas->macros) {
        if (macro->meaning.mark != writer->mark)
            continue;
        uint32_t use = name_map_get(&writer->document->first_uses, macro->name);
        uint32_t start = writer->declaration->start;
        bool is_defined = macro->document == writer->document
                              ? macro->offset < start
                              : atlas_includes(writer->document, start, macro->document);
        if (use != NONE && (is_defined || document_token(writer->document, use).start < start))
            return macro;
        found = !found && is_defined ? macro : found;
    }
    return found;
}

// Whether a header that this declaration's file includes declares the function too.
static bool follows_header(const Writer *writer)
{
    vector_each (const Declaration, other, &writer->subject->declarations)
        if (other->document != writer->document &&
            atlas_includes(writer->document, writer->declaration->start, other->document))
            return true;
    return false;
}

static bool is_spelt_out(const Writer *writer)
{
    vector_each (const Declaration, other, &writer->subject->declarations)
        if (style_of(writer->planner->atlas, other->document)->spells_out[writer->mark] &&
            (other->document == writer->document || atlas_includes(writer->document, NONE, other->document)))
            return true;
    return false;
}

// Returns how to write one of the marks that GCC lacks, and defines a macro if there is no other way.
static const char *spell_for_clang(Writer *writer)
{
    if (writer->planner->macros[writer->mark])
        return writer->planner->macros[writer->mark];
    const Macro *macro = find_macro(writer);
    if (macro && !(is_spelt_out(writer) && !document_uses(writer->document, macro->name)))
        return macro->name;
    if (is_spelt_out(writer))
        return writer->mark == MARK_NOESCAPE ? "__attribute__((noescape))" : marks_word(writer->mark);
    if (!follows_header(writer) || writer->document->is_included)
        prelude_define(writer->arena, writer->document, writer->mark, &writer->edits);
    return prelude_macro(writer->mark);
}

static bool has_between(const Writer *writer, TokenId first, TokenId end, const char *choices)
{
    for (TokenId id = first; id < end; id++)
        if (document_is(writer->document, id, choices))
            return true;
    return false;
}

#define NO_EFFECT "has this annotation already, to no effect"

static const char *write_noescape(Writer *writer)
{
    ParameterLayout parameter = writer->parameter;
    const char *word = spell_for_clang(writer);
    if (has_between(writer, parameter.first, parameter.end, word))
        return NO_EFFECT;
    bool is_simple = parameter.name > parameter.first && parameter.name + 1 >= parameter.end;
    NoescapePlace place = is_simple ? writer->style->noescape_place : NOESCAPE_FIRST;
    insert_word(writer,
                place == NOESCAPE_FIRST  ? parameter.first
                : place == NOESCAPE_LAST ? parameter.end
                                         : parameter.name,
                RANK_ATTRIBUTE, word);
    return NULL;
}

static const char *write_nullability(Writer *writer)
{
    const Document *document = writer->document;
    bool is_result = !writer->remedy->parameter;
    TokenId first = is_result ? writer->layout.first : writer->parameter.first;
    TokenId name = is_result ? writer->layout.declarator : writer->parameter.name;
    if (name == first || (!is_result && has_between(writer, name, writer->parameter.end, "[")))
        return "has no written pointer to put it on";
    const char *word = spell_for_clang(writer);
    if (document_is(document, name - 1, word))
        return NO_EFFECT;
    bool is_first_use = !writer->style->uses[MARK_NONNULL_TYPE] && !writer->style->uses[MARK_NULLABLE_TYPE];
    if (is_first_use && !text_ends_with(document->path, ".m"))
        prelude_allow_nullability(writer->arena, document, &writer->edits);
    // A result's type may have a line of its own.
    if (is_result && document_token(document, name).starts_line)
        insert(writer, document_token(document, name - 1).end, RANK_TYPE, "",
               text_format(writer->arena, " %s", word), "");
    else if (document_is(document, name, "("))
        insert(writer, document_token(document, name).start, RANK_TYPE, "",
               text_format(writer->arena, " %s ", word), "");
    else
        insert_word(writer, name, RANK_TYPE, word);
    return NULL;
}

// Returns the last star of a parameter before a token, or NONE.
static TokenId star_before(const Writer *writer, TokenId end)
{
    TokenId star = NONE;
    for (TokenId id = writer->parameter.first; (id = document_seek(writer->document, id, "*")) < end; id++)
        star = id;
    return star;
}

static const char *write_readonly(Writer *writer)
{
    const Document *document = writer->document;
    ParameterLayout parameter = writer->parameter;
    TokenId bracket = document_seek(document, parameter.name, "[ ,");
    bool is_array = bracket < parameter.end;
    TokenId pointee_end = is_array ? parameter.name : star_before(writer, parameter.name);
    // Before C23, a pointer to an array does not convert to a pointer to a const one.
    if (pointee_end == NONE || has_between(writer, parameter.first, parameter.name, "( ^") ||
        (is_array && document_is(document, document_partner(document, bracket) + 1, "[")))
        return "has a parameter whose pointee is not written out";
    TokenId inner = star_before(writer, pointee_end);
    if (has_between(writer, inner == NONE ? parameter.first : inner, pointee_end, "const"))
        return NO_EFFECT;
    TokenId type = parameter.first + document_is(document, parameter.first, "register");
    vector_each (const Macro, macro, &writer->planner->atlas->macros)
        type += document_is(document, type, macro->name);
    if (inner != NONE && !is_array)
        insert(writer, document_token(document, pointee_end).start, RANK_TYPE, "", "const ", "");
    else
        insert_word(writer, inner != NONE || writer->style->has_trailing_const ? pointee_end : type,
                    RANK_TYPE, "const");
    return NULL;
}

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
    const Macro *macro = find_macro(writer);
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

static const char *write_attribute(Writer *writer)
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
    insert(writer, offset, attribute.must_lead ? RANK_STANDARD_ATTRIBUTE : RANK_ATTRIBUTE, attribute.open,
           attribute.text, attribute.close);
    return NULL;
}

static const char *write_declaration(Writer *writer, const char *name)
{
    const Declaration *declaration = writer->declaration;
    const char *obstacle = layout_function(declaration, name, &writer->layout);
    uint32_t number = writer->remedy->parameter;
    // `f()` says nothing of its parameters, and agrees with whatever the others say.
    if (obstacle || (number && writer->layout.list != NONE &&
                     document_is(writer->document, writer->layout.list + 1, ")")))
        return obstacle;
    if (writer->mark >= MARK_NONNULL && writer->mark != MARK_COUNT)
        return write_attribute(writer);
    obstacle = number ? layout_parameter(declaration, &writer->layout, number, &writer->parameter) : NULL;
    if (obstacle)
        return obstacle;
    return writer->mark == MARK_COUNT      ? write_readonly(writer)
           : writer->mark == MARK_NOESCAPE ? write_noescape(writer)
                                           : write_nullability(writer);
}

static bool prefers_nonnull_type(const Writer *writer)
{
    bool prefers = writer->planner->macros[MARK_NONNULL_TYPE];
    vector_each (const Declaration, declaration, &writer->subject->declarations)
        prefers |= style_of(writer->planner->atlas, declaration->document)->uses[MARK_NONNULL_TYPE];
    return prefers;
}

// `const` is no mark, since no macro stands for it.
static Mark mark_for(const Writer *writer)
{
    static const Mark marks[] = {
        [ANNOTATION_NOESCAPE] = MARK_NOESCAPE, [ANNOTATION_NULLABLE] = MARK_NULLABLE_TYPE,
        [ANNOTATION_READONLY] = MARK_COUNT,    [ANNOTATION_PURE] = MARK_PURE,
        [ANNOTATION_CONST] = MARK_CONST,       [ANNOTATION_MALLOC] = MARK_MALLOC,
        [ANNOTATION_NORETURN] = MARK_NORETURN, [ANNOTATION_COLD] = MARK_COLD};
    if (writer->remedy->annotation != ANNOTATION_NONNULL)
        return marks[writer->remedy->annotation];
    return prefers_nonnull_type(writer) ? MARK_NONNULL_TYPE
           : writer->remedy->parameter  ? MARK_NONNULL
                                        : MARK_RETURNS_NONNULL;
}

static const char *find_hidden(const Writer *writer, const Document **document)
{
    Mark mark = writer->mark;
    const struct {
        bool matters;
        const char *obstacle;
    } ways[HIDDEN_COUNT] = {
        [HIDDEN_DECLARATION] = {true, "is also declared in text that was not compiled"},
        [HIDDEN_ADDRESS] = {mark == MARK_NOESCAPE || mark == MARK_COUNT,
                            "has its address taken in text that was not compiled"},
        [HIDDEN_TESTED_CALL] = {mark == MARK_RETURNS_NONNULL,
                                "has its result tested in text that was not compiled"},
        [HIDDEN_IGNORED_CALL] = {mark == MARK_PURE || mark == MARK_CONST,
                                 "has its result ignored in text that was not compiled"},
    };
    for (Hidden way = 0; way < HIDDEN_COUNT; way++) {
        *document = writer->subject->hidden[way];
        if (*document && ways[way].matters)
            return ways[way].obstacle;
    }
    return NULL;
}

static const char *write_all(Writer *writer, const char *name)
{
    const Planner *planner = writer->planner;
    vector_each (const Declaration, declaration, &writer->subject->declarations) {
        writer->document = declaration->document;
        if (declaration->document->is_system || !planner->owns(planner->context, declaration->document->path))
            return "is declared in a file that is not the project's to change";
        atlas_open(planner->atlas, declaration->document);
    }
    writer->mark = mark_for(writer);
    const char *obstacle = NULL;
    for (uint32_t index = 0; !obstacle && index < writer->subject->declarations.count; index++) {
        writer->declaration = &writer->subject->declarations.items[index];
        writer->document = writer->declaration->document;
        writer->style = style_of(planner->atlas, writer->declaration->document);
        obstacle = write_declaration(writer, name);
    }
    return obstacle ? obstacle : find_hidden(writer, &writer->document);
}

void plan_annotation(const Planner *planner, Finding *finding)
{
    Arena *arena = planner->atlas->arena;
    Remedy *remedy = &finding->remedy;
    Writer writer = {.planner = planner,
                     .arena = arena,
                     .subject = atlas_subject(planner->atlas, finding->function),
                     .remedy = remedy};
    const char *obstacle = write_all(&writer, finding->function);
    if (obstacle)
        remedy->obstacle = text_format(arena, "'%s' %s (%s)", finding->function, obstacle,
                                       path_shown(planner->root, writer.document->path));
    else if (!writer.edits.count)
        remedy->obstacle = "only functions that are written in C's syntax are annotated";
    else
        remedy->edits = writer.edits;
}
