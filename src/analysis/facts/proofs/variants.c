#include "analysis/facts/proofs/variants.h"

#include "analysis/facts/proofs/macros.h"

#include <string.h>

// What a function's text shows, as in a Variant.
typedef struct {
    uint32_t varies;
    Indices named, redirected;
} TextVariant;

static bool has_function(const Catalogue *catalogue, const Definition *definition, const Function *function)
{
    Location place = unit_location(function->unit, function->symbol->span);
    return definition->first_line <= place.line && place.line <= definition->last_line &&
           text_equal(place.path, catalogue->texts->items[definition->file].path);
}

// Whether a definition is among the function's analysed bodies. There are several if two executables each
// define it, and calls already allow for them all.
static bool is_linked(const Catalogue *catalogue, const Definition *definition, const Function *function)
{
    const Program *program = catalogue->program;
    bool is_found = has_function(catalogue, definition, function);
    vector_each (const FunctionId, id, &program->entities.items[function->entity].functions)
        is_found |= has_function(catalogue, definition, &program->functions.items[*id]);
    return is_found;
}

static Rival find_rival(Macros *macros, const Function *function)
{
    const Catalogue *catalogue = macros->catalogue;
    const FunctionHead *head = &function->ir->head;
    if (head->kind != FUNCTION_PLAIN && !head->is_direct)
        return RIVAL_NONE;
    const char *name = head->is_direct ? program_selector(function) : function->name;
    Indices namesakes = definitions_of(&catalogue->definitions, map_hash(name, strcspn(name, ":")));
    Rival rival = RIVAL_NONE;
    vector_each (const uint32_t, index, &namesakes) {
        const Definition *other = &catalogue->definitions.all.items[*index];
        if (other->kind != DEFINES_FUNCTION || is_linked(catalogue, other, function))
            continue;
        if (macros_can_see(macros, other))
            return RIVAL_BODY;
        if (!other->is_local && function->symbol->linkage != LINKAGE_INTERNAL)
            rival = RIVAL_FILE;
    }
    return rival;
}

static void find_conditions(Arena *arena, const FileOutline *outline, uint32_t line, Variant *variant)
{
    vector_each (const Section, section, &outline->sections)
        if (section->first_line < line && line < section->last_line)
            vector_push(arena, &variant->conditions, section->condition);
}

static bool is_among(const Map *words, const Function *function, StringId id)
{
    const char *name = unit_string(function->unit, id);
    return id &&
           (map_get(words, map_hash(name, strlen(name))) != NONE || map_get(words, MACROS_ANY_WORD) != NONE);
}

// Returns the values that the variables among some words have.
static Indices find_named(Arena *arena, const Function *function, const Map *words)
{
    Indices values = {0};
    vector_each (const Input, input, &function->ir->inputs)
        if (is_among(words, function,
                     unit_parameter(function->unit, function->symbol->signature, input->number)->name))
            vector_push(arena, &values, input->value);
    vector_each (const LocalAssignment, assignment, &function->ir->assignments)
        if (is_among(words, function, assignment->name))
            vector_push(arena, &values, assignment->value);
    return values;
}

// The compiler drops what follows a call that is declared noreturn, so no proof can go on from there.
static bool has_assertion(const Function *function)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        const Model *model = program_model_at(function, value);
        if (model && model->reports_failure && program_called(function, value)->promises & PROMISE_NORETURN)
            return true;
    }
    return false;
}

static TextVariant read_text(Arena *arena, Macros *macros, const Function *function, const Definition *own)
{
    Body body = macros_read_body(arena, own);
    Map words = {0};
    macros_find_varying(macros, &body, &words);
    if (!words.count)
        return (TextVariant){0};
    Indices named = find_named(arena, function, &words);
    if (!function->unit->classes.count)
        return (TextVariant){true, named, named};
    words = (Map){0};
    macros_find_redirected(macros, &body, &words);
    return (TextVariant){true, named, find_named(arena, function, &words)};
}

static void transfer_text_variant(Stream *stream, void *result)
{
    TextVariant *found = result;
    STREAM_VALUE(stream, found->varies);
    STREAM_ITEMS(stream, &found->named);
    STREAM_ITEMS(stream, &found->redirected);
}

// A unit's digest leaves out the text that was not compiled.
static uint64_t text_key(const Catalogue *catalogue, const Function *function, const Definition *own)
{
    uint64_t key = map_mix(catalogue->macro_digest, catalogue->texts->items[own->file].hash);
    return map_mix(map_mix(key, function->unit->digest), function->ir->head.symbol);
}

static void add_text(Arena *arena, Macros *macros, Memos *memos, const Function *function,
                     const Definition *own, Variant *variant)
{
    Arena scratch = {0};
    TextVariant found = {0};
    uint64_t key = text_key(macros->catalogue, function, own);
    if (!memos_recall(memos, key, transfer_text_variant, &found)) {
        found = read_text(&scratch, macros, function, own);
        memos_keep(memos, key, transfer_text_variant, &found);
    }
    variant->varies |= found.varies;
    variant->named_digest = map_hash(found.named.items, found.named.count * sizeof(ValueId));
    vector_each (const ValueId, value, &found.named)
        map_add(arena, &variant->named, *value);
    vector_each (const ValueId, value, &found.redirected)
        map_add(arena, &variant->redirected, *value);
    arena_free(&scratch);
}

// A block has the text of the function around it, and a function that a macro makes has none.
static Variant variant_of(Arena *arena, Macros *macros, Memos *memos, const Function *function)
{
    const FunctionHead *head = &function->ir->head;
    const Definitions *definitions = &macros->catalogue->definitions;
    Variant variant = {head->has_hidden_code || head->has_hidden_exit, .asserts = has_assertion(function),
                       .rival = find_rival(macros, function)};
    Location place = unit_location(function->unit, function->symbol->span);
    uint32_t file = name_map_get(&macros->catalogue->by_path, place.path);
    if (file == NONE)
        return variant;
    find_conditions(arena, &definitions->outlines[file], place.line, &variant);
    const Definition *own = definitions_function_at(definitions, file, place.line);
    if (own)
        add_text(arena, macros, memos, function, own, &variant);
    return variant;
}

// What was compiled out of a block is on record for the function around it.
static void pass_to_blocks(const Program *program, Variant *variants, FunctionId outer)
{
    vector_each (const FunctionId, inner, &program->functions.items[outer].dependencies) {
        if (program->functions.items[*inner].ir->head.kind != FUNCTION_BLOCK || variants[*inner].varies)
            continue;
        variants[*inner].varies = true;
        pass_to_blocks(program, variants, *inner);
    }
}

static bool is_under(const Variant *variant, uint64_t condition)
{
    vector_each (const uint64_t, own, &variant->conditions)
        if (*own == condition)
            return true;
    return false;
}

bool variants_may_replace(const Variant *callee, const Variant *caller, bool share_a_unit)
{
    // Where the caller is compiled and the callee is not, the body must come from elsewhere.
    vector_each (const uint64_t, condition, &callee->conditions)
        if (!is_under(caller, *condition))
            return true;
    return callee->rival == RIVAL_BODY || (callee->rival == RIVAL_FILE && !share_a_unit);
}

const Variant *variants_find(Arena *arena, const Program *program, const ProjectTexts *texts, Memos *memos)
{
    Arena of_project = {0};
    Catalogue catalogue = visibility_catalogue(&of_project, program, texts, memos);
    Variant *variants = arena_array(arena, Variant, program->functions.count);
    Macros macros = macros_start(&of_project, &catalogue);
    for (FunctionId id = 0; id < program->functions.count;) {
        const Unit *unit = program->functions.items[id].unit;
        macros_enter_unit(&macros, unit);
        for (; id < program->functions.count && program->functions.items[id].unit == unit; id++)
            variants[id] = variant_of(arena, &macros, memos, &program->functions.items[id]);
        macros_leave_unit(&macros);
    }
    for (FunctionId id = 0; id < program->functions.count; id++)
        if (variants[id].varies)
            pass_to_blocks(program, variants, id);
    arena_free(&of_project);
    return variants;
}
