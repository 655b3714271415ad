#include "checks/path_check.h"

#include "analysis/engine/branches.h"

#include <string.h>

uint64_t path_check_place(const Trace *trace)
{
    return map_mix((uintptr_t)trace->function, trace->at);
}

// Returns what the last assumed branch before the event that a fault goes back to has tested.
static SymId chooser_of(const Violation *violation)
{
    for (uint32_t index = violation->since; index < violation->branches.count; index++)
        if (violation->branches.items[index].is_assumed)
            return violation->branches.items[index].subject;
    return SYM_ID_ZERO;
}

static bool was_assumed(const Violation *violation, SymId subject)
{
    vector_each (const Branch, branch, &violation->branches)
        if (branch->is_assumed && branch->subject == subject)
            return true;
    return false;
}

bool path_check_is_guarded(const Violation *violation)
{
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        bool is_repeated = branch->subject && branch->subject != chooser_of(violation) &&
                           was_assumed(violation, branch->subject);
        if (branch->is_guard && (branch->is_assumed || is_repeated))
            return true;
    }
    return false;
}

bool path_check_is_guarded_by(const Violation *violation, Op source)
{
    const IrFunction *ir = violation->at->function->ir;
    for (uint32_t index = 0; index < violation->since; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (branch->is_guard && branch->is_assumed && branch->subject != violation->attribute.symbol &&
            branches_depend_on(ir, function_operand(ir, branch->at, 0), source))
            return true;
    }
    return false;
}

// A call that is given a local keeps its state there, as an iterator does.
static bool is_same_call(const IrFunction *ir, ValueId left, ValueId right)
{
    IndexList own = function_operands(ir, left);
    IndexList others = function_operands(ir, right);
    vector_each (const ValueId, operand, &own)
        if (function_at(ir, *operand)->op == OP_SLOT)
            return false;
    return !memcmp(own.items, others.items, own.count * sizeof *own.items);
}

bool path_check_is_alike(const IrFunction *ir, ValueId left, ValueId right)
{
    const Instruction *first = function_at(ir, left);
    const Instruction *second = function_at(ir, right);
    if (left == right || first->op != second->op || first->operand_count != second->operand_count)
        return left == right;
    if (function_is_call(ir, left))
        return is_same_call(ir, left, right);
    bool is_alike = (first->op == OP_CONSTANT || first->op == OP_LOAD || first->op == OP_OFFSET ||
                     first->op == OP_CAST || first->op == OP_ARITHMETIC || first->op == OP_COMPARE) &&
                    first->number == second->number && first->detail == second->detail;
    for (uint32_t index = 0; is_alike && index < first->operand_count; index++)
        is_alike =
            path_check_is_alike(ir, function_operand(ir, left, index), function_operand(ir, right, index));
    return is_alike;
}

// Whether a place that a value is computed from is a local, which only this function and its callees change,
// or is stored to between two instructions.
static bool is_changed_between(const IrFunction *ir, ValueId value, ValueId from, ValueId to)
{
    Op op = (Op)function_at(ir, value)->op;
    if (op == OP_COMPARE || op == OP_CAST || op == OP_ARITHMETIC)
        return is_changed_between(ir, function_operand(ir, value, 0), from, to);
    if (op == OP_LOAD && function_at(ir, function_base(ir, function_operand(ir, value, 0)))->op == OP_SLOT)
        return true;
    for (ValueId store = from; op == OP_LOAD && store < to; store++)
        if (function_at(ir, store)->op == OP_STORE &&
            path_check_is_alike(ir, function_operand(ir, store, 0), function_operand(ir, value, 0)))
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
        is_negated
            ? path_check_is_alike(ir, function_operand(ir, left, 0), function_operand(ir, right, 0)) &&
                  path_check_is_alike(ir, function_operand(ir, left, 1), function_operand(ir, right, 1))
            : path_check_is_alike(ir, left, right);
    return is_same && (earlier->successor == later->successor) == is_negated &&
           !is_changed_between(ir, right, earlier->at, later->at);
}

bool path_check_changes_answer(const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    const Branch *branches = violation->branches.items;
    for (uint32_t later = 0; later < violation->branches.count; later++)
        for (uint32_t earlier = later + 1; earlier < violation->branches.count; earlier++)
            if (branches[earlier].at < event->at && branches[later].at > event->at &&
                branches[later].subject != violation->attribute.symbol &&
                contradicts(ir, &branches[earlier], &branches[later]) &&
                !function_dominates(ir, trace_instruction(event)->block,
                                    function_at(ir, branches[later].at)->block))
                return true;
    return false;
}

// Returns whether the path takes a branch again after the event.
static bool is_taken_again(const Violation *violation, const Branch *branch)
{
    for (uint32_t index = 0; index < violation->since; index++)
        if (violation->branches.items[index].at == branch->at &&
            violation->branches.items[index].successor == branch->successor)
            return true;
    return false;
}

bool path_check_needs_repeat(const Violation *violation)
{
    return violation->since < violation->branches.count &&
           is_taken_again(violation, &violation->branches.items[violation->since]);
}

// As in `seen & BIT`, or `index == wanted`.
static bool tests_progress(const IrFunction *ir, ValueId condition)
{
    const Instruction *compare = function_at(ir, condition);
    if (compare->op != OP_COMPARE || compare->detail > PREDICATE_UNEQUAL)
        return false;
    ValueId value = function_operand(ir, condition, 0);
    while (function_at(ir, value)->op == OP_CAST ||
           (function_at(ir, value)->op == OP_ARITHMETIC && function_at(ir, value)->detail == OPERATOR_AND))
        value = function_operand(ir, value, 0);
    return function_at(ir, value)->op == OP_PHI && function_at(ir, value)->type == TYPE_INTEGER &&
           branches_is_in_loop_head(ir, value);
}

bool path_check_repeats_unique_step(const Violation *violation, const Trace *event)
{
    const IrFunction *ir = violation->at->function->ir;
    for (uint32_t index = violation->since;
         path_check_needs_repeat(violation) && index < violation->branches.count; index++) {
        const Branch *branch = &violation->branches.items[index];
        if (!branches_is_in_loop_head(ir, branch->at) &&
            tests_progress(ir, function_operand(ir, branch->at, 0)) &&
            function_dominates(ir, function_at(ir, branch->at)->block, trace_instruction(event)->block) &&
            is_taken_again(violation, branch))
            return true;
    }
    return false;
}

const Branch *path_check_first_branch(const Violation *violation)
{
    return violation->since ? &violation->branches.items[violation->since - 1] : NULL;
}

bool path_check_matches_no_case(const Violation *violation, uint32_t index)
{
    const Branch *branch = &violation->branches.items[index];
    return branches_match_no_case(violation->at->function->ir, branch,
                                  index + 1 < violation->branches.count ? branch + 1 : NULL);
}

bool path_check_has_fault_from(const Checker *checker, Point call, const Domain *domain)
{
    vector_each (const Violation, violation, &checker->engine->outcomes[call.function].violations)
        if (violation->domain == domain && !violation->context && violation->attribute.origin &&
            violation->attribute.origin->at == call.value)
            return true;
    return false;
}

bool path_check_is_entry(const Checker *checker, const Function *function)
{
    vector_each (const Point, call, &function->callers)
        if (!program_is_main(facts_function(checker->facts, call->function)))
            return false;
    return true;
}

static uint32_t length_of(const Trace *trace)
{
    uint32_t length = 0;
    for (; trace; trace = trace->inner)
        length++;
    return length;
}

static uint32_t note_count(const Violation *violation)
{
    return length_of(violation->at) + length_of(violation->attribute.origin) +
           length_of(violation->attribute.event) + length_of(violation->context);
}

static bool is_better(const Checker *checker, const PathCheck *check, const Violation *violation,
                      const Violation *known)
{
    uint32_t ranks[] = {check->rank ? check->rank(checker, violation) : 0,
                        check->rank ? check->rank(checker, known) : 0};
    if (ranks[0] != ranks[1])
        return ranks[0] < ranks[1];
    if (note_count(violation) != note_count(known))
        return note_count(violation) < note_count(known);
    Location own = diagnostic_location(violation->at);
    Location other = diagnostic_location(known->at);
    int order = strcmp(own.path, other.path);
    if (order || own.line != other.line || !violation->attribute.origin || !known->attribute.origin)
        return order ? order < 0 : own.line < other.line;
    return violation->attribute.origin->at < known->attribute.origin->at;
}

static ViolationList best_of_each(const Checker *checker, const PathCheck *check,
                                  const ViolationList *violations,
                                  uint64_t (*key_of)(const Checker *, const Violation *))
{
    Map by_key = {0};
    ViolationList chosen = {0};
    vector_each (const Violation *const, violation, violations) {
        uint32_t *index = map_at(checker->arena, &by_key, key_of(checker, *violation));
        if (*index == NONE)
            *index = vector_push(checker->arena, &chosen, *violation);
        else if (is_better(checker, check, *violation, chosen.items[*index]))
            chosen.items[*index] = *violation;
    }
    return chosen;
}

void path_check_run(const Checker *checker, const Check *rule)
{
    const PathCheck *check = rule->paths;
    ViolationList found = {0};
    for (FunctionId id = 0; id < checker->facts->program.functions.count; id++)
        vector_each (const Violation, violation, &checker->engine->outcomes[id].violations)
            if (violation->domain == check->domain && program_is_written(violation->at->function) &&
                check->is_finding(checker, violation))
                vector_push(checker->arena, &found, violation);
    found = best_of_each(checker, check, &found, check->cause);
    if (check->remedy)
        found = best_of_each(checker, check, &found, check->remedy);
    Clusters clusters = {checker->arena, checker->findings, .rule = check->cluster};
    vector_each (const Violation *, violation, &found) {
        check->report(checker, *violation);
        clusters_add_last(&clusters, *violation);
    }
    clusters_thin_out(&clusters);
    if (check->survey)
        check->survey(checker, rule, &found);
}

// A fault in an argument is shown at that argument, and one in a result at its return statement.
static Location location_of(const Violation *violation, const Trace *at)
{
    if (at != violation->at)
        return diagnostic_location(at);
    bool is_argument = function_is_call(at->function->ir, at->at) && trace_has_operand(at);
    return is_argument ? program_locate(at->function, at->at, at->operand)
                       : diagnostic_location(violation->leave ? violation->leave : at);
}

Finding *path_check_report(const Checker *checker, const Check *check, const Violation *violation,
                           const Trace *at, const Witness *witness, const char *format, ...)
{
    Arena *arena = checker->arena;
    Witness whole = {0};
    if (violation->context)
        diagnostic_add(arena, &whole, diagnostic_location(violation->context),
                       "it takes the arguments that '%s' gives here", violation->context->function->name);
    vector_each (const Step, step, witness)
        vector_push(arena, &whole, *step);
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(arena, format, arguments);
    va_end(arguments);
    return findings_add(checker->findings, &check->rule, at->function->name, location_of(violation, at),
                        &whole, "%s", message);
}
