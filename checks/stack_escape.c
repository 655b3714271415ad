#include "checks/escape/escape_readers.h"
#include "checks/escape/escape_steps.h"

// A function that binds a buffer and has it read itself leaves it behind only where it gives up.
static bool is_read_in_time(const Checker *checker, const Violation *violation)
{
    const Keep *keep = violation->holding.link ? violation->holding.link->keep : NULL;
    for (uint32_t index = 0; keep && index < keep->readers.count; index++)
        if (accesses_may(checker->accesses, facts_id(checker->facts, violation->at->function), ACCESS_CALL,
                         accesses_name_key(keep->readers.items[index])))
            return true;
    return false;
}

static bool outlives(const Checker *checker, const Violation *violation)
{
    const Slot *slot = escape_slot(violation);
    return violation->kind == STACK_OUTLIVES && slot && slot->kind != SLOT_BLOCK &&
           !is_read_in_time(checker, violation);
}

static bool is_finding(const Checker *checker, const Violation *violation)
{
    return outlives(checker, violation) && escape_find_reader(checker, violation);
}

static void report(const Checker *checker, const Violation *violation)
{
    const char *name = violation->at->function->name;
    Witness witness = {0};
    Location location =
        escape_steps(checker->arena, &witness, violation, escape_find_reader(checker, violation));
    const Function *handler = escape_find_exit_handler(checker, violation);
    if (handler)
        diagnostic_add(checker->arena, &witness, unit_location(handler->unit, handler->symbol->span),
                       "'%s' runs at exit, and may read it", handler->name);
    findings_add(checker->findings, &stack_escape.rule, name, location, &witness,
                 "address of %s outlives '%s'", escape_subject(checker->arena, violation), name);
}

// Where many locals would get out by one store, it is more likely that the callee has been misread, and
// otherwise that the callee is the one to mend.
static Cluster cluster_of(const Violation *violation)
{
    const Link *link = violation->holding.link;
    return (Cluster){
        path_check_key_of(diagnostic_location(link ? trace_innermost(link->trace) : violation->at)),
        .fewest = 8};
}

static bool is_unread(const Checker *checker, const Violation *violation)
{
    return outlives(checker, violation) && escape_is_left_unread(checker, violation);
}

static bool has_finding_at(const Findings *findings, Location location)
{
    vector_each (const Finding, finding, &findings->list)
        if (finding->rule == &stack_escape.rule && diagnostic_is_same_place(finding->location, location))
            return true;
    return false;
}

static void report_unread(const Checker *checker, const Violation *violation)
{
    const char *name = violation->at->function->name;
    Witness witness = {0};
    Location location = escape_steps(checker->arena, &witness, violation, NULL);
    if (has_finding_at(checker->findings, location))
        return;
    Finding *finding =
        findings_add(checker->findings, &stack_escape.rule, name, location, &witness,
                     "address of %s outlives '%s', though nothing is seen to use it afterwards",
                     escape_subject(checker->arena, violation), name);
    finding->is_harmless = true;
}

// These come after the warnings, since a store that is read on any path is a bug.
static void survey(const Checker *checker, const Check *check, const ViolationList *reported)
{
    static const PathCheck unread = {&stack_domain, is_unread, escape_cause, report_unread,
                                     .remedy = escape_remedy};
    (void)reported;
    path_check_run(checker, &(Check){check->rule, .paths = &unread});
}

static const PathCheck paths = {&stack_domain, is_finding, escape_cause,         report,
                                escape_remedy, survey,     .cluster = cluster_of};
const Check stack_escape = {{"stack-escape", "escape", LEVEL_WARNING}, .paths = &paths};
