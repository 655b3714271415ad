#include "analysis/proofs/variants.h"

#include "analysis/proofs/macros.h"

#include <string.h>

static bool has_routine(const Catalogue *catalogue, const Definition *definition, const Routine *routine)
{
    Location place = unit_location(routine->unit, routine->symbol->span);
    return definition->first_line <= place.line && place.line <= definition->last_line &&
           text_equal(place.path, catalogue->texts->items[definition->file].path);
}

// Returns the text of a routine, or of the function around a block; null if a macro made it.
static const Definition *definition_of(const Catalogue *catalogue, const Routine *routine)
{
    uint32_t file =
        name_map_get(&catalogue->by_path, unit_location(routine->unit, routine->symbol->span).path);
    Indices bodies = file == NONE ? (Indices){0} : catalogue->definitions.outlines[file].functions;
    vector_each (const uint32_t, index, &bodies)
        if (has_routine(catalogue, &catalogue->definitions.all.items[*index], routine))
            return &catalogue->definitions.all.items[*index];
    return NULL;
}

// Where two executables each define a function, calls already allow for both.
static bool is_linked(const Catalogue *catalogue, const Definition *definition, const Routine *routine)
{
    const Program *program = catalogue->program;
    bool is_found = has_routine(catalogue, definition, routine);
    vector_each (const RoutineId, id, &program->entities.items[routine->entity].routines)
        is_found |= has_routine(catalogue, definition, &program->routines.items[*id]);
    return is_found;
}

static Rival find_rival(const Macros *macros, const Routine *routine)
{
    const Catalogue *catalogue = macros->catalogue;
    const FunctionHead *head = &routine->function->head;
    if (head->kind != FUNCTION_PLAIN && !head->is_direct)
        return RIVAL_NONE;
    const char *name = head->is_direct ? program_selector(routine) : routine->name;
    Indices namesakes = definitions_of(&catalogue->definitions, name, strcspn(name, ":"));
    Rival rival = RIVAL_NONE;
    vector_each (const uint32_t, index, &namesakes) {
        const Definition *other = &catalogue->definitions.all.items[*index];
        if (other->kind != DEFINES_FUNCTION || is_linked(catalogue, other, routine))
            continue;
        if (macros->is_visible[other->file])
            return RIVAL_BODY;
        if (!other->is_local && routine->symbol->linkage != LINKAGE_INTERNAL)
            rival = RIVAL_FILE;
    }
    return rival;
}

static void find_conditions(Arena *arena, const Catalogue *catalogue, const Routine *routine,
                            Variant *variant)
{
    Location place = unit_location(routine->unit, routine->symbol->span);
    uint32_t file = name_map_get(&catalogue->by_path, place.path);
    if (file == NONE)
        return;
    vector_each (const Section, section, &catalogue->definitions.outlines[file].sections)
        if (section->first_line < place.line && place.line < section->last_line)
            vector_push(arena, &variant->conditions, section->condition);
}

static bool is_among(const NameMap *words, const Routine *routine, StringId name)
{
    return name && (name_map_get(words, unit_string(routine->unit, name)) != NONE ||
                    name_map_get(words, MACROS_ANY_WORD) != NONE);
}

// Finds the values that the variables among some words have.
static void find_named(Arena *arena, const Routine *routine, const NameMap *words, Map *values)
{
    vector_each (const Input, input, &routine->function->inputs)
        if (is_among(words, routine,
                     unit_parameter(routine->unit, routine->symbol->signature, input->number)->name))
            map_add(arena, values, input->value);
    vector_each (const LocalAssignment, assignment, &routine->function->assignments)
        if (is_among(words, routine, assignment->name))
            map_add(arena, values, assignment->value);
}

// The compiler drops what follows a call that is declared noreturn, so no proof can go on from there.
static bool has_assertion(const Routine *routine)
{
    for (ValueId value = 0; value < routine->function->instructions.count; value++) {
        const Model *model = routine->callees[value] ? routine->callees[value]->model : NULL;
        if (model && model->reports_failure && program_called(routine, value)->promises & PROMISE_NORETURN)
            return true;
    }
    return false;
}

static Variant variant_of(Arena *arena, Macros *macros, const Routine *routine)
{
    const FunctionHead *head = &routine->function->head;
    const Definition *own = definition_of(macros->catalogue, routine);
    NameMap words = {0};
    if (own)
        macros_find_varying(macros, own, &words);
    Variant variant = {words.count || head->has_hidden_code || head->has_hidden_exit,
                       .asserts = has_assertion(routine), .rival = find_rival(macros, routine)};
    find_conditions(arena, macros->catalogue, routine, &variant);
    if (words.count)
        find_named(arena, routine, &words, &variant.named);
    return variant;
}

// What was compiled out of a block is on record for the function around it.
static void pass_to_blocks(const Program *program, Variant *variants, RoutineId outer)
{
    vector_each (const RoutineId, inner, &program->routines.items[outer].dependencies) {
        if (program->routines.items[*inner].function->head.kind != FUNCTION_BLOCK || variants[*inner].varies)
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
    Variant *variants = arena_array(arena, Variant, program->routines.count);
    for (RoutineId id = 0; id < program->routines.count;) {
        Arena of_unit = {0};
        const Unit *unit = program->routines.items[id].unit;
        Macros macros = {&of_unit, &catalogue, .is_visible = visibility_from(&of_unit, &catalogue, unit)};
        for (; id < program->routines.count && program->routines.items[id].unit == unit; id++)
            variants[id] = variant_of(arena, &macros, &program->routines.items[id]);
        arena_free(&of_unit);
    }
    for (RoutineId id = 0; id < program->routines.count; id++)
        if (variants[id].varies)
            pass_to_blocks(program, variants, id);
    arena_free(&of_project);
    return variants;
}
