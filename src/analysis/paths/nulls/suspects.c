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
    Suspects suspects;
    bool is_vouched_for; // by an assertion that was compiled out, perhaps
    Indices null_sides;  // of its tests
} Search;

struct Lineup {
    Arena *arena;
    const Facts *facts;
    const Routine *routine;
    Map index_of_value;
    VECTOR(Search) searches;
    BlockId *last_dominated; // by block
};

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
    Suspects *suspects = &search->suspects;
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

static Search *search_for(Lineup *lineup, ValueId value)
{
    uint32_t *index = map_at(lineup->arena, &lineup->index_of_value, value);
    if (*index == NONE) {
        Search search = {lineup->arena, lineup->facts, lineup->routine, .suspects = {.null_side = NONE}};
        add_suspect(&search, value);
        *index = vector_push(lineup->arena, &lineup->searches, search);
    }
    return &lineup->searches.items[*index];
}

Lineup *suspects_start(Arena *arena, const Facts *facts, const Routine *routine)
{
    const Function *function = routine->function;
    Lineup *lineup = arena_new(arena, Lineup);
    *lineup = (Lineup){arena, facts, routine,
                       .last_dominated = arena_array(arena, BlockId, function->blocks.count)};
    BlockId *last = lineup->last_dominated;
    for (BlockId block = function->blocks.count; block-- > 1;) {
        BlockId dominator = function->blocks.items[block].dominator;
        last[block] = last[block] ? last[block] : block;
        last[dominator] = last[block] > last[dominator] ? last[block] : last[dominator];
    }
    for (BlockId block = 0; block < function->blocks.count; block++) {
        BlockId side = NONE;
        ValueId value = null_tests_subject(function, block, &side);
        if (value == NONE || function_at(function, value)->type != TYPE_POINTER ||
            function_predecessors(function, side).count != 1)
            continue;
        Search *search = search_for(lineup, origins_strip(facts, routine, value));
        vector_push(arena, &search->null_sides, side);
    }
    return lineup;
}

// That a pointer is tested somewhere says little, since many tests are needless. But this side of the test is
// written for null, and either leads straight to the use or does nothing to avoid it.
static BlockId find_null_side(const Lineup *lineup, const Search *search, BlockId use)
{
    const Function *function = lineup->routine->function;
    vector_each (const BlockId, side, &search->null_sides) {
        bool may_dominate = *side <= use && use <= lineup->last_dominated[*side];
        if (function->blocks.items[*side].dominator < use &&
            ((may_dominate && function_common_dominator(function, *side, use) == *side) ||
             only_complains(lineup->routine, *side)))
            return *side;
    }
    return NONE;
}

bool suspects_find(Lineup *lineup, ValueId user, uint32_t operand, Suspects *suspects)
{
    const Function *function = lineup->routine->function;
    const Search *search = search_for(
        lineup, origins_strip(lineup->facts, lineup->routine, function_operand(function, user, operand)));
    *suspects = search->suspects;
    if (suspects->values.count)
        suspects->null_side = find_null_side(lineup, search, function_at(function, user)->block);
    return !search->is_vouched_for && (suspects->has_literal || suspects->null_side != NONE);
}
