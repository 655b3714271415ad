// The verdicts on an object that is used, returned or left behind once it is gone.
#include "analysis/paths/counts/counts.h"

static bool died_with_pool(const State *state)
{
    const Deed *last =
        deeds_find(state->tally.deeds,
                   1U << DEED_DRAIN | 1U << DEED_RELEASE | 1U << DEED_REMOVE | 1U << DEED_FREE, true);
    return last && (last->kind == DEED_DRAIN || (last->is_by_arc && state->tally.flags & TALLY_DRAINED));
}

void dangling_judge_use(Census *census, const Scene *scene)
{
    const Deed *last = scene->state->tally.deeds;
    const char *subject = story_subject(census);
    if (!deeds_find(last, 1U << DEED_USE, true))
        verdicts_suspect(census, MISCOUNT_LATE_USE, scene, last,
                         "%s is released while work that does not retain it has yet to run", subject);
    else if (died_with_pool(scene->state))
        verdicts_suspect(census, MISCOUNT_POOL_ESCAPE, scene, last,
                         "%s is used after its autorelease pool has ended", subject);
    else if (census->source.alias)
        verdicts_suspect(
            census, MISCOUNT_LATE_USE, scene, last,
            "if '%s' is given the object that %s already holds, it frees that object and then uses it",
            census->routine->name, subject);
    else
        verdicts_suspect(census, MISCOUNT_LATE_USE, scene, last,
                         "%s is used after its last known owner has released it", subject);
}

static bool is_read_elsewhere(const Census *census, PlaceKey key)
{
    Points reads = accesses_points(census->paths->accesses, ACCESS_READ, key);
    vector_each (const Point, read, &reads)
        if (facts_routine(census->paths->facts, read->routine) != census->routine)
            return true;
    // A cache in a `static` local is read by the next call.
    return reads.count && !(key & FIELD_KEY_MARK);
}

static bool is_question(const Function *function, ValueId call)
{
    return function_at(function, call)->op == OP_SEND && function_at(function, call)->operand_count == 2;
}

// ARC autoreleases what goes into an out-parameter, whoever made it. What a getter returns has an owner.
static bool has_lost_its_pool(const Census *census, const Scene *scene)
{
    const Tally *tally = &scene->state->tally;
    const Source *source = &census->source;
    return !scene->holder->key && source->kind == SOURCE_RESULT && tally->owned + tally->managed == 0 &&
           (tally->flags & (TALLY_DRAINED | TALLY_POOLED | TALLY_SHARED)) == TALLY_DRAINED &&
           !is_question(census->routine->function, source->value);
}

void dangling_judge_holder(Census *census, const Scene *scene)
{
    const Tally *tally = &scene->state->tally;
    PlaceKey key = scene->holder->key;
    bool is_lasting = owners_field(census->paths->owners, key)->variable || (key && !(key & FIELD_KEY_MARK));
    if ((key & FIELD_KEY_MARK || is_lasting) && !is_read_elsewhere(census, key))
        return;
    State drained;
    state_copy(&drained, scene->state);
    drained.tally.flags &= (uint16_t)~TALLY_POOLED;
    const char *subject = story_subject(census);
    const char *holder = story_holder(census, scene->holder);
    if (!(tally->flags & TALLY_POOLED) && (deeds_is_dead(&drained) || has_lost_its_pool(census, scene))) {
        bool is_pools = died_with_pool(scene->state);
        // An element often has another owner, which a program that leaves it in a field relies on.
        if (is_pools || (is_lasting && !deeds_find(tally->deeds, 1U << DEED_REMOVE, true)))
            verdicts_suspect(census, is_pools ? MISCOUNT_POOL_ESCAPE : MISCOUNT_LATE_USE, scene, NULL,
                             "%s is left in %s, which does not retain it, after %s", subject, holder,
                             is_pools ? "its autorelease pool has ended"
                                      : "its last known owner has released it");
    } else if (is_lasting && deeds_is_dead(&drained)) {
        verdicts_suspect(census, MISCOUNT_POOL_ESCAPE, scene, NULL,
                         "%s is only autoreleased, and is left in %s, which outlives the pool", subject,
                         holder);
    }
}

bool dangling_judge_result(Census *census, const Scene *scene)
{
    Value result = scene->state->results[0];
    if (result.base != TERM_ID_OBJECT || !deeds_is_dead(scene->state) ||
        (result.offset && scene->state->tally.flags & TALLY_PARTS_KEPT))
        return false;
    bool is_pools = died_with_pool(scene->state);
    verdicts_suspect(census, is_pools ? MISCOUNT_POOL_ESCAPE : MISCOUNT_LATE_USE, scene,
                     &(Deed){.point = scene->end}, "%s%s is returned after %s",
                     result.offset ? "a part of " : "", story_subject(census),
                     is_pools ? "its autorelease pool has ended" : "its last known owner has released it");
    return true;
}
