#include "checks/diagnostic.h"

#include "ir/names.h"

#include <inttypes.h>
#include <string.h>

// A longer diagnostic path loses its middle.
enum { MOST_CALLEES = 4, MOST_CONDITIONS_SHOWN = 3 };

// A null that flows into a phi was assigned in a block that leads to that edge.
SpanId diagnostic_find_assignment(const Trace *trace)
{
    const IrFunction *ir = trace->function->ir;
    const Instruction *user = trace_instruction(trace);
    ValueId value = function_operand(ir, trace->at, trace->operand);
    StringId name = ir->operand_names.items[user->first_operand + trace->operand];
    // In `node->next`, it is the member's address that uses the variable.
    for (; !name && function_base(ir, value) != value; value = function_operand(ir, value, 0))
        name = ir->operand_names.items[function_at(ir, value)->first_operand];
    BlockId block =
        user->op == OP_PHI ? function_predecessors(ir, user->block).items[trace->operand] : user->block;
    SpanId span = 0;
    vector_each (const LocalAssignment, assignment, &ir->assignments)
        if (assignment->value == value && assignment->name == name &&
            function_dominates(ir, assignment->block, block))
            span = assignment->span;
    return span;
}

Location diagnostic_location(const Trace *trace)
{
    const IrFunction *ir = trace->function->ir;
    const Instruction *instruction = trace_instruction(trace);
    if (instruction->op != OP_PHI)
        return program_locate(trace->function, trace->at, 0);
    SpanId span = diagnostic_find_assignment(trace);
    if (span)
        return unit_location(trace->function->unit, span);
    ValueId end =
        function_terminator(ir, function_predecessors(ir, instruction->block).items[trace->operand]);
    return program_locate(trace->function, end && function_at(ir, end - 1)->op == OP_LEAVE ? end - 1 : end,
                          0);
}

bool diagnostic_is_same_place(Location left, Location right)
{
    return left.line == right.line && left.column == right.column && text_equal(left.path, right.path);
}

static const char *quote(Arena *arena, const char *name)
{
    return name ? text_format(arena, "'%s'", name) : NULL;
}

// A cleanup function is given a `void *`, and reads `*(FILE **)variable`.
static const char *without_cast(const char *expression)
{
    const char *end = *expression == '(' ? strstr(expression, "*)") : NULL;
    return end ? end + strlen("*)") : expression;
}

// Turns a callee's `o->host` into `retry.host`, or `*o` into `retry`, for a call that gives `&retry` as `o`.
// Returns null if the name does not start from a parameter.
static const char *as_caller_writes(Arena *arena, const Trace *call, const char *name)
{
    const Function *caller = call->function;
    const Function *callee = call->inner->function;
    const char *arrow = name ? strstr(name, "->") : NULL;
    for (uint32_t input = 0;
         name && input < callee->ir->inputs.count && input + 1 < trace_instruction(call)->operand_count;
         input++) {
        const char *parameter =
            names_of_value(arena, callee->unit, callee->ir, callee->ir->inputs.items[input].value);
        const char *argument = names_of_operand(arena, caller->unit, caller->ir, call->at, input + 1);
        if (!parameter || !argument)
            continue;
        if (*name == '*' && text_equal(without_cast(name + 1), parameter))
            return *argument == '&' ? argument + 1 : text_format(arena, "*%s", argument);
        if (arrow && strlen(parameter) == (size_t)(arrow - name) && text_starts_with(name, parameter))
            return *argument == '&' ? text_format(arena, "%s.%s", argument + 1, arrow + 2)
                                    : text_format(arena, "%s%s", argument, arrow);
    }
    return NULL;
}

// What is left where `&p` points is `p`. A name that one caller cannot write is foreign to all above it, even
// if they have a variable of that name.
static const char *name_of(Arena *arena, const Trace *trace, bool *is_foreign)
{
    const Function *function = trace->function;
    if (trace->inner && trace->operand == TRACE_INDIRECT) {
        const char *inner = name_of(arena, trace->inner, is_foreign);
        const char *own = *is_foreign ? NULL : as_caller_writes(arena, trace, inner);
        *is_foreign = !own;
        return own ? own : inner;
    }
    // What a library reaches through its own memory is not the result of the call.
    if (trace->operand == TRACE_INDIRECT && function_is_call(function->ir, trace->at))
        return NULL;
    if (!trace_has_operand(trace))
        return names_of_value(arena, function->unit, function->ir, trace->at);
    const char *name = names_of_operand(arena, function->unit, function->ir, trace->at, trace->operand);
    return name && *name == '&' ? name + 1 : name;
}

static bool is_local_of(const Function *function, const char *name)
{
    vector_each (const LocalAssignment, assignment, &function->ir->assignments)
        if (text_equal(unit_string(function->unit, assignment->name), name))
            return true;
    return false;
}

// A callee's `o->host` still tells the member, but its plain local tells the caller nothing.
const char *diagnostic_name(Arena *arena, const Trace *trace)
{
    bool is_foreign = false;
    const char *name = name_of(arena, trace, &is_foreign);
    return is_foreign && name && is_local_of(trace_owner(trace)->function, name) ? NULL : quote(arena, name);
}

const char *diagnostic_callee(Arena *arena, const Trace *trace)
{
    const Function *function = trace->function;
    if (!function_is_call(function->ir, trace->at))
        return NULL;
    StringId macro = function->unit->sites.items[trace_instruction(trace)->site].text;
    if (macro && trace_instruction(trace)->op == OP_CALL)
        return quote(arena, unit_string(function->unit, macro));
    const char *name = trace->inner ? trace->inner->function->name : program_callee_name(function, trace->at);
    const Model *model = function->callees[trace->at]->contract;
    if (model && model->nonnull_elements && !(trace_instruction(trace)->flags & IS_TO_CLASS))
        return "a literal";
    name = name ? name : names_of_operand(arena, function->unit, function->ir, trace->at, 0);
    name = name || !model ? name : model->name;
    return name ? quote(arena, name) : "the callee";
}

void diagnostic_add(Arena *arena, Witness *witness, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Step step = {location, text_format_list(arena, format, arguments)};
    va_end(arguments);
    vector_push(arena, witness, step);
}

const char *diagnostic_holder(Arena *arena, const Trace *trace)
{
    if (trace->operand != TRACE_INDIRECT || !trace->holder)
        return NULL;
    return diagnostic_name(arena, &(Trace){trace->function, trace->at, .operand = trace->holder});
}

// Whether a callee only hands on what another has made, which is no news beside its own name.
static bool is_wrapper(const Trace *trace)
{
    return trace->operand == TRACE_RESULT && trace->inner->operand == TRACE_RESULT;
}

void diagnostic_add_callees(Arena *arena, Witness *witness, const Trace *trace, const char *verb,
                            const char *passive)
{
    uint32_t count = 0;
    for (const Trace *frame = trace->inner; frame; trace = frame, frame = frame->inner) {
        if (count && is_wrapper(trace))
            return;
        if ((++count >= MOST_CALLEES && frame->inner) || !program_is_written(frame->function))
            continue;
        const char *name = frame->operand == TRACE_INDIRECT ? NULL : diagnostic_name(arena, frame);
        const char *callee = diagnostic_callee(arena, frame);
        if (callee)
            diagnostic_add(arena, witness, diagnostic_location(frame), "in '%s', %s %s %s",
                           frame->function->name, callee, verb, name ? name : "it");
        else
            diagnostic_add(arena, witness, diagnostic_location(frame), "in '%s', %s is %s here",
                           frame->function->name, name ? name : "it", passive);
    }
}

static const char *describe_operand(Arena *arena, const Function *function, ValueId user, uint32_t operand)
{
    const IrFunction *ir = function->ir;
    ValueId value = function_operand(ir, user, operand);
    const Instruction *instruction = function_at(ir, value);
    const char *name = names_of_operand(arena, function->unit, ir, user, operand);
    if (instruction->op == OP_CONSTANT)
        return instruction->type == TYPE_POINTER ? "null"
                                                 : text_format(arena, "%" PRId64, instruction->number);
    if (name)
        return quote(arena, name);
    if (instruction->op == OP_CAST)
        return describe_operand(arena, function, value, 0);
    const char *callee = diagnostic_callee(arena, &(Trace){function, value, .operand = TRACE_RESULT});
    return callee ? text_format(arena, "the result of %s", callee) : NULL;
}

static const char *describe_condition(Arena *arena, const Function *function, ValueId condition, bool holds)
{
    // By Predicate and by whether it holds; then the same with the operands swapped.
    static const char *const relations[][4] = {{"is not", "is", "is not", "is"},
                                               {"is", "is not", "is", "is not"},
                                               {"is at least", "is less than", "is at most", "is more than"},
                                               {"is more than", "is at most", "is less than", "is at least"}};
    const IrFunction *ir = function->ir;
    const Instruction *compare = function_at(ir, condition);
    if (compare->op == OP_ARITHMETIC && compare->detail == OPERATOR_XOR)
        return describe_condition(arena, function, function_operand(ir, condition, 0), !holds);
    if (compare->op != OP_COMPARE) {
        const char *name = names_of_value(arena, function->unit, ir, condition);
        const char *callee = diagnostic_callee(arena, &(Trace){function, condition, .operand = TRACE_RESULT});
        name = name ? quote(arena, name) : (callee ? text_format(arena, "the result of %s", callee) : NULL);
        return name ? text_format(arena, "%s is %s", name, holds ? "true" : "false") : NULL;
    }
    bool is_swapped = function_at(ir, function_operand(ir, condition, 0))->op == OP_CONSTANT;
    const char *left = describe_operand(arena, function, condition, is_swapped);
    const char *right = describe_operand(arena, function, condition, !is_swapped);
    uint32_t row = compare->detail >= PREDICATE_BELOW ? compare->detail - 2U : compare->detail;
    return left && right ? text_format(arena, "%s %s %s", left, relations[row][2 * is_swapped + holds], right)
                         : NULL;
}

static void add_case(Arena *arena, Witness *witness, const Function *function, const Branch *branch)
{
    const char *subject = describe_operand(arena, function, branch->at, 0);
    if (subject)
        diagnostic_add(arena, witness, program_locate(function, branch->at, 0), "on this path, %s %s%s",
                       subject, branch->successor ? "is " : "matches no case",
                       branch->successor ? describe_operand(arena, function, branch->at, branch->successor)
                                         : "");
}

void diagnostic_add_branch(Arena *arena, Witness *witness, const Function *function, const Branch *branch)
{
    const IrFunction *ir = function->ir;
    const Instruction *terminator = function_at(ir, branch->at);
    ValueId condition = function_operand(ir, branch->at, 0);
    const char *description = terminator->op == OP_BRANCH
                                  ? describe_condition(arena, function, condition, !branch->successor)
                                  : NULL;
    if (description)
        diagnostic_add(arena, witness, program_locate(function, condition, 0), "on this path, %s",
                       description);
    else if (terminator->op == OP_SWITCH)
        add_case(arena, witness, function, branch);
}

static Guards find_guards(Arena *arena, const Violation *violation)
{
    Guards guards = {.violation = violation};
    for (uint32_t index = 0; index < violation->since && guards.pending.count < MOST_CONDITIONS_SHOWN;
         index++)
        if (violation->branches.items[index].is_guard && violation->branches.items[index].is_assumed)
            vector_push(arena, &guards.pending, &violation->branches.items[index]);
    return guards;
}

Guards diagnostic_exit_guards(Arena *arena, const Violation *violation)
{
    Guards guards = find_guards(arena, violation);
    for (uint32_t index = 0; index < violation->since && !guards.pending.count; index++)
        if (violation->branches.items[index].is_assumed)
            vector_push(arena, &guards.pending, &violation->branches.items[index]);
    return guards;
}

// Instructions are numbered in the order of a path, so a branch above the origin is in a loop's next round.
static bool precedes(const Violation *violation, const Branch *branch, const Trace *event)
{
    return event->function == violation->at->function && branch->at < event->at &&
           branch->at >= violation->attribute.origin->at;
}

void diagnostic_add_guards_before(Arena *arena, Witness *witness, Guards *guards, const Trace *event)
{
    const Violation *violation = guards->violation;
    while (guards->pending.count && (!event || precedes(violation, vector_last(&guards->pending), event)))
        diagnostic_add_branch(arena, witness, violation->at->function, vector_pop(&guards->pending));
}

void diagnostic_add_guards(Arena *arena, Witness *witness, const Violation *violation)
{
    Guards guards = find_guards(arena, violation);
    diagnostic_add_guards_before(arena, witness, &guards, NULL);
}

void diagnostic_add_exit_branches(Arena *arena, Witness *witness, const Violation *violation)
{
    Guards guards = diagnostic_exit_guards(arena, violation);
    diagnostic_add_guards_before(arena, witness, &guards, NULL);
}
