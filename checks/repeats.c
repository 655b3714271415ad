#include "checks/repeats.h"

#include "analysis/engine/branches.h"

// A call that is given a local keeps its state there, as an iterator does.
static bool is_given_local(const IrFunction *ir, ValueId call)
{
    IndexList operands = function_operands(ir, call);
    vector_each (const ValueId, operand, &operands)
        if (function_at(ir, *operand)->op == OP_SLOT)
            return true;
    return false;
}

static bool are_alike(const IrFunction *ir, ValueId left, ValueId right, uint32_t depth)
{
    const Instruction *first = function_at(ir, left);
    const Instruction *second = function_at(ir, right);
    if (left == right || first->op != second->op || first->operand_count != second->operand_count ||
        depth == 2 * DEEPEST_CONDITION)
        return left == right;
    if (function_is_call(ir, left) && is_given_local(ir, left))
        return false;
    bool is_alike = (function_is_call(ir, left) || first->op == OP_CONSTANT || first->op == OP_LOAD ||
                     first->op == OP_OFFSET || first->op == OP_CAST || first->op == OP_ARITHMETIC ||
                     first->op == OP_COMPARE) &&
                    first->number == second->number && first->detail == second->detail;
    for (uint32_t index = 0; is_alike && index < first->operand_count; index++)
        is_alike =
            are_alike(ir, function_operand(ir, left, index), function_operand(ir, right, index), depth + 1);
    return is_alike;
}

bool repeats_are_alike(const IrFunction *ir, ValueId left, ValueId right)
{
    return are_alike(ir, left, right, 0);
}

// The stretch of a function that follows a test.
typedef struct {
    const Checker *checker;
    const Function *function;
    ValueId from;
} Stretch;

// Whether a call is known to write, as one does that reads the next piece of some input.
static bool has_effect(const Stretch *stretch, ValueId call)
{
    const Callee *callee = stretch->function->callees[call];
    bool writes = callee->model &&
                  (callee->model->memory[REGION_ARGUMENTS] | callee->model->memory[REGION_LIBRARY]) & WRITES;
    vector_each (const FunctionId, body, &callee->functions)
        writes |= facts_summary_of(stretch->checker->facts, *body)->effects.writes;
    return writes && function_at(stretch->function->ir, call)->op == OP_CALL;
}

static bool may_overwrite(const Stretch *stretch, ValueId value, ValueId load)
{
    const IrFunction *ir = stretch->function->ir;
    const Callee *callee = stretch->function->callees[value];
    if (!callee)
        return function_at(ir, value)->op == OP_STORE &&
               repeats_are_alike(ir, function_operand(ir, value, 0), function_operand(ir, load, 0));
    if (!callee->functions.count)
        return function_has_operand(ir, value, function_base(ir, function_operand(ir, load, 0)));
    return accesses_callee_may(stretch->checker->accesses, callee, ACCESS_WRITE,
                               accesses_key(stretch->function, load));
}

// Whether an instruction is given some part of a local, to call with it or to copy or fill it.
static bool is_handed(const IrFunction *ir, ValueId user, ValueId local)
{
    Op op = (Op)function_at(ir, user)->op;
    IndexList operands = function_operands(ir, user);
    vector_each (const ValueId, operand, &operands)
        if ((function_is_call(ir, user) || op == OP_COPY || op == OP_FILL) &&
            function_base(ir, *operand) == local)
            return true;
    return false;
}

// A plain local is in memory so that others can set it. A member of one stays as it is until its struct is
// handed on.
static bool is_changeable(const Stretch *stretch, ValueId load)
{
    const IrFunction *ir = stretch->function->ir;
    ValueId base = function_base(ir, function_operand(ir, load, 0));
    bool is_local = function_at(ir, base)->op == OP_SLOT;
    if (function_at(ir, load)->flags & (IS_VOLATILE | IS_ATOMIC) ||
        (is_local && !function_at(ir, load)->field))
        return true;
    for (ValueId other = stretch->from; other < load; other++)
        if (may_overwrite(stretch, other, load) || (is_local && is_handed(ir, other, base)))
            return true;
    return false;
}

// Whether the program gives a reason for a value to differ from the like one at the start of the stretch.
static bool may_have_changed(const Stretch *stretch, ValueId value)
{
    const IrFunction *ir = stretch->function->ir;
    const Instruction *source = function_at(ir, value);
    if (value < stretch->from)
        return false;
    if (function_is_call(ir, value) ? has_effect(stretch, value)
                                    : source->op == OP_LOAD && is_changeable(stretch, value))
        return true;
    for (uint32_t index = 0; index < source->operand_count; index++)
        if (may_have_changed(stretch, function_operand(ir, value, index)))
            return true;
    return false;
}

// Whether two branches make the same comparison, or `==` and `!=`, and come to opposite conclusions.
static bool contradicts(const IrFunction *ir, const Branch *earlier, const Branch *later)
{
    ValueId left = function_operand(ir, earlier->at, 0);
    ValueId right = function_operand(ir, later->at, 0);
    const Instruction *first = function_at(ir, left);
    const Instruction *second = function_at(ir, right);
    if (left == right || !later->is_assumed || function_at(ir, earlier->at)->op != OP_BRANCH ||
        function_at(ir, later->at)->op != OP_BRANCH)
        return false;
    bool is_negated = first->op == OP_COMPARE && second->op == OP_COMPARE &&
                      first->detail != second->detail && first->detail <= PREDICATE_UNEQUAL &&
                      second->detail <= PREDICATE_UNEQUAL;
    bool is_same =
        is_negated ? repeats_are_alike(ir, function_operand(ir, left, 0), function_operand(ir, right, 0)) &&
                         repeats_are_alike(ir, function_operand(ir, left, 1), function_operand(ir, right, 1))
                   : repeats_are_alike(ir, left, right);
    return is_same && (earlier->successor == later->successor) == is_negated;
}

bool repeats_change_answer(const Checker *checker, const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    const Branch *branches = violation->branches.items;
    for (uint32_t later = 0; later < violation->branches.count; later++)
        for (uint32_t earlier = later + 1; earlier < violation->branches.count; earlier++)
            if (branches[earlier].at < event->at && branches[later].at > event->at &&
                branches[later].subject != violation->attribute.symbol &&
                contradicts(ir, &branches[earlier], &branches[later]) &&
                !function_dominates(ir, trace_instruction(event)->block,
                                    function_at(ir, branches[later].at)->block) &&
                !may_have_changed(&(Stretch){checker, violation->at->function, branches[earlier].at},
                                  function_operand(ir, branches[later].at, 0)))
                return true;
    return false;
}

bool repeats_take_again(const Violation *violation, const Branch *branch)
{
    for (uint32_t index = 0; index < violation->since; index++)
        if (violation->branches.items[index].at == branch->at &&
            violation->branches.items[index].successor == branch->successor)
            return true;
    return false;
}

// Whether the fault needs a later round of a loop to take the arm again that has led to the event.
static bool takes_same_arm(const Violation *violation)
{
    return violation->since < violation->branches.count &&
           repeats_take_again(violation, &violation->branches.items[violation->since]);
}

// Whether a value comes from a loop's variable by one operator alone, as in `seen |= BIT` or `index++`.
static bool comes_only_by(Arena *arena, Map *seen, const IrFunction *ir, ValueId value, Operator operation)
{
    const Instruction *source = function_at(ir, value);
    if (!map_add(arena, seen, value))
        return true;
    if (source->op != OP_PHI)
        return (source->op == OP_CAST || (source->op == OP_ARITHMETIC && source->detail == operation)) &&
               comes_only_by(arena, seen, ir, function_operand(ir, value, 0), operation);
    IndexList operands = function_operands(ir, value);
    vector_each (const ValueId, operand, &operands)
        if (!comes_only_by(arena, seen, ir, *operand, operation))
            return false;
    return true;
}

// Whether a branch has found a bit clear that the loop only ever sets, or a counter at some one value.
static bool happens_once(Arena *arena, const IrFunction *ir, const Branch *branch)
{
    ValueId condition = function_operand(ir, branch->at, 0);
    if (!branches_found_equal(ir, branch))
        return false;
    ValueId variable = function_strip_casts(ir, function_operand(ir, condition, 0));
    bool is_bit =
        function_at(ir, variable)->op == OP_ARITHMETIC && function_at(ir, variable)->detail == OPERATOR_AND;
    variable = is_bit ? function_strip_casts(ir, function_operand(ir, variable, 0)) : variable;
    if (function_at(ir, variable)->op != OP_PHI || !branches_is_in_loop_head(ir, variable))
        return false;
    Map seen = {0};
    map_add(arena, &seen, variable);
    IndexList operands = function_operands(ir, variable);
    for (uint32_t index = 1; index < operands.count; index++)
        if (!comes_only_by(arena, &seen, ir, operands.items[index], is_bit ? OPERATOR_OR : OPERATOR_ADD))
            return false;
    return true;
}

bool repeats_take_unique_arm(const Checker *checker, const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    if (!takes_same_arm(violation))
        return false;
    for (uint32_t index = violation->since; index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (happens_once(checker->arena, ir, branch) &&
            function_dominates(ir, function_at(ir, branch->at)->block, trace_instruction(event)->block) &&
            repeats_take_again(violation, branch))
            return true;
    }
    return false;
}

// As `strcmp` does.
static bool compares_texts(const Function *function, ValueId call)
{
    return function_at(function->ir, call)->op == OP_CALL &&
           function_at(function->ir, call)->operand_count > 2 &&
           program_parameter(function, call, 1)->flags & program_parameter(function, call, 2)->flags &
               DECLARED_CONST_POINTEE;
}

// A `case` has found a key, and so has a comparison of two texts.
static bool has_found_key(const Function *function, const Branch *branch)
{
    const IrFunction *ir = function->ir;
    if (function_at(ir, branch->at)->op != OP_BRANCH)
        return function_at(ir, branch->at)->op == OP_SWITCH && branch->successor;
    ValueId test = function_operand(ir, branch->at, 0);
    return branches_found_equal(ir, branch) && !branches_is_in_loop_head(ir, branch->at) &&
           function_is_constant(ir, function_operand(ir, test, 1), 0) &&
           compares_texts(function, function_operand(ir, test, 0));
}

bool repeats_need_same_key(const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    if (event->function != violation->at->function || violation->since >= violation->branches.count)
        return false;
    for (uint32_t index = violation->since; index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        BlockId arm = function_successors(ir, function_at(ir, branch->at)->block).items[branch->successor];
        if (has_found_key(event->function, branch) && ir->blocks.items[arm].predecessor_count == 1 &&
            function_dominates(ir, arm, trace_instruction(event)->block) &&
            repeats_take_again(violation, branch))
            return true;
    }
    return false;
}
