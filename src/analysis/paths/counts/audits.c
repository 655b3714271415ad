// Walks each source of a routine, and settles what its callers may expect of it.
#include "analysis/paths/counts/counts.h"

enum { MOST_CALLERS_SHOWN = 3 };

static void walk_source(Census *census)
{
    Arena arena = {0};
    const Source *source = &census->source;
    Walk *walk =
        walk_start(&arena, census->paths, facts_id(census->paths->facts, census->routine), OBJECT_COUNTED);
    walk->census = census;
    walk->source = source->kind < SOURCE_FIELD ? source->value : NONE;
    walk->leads_to_source = arena_array(&arena, bool, walk->function->blocks.count);
    for (ValueId value = 0; source->kind == SOURCE_FAR_FIELD && value < walk->function->instructions.count;
         value++)
        if (function_at(walk->function, value)->op == OP_LOAD &&
            function_at(walk->function, value)->field == source->key)
            walk_aim_at(walk, value);
    if (walk->source != NONE)
        walk_aim_at(walk, walk->source);
    walk_set_inputs(walk);
    births_at_entry(walk);
    Outcomes outcomes = walk_run(walk);
    if (outcomes.is_partial || outcomes.is_untracked) {
        census->has_good_ending = true;
        census->audit->results |= source->flows & FLOW_RETURNED ? 1U << OWNERSHIP_UNSTATED : 0;
    }
    arena_free(&arena);
}

static bool is_balanced_elsewhere(const Census *census, const Suspicion *suspicion)
{
    vector_each (const ValueId, retain, &census->balanced)
        if (*retain == suspicion->miscount.cause.value)
            return true;
    return false;
}

static void take_census(Census *census)
{
    uint32_t kept = census->suspicions->count;
    uint32_t first = kept;
    walk_source(census);
    for (uint32_t index = first; index < census->suspicions->count; index++) {
        Suspicion suspicion = census->suspicions->items[index];
        if ((suspicion.proviso == PROVISO_BALANCED_ELSEWHERE && !is_balanced_elsewhere(census, &suspicion)) ||
            (suspicion.proviso == PROVISO_ON_ALL_PATHS && census->has_good_ending))
            continue;
        census->suspicions->items[kept++] = suspicion;
    }
    census->suspicions->count = kept;
}

// Returns how many of a routine's certain callers do, or do not, pass its result's reference on.
static uint32_t count_callers(const Paths *paths, const Routine *routine, bool takes_reference)
{
    uint32_t count = 0;
    vector_each (const Point, call, &routine->callers) {
        const Routine *caller = facts_routine(paths->facts, call->routine);
        uint32_t flows = origins_flows(paths->facts, caller, call->value);
        bool takes = flows & (FLOW_GIVEN_UP | FLOW_STORED | FLOW_UNKNOWN) && !(flows & FLOW_RETAINED);
        if (conventions_is_managed(caller->unit, &program_called(caller, call->value)->result))
            takes = conventions_result(paths->facts, caller, call->value) == OWNERSHIP_OWNED;
        else if (flows & FLOW_RETURNED && !(flows & FLOWS_COUNTED))
            takes = conventions_promise(paths->facts, caller) != OWNERSHIP_BORROWED;
        count += caller->callees[call->value]->routines.count == 1 && takes == takes_reference;
    }
    return count;
}

#define UNOWNED (1U << OWNERSHIP_BORROWED | 1U << OWNERSHIP_AUTORELEASED)

// Takes a bit for each kind of result that some path has.
static Ownership shown_by(uint32_t results)
{
    return results == 1U << OWNERSHIP_OWNED          ? OWNERSHIP_OWNED
           : results == 1U << OWNERSHIP_AUTORELEASED ? OWNERSHIP_AUTORELEASED
           : results && !(results & ~UNOWNED)        ? OWNERSHIP_BORROWED
                                                     : OWNERSHIP_UNSTATED;
}

// A body that its callers agree with only has a misleading name. Otherwise the name stands, and the body is
// wrong.
static Ownership settle_result(const Paths *paths, const Routine *routine, uint32_t results)
{
    Ownership promise = conventions_promise(paths->facts, routine);
    Ownership shown = shown_by(results);
    if (program_own_signature(routine)->result.flags & (DECLARED_OWNED | DECLARED_BORROWED) ||
        conventions_is_initializer(paths->facts, routine))
        return promise;
    if (promise == OWNERSHIP_UNSTATED)
        return shown == OWNERSHIP_OWNED || conventions_is_counted(paths->facts, routine->unit,
                                                                  &program_own_signature(routine)->result)
                   ? shown
                   : promise;
    if (promise == OWNERSHIP_BORROWED && shown == OWNERSHIP_AUTORELEASED)
        return shown;
    if (promise == OWNERSHIP_BORROWED && results & ~UNOWNED && count_callers(paths, routine, true))
        return shown == OWNERSHIP_OWNED ? shown
               : results & 1U << OWNERSHIP_UNSTATED || !count_callers(paths, routine, false)
                   ? OWNERSHIP_UNSTATED
                   : promise;
    // No rule binds the name of a plain function that returns an object.
    if (promise == OWNERSHIP_BORROWED && !routine->function->head.selector &&
        results & 1U << OWNERSHIP_UNSTATED)
        return OWNERSHIP_UNSTATED;
    // A type's rule is for what a library calls. A helper may depart from it without a word.
    if (program_own_signature(routine)->result.kind == DECLARED_POINTER && routine->callers.count &&
        !(results & 1U << OWNERSHIP_OWNED) && !shown)
        return OWNERSHIP_UNSTATED;
    bool is_misnamed = promise == OWNERSHIP_OWNED && shown > OWNERSHIP_OWNED &&
                       count_callers(paths, routine, false) && !count_callers(paths, routine, true);
    return is_misnamed ? shown : promise;
}

static void add_callers(const Census *census, Miscount *miscount)
{
    uint32_t count = 0;
    vector_each (const Point, call, &census->routine->callers) {
        const Routine *caller = facts_routine(census->paths->facts, call->routine);
        if (caller->callees[call->value]->routines.count == 1 && count++ < MOST_CALLERS_SHOWN)
            story_add(census, miscount, story_locate(census, *call, 0), "'%s' calls it here", caller->name);
    }
}

static bool has_miscount(const Miscounts *miscounts, const Miscount *miscount, bool by_cause)
{
    vector_each (const Miscount, other, miscounts) {
        bool has_same_cause =
            other->cause.routine == miscount->cause.routine && other->cause.value == miscount->cause.value;
        bool has_same_line = other->location.line == miscount->location.line &&
                             text_equal(other->location.path, miscount->location.path);
        if (by_cause ? has_same_cause
                     : has_same_line && (other->kind == MISCOUNT_LEAK) == (miscount->kind == MISCOUNT_LEAK) &&
                           (other->kind != MISCOUNT_LEAK || has_same_cause))
            return true;
    }
    return false;
}

static void confirm(const Census *census, Suspicion *suspicion)
{
    Paths *paths = census->paths;
    Miscount *miscount = &suspicion->miscount;
    Ownership result = census->audit->result;
    if ((suspicion->proviso == PROVISO_RESULT_OWNED && result != OWNERSHIP_OWNED) ||
        (suspicion->proviso == PROVISO_RESULT_BORROWED && result <= OWNERSHIP_OWNED) ||
        has_miscount(&census->audit->miscounts, miscount, false))
        return;
    // A callee that is wrong whoever calls it is reported once, by itself.
    const Routine *culprit = facts_routine(paths->facts, miscount->cause.routine);
    if (culprit != census->routine && has_miscount(&audits_of(paths, culprit)->miscounts, miscount, true))
        return;
    if (suspicion->proviso == PROVISO_RESULT_OWNED || suspicion->proviso == PROVISO_RESULT_BORROWED)
        add_callers(census, miscount);
    vector_push(paths->arena, &census->audit->miscounts, *miscount);
}

// What implements `retain`, or has a model for any other reason, is not held to the rules.
static bool is_exempt(const Paths *paths, const Routine *routine)
{
    const Model *model =
        models_find_method(paths->facts->program.models, false, "*", program_selector(routine));
    return paths->facts->program.entities.items[routine->entity].model ||
           routine->function->head.kind == FUNCTION_GENERATED ||
           (model && (model->retains || model->releases || model->autoreleases));
}

const Audit *audits_of(Paths *paths, const Routine *routine)
{
    Audit **known = &paths->audits[facts_id(paths->facts, routine)];
    if (*known)
        return *known;
    Audit *audit = *known = arena_new(paths->arena, Audit);
    audit->result = conventions_promise(paths->facts, routine);
    if (!paths->owners->has_objects || is_exempt(paths, routine))
        return audit;
    Arena arena = {0};
    Suspicions suspicions = {0};
    Census blank = {.paths = paths, .routine = routine, .audit = audit, .suspicions = &suspicions};
    Sources sources = sources_find(&arena, paths, routine, audit);
    vector_each (const Source, source, &sources) {
        Census census = blank;
        census.source = *source;
        take_census(&census);
    }
    keepers_judge_class(&blank);
    if (!conventions_is_managed(routine->unit, &program_own_signature(routine)->result))
        audit->result = settle_result(paths, routine, audit->results);
    audit->is_complete = true;
    vector_each (Suspicion, suspicion, &suspicions)
        confirm(&blank, suspicion);
    arena_free(&arena);
    return audit;
}

Miscounts paths_find_miscounts(Paths *paths, const Routine *routine)
{
    return audits_of(paths, routine)->miscounts;
}
