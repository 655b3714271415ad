#include "checks/path_check.h"

#include "analysis/engine/branches.h"

#include <string.h>

uint64_t path_check_place(const Trace *trace)
{
    return map_mix((uintptr_t)trace->function, trace->at);
}

uint64_t path_check_key_of(Location location)
{
    return map_mix_string(map_pair(location.line, location.column), location.path);
}

Cluster path_check_cluster_of_leak(const Violation *violation)
{
    const Function *function = violation->at->function;
    return (Cluster){path_check_key_of(unit_location(function->unit, function->symbol->span)), .fewest = 5};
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

bool path_check_is_on_failure(const Violation *violation)
{
    bool is_pointer = program_own_signature(violation->at->function)->result.kind >= DECLARED_POINTER;
    return !ranges_overlap(&violation->results, is_pointer ? &RANGES_NONZERO : &(Ranges){1, {{0, 1}}});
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
    vector_each (const Violation *, violation, &found) {
        check->report(checker, *violation);
        if (check->cluster)
            vector_last(&checker->findings->list).cluster = check->cluster(*violation);
    }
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
