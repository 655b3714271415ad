// Works out each function's facts, callees first, and to a fixed point in each SCC.
#include "analysis/facts/captures.h"
#include "analysis/facts/dereferences.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/fatal_flags.h"
#include "analysis/facts/nullness.h"
#include "analysis/facts/proofs/anchors.h"
#include "analysis/facts/proofs/variants.h"
#include "analysis/facts/recall.h"
#include "analysis/facts/takers.h"
#include "analysis/program/callees.h"
#include "analysis/program/sccs.h"

#include <assert.h>
#include <string.h>

static Summary *summary_of(const Facts *facts, const Function *function)
{
    return &facts->summaries[facts_id(facts, function)];
}

static bool update_effects(void *context, const Function *function)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, function);
    Summary before = *summary;
    summary->effects = effects_of_function(facts, function);
    summary->may_return = summary->may_return || effects_may_return(facts, function);
    return fatal_flags_update(facts, function, summary) || summary->may_return != before.may_return ||
           memcmp(&summary->effects, &before.effects, sizeof before.effects) != 0;
}

static bool update_anchor(void *context, const Function *function)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, function);
    if (!facts_tracks_bits(facts) || summary->result_anchor != NONE)
        return false;
    summary->result_anchor = anchors_of_result(facts, function);
    return summary->result_anchor != NONE;
}

static bool widen(Usage *known, Usage found)
{
    Usage before = *known;
    *known = facts_unite(before, found);
    return memcmp(known, &before, sizeof before) != 0;
}

static bool update_captures(void *context, const Function *function)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, function);
    bool has_changed = false;
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++) {
            Usage found = captures_usage(facts, function, function->ir->inputs.items[input].value, depth);
            has_changed |= widen(&summary->inputs[input].at_depth[depth], found);
        }
    }
    return has_changed;
}

static bool update_takers(void *context, const Function *function)
{
    const Facts *facts = context;
    return facts->standard == STANDARD_SOURCE && takers_update(facts, function, summary_of(facts, function));
}

// Effects and captures start from the best case and are weakened. These facts start as false and are proved,
// so that no proof in a recursive SCC rests on itself.
static bool update_nullness(void *context, const Function *function)
{
    const Facts *facts = context;
    Summary *summary = summary_of(facts, function);
    bool has_changed = !summary->returns_nonnull && nullness_returns_nonnull(facts, function);
    summary->returns_nonnull |= has_changed;
    for (uint32_t input = 0; input < function->ir->inputs.count; input++) {
        ValueId value = function->ir->inputs.items[input].value;
        InputSummary *known = &summary->inputs[input];
        if (function_at(function->ir, value)->type != TYPE_POINTER)
            continue;
        if (!known->is_dereferenced && dereferences_always(facts, function, value))
            has_changed = known->is_dereferenced = true;
        if (!known->leaves_nonnull && known->at_depth[0].ways & WAY_OVERWRITTEN &&
            nullness_leaves_nonnull(facts, function, value))
            has_changed = known->leaves_nonnull = true;
    }
    return has_changed;
}

static Sccs find_sccs(Arena *arena, const Program *program)
{
    Indices *edges = arena_array(arena, Indices, program->functions.count);
    for (FunctionId id = 0; id < program->functions.count; id++)
        edges[id] = program->functions.items[id].dependencies;
    return sccs_find(arena, edges, program->functions.count);
}

// Each kind of fact rests only on those before it.
static void solve(Facts *facts, Memos *memos)
{
    static Update *const updates[] = {update_effects, update_anchor, update_captures, update_takers,
                                      update_nullness};
    Arena scratch = {0};
    Agenda agenda = sccs_agenda(&scratch, &facts->sccs, &facts->program);
    Recall recall = recall_start(&scratch, facts, memos);
    for (uint32_t scc = 0; scc < facts->sccs.members.count; scc++) {
        if (memos && recall_scc(&recall, &facts->sccs.members.items[scc]))
            continue;
        for (size_t index = 0; index < COUNT_OF(updates); index++)
            sccs_solve_one(&agenda, scc, updates[index], facts);
        if (memos)
            recall_keep(&recall);
    }
    arena_free(&scratch);
}

static size_t count_values(const Program *program)
{
    size_t count = 0;
    vector_each (const Function, function, &program->functions)
        count += function->ir->instructions.count;
    return count;
}

// The flows are one piece, whose pages take no memory where no object is asked about.
void analysis_solve(Arena *arena, Facts *facts, Memos *memos)
{
    facts->summaries = arena_array(arena, Summary, facts->program.functions.count);
    _Atomic uint8_t *flows = arena_array(arena, _Atomic uint8_t, count_values(&facts->program));
    vector_each (const Function, function, &facts->program.functions) {
        *summary_of(facts, function) =
            (Summary){.inputs = arena_array(arena, InputSummary, function->ir->inputs.count),
                      .flows = flows,
                      .result_anchor = NONE,
                      .is_recursive = facts->sccs.is_recursive[facts_id(facts, function)]};
        flows += function->ir->instructions.count;
    }
    solve(facts, memos);
}

Facts *analysis_link(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models,
                     Standard standard)
{
    assert(standard != STANDARD_PROOF);
    Facts *facts = arena_new(arena, Facts);
    facts->standard = standard;
    facts->program = program_link(arena, units, unit_count, models);
    callees_resolve(&facts->program);
    facts->sccs = find_sccs(arena, &facts->program);
    return facts;
}

void analysis_set_texts(Facts *facts, ProjectTexts texts, Memos *memos)
{
    facts->texts = texts;
    facts->memos = memos;
}

const Facts *analysis_prove(Arena *arena, const Facts *facts)
{
    Facts *proved = arena_new(arena, Facts);
    *proved = (Facts){facts->program,
                      facts->sccs,
                      STANDARD_PROOF,
                      NULL,
                      facts->texts,
                      facts->memos,
                      variants_find(arena, &facts->program, &facts->texts, facts->memos)};
    analysis_solve(arena, proved, facts->memos);
    return proved;
}
