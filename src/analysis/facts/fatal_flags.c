#include "analysis/facts/fatal_flags.h"

#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"

// Blocks come after those that lead to them, but for the heads of loops, so one pass finds all that are
// entered.
static bool returns_if_set(const Facts *facts, const Function *function, ValueId flag)
{
    const IrFunction *ir = function->ir;
    Arena arena = {0};
    bool *is_entered = arena_array(&arena, bool, ir->blocks.count);
    bool returns = false;
    for (BlockId block = 0; block < ir->blocks.count && !returns; block++) {
        if ((block && !is_entered[block]) || !effects_passes_through(facts, function, block))
            continue;
        BlockId if_zero = NONE;
        bool is_tested = null_tests_subject(ir, block, &if_zero) == flag;
        IndexList successors = function_successors(ir, block);
        vector_each (const BlockId, next, &successors) {
            bool is_taken = !is_tested || *next != if_zero;
            // A `goto` may lead back to a block that has been passed over.
            returns |= is_taken && *next <= block && *next && !is_entered[*next];
            is_entered[*next] |= is_taken;
        }
        returns |= function_at(ir, function_terminator(ir, block))->op == OP_RETURN;
    }
    arena_free(&arena);
    return returns;
}

// A proof must allow for what other configurations do with the flag.
bool fatal_flags_update(const Facts *facts, const Function *function, Summary *summary)
{
    bool has_changed = false;
    for (uint32_t input = 0; summary->may_return && input < function->ir->inputs.count; input++) {
        ValueId value = function->ir->inputs.items[input].value;
        if (!summary->inputs[input].returns_if_set &&
            (facts->standard != STANDARD_SOURCE || function_at(function->ir, value)->type != TYPE_INTEGER ||
             returns_if_set(facts, function, value)))
            has_changed = summary->inputs[input].returns_if_set = true;
    }
    return has_changed;
}
