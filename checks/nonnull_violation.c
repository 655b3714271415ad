#include "analysis/engine/arguments.h"
#include "analysis/engine/branches.h"
#include "analysis/facts/conventions.h"
#include "analysis/facts/null_tests.h"
#include "analysis/facts/nullness.h"
#include "analysis/facts/origins.h"
#include "checks/memory/null_evidence.h"
#include "checks/memory/null_steps.h"

// A macro that works out a value tests for the sake of all its uses, as a checked cast does.
static bool is_macros_precaution(const IrFunction *ir, ValueId test)
{
    BlockId if_null = NONE;
    if (!(function_at(ir, test)->flags & IS_IN_MACRO) ||
        null_tests_subject(ir, function_at(ir, test)->block, &if_null) == NONE)
        return false;
    const Block *side = &ir->blocks.items[if_null];
    return side->first + 1 == side->end && side->successor_count == 1 &&
           function_at(ir, ir->blocks.items[function_successors(ir, if_null).items[0]].first)->op == OP_PHI;
}

// An assertion that is deleted changes nothing for a correct caller.
static void report_tests(const Checker *checker, const Function *function, uint32_t input)
{
    const Declared *parameter = program_input(function, input);
    ValueId value = function->ir->inputs.items[input].value;
    Indices tests = null_tests_of(checker->arena, function, value);
    vector_each (const ValueId, test, &tests) {
        if (null_tests_is_assertion(checker->facts, function, *test, value) ||
            is_macros_precaution(function->ir, *test))
            continue;
        Step step = {unit_location(function->unit, parameter->span), "the parameter is declared here"};
        findings_add(checker->findings, &nonnull_violation.rule, function->name,
                     program_locate(function, *test, 0), &(Witness){&step, 1, 1},
                     "'%s' is declared nonnull, so the compiler may delete this test for null",
                     unit_string(function->unit, parameter->name));
        return;
    }
}

// Returns a call of what a block has captured, if the block never tests that; or NONE.
static ValueId find_untested_call(const Checker *checker, const Function *body, int64_t offset)
{
    Indices loads = origins_captured(checker->arena, body, offset);
    ValueId call = NONE;
    vector_each (const ValueId, load, &loads) {
        IndexList users = program_users(body, *load);
        vector_each (const ValueId, user, &users) {
            const Instruction *use = function_at(body->ir, *user);
            if (use->op != OP_OFFSET && !(use->flags & IS_BLOCK_CALL))
                return NONE;
            call = use->flags & IS_BLOCK_CALL && function_operand(body->ir, *user, 1) == *load && call == NONE
                       ? *user
                       : call;
        }
    }
    return call;
}

// The engine does not follow a block into its body, so a completion handler that is called later is looked
// for here.
static void report_captured(const Checker *checker, const Function *function, uint32_t input)
{
    const IrFunction *ir = function->ir;
    const Declared *parameter = program_input(function, input);
    for (ValueId value = 0; value < ir->instructions.count; value++) {
        Op op = (Op)function_at(ir, value)->op;
        if ((op != OP_COMPARE && op != OP_STORE) ||
            origins_input(checker->facts, function, function_operand(ir, value, op == OP_STORE)) != input)
            continue;
        int64_t offset = 0;
        FunctionId id =
            op == OP_STORE ? origins_body(checker->facts, function,
                                          function_strip_offsets(ir, function_operand(ir, value, 0), &offset))
                           : NONE;
        const Function *body = id == NONE ? NULL : facts_function(checker->facts, id);
        ValueId call = body ? find_untested_call(checker, body, offset) : NONE;
        Step step = {unit_location(function->unit, parameter->span), "the parameter is declared here"};
        if (call != NONE)
            findings_add(checker->findings, &nonnull_violation.rule, function->name,
                         program_locate(body, call, 0), &(Witness){&step, 1, 1},
                         "'%s' is declared nullable, but is called without a test",
                         unit_string(function->unit, parameter->name));
        if (op == OP_COMPARE || call != NONE)
            return;
    }
}

static void run(const Checker *checker, const Function *function)
{
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        const Declared *parameter = program_input(function, input);
        if (parameter->flags & DECLARED_NONNULL)
            report_tests(checker, function, input);
        if (parameter->flags & DECLARED_NULLABLE && parameter->kind == DECLARED_BLOCK &&
            !nullness_has_hidden_use(function, function->ir->inputs.items[input].value))
            report_captured(checker, function, input);
    }
}

// An initializer or a copy may fail, whatever the region that it is declared in assumes.
static bool may_fail(const Checker *checker, const Function *function)
{
    return !(program_own_signature(function)->result.flags & DECLARED_NONNULL) &&
           function->ir->head.selector && conventions_promise(checker->facts, function) == OWNERSHIP_OWNED;
}

// `if (!name) return nil;` breaks a promise only to a caller that has broken its own.
static bool is_precaution(const Violation *violation)
{
    const Function *function = violation->at->function;
    vector_each (const Branch, branch, &violation->branches) {
        ValueId tested = branches_tested_pointer(function->ir, function_operand(function->ir, branch->at, 0));
        const Instruction *source = tested == NONE ? NULL : function_at(function->ir, tested);
        if (branch->is_assumed)
            return source && source->op == OP_PARAMETER &&
                   program_input(function, (uint32_t)source->number)->flags & DECLARED_NOT_NULLABLE;
    }
    return false;
}

// Whether a condition comes from a message to another parameter, with nothing but constants beside it.
static bool asks_only_of_others(const Checker *checker, const Function *function, ValueId condition,
                                ValueId parameter)
{
    const Instruction *source = function_at(function->ir, condition);
    if (source->op == OP_COMPARE || source->op == OP_CAST)
        return asks_only_of_others(checker, function, function_operand(function->ir, condition, 0),
                                   parameter);
    ValueId receiver =
        source->op == OP_SEND && source->operand_count == 2
            ? origins_only(checker->facts, function, function_operand(function->ir, condition, 1))
            : NONE;
    return receiver != NONE && receiver != parameter &&
           function_at(function->ir, receiver)->op == OP_PARAMETER &&
           function->ir->inputs.items[function_at(function->ir, receiver)->number].number != INPUT_SELF;
}

// `if (name.length)` or `if (is_valid(name))` rules nil out, although the engine does not know it.
static bool is_asked_about(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    if (program_input(function, (uint32_t)trace_instruction(violation->attribute.origin)->number)->kind ==
        DECLARED_BLOCK)
        return path_check_is_guarded_by(violation, OP_LOAD);
    vector_each (const Branch, branch, &violation->branches)
        if (branch->is_assumed &&
            !asks_only_of_others(checker, function, function_operand(function->ir, branch->at, 0),
                                 violation->attribute.origin->at))
            return true;
    return false;
}

static bool is_finding(const Checker *checker, const Violation *violation)
{
    if (violation->attribute.state == NULL_DECLARED)
        return !violation->context && !is_asked_about(checker, violation) &&
               !nullness_has_hidden_use(violation->at->function, violation->attribute.origin->at);
    const Instruction *use = trace_instruction(violation->at);
    return violation->kind == NULL_FORBIDDEN && !(use->flags & IS_IMPLICIT) &&
           !(use->op == OP_RETURN &&
             (may_fail(checker, violation->at->function) || is_precaution(violation))) &&
           null_is_credible(checker, violation);
}

// Says why the callee must not be given null, and adds the declaration if that is the user's.
static const char *describe_demand(const Checker *checker, Witness *witness, const Violation *violation)
{
    const Trace *call = violation->at;
    const Unit *unit = NULL;
    const Declared *declared =
        arguments_find_nonnull(&checker->facts->program, call->function, call->at, call->operand, &unit);
    if (!declared || unit_is_system(unit, declared->span))
        return !call->inner
                   ? "which does not accept it"
                   : (null_is_only_passed_on(violation) ? "which passes it on where null is forbidden"
                                                        : "which dereferences it");
    if (declared->span)
        diagnostic_add(checker->arena, witness, unit_location(unit, declared->span),
                       "the parameter is declared here");
    check_note_inherited(checker->arena, witness, unit, declared);
    return declared->name ? text_format(checker->arena, "whose parameter '%s' is declared nonnull",
                                        unit_string(unit, declared->name))
                          : "which declares it nonnull";
}

static const char *describe_argument(Arena *arena, const Violation *violation)
{
    const Trace *call = violation->at;
    const IrFunction *ir = call->function->ir;
    StringId text = unit_argument(call->function->unit, trace_instruction(call), call->operand)->text;
    if (violation->attribute.state == NULL_RETURNED)
        return text_format(arena, "%s may be null, and", null_subject(arena, violation));
    return text && function_at(ir, function_operand(ir, call->at, call->operand))->op != OP_CONSTANT
               ? text_format(arena, "'%s' is null on this path, and", unit_string(call->function->unit, text))
               : "null";
}

static void report_nullable(const Checker *checker, const Violation *violation)
{
    const Function *function = violation->at->function;
    const Declared *parameter =
        program_input(function, (uint32_t)trace_instruction(violation->attribute.origin)->number);
    const char *callee = diagnostic_callee(checker->arena, violation->at);
    Witness witness = {0};
    diagnostic_add(checker->arena, &witness, unit_location(function->unit, parameter->span),
                   "the parameter is declared here");
    diagnostic_add_guards(checker->arena, &witness, violation);
    path_check_report(checker, &nonnull_violation, violation, violation->at, &witness,
                      "'%s' is declared nullable, but is %s%s without a test",
                      unit_string(function->unit, parameter->name), callee ? "passed to " : "called",
                      callee ? callee : "");
}

static void report(const Checker *checker, const Violation *violation)
{
    Arena *arena = checker->arena;
    const Trace *at = violation->at;
    if (violation->attribute.state == NULL_DECLARED) {
        report_nullable(checker, violation);
        return;
    }
    Witness witness = {0};
    null_steps(arena, &witness, violation);
    if (trace_instruction(at)->op == OP_RETURN) {
        check_note_inherited(arena, &witness, at->function->unit,
                             &program_own_signature(at->function)->result);
        path_check_report(checker, &nonnull_violation, violation, at, &witness,
                          "'%s' returns null, but its result is declared nonnull", at->function->name);
        return;
    }
    if (trace_instruction(at)->op == OP_LOAD) {
        path_check_report(checker, &nonnull_violation, violation, at, &witness,
                          "%s is called as a block, but may be nil", null_subject(arena, violation));
        return;
    }
    const char *demand = describe_demand(checker, &witness, violation);
    path_check_report(checker, &nonnull_violation, violation, at, &witness, "%s is passed to %s, %s",
                      describe_argument(arena, violation), diagnostic_callee(arena, at), demand);
}

static const PathCheck paths = {&null_domain, is_finding, null_cause, .report = report};
const Check nonnull_violation = {{"nonnull-violation", "contracts", LEVEL_WARNING}, run, .paths = &paths};
