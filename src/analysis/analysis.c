// Works out the summaries, callees first, and to a fixed point in each recursive group.
#include "analysis/callees.h"
#include "analysis/captures.h"
#include "analysis/effects.h"
#include "analysis/groups.h"
#include "analysis/nullness.h"

#include <string.h>

// Brings one part of a routine's summary up to date, and returns whether it changed.
typedef bool Update(const Facts *facts, const Routine *routine, Summary *summary);

static bool update_size(const Facts *facts, const Routine *routine, Summary *summary)
{
    uint64_t size = summary->is_recursive ? INT32_MAX : routine->function->instructions.count;
    vector_each (const RoutineId, dependency, &routine->dependencies)
        size += facts->summaries[*dependency].size;
    summary->size = size < INT32_MAX ? (uint32_t)size : INT32_MAX;
    return false;
}

static bool update_effects(const Facts *facts, const Routine *routine, Summary *summary)
{
    Summary before = *summary;
    summary->effects = effects_of_routine(facts, routine);
    summary->may_return = summary->may_return || effects_may_return(facts, routine);
    return summary->may_return != before.may_return ||
           memcmp(&summary->effects, &before.effects, sizeof before.effects) != 0;
}

static bool update_captures(const Facts *facts, const Routine *routine, Summary *summary)
{
    bool has_changed = false;
    for (uint32_t input = 0; input < routine->function->inputs.count; input++) {
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
            Usage found = captures_usage(facts, routine, routine->function->inputs.items[input].value, depth);
            Usage *known = &summary->inputs[input].at_depth[depth];
            has_changed |= (found.ways & ~known->ways) || (found.result & ~known->result);
            known->ways |= found.ways;
            known->result |= found.result;
        }
    }
    return has_changed;
}

// Unlike the other parts, this one starts from what is certain, so a proof never rests on itself.
static bool update_nullness(const Facts *facts, const Routine *routine, Summary *summary)
{
    bool has_changed = !summary->returns_nonnull && nullness_returns_nonnull(facts, routine);
    summary->returns_nonnull |= has_changed;
    for (uint32_t input = 0; input < routine->function->inputs.count; input++) {
        ValueId value = routine->function->inputs.items[input].value;
        bool *is_dereferenced = &summary->inputs[input].is_dereferenced;
        if (*is_dereferenced || function_at(routine->function, value)->type != TYPE_POINTER)
            continue;
        *is_dereferenced = nullness_is_dereferenced(facts, routine, value);
        has_changed |= *is_dereferenced;
    }
    return has_changed;
}

typedef struct {
    Arena *arena;
    Facts *facts;
    Groups groups;
    bool *is_pending; // by routine
    Indices pending;
} Solver;

static void schedule(Solver *solver, RoutineId id)
{
    if (!solver->is_pending[id])
        vector_push(solver->arena, &solver->pending, id);
    solver->is_pending[id] = true;
}

static void solve(Solver *solver, uint32_t group, Update *update)
{
    solver->pending.count = 0;
    vector_each (const RoutineId, member, &solver->groups.members.items[group])
        schedule(solver, *member);
    for (uint32_t next = 0; next < solver->pending.count; next++) {
        RoutineId id = solver->pending.items[next];
        const Routine *routine = facts_routine(solver->facts, id);
        solver->is_pending[id] = false;
        if (!update(solver->facts, routine, &solver->facts->summaries[id]))
            continue;
        vector_each (const RoutineId, dependent, &routine->dependents)
            if (solver->groups.group_of[*dependent] == group)
                schedule(solver, *dependent);
    }
}

static void start_summary(Solver *solver, RoutineId id)
{
    const Routine *routine = facts_routine(solver->facts, id);
    Summary *summary = &solver->facts->summaries[id];
    summary->inputs =
        arena_array(solver->facts->program.arena, InputSummary, routine->function->inputs.count);
    vector_each (const RoutineId, dependency, &routine->dependencies)
        summary->is_recursive |= solver->groups.group_of[*dependency] == solver->groups.group_of[id];
}

Facts *analysis_run(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models)
{
    Facts *facts = arena_new(arena, Facts);
    facts->program = program_link(arena, units, unit_count, models);
    callees_resolve(&facts->program);
    uint32_t count = facts->program.routines.count;
    facts->summaries = arena_array(arena, Summary, count);

    Arena scratch = {0};
    Solver solver = {
        &scratch, facts, groups_find(&scratch, &facts->program), arena_array(&scratch, bool, count), {0}};
    for (RoutineId id = 0; id < count; id++)
        start_summary(&solver, id);
    for (uint32_t group = 0; group < solver.groups.members.count; group++) {
        solve(&solver, group, update_size);
        solve(&solver, group, update_effects);
        solve(&solver, group, update_captures);
        solve(&solver, group, update_nullness);
    }
    arena_free(&scratch);
    return facts;
}
