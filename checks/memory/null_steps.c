#include "checks/memory/null_steps.h"

#include "ir/names.h"

const char *null_subject(Arena *arena, const Violation *violation)
{
    const char *name = diagnostic_name(arena, violation->at);
    const char *callee = diagnostic_callee(arena, violation->attribute.origin);
    if (name)
        return name;
    return callee ? text_format(arena, "the result of %s", callee) : "the pointer";
}

// Whether a function returns the value of an instruction, perhaps as one of several.
static bool is_returned(const Function *function, ValueId value)
{
    IndexList users = program_users(function, value);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(function->ir, *user)->op;
        bool hands_on =
            op == OP_PHI || (op == OP_CALL && function_at(function->ir, *user)->flags & IS_IMPLICIT);
        if (op == OP_RETURN || (hands_on && *user > value && is_returned(function, *user)))
            return true;
    }
    return false;
}

// Returns the variable or the place that takes a null constant, or null.
static const char *find_target(Arena *arena, const Trace *frame)
{
    const Function *function = frame->function;
    Op op = (Op)trace_instruction(frame)->op;
    if (op == OP_STORE)
        return names_of_place(arena, function->unit, function->ir, frame->at);
    if (op != OP_PHI && op != OP_SELECT)
        return NULL;
    const char *name = names_of_operand(arena, function->unit, function->ir, frame->at, frame->operand);
    return name ? name : names_of_value(arena, function->unit, function->ir, frame->at);
}

static const char *describe_constant(Arena *arena, const Trace *frame)
{
    const Function *function = frame->function;
    const char *target = find_target(arena, frame);
    Op op = (Op)trace_instruction(frame)->op;
    if (target)
        return text_format(arena, "'%s' is set to null here", target);
    if (op == OP_RETURN || (op != OP_SELECT && is_returned(function, frame->at)))
        return text_format(arena, "'%s' returns null here", function->name);
    return op == OP_STORE ? text_format(arena, "'%s' stores a null here", function->name)
                          : "one arm of this conditional expression is null";
}

// For a variable that is null on every path, the engine sees only the use.
static bool add_assignment(Arena *arena, Witness *witness, const Trace *frame)
{
    const char *name = trace_has_operand(frame) && !frame->inner ? diagnostic_name(arena, frame) : NULL;
    SpanId span = name ? diagnostic_find_assignment(frame) : 0;
    if (span)
        diagnostic_add(arena, witness, unit_location(frame->function->unit, span), "%s is set to null here",
                       name);
    return span;
}

static void add_test(Arena *arena, Witness *witness, const Trace *frame)
{
    uint32_t count = witness->count;
    diagnostic_add_branch(arena, witness, frame->function,
                          &(Branch){.at = frame->at, .successor = frame->operand});
    if (witness->count == count)
        diagnostic_add(arena, witness, diagnostic_location(frame), "on this path, this test finds it null");
}

static void add_frame(Arena *arena, Witness *witness, const Trace *frame)
{
    const char *callee = diagnostic_callee(arena, frame);
    Location location = diagnostic_location(frame);
    if (trace_instruction(frame)->op == OP_BRANCH)
        add_test(arena, witness, frame);
    else if (callee)
        diagnostic_add(arena, witness, location,
                       frame->operand == TRACE_RESULT ? "%s may return null" : "%s may leave it null",
                       callee);
    else if (!add_assignment(arena, witness, frame))
        diagnostic_add(arena, witness, location, "%s", describe_constant(arena, frame));
}

static void add_source(Arena *arena, Witness *witness, const Trace *source)
{
    add_frame(arena, witness, source);
    if (source->inner)
        add_frame(arena, witness, trace_innermost(source));
}

// A warning at `return NULL;` shows the null by itself.
static bool is_returned_on_the_spot(const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    return violation->leave && !function_is_call(origin->function->ir, origin->at) &&
           trace_instruction(origin)->op != OP_BRANCH &&
           diagnostic_is_same_place(diagnostic_location(origin), diagnostic_location(violation->leave));
}

bool null_is_only_passed_on(const Violation *violation)
{
    const Trace *use = trace_innermost(violation->at);
    return trace_instruction(use)->op == OP_SEND ||
           (trace_instruction(use)->op == OP_CALL && use->operand && !trace_model(use));
}

void null_steps(Arena *arena, Witness *witness, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    if (violation->attribute.event)
        add_source(arena, witness, violation->attribute.event);
    if (origin->at == violation->at->at && !origin->inner)
        add_assignment(arena, witness, origin);
    else if (!is_returned_on_the_spot(violation))
        add_source(arena, witness, origin);
    diagnostic_add_guards(arena, witness, violation);
    diagnostic_add_callees(arena, witness, violation->at,
                           null_is_only_passed_on(violation) ? "does not accept a null" : "dereferences",
                           "dereferenced");
}

uint64_t null_cause(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return map_mix(path_check_place(violation->attribute.origin), violation->attribute.origin->operand);
}
