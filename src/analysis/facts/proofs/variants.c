#include "analysis/facts/proofs/variants.h"

#include "analysis/facts/proofs/macros.h"

#include <string.h>

static bool has_function(const Catalogue *catalogue, const Definition *definition, const Function *function)
{
    Location place = unit_location(function->unit, function->symbol->span);
    return definition->first_line <= place.line && place.line <= definition->last_line &&
           text_equal(place.path, catalogue->texts->items[definition->file].path);
}

// Returns the text of a function, or of the function around a block; null if a macro made it.
static const Definition *definition_of(const Catalogue *catalogue, const Function *function)
{
    Location place = unit_location(function->unit, function->symbol->span);
    uint32_t file = name_map_get(&catalogue->by_path, place.path);
    Indices bodies = file == NONE ? (Indices){0} : catalogue->definitions.outlines[file].functions;
    const Definition *all = catalogue->definitions.all.items;
    uint32_t low = 0;
    for (uint32_t high = bodies.count; low < high;) { // they are in the order of the text
        uint32_t middle = low + (high - low) / 2;
        if (all[bodies.items[middle]].last_line < place.line)
            low = middle + 1;
        else
            high = middle;
    }
    return low < bodies.count && all[bodies.items[low]].first_line <= place.line ? &all[bodies.items[low]]
                                                                                 : NULL;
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

static Rival find_rival(const Macros *macros, const Function *function)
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
        if (macros->is_visible[other->file])
            return RIVAL_BODY;
        if (!other->is_local && function->symbol->linkage != LINKAGE_INTERNAL)
            rival = RIVAL_FILE;
    }
    return rival;
}

static void find_conditions(Arena *arena, const Catalogue *catalogue, const Function *function,
                            Variant *variant)
{
    Location place = unit_location(function->unit, function->symbol->span);
    uint32_t file = name_map_get(&catalogue->by_path, place.path);
    if (file == NONE)
        return;
    vector_each (const Section, section, &catalogue->definitions.outlines[file].sections)
        if (section->first_line < place.line && place.line < section->last_line)
            vector_push(arena, &variant->conditions, section->condition);
}

static bool is_among(const Map *words, const Function *function, StringId id)
{
    const char *name = unit_string(function->unit, id);
    return id &&
           (map_get(words, map_hash(name, strlen(name))) != NONE || map_get(words, MACROS_ANY_WORD) != NONE);
}

// Finds the values that the variables among some words have.
static void find_named(Arena *arena, const Function *function, const Map *words, Map *values)
{
    vector_each (const Input, input, &function->ir->inputs)
        if (is_among(words, function,
                     unit_parameter(function->unit, function->symbol->signature, input->number)->name))
            map_add(arena, values, input->value);
    vector_each (const LocalAssignment, assignment, &function->ir->assignments)
        if (is_among(words, function, assignment->name))
            map_add(arena, values, assignment->value);
}

// The compiler drops what follows a call that is declared noreturn, so no proof can go on from there.
static bool has_assertion(const Function *function)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        const Model *model = function->callees[value] ? function->callees[value]->model : NULL;
        if (model && model->reports_failure && program_called(function, value)->promises & PROMISE_NORETURN)
            return true;
    }
    return false;
}

static void read_text(Arena *arena, Macros *macros, const Function *function, const Definition *own,
                      Variant *variant)
{
    Arena scratch = {0};
    Body body = macros_read_body(&scratch, own);
    Map words = {0};
    macros_find_varying(macros, &body, &words);
    if (words.count) {
        variant->varies = true;
        find_named(arena, function, &words, &variant->named);
        variant->redirected = variant->named;
    }
    if (words.count && function->unit->classes.count) {
        words = variant->redirected = (Map){0};
        macros_find_redirected(macros, &body, &words);
        find_named(arena, function, &words, &variant->redirected);
    }
    arena_free(&scratch);
}

static Variant variant_of(Arena *arena, Macros *macros, const Function *function)
{
    const FunctionHead *head = &function->ir->head;
    Variant variant = {head->has_hidden_code || head->has_hidden_exit, .asserts = has_assertion(function),
                       .rival = find_rival(macros, function)};
    find_conditions(arena, macros->catalogue, function, &variant);
    const Definition *own = definition_of(macros->catalogue, function);
    if (own)
        read_text(arena, macros, function, own, &variant);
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

const Variant *variants_find(Arena *arena, const Program *program, const ProjectTexts *texts)
{
    Arena of_project = {0};
    Catalogue catalogue = visibility_catalogue(&of_project, program, texts);
    Variant *variants = arena_array(arena, Variant, program->functions.count);
    Macros macros = macros_start(&of_project, &catalogue);
    for (FunctionId id = 0; id < program->functions.count;) {
        const Unit *unit = program->functions.items[id].unit;
        macros_enter_unit(&macros, unit);
        for (; id < program->functions.count && program->functions.items[id].unit == unit; id++)
            variants[id] = variant_of(arena, &macros, &program->functions.items[id]);
        macros_leave_unit(&macros);
    }
    for (FunctionId id = 0; id < program->functions.count; id++)
        if (variants[id].varies)
            pass_to_blocks(program, variants, id);
    arena_free(&of_project);
    return variants;
}
