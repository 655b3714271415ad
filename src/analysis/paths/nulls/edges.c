// The edges that a hunt does not take, since programs mostly rule them out in ways that a walk cannot see.
#include "analysis/paths/nulls/hunt.h"

typedef struct {
    const Walk *walk;
    const Function *function;
    const Instruction *branch;
    ValueId condition;
    uint32_t successor;
    BlockId to;
} Edge;

static const Instruction *end_of(const Function *function, BlockId block)
{
    return function_at(function, function_terminator(function, block));
}

static bool tests_bits(const Function *function, ValueId condition)
{
    const Instruction *test = function_at(function, condition);
    const Instruction *subject =
        test->op == OP_COMPARE ? function_at(function, function_operand(function, condition, 0)) : test;
    return subject->op == OP_ARITHMETIC && subject->detail == OPERATOR_AND;
}

// A switch without a default, or a chain of `else if` over a set of flags, lists every case that can occur.
static bool is_unlisted_case(const Edge *edge)
{
    const Function *function = edge->function;
    if (function_predecessors(function, edge->to).count == 1)
        return false;
    if (edge->branch->op == OP_SWITCH)
        return !edge->successor;
    IndexList before = function_predecessors(function, edge->branch->block);
    if (!edge->successor || before.count != 1 || end_of(function, before.items[0])->op != OP_BRANCH)
        return false;
    IndexList earlier = function_successors(function, before.items[0]);
    return tests_bits(function, edge->condition) && earlier.items[1] == edge->branch->block &&
           edge->walk->leads_to_source[earlier.items[0]] &&
           earlier.items[0] != function_successors(function, edge->branch->block).items[0];
}

// A loop that is to set a pointer has something to go through.
static bool skips_loop(const Edge *edge)
{
    BlockId block = edge->branch->block;
    IndexList predecessors = function_predecessors(edge->function, block);
    bool is_header = predecessors.count && predecessors.items[predecessors.count - 1] >= block;
    return is_header && edge->walk->flow->loop_depths[edge->to] < edge->walk->flow->loop_depths[block] &&
           edge->walk->state.repeated_loop != block;
}

static bool only_picks_null(const Edge *edge)
{
    const Function *function = edge->function;
    IndexList next = function_successors(function, edge->to);
    vector_each (const ValueId, phi, &edge->walk->hunt->suspects.values)
        if (next.count == 1 && function_at(function, *phi)->op == OP_PHI &&
            function_at(function, *phi)->block == next.items[0] &&
            function_is_constant(
                function,
                function_operand(function, *phi,
                                 function_predecessor_index(function, next.items[0], edge->to)),
                0))
            return true;
    return false;
}

// A macro checks an index for all its users, whether or not this one needs it. Only in a macro does an
// operator have the place where its expression starts.
static bool fails_macro_check(const Edge *edge)
{
    const Instruction *test = function_at(edge->function, edge->condition);
    Location operator_place = unit_location(edge->walk->routine->unit, test->span);
    Location start = unit_location(edge->walk->routine->unit, edge->branch->span);
    return test->op == OP_COMPARE && test->detail > PREDICATE_UNEQUAL && operator_place.line == start.line &&
           operator_place.column == start.column && only_picks_null(edge);
}

static bool repeats_call(const Routine *routine, ValueId call)
{
    const char *name = program_callee_name(routine, call);
    for (ValueId earlier = 0; name && earlier < call; earlier++)
        if (routine->callees[earlier] && program_callee_name(routine, earlier) == name)
            return true;
    return false;
}

// Whether a value may be tied to an earlier test in a way that the walk cannot see.
static bool is_elusive(const Routine *routine, ValueId value, uint32_t depth)
{
    const Function *function = routine->function;
    const Instruction *instruction = function_at(function, value);
    if (instruction->op == OP_LOAD)
        return function_at(function, function_base(function, function_operand(function, value, 0)))->op !=
               OP_SLOT;
    if (routine->callees[value])
        return instruction->flags & IS_IMPLICIT || repeats_call(routine, value);
    for (uint32_t index = 0; (instruction->op == OP_COMPARE || instruction->op == OP_CAST) && depth &&
                             index < instruction->operand_count;
         index++)
        if (is_elusive(routine, function_operand(function, value, index), depth - 1))
            return true;
    return instruction->op == OP_ARITHMETIC || instruction->op == OP_OPAQUE;
}

// One test has chosen the null. Such a value that then guards its use may well mean that it was not.
static bool is_guard_by_state(const Edge *edge)
{
    enum { DEEPEST_CONDITION = 5 };
    const Hunt *hunt = edge->walk->hunt;
    BlockId use = function_at(edge->function, hunt->sink)->block;
    const Instruction *choice =
        hunt->suspects.values.count ? function_at(edge->function, hunt->suspects.values.items[0]) : NULL;
    bool is_chosen = edge->walk->state.has_null ||
                     (choice && choice->op == OP_SELECT && choice->block <= edge->branch->block);
    return is_chosen && hunt->suspects.null_side == NONE &&
           function_predecessors(edge->function, edge->to).count == 1 &&
           function_common_dominator(edge->function, edge->to, use) == edge->to &&
           is_elusive(edge->walk->routine, edge->condition, DEEPEST_CONDITION);
}

bool nulls_takes_edge(Walk *walk, uint32_t successor)
{
    const Function *function = walk->function;
    const Instruction *branch = function_at(function, walk->at);
    if (walk->hunt->sink == NONE || !branch->operand_count || !walk_operand(walk, 0).base)
        return true;
    Edge edge = {walk,      function,
                 branch,    function_operand(function, walk->at, 0),
                 successor, function_successors(function, branch->block).items[successor]};
    return !is_unlisted_case(&edge) && !skips_loop(&edge) && !fails_macro_check(&edge) &&
           !is_guard_by_state(&edge);
}
