// Picks the operands that deserve a hunt: those for which the routine itself writes a null, or handles one.
#include "analysis/captures.h"
#include "analysis/null_tests.h"
#include "analysis/nullness.h"
#include "analysis/origins.h"
#include "analysis/paths/nulls/hunt.h"

enum { MOST_SUSPECTS = 64 };

typedef struct {
    Arena *arena;
    const Facts *facts;
    const Routine *routine;
    Suspects *suspects;
    bool is_vouched_for; // by an assertion that was compiled out, perhaps
} Search;

// Of other memory, the walk may believe what code that it cannot see has changed since.
static bool may_load_null(Search *search, ValueId load)
{
    const Function *function = search->routine->function;
    ValueId slot = function_base(function, function_operand(function, load, 0));
    if (function_at(function, slot)->op != OP_SLOT || function_at(function, load)->flags & IS_VOLATILE ||
        function->slots.items[function_at(function, slot)->number].kind == SLOT_BLOCK_VARIABLE)
        return false;
    Captures captures =
        captures_find(search->arena, search->facts, search->routine, slot, 0, CAPTURES_DEFAULT_BOUND);
    bool is_cleared = false;
    search->is_vouched_for |= nullness_has_hidden_use(search->routine, slot);
    vector_each (const ValueId, carrier, &captures.carriers) {
        IndexList users = program_users(search->routine, *carrier);
        vector_each (const ValueId, user, &users) {
            const Instruction *write = function_at(function, *user);
            is_cleared |= (write->op == OP_FILL ||
                           (write->op == OP_STORE && write->field == function_at(function, load)->field)) &&
                          function_is_constant(function, function_operand(function, *user, 1), 0);
        }
    }
    return is_cleared && !(captures.usage.ways & (WAYS_ESCAPED & ~WAY_RETURNED));
}

static void add_suspect(Search *search, ValueId value)
{
    const Function *function = search->routine->function;
    const Instruction *instruction = function_at(function, value);
    Suspects *suspects = search->suspects;
    suspects->has_literal |= function_is_constant(function, value, 0);
    vector_each (const ValueId, other, &suspects->values)
        if (*other == value)
            return;
    if (instruction->op == OP_CONSTANT || instruction->op == OP_SYMBOL ||
        suspects->values.count == MOST_SUSPECTS)
        return;
    vector_push(search->arena, &suspects->values, value);
    search->is_vouched_for |= nullness_has_hidden_use(search->routine, value);
    suspects->has_literal |=
        instruction->op == OP_LOAD && suspects->values.count == 1 && may_load_null(search, value);
    for (uint32_t index = instruction->op == OP_SELECT;
         (instruction->op == OP_PHI || instruction->op == OP_SELECT) && index < instruction->operand_count;
         index++)
        add_suspect(search, function_operand(function, value, index));
}

// A block that only prints, and goes on. With any other call there, that call may be what ends the path.
static bool only_complains(const Routine *routine, BlockId block)
{
    const Block *range = &routine->function->blocks.items[block];
    bool has_call = false;
    for (ValueId value = range->first; value < range->end; value++) {
        const Callee *callee = routine->callees[value];
        if (callee && (!callee->model || callee->model->may_exit))
            return false;
        has_call |= callee && callee->model->may_not_return;
    }
    return has_call && range->successor_count == 1;
}

// That a pointer is tested somewhere says little, since many tests are needless. But this side of the test is
// written for null, and either leads straight to the use or does nothing to avoid it.
static BlockId find_null_side(const Routine *routine, ValueId value, BlockId use)
{
    const Function *function = routine->function;
    for (BlockId block = function_at(function, value)->block; block < use; block++) {
        BlockId side = NONE;
        if (null_tests_subject(function, block, &side) == value &&
            function_predecessors(function, side).count == 1 &&
            (function_common_dominator(function, side, use) == side || only_complains(routine, side)))
            return side;
    }
    return NONE;
}

bool suspects_find(Arena *arena, const Facts *facts, const Routine *routine, ValueId user, uint32_t operand,
                   Suspects *suspects)
{
    ValueId value = origins_strip(facts, routine, function_operand(routine->function, user, operand));
    Search search = {arena, facts, routine, suspects, false};
    *suspects = (Suspects){.null_side = NONE};
    add_suspect(&search, value);
    if (suspects->values.count && null_tests_of(arena, routine, value).count)
        suspects->null_side = find_null_side(routine, value, function_at(routine->function, user)->block);
    return !search.is_vouched_for && (suspects->has_literal || suspects->null_side != NONE);
}
