// Judges the end of one path: the references that the code owns, against the places that need one.
#include "analysis/paths/counts/counts.h"

enum { GIVING_UP = 1 << DEED_RELEASE | 1 << DEED_AUTORELEASE | 1 << DEED_HAND_OVER };

// The places that have the object when the routine has returned.
typedef struct {
    int owning, unknown;
    const Cell *owner;    // the latest of the former
    const Cell *borrower; // the latest that may not own it, and that was written on this path
} Holders;

static Point innermost(const Deed *deed)
{
    while (deed->kind == DEED_CALL)
        deed = deed->inner;
    return deed->point;
}

static Point innermost_store(const Trace *trace)
{
    while (trace->inner && trace->inner->point.value)
        trace = trace->inner;
    return trace->point;
}

Suspicion *verdicts_suspect(Census *census, MiscountKind kind, const Scene *scene, const Deed *cause,
                            const char *format, ...)
{
    Arena *arena = census->paths->arena;
    Miscount miscount = {.kind = kind,
                         .cause = cause ? innermost(cause) : innermost_store(&scene->holder->trace)};
    miscount.location = cause
                            ? story_locate(census, cause->point, cause->kind == DEED_USE ? cause->operand : 0)
                            : story_locate(census, scene->holder->trace.point, 0);
    va_list arguments;
    va_start(arguments, format);
    miscount.message = text_format_list(arena, format, arguments);
    va_end(arguments);
    story_tell(census, scene, &miscount);
    vector_push(arena, census->suspicions, (Suspicion){miscount, PROVISO_NONE});
    return &vector_last(census->suspicions);
}

void verdicts_note_balance(Census *census, const Tally *tally)
{
    census->has_good_ending = true;
    for (const Deed *deed = tally->deeds; deed; deed = deed->earlier)
        if (deed->kind == DEED_RETAIN)
            vector_push(census->paths->arena, &census->balanced, deed->point.value);
}

static bool outlives_routine(const Walk *walk, const Cell *cell)
{
    const Term *base = terms_at(&walk->terms, cell->address.base);
    bool is_dying = conventions_is_destructor(walk->routine) && base->kind == TERM_INPUT && base->id == 0;
    return !cell->keep && base->kind != TERM_SLOT && !is_dying &&
           !(base->kind == TERM_OBJECT && cell->value.offset);
}

static Holders find_holders(const Walk *walk, const State *state)
{
    Holders holders = {0};
    for (const Cell *cell = state->cells; cell < state->cells + state->cell_count; cell++) {
        if (cell->value.base != TERM_ID_OBJECT || !outlives_routine(walk, cell))
            continue;
        const Source *source = &walk->census->source;
        bool is_home = source->kind >= SOURCE_FIELD && cell->key == source->key;
        Tenure tenure = cell->value.offset ? TENURE_BORROWS : owners_tenure(walk->paths->owners, cell->key);
        holders.owning += tenure == TENURE_OWNS;
        holders.unknown += tenure == TENURE_UNKNOWN;
        holders.owner = tenure == TENURE_OWNS ? cell : holders.owner;
        if (tenure != TENURE_OWNS && tenure != TENURE_MANAGED && !is_home &&
            terms_at(&walk->terms, cell->address.base)->flags & TERM_IS_OUTSIDE &&
            !(cell->value.offset && state->tally.flags & TALLY_PARTS_KEPT) &&
            cell->address.base != TERM_ID_OBJECT)
            holders.borrower = cell;
    }
    return holders;
}

static void judge_over_release(Census *census, const Scene *scene, const Deed *release)
{
    bool was_given_up = deeds_find(release->earlier, GIVING_UP | 1U << DEED_FREE, true);
    // A destructor may get at its own variables through any accessor.
    bool may_be_own =
        conventions_is_destructor(census->routine) && census->source.kind == SOURCE_RESULT && !was_given_up;
    if ((census->source.ownership != OWNERSHIP_UNSTATED || census->source.is_lenient) &&
        !census->source.alias && !may_be_own)
        verdicts_suspect(census, MISCOUNT_OVER_RELEASE, scene, release,
                         was_given_up ? "%s is released once too often"
                                      : "%s is released, but is not owned here",
                         story_subject(census));
}

static void judge_deficit(Census *census, Scene *scene, const Holders *holders)
{
    const Deed *release = deeds_find(scene->state->tally.deeds, GIVING_UP, true);
    if (scene->state->tally.owned < 0) {
        judge_over_release(census, scene, release);
        return;
    }
    scene->holder = holders->owner;
    const Field *field = owners_field(census->paths->owners, scene->holder->key);
    if (census->source.kind == SOURCE_FIELD && census->source.key == field->key && holders->owning == 1) {
        keepers_judge_deficit(census, scene);
    } else if (census->source.ownership != OWNERSHIP_UNSTATED &&
               (holders->owning == 1 || !scene->holder->trace.inner)) {
        Miscount *miscount =
            &verdicts_suspect(census, MISCOUNT_OVER_RELEASE, scene, NULL,
                              "%s is left in %s without a reference of its own, yet is released from there",
                              story_subject(census), story_holder(census, scene->holder))
                 ->miscount;
        story_add(census, miscount, story_locate(census, field->release, 0), "'%s' releases it here",
                  facts_routine(census->paths->facts, field->release.routine)->name);
        // Of an `assign` property and a release, the release is the likelier mistake.
        if (census->routine->function->head.is_synthesized)
            miscount->location = vector_pop(&miscount->witness).location;
    }
}

// Returns the deed that took the reference which is left over.
static const Deed *unbalanced_deed(const Tally *tally, bool is_born_owned)
{
    const Deed *birth = deeds_find(tally->deeds, 1U << DEED_BIRTH, false);
    const Deed *retain = deeds_find(tally->deeds, 1U << DEED_RETAIN, false);
    if (is_born_owned && (!retain || !deeds_find(tally->deeds, GIVING_UP, false)))
        return birth;
    return retain ? retain : deeds_find(tally->deeds, 1U << DEED_RETAIN, true);
}

static bool is_self(const Census *census)
{
    const Instruction *source = census->source.kind == SOURCE_PARAMETER
                                    ? function_at(census->routine->function, census->source.value)
                                    : NULL;
    return source && census->routine->function->inputs.items[source->number].number == INPUT_SELF;
}

// The process is about to end, the object releases itself, or the call has failed and made none.
static bool is_excused(const Census *census, const Scene *scene)
{
    const Routine *routine = census->routine;
    const Source *source = &census->source;
    if (program_is_main(routine) && scene->end.value != source->value)
        return true;
    if (is_self(census))
        return owners_has_trait(census->paths->owners, owners_class_of(census->paths->owners, routine),
                                CLASS_IS_SHARED);
    if (source->kind == SOURCE_OUTPUT)
        return !(scene->state->tally.flags & TALLY_USED);
    const Instruction *made =
        source->kind == SOURCE_RESULT ? function_at(routine->function, source->value) : NULL;
    const char *class_name = made && made->op == OP_SEND
                                 ? unit_string(routine->unit, routine->unit->sites.items[made->site].text)
                                 : "";
    const char *own_class = owners_class_of(census->paths->owners, routine);
    bool is_own = !*class_name || text_equal(class_name, own_class);
    return made && made->flags & IS_TO_CLASS &&
           (owners_has_trait(census->paths->owners, is_own ? own_class : class_name, CLASS_RELEASES_ITSELF) ||
            (is_own && !(source->flows & FLOW_RETURNED) &&
             owners_has_trait(census->paths->owners, own_class, CLASS_IS_SHARED)));
}

static void judge_surplus(Census *census, const Scene *scene, bool is_returned)
{
    const Source *source = &census->source;
    const Tally *tally = &scene->state->tally;
    bool is_born_owned =
        source->ownership == OWNERSHIP_OWNED && !source->is_lenient && source->kind < SOURCE_FIELD;
    const Deed *cause = unbalanced_deed(tally, is_born_owned);
    if (source->kind == SOURCE_FIELD && !is_returned && !deeds_find(tally->deeds, 1U << DEED_RETAIN, false)) {
        keepers_judge_surplus(census, scene);
        return;
    }
    // A callee that drops a field's object is judged for that in its own audit.
    const Deed *replacement = deeds_find(tally->deeds, 1U << DEED_REPLACE, true);
    if (!cause || is_excused(census, scene) ||
        (replacement && replacement->kind == DEED_CALL && !deeds_find(replacement->inner, GIVING_UP, true)))
        return;
    const char *subject = story_subject(census);
    if (is_returned) {
        verdicts_suspect(census, MISCOUNT_LEAK, scene, cause,
                         "%s is returned with a reference that the callers of '%s' do not expect", subject,
                         census->routine->name)
            ->proviso = PROVISO_RESULT_BORROWED;
        return;
    }
    Suspicion *suspicion =
        verdicts_suspect(census, MISCOUNT_LEAK, scene, cause, "a reference to %s is never released", subject);
    // Code often retains what it already has a way to reach, in order to release it at some later event.
    bool is_reachable = source->kind >= SOURCE_FIELD || source->ownership == OWNERSHIP_UNSTATED ||
                        (is_self(census) && !is_born_owned) || source->is_lenient;
    suspicion->proviso =
        is_reachable && cause->kind != DEED_BIRTH ? PROVISO_BALANCED_ELSEWHERE : PROVISO_NONE;
}

static void note_outputs(Walk *walk, const State *state)
{
    for (const Cell *cell = state->cells; cell < state->cells + state->cell_count; cell++) {
        const Term *base = terms_at(&walk->terms, cell->address.base);
        uint32_t number = base->kind == TERM_INPUT ? walk->function->inputs.items[base->id].number : NONE;
        if (value_equal(cell->value, THE_OBJECT) && !cell->key && !cell->address.offset &&
            number <= MODEL_LAST_PARAMETER)
            walk->census->audit->gives |= 1U << number;
    }
}

static void judge_result(Census *census, const Scene *scene, int surplus, int spare)
{
    const Source *source = &census->source;
    const Tally *tally = &scene->state->tally;
    Ownership shown =
        surplus - spare > 0                                      ? OWNERSHIP_OWNED
        : surplus > 0 || source->ownership == OWNERSHIP_UNSTATED ? OWNERSHIP_UNSTATED
        : (tally->flags & (TALLY_POOLED | TALLY_BORROWED | TALLY_SHARED)) == TALLY_POOLED && !tally->owned
            ? OWNERSHIP_AUTORELEASED
            : OWNERSHIP_BORROWED;
    census->audit->results |= 1U << shown;
    if (shown == OWNERSHIP_OWNED)
        judge_surplus(census, scene, surplus - spare == 1);
    else if (shown != OWNERSHIP_UNSTATED && !surplus)
        verdicts_suspect(census, MISCOUNT_OVER_RELEASE, scene, &(Deed){.point = scene->end},
                         "%s is returned without the reference that the callers of '%s' will release",
                         story_subject(census), census->routine->name)
            ->proviso = PROVISO_RESULT_OWNED;
}

static void judge_return(Walk *walk, Scene *scene)
{
    Census *census = walk->census;
    const State *state = scene->state;
    const Declared *declared = &program_own_signature(walk->routine)->result;
    Holders holders = find_holders(walk, state);
    bool is_returned =
        value_equal(state->results[0], THE_OBJECT) && !conventions_is_managed(walk->routine->unit, declared);
    int surplus = state->tally.owned - holders.owning;
    int spare = holders.unknown + census->source.is_lenient;
    for (uint32_t part = declared->kind != DECLARED_RECORD; part < MOST_RESULTS; part++)
        spare += value_equal(state->results[part], THE_OBJECT);
    if (surplus > census->source.is_lenient)
        note_outputs(walk, state);
    if (surplus < 0)
        judge_deficit(census, scene, &holders);
    else if (is_returned)
        judge_result(census, scene, surplus, spare);
    else if (surplus > spare)
        judge_surplus(census, scene, false);
    if (surplus <= spare + is_returned)
        verdicts_note_balance(census, &state->tally);
    scene->holder = holders.borrower;
    if (scene->holder && !surplus && census->source.ownership != OWNERSHIP_UNSTATED)
        dangling_judge_holder(census, scene);
}

void verdicts_judge(Walk *walk, const State *state, Ending ending)
{
    Census *census = walk->census;
    bool is_leaving = function_at(walk->function, walk->at)->op == OP_RETURN;
    Scene scene = {.state = state, .end = {walk->id, is_leaving && state->leave ? state->leave : walk->at}};
    census->has_good_ending |= ending != ENDING_RETURN;
    if (ending == ENDING_USE && !census->has_late_use)
        dangling_judge_use(census, &scene);
    else if (ending == ENDING_OVER_RELEASE)
        judge_over_release(census, &scene, state->tally.deeds);
    census->has_late_use |= ending == ENDING_USE;
    if (ending != ENDING_RETURN || dangling_judge_result(census, &scene) ||
        census->source.kind == SOURCE_FAR_FIELD || census->source.alias)
        return;
    State drained;
    if (state->tally.flags & TALLY_POOLED && sources_runs_in_pool(walk->paths, walk->routine)) {
        state_copy(&drained, state);
        deeds_drain(walk, &drained);
        scene.state = &drained;
    }
    judge_return(walk, &scene);
}
