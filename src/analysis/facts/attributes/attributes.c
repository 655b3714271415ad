#include "analysis/facts/attributes/attributes.h"

#include "analysis/facts/attributes/recursion.h"

// The fixed point starts from the best case: no effects, and every property of the result. Calls within a
// recursive SCC are then judged by what has not been refuted yet.
static Attributes most_hopeful(Arena *arena, const Function *function)
{
    return (Attributes){.inputs = arena_array(arena, Access, function->ir->inputs.count),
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
    *inference = (Inference){facts, arena_array(arena, Attributes, facts->program.functions.count)};
    const bool *may_recurse = recursion_find_possible(arena, facts);
    vector_each (const Function, function, &facts->program.functions) {
        *attributes_of(inference, function) = most_hopeful(arena, function);
        attributes_of(inference, function)->may_recurse = may_recurse[facts_id(facts, function)];
    }
    for (size_t index = 0; index < COUNT_OF(updates); index++)
        sccs_solve(&facts->sccs, &facts->program, updates[index], inference);
    return inference;
}
