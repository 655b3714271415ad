#include "analysis/facts/readers.h"

#include "analysis/facts/captures.h"
#include "analysis/facts/null_tests.h"

bool readers_uses_pointer(const Facts *facts, Point read)
{
    const Function *function = facts_function(facts, read.function);
    return function_at(function->ir, read.value)->op != OP_LOAD ||
           captures_usage(facts, function, read.value, 0).ways & ~(WAY_COMPARED | WAY_HIDDEN);
}

// Returns the key of the place whose being nonzero is the only way into a block, or 0.
static PlaceKey tested_before(const Function *function, BlockId block)
{
    IndexList predecessors = function_predecessors(function->ir, block);
    BlockId if_zero = NONE;
    ValueId tested =
        predecessors.count == 1 ? null_tests_subject(function->ir, predecessors.items[0], &if_zero) : NONE;
    bool is_flag = tested != NONE && if_zero != block && function_at(function->ir, tested)->op == OP_LOAD;
    return is_flag ? accesses_key(function, tested) : 0;
}

// Returns the nearest guard of a read that is not its own key, and that is the wanted one if one is wanted.
static PlaceKey find_guard(const Facts *facts, Point read, PlaceKey key, PlaceKey wanted)
{
    const Function *function = facts_function(facts, read.function);
    for (BlockId block = function_at(function->ir, read.value)->block; block;
         block = function->ir->blocks.items[block].dominator) {
        PlaceKey guard = tested_before(function, block);
        if (guard && guard != key && (!wanted || guard == wanted))
            return guard;
    }
    return 0;
}

PlaceKey readers_guard(const Facts *facts, const Accesses *accesses, PlaceKey key)
{
    Points reads = accesses_points(accesses, ACCESS_READ, key);
    PlaceKey guard = 0;
    vector_each (const Point, read, &reads) {
        if (!readers_uses_pointer(facts, *read))
            continue;
        guard = find_guard(facts, *read, key, guard);
        if (!guard)
            break;
    }
    return guard;
}
