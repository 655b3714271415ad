#include "analysis/attributes/attributes.h"

#include "analysis/attributes/cycles.h"

// What a routine may do starts from nothing, and what holds of its result starts from everything. Calls
// within a recursive group are then judged by what has not been refuted yet.
static Attributes most_hopeful(Arena *arena, const Routine *routine)
{
    return (Attributes){.inputs = arena_array(arena, Access, routine->function->inputs.count),
                        .returned_input = NONE,
                        .returns_fresh = true,
                        .returns_raw = true,
                        .returns_defined = true};
}

const Inference *attributes_infer(Arena *arena, const Facts *facts)
{
    static Update *const updates[] = {attributes_update_memory, attributes_update_conduct,
                                      attributes_update_coldness, attributes_update_results};
    Inference *inference = arena_new(arena, Inference);
    *inference = (Inference){facts, arena_array(arena, Attributes, facts->program.routines.count)};
    const bool *may_recurse = cycles_find_possible(arena, facts);
    vector_each (const Routine, routine, &facts->program.routines) {
        *attributes_of(inference, routine) = most_hopeful(arena, routine);
        attributes_of(inference, routine)->may_recurse = may_recurse[facts_id(facts, routine)];
    }
    for (size_t index = 0; index < COUNT_OF(updates); index++)
        groups_solve(&facts->groups, &facts->program, updates[index], inference);
    return inference;
}

bool attributes_is_removable(const Attributes *attributes)
{
    return !(attributes_access(attributes) & WRITES) && !attributes->conduct;
}
