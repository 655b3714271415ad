#include "checks/memory/process_exit.h"

#include "analysis/facts/effects.h"

// What is known of the call, or of a phi that has been passed.
typedef struct Known {
    ValueId value;
    Ranges ranges;
    const struct Known *earlier;
} Known;

// One caller, from a call onwards. No loop is followed, so each value is set before it is read.
typedef struct {
    const Facts *facts;
    uint32_t *blocks_left;
    const Function *function;
    Arena *arena;
    const Known *latest;
} Caller;

static Ranges ranges_of(const Caller *caller, ValueId value);

static Ranges ranges_of_comparison(const Caller *caller, ValueId value)
{
    const IrFunction *ir = caller->function->ir;
    Predicate predicate = (Predicate)function_at(ir, value)->detail;
    Ranges left = ranges_of(caller, function_operand(ir, value, 0));
    Ranges right = ranges_of(caller, function_operand(ir, value, 1));
    Ranges difference = ranges_is_number(&right)
                            ? ranges_shift(&left, wrapping_subtract(0, ranges_low(&right)))
                            : ranges_subtract(&left, &right);
    Ranges holds = predicate <= PREDICATE_UNEQUAL
                       ? (predicate == PREDICATE_EQUAL ? RANGES_ZERO : RANGES_NONZERO)
                       : ranges_between(INT64_MIN, -(predicate == PREDICATE_LESS));
    if (predicate >= PREDICATE_BELOW)
        return ranges_between(0, 1);
    return ranges_between(ranges_cover(&holds, &difference), ranges_overlap(&holds, &difference));
}

static Ranges ranges_of(const Caller *caller, ValueId value)
{
    const IrFunction *ir = caller->function->ir;
    const Instruction *instruction = function_at(ir, value);
    const Known *known = instruction->op == OP_PHI || function_is_call(ir, value) ? caller->latest : NULL;
    while (known && known->value != value)
        known = known->earlier;
    if (known && known->ranges.count)
        return known->ranges;
    if (instruction->op == OP_CONSTANT)
        return ranges_between(instruction->number, instruction->number);
    if (instruction->op == OP_CAST)
        return ranges_of(caller, function_operand(ir, value, 0));
    if (instruction->op == OP_ARITHMETIC && instruction->detail == OPERATOR_XOR && instruction->bits == 1) {
        Ranges truth = ranges_of(caller, function_operand(ir, value, 0));
        return ranges_between(!ranges_overlap(&truth, &RANGES_NONZERO), ranges_overlap(&truth, &RANGES_ZERO));
    }
    return instruction->op == OP_COMPARE ? ranges_of_comparison(caller, value) : RANGES_ALL;
}

// Returns the side of a branch that cannot be taken, or NONE.
static uint32_t find_infeasible(const Caller *caller, ValueId terminator)
{
    const IrFunction *ir = caller->function->ir;
    if (function_at(ir, terminator)->op != OP_BRANCH)
        return NONE;
    Ranges condition = ranges_of(caller, function_operand(ir, terminator, 0));
    if (!ranges_overlap(&condition, &RANGES_NONZERO))
        return 0;
    return ranges_overlap(&condition, &RANGES_ZERO) ? NONE : 1;
}

// Returns the first instruction after the phis.
static ValueId enter(Caller *caller, BlockId from, BlockId to)
{
    const IrFunction *ir = caller->function->ir;
    uint32_t edge = function_predecessor_index(ir, to, from);
    ValueId phi = ir->blocks.items[to].first;
    for (; function_at(ir, phi)->op == OP_PHI; phi++) {
        Known known = {phi, ranges_of(caller, function_operand(ir, phi, edge)), caller->latest};
        caller->latest = arena_copy(caller->arena, &known, 1, sizeof known);
    }
    return phi;
}

static bool callers_exit(const Caller *callee, const Ranges *results, bool is_tested);

// Whether every path from an instruction ends the process, after a test of the result; without one, the exit
// may be a long way off. A return from `main` counts only if `main` is not the direct caller, since the
// function may be meant for other callers too.
static bool exits_from(Caller *caller, ValueId start, bool is_tested)
{
    const IrFunction *ir = caller->function->ir;
    BlockId block = function_at(ir, start)->block;
    ValueId end = function_terminator(ir, block);
    if (!*caller->blocks_left)
        return false;
    --*caller->blocks_left;
    for (ValueId value = start; value < end; value++)
        if (effects_never_returns(caller->facts, caller->function, value))
            return is_tested;
    if (function_at(ir, end)->op == OP_RETURN) {
        Ranges results = function_at(ir, end)->operand_count ? ranges_of(caller, function_operand(ir, end, 0))
                                                             : RANGES_ALL;
        return callers_exit(caller, &results, is_tested);
    }
    const Instruction *terminator = function_at(ir, end);
    if (terminator->flags & IS_IDLE && terminator->number > block && terminator->number != NONE)
        return exits_from(caller, ir->blocks.items[terminator->number].first, is_tested);
    IndexList successors = function_successors(ir, block);
    uint32_t ruled_out = find_infeasible(caller, end);
    is_tested |= ruled_out != NONE;
    for (uint32_t index = 0; index < successors.count; index++)
        if (index != ruled_out &&
            (successors.items[index] <= block ||
             !exits_from(caller, enter(caller, block, successors.items[index]), is_tested)))
            return false;
    return is_tested || successors.count;
}

static bool callers_exit(const Caller *callee, const Ranges *results, bool is_tested)
{
    const Facts *facts = callee->facts;
    const Function *function = callee->function;
    Arena arena = {0};
    bool exits = function->callers.count;
    for (uint32_t index = 0; exits && index < function->callers.count; index++) {
        Point call = function->callers.items[index];
        Caller caller = {facts, callee->blocks_left, facts_function(facts, call.function), &arena,
                         &(Known){call.value, *results, NULL}};
        exits = exits_from(&caller, call.value + 1, is_tested);
    }
    arena_free(&arena);
    return exits;
}

bool process_exit_follows(const Facts *facts, const Function *function, const Ranges *results)
{
    uint32_t blocks_left = MOST_BLOCKS_TO_EXIT;
    // A static function has no callers out of view, so its result need not be what decides on the exit.
    bool is_static = program_entity(&facts->program, function->entity)->symbol->linkage == LINKAGE_INTERNAL;
    return callers_exit(&(Caller){facts, &blocks_left, function, NULL, NULL}, results, is_static);
}
