#include "checks/memory/misplaced_tests.h"

#include "analysis/facts/dereferences.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "checks/memory/null_evidence.h"
#include "checks/repeats.h"
#include "ir/names.h"

typedef struct {
    const Checker *checker;
    const Function *function;
    ValueId branch, pointer;
    BlockId if_null;
} NullTest;

static Location locate(const NullTest *test)
{
    return program_locate(test->function, function_operand(test->function->ir, test->branch, 0), 0);
}

// Whether the null side is an arm that returns, as in `if (!a || !b) return -1;`. A macro tests for the sake
// of all its uses, and `if (p) exit(1);` only keeps a compiler quiet.
static bool is_guard(const NullTest *test)
{
    const IrFunction *ir = test->function->ir;
    IndexList predecessors = function_predecessors(ir, test->if_null);
    vector_each (const BlockId, block, &predecessors)
        if (function_at(ir, function_terminator(ir, *block))->op != OP_BRANCH)
            return false;
    IndexList sides = function_successors(ir, function_at(ir, test->branch)->block);
    vector_each (const BlockId, side, &sides)
        if (!effects_passes_through(test->checker->facts, test->function, *side) ||
            function_at(ir, function_terminator(ir, *side))->op == OP_UNREACHABLE)
            return false;
    return !(function_at(ir, test->branch)->flags & IS_IN_MACRO) &&
           function_at(ir, function_terminator(ir, test->if_null) - 1)->op == OP_LEAVE;
}

static bool always_dereferences(const PathSummary *callee, uint32_t input)
{
    vector_each (const Requirement, requirement, &callee->footprint.requirements) {
        const SymExpr *symbol = &callee->symbols.items[requirement->symbol];
        if (symbol->kind == SYM_PARAMETER && symbol->id == input && requirement->kind == USE_DEREFERENCE &&
            !requirement->guard_count && !requirement->is_optional)
            return true;
    }
    return false;
}

static bool dereferences(const NullTest *test, ValueId value)
{
    const Function *function = test->function;
    bool is_call = function_at(function->ir, value)->op == OP_CALL;
    FunctionId body = is_call ? call_graph_callee(function->callees[value]) : NONE;
    IndexList operands = function_operands(function->ir, value);
    for (uint32_t operand = 1; body != NONE && operand < operands.count; operand++)
        if (operands.items[operand] == test->pointer &&
            always_dereferences(engine_summary(test->checker->engine, body), operand - 1))
            return true;
    return dereferences_at(test->checker->facts, function, value, test->pointer);
}

// Returns the first instruction that needs the pointer, and that every path to the test runs; or NONE.
static ValueId find_earlier_use(const NullTest *test)
{
    const IrFunction *ir = test->function->ir;
    for (ValueId value = test->pointer; value < test->branch; value++)
        if (dereferences(test, value) &&
            function_dominates(ir, function_at(ir, value)->block, function_at(ir, test->branch)->block))
            return value;
    return NONE;
}

// The guard tells callers that they may pass null, which only matters if one does or some are out of view.
static void check_guard(const NullTest *test)
{
    const Checker *checker = test->checker;
    const Function *function = test->function;
    const Instruction *parameter = function_at(function->ir, test->pointer);
    if (parameter->op != OP_PARAMETER || !is_guard(test) ||
        null_tests_of(checker->arena, function, test->pointer).count > 1)
        return;
    const Declared *declared = program_input(function, (uint32_t)parameter->number);
    ValueId use = declared->kind == DECLARED_POINTER ? find_earlier_use(test) : NONE;
    if (use == NONE || declared->flags & DECLARED_NONNULL ||
        (function->symbol->linkage == LINKAGE_INTERNAL &&
         null_is_never_passed(checker, function, test->pointer)))
        return;
    const char *callee = diagnostic_callee(checker->arena, &(Trace){function, .at = use});
    Step step = {locate(test), "this test comes too late, and the compiler may delete it"};
    findings_add(checker->findings, &null_dereference.rule, function->name, program_locate(function, use, 0),
                 &(Witness){&step, 1, 1}, "'%s' is dereferenced%s%s before it is tested for null",
                 names_of_value(checker->arena, function->unit, function->ir, test->pointer),
                 callee ? " by " : "", callee ? callee : "");
}

// Whether an instruction may change what a load reads, or any pointer on the way there.
static bool may_change(const NullTest *test, ValueId value, ValueId load)
{
    const Function *function = test->function;
    const IrFunction *ir = function->ir;
    const Callee *callee = function->callees[value];
    if (function_at(ir, load)->op != OP_LOAD)
        return false;
    ValueId holder = function_base(ir, function_operand(ir, load, 0));
    if (callee)
        return !callee->model || function_has_operand(ir, value, holder) || may_change(test, value, holder);
    if (function_at(ir, value)->op == OP_COPY) {
        ValueId target = function_base(ir, function_operand(ir, value, 0));
        return target == holder || function_at(ir, target)->op != OP_SLOT || may_change(test, value, holder);
    }
    return may_change(test, value, holder) || (function_at(ir, value)->op == OP_STORE &&
                                               accesses_key(function, value) == accesses_key(function, load));
}

// Whether a value is the pointer, or is read from the same place, which has not been written since the test.
static bool is_tested(const NullTest *test, ValueId value)
{
    const IrFunction *ir = test->function->ir;
    if (value < test->branch || function_at(ir, value)->op != OP_LOAD ||
        !repeats_are_alike(ir, test->pointer, value))
        return value == test->pointer;
    for (ValueId between = test->pointer; between < value; between++)
        if (may_change(test, between, test->pointer))
            return false;
    return !function_is_in_loop(ir, function_at(ir, value)->block) ||
           function_at(ir, value)->block == test->if_null;
}

// Returns the operand in which a call gives the pointer to a `%s`, or NONE.
static uint32_t find_printed(const NullTest *test, ValueId call)
{
    const Function *function = test->function;
    const Instruction *instruction = function_at(function->ir, call);
    for (uint32_t operand = 1; instruction->op == OP_CALL && operand < instruction->operand_count; operand++)
        if (unit_argument(function->unit, instruction, operand)->flags == ARGUMENT_STRING &&
            is_tested(test, function_operand(function->ir, call, operand)))
            return operand;
    return NONE;
}

// As a macro for logging does.
static bool is_tested_again(const NullTest *test, ValueId value)
{
    const IrFunction *ir = test->function->ir;
    return function_at(ir, value)->op == OP_COMPARE && is_tested(test, function_operand(ir, value, 0));
}

// It is mostly the wrong variable, in the message that says what has failed.
static void check_null_side(const NullTest *test)
{
    const Checker *checker = test->checker;
    const Function *function = test->function;
    const IrFunction *ir = function->ir;
    const Block *side = &ir->blocks.items[test->if_null];
    if (side->predecessor_count != 1 || function_at(ir, test->branch)->flags & IS_IN_MACRO)
        return;
    for (ValueId call = side->first;
         call < ir->instructions.count && function_dominates(ir, test->if_null, function_at(ir, call)->block);
         call++) {
        if (is_tested_again(test, call))
            return;
        uint32_t operand = find_printed(test, call);
        if (operand == NONE)
            continue;
        const char *name = diagnostic_name(checker->arena, &(Trace){function, call, .operand = operand});
        Step step = {locate(test), "this test has found it null"};
        findings_add(checker->findings, &null_dereference.rule, function->name,
                     program_locate(function, call, operand), &(Witness){&step, 1, 1},
                     "%s is printed as a string, but is always null here", name ? name : "the pointer");
        return;
    }
}

void misplaced_tests_report(const Checker *checker, const Function *function)
{
    for (BlockId block = 0; block < function->ir->blocks.count; block++) {
        NullTest test = {checker, function, .branch = function_terminator(function->ir, block)};
        test.pointer = null_tests_subject(function->ir, block, &test.if_null);
        if (test.pointer == NONE || function_at(function->ir, test.pointer)->type != TYPE_POINTER)
            continue;
        check_guard(&test);
        check_null_side(&test);
    }
}
