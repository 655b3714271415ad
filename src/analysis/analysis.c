// Works out the summaries, callees first, and to a fixed point in each recursive group.
#include "analysis/callees.h"
#include "analysis/captures.h"
#include "analysis/dereferences.h"
#include "analysis/effects.h"
#include "analysis/groups.h"
#include "analysis/nullness.h"
#include "analysis/proofs/anchors.h"
#include "analysis/proofs/variants.h"

#include <assert.h>
#include <string.h>

static Summary *summary_of(const Facts *facts, const Routine *routine)
{
    return &facts->summaries[facts_id(facts, routine)];
}

static bool update_size(void *context, const Routine *routine)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, routine);
    uint64_t size = summary->is_recursive ? INT32_MAX : routine->function->instructions.count;
    vector_each (const RoutineId, dependency, &routine->dependencies)
        size += facts->summaries[*dependency].size;
    summary->size = size < INT32_MAX ? (uint32_t)size : INT32_MAX;
    return false;
}

static bool update_effects(void *context, const Routine *routine)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, routine);
    Summary before = *summary;
    summary->effects = effects_of_routine(facts, routine);
    summary->may_return = summary->may_return || effects_may_return(facts, routine);
    return summary->may_return != before.may_return ||
           memcmp(&summary->effects, &before.effects, sizeof before.effects) != 0;
}

static bool update_anchor(void *context, const Routine *routine)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, routine);
    if (!facts_tracks_bits(facts) || summary->result_anchor != NONE)
        return false;
    summary->result_anchor = anchors_of_result(facts, routine);
    return summary->result_anchor != NONE;
}

static bool widen(Usage *known, Usage found)
{
    Usage before = *known;
    known->ways |= found.ways;
    known->result |= found.result;
    known->peers |= found.peers;
    known->numbers |= found.numbers;
    return memcmp(known, &before, sizeof before) != 0;
}

static bool update_captures(void *context, const Routine *routine)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, routine);
    bool has_changed = false;
    for (uint32_t input = 0; input < routine->function->inputs.count; input++) {
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
            Usage found = captures_usage(facts, routine, routine->function->inputs.items[input].value, depth);
            has_changed |= widen(&summary->inputs[input].at_depth[depth], found);
        }
    }
    return has_changed;
}

// Unlike the other parts, this one starts from what is certain, so a proof never rests on itself.
static bool update_nullness(void *context, const Routine *routine)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, routine);
    bool has_changed = !summary->returns_nonnull && nullness_returns_nonnull(facts, routine);
    summary->returns_nonnull |= has_changed;
    for (uint32_t input = 0; input < routine->function->inputs.count; input++) {
        ValueId value = routine->function->inputs.items[input].value;
        InputSummary *known = &summary->inputs[input];
        if (function_at(routine->function, value)->type != TYPE_POINTER)
            continue;
        if (!known->is_dereferenced && dereferences_always(facts, routine, value))
            has_changed = known->is_dereferenced = true;
        if (!known->leaves_nonnull && known->at_depth[0].ways & WAY_OVERWRITTEN &&
            nullness_leaves_nonnull(facts, routine, value))
            has_changed = known->leaves_nonnull = true;
    }
    return has_changed;
}

static Groups find_groups(Arena *arena, const Program *program)
{
    Indices *edges = arena_array(arena, Indices, program->routines.count);
    for (RoutineId id = 0; id < program->routines.count; id++)
        edges[id] = program->routines.items[id].dependencies;
    return groups_find(arena, edges, program->routines.count);
}

static void summarise(Arena *arena, Facts *facts)
{
    static Update *const updates[] = {update_size, update_effects, update_anchor, update_captures,
                                      update_nullness};
    facts->summaries = arena_array(arena, Summary, facts->program.routines.count);
    vector_each (const Routine, routine, &facts->program.routines)
        *summary_of(facts, routine) =
            (Summary){.inputs = arena_array(arena, InputSummary, routine->function->inputs.count),
                      .result_anchor = NONE,
                      .is_recursive = facts->groups.is_recursive[facts_id(facts, routine)]};
    for (size_t index = 0; index < COUNT_OF(updates); index++)
        groups_solve(&facts->groups, &facts->program, updates[index], facts);
}

Facts *analysis_run(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models,
                    Standard standard)
{
    assert(standard != STANDARD_PROOF);
    Facts *facts = arena_new(arena, Facts);
    facts->standard = standard;
    facts->program = program_link(arena, units, unit_count, models);
    callees_resolve(&facts->program);
    facts->groups = find_groups(arena, &facts->program);
    summarise(arena, facts);
    return facts;
}

void analysis_set_texts(Facts *facts, ProjectTexts texts)
{
    facts->texts = texts;
}

const Facts *analysis_prove(Arena *arena, const Facts *facts)
{
    Facts *proved = arena_copy(arena, facts, 1, sizeof *facts);
    proved->standard = STANDARD_PROOF;
    proved->variants = variants_find(arena, &facts->program, &facts->texts);
    summarise(arena, proved);
    return proved;
}
