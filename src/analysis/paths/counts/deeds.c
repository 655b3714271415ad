// What each retain, release and use does to the tally.
#include "analysis/paths/counts/counts.h"

// No code that people write holds more references to one object, except by a loop.
enum { MOST_REFERENCES = 5 };

void deeds_add(Walk *walk, State *state, DeedKind kind, uint32_t operand)
{
    Deed deed = {.kind = (uint8_t)kind,
                 .owned = state->tally.owned,
                 .operand = operand,
                 .point = {walk->id, walk->at},
                 .is_by_arc = origins_is_automatic(walk->routine, walk->at),
                 .earlier = state->tally.deeds};
    state->tally.deeds =
        arena_copy(walk->is_summary ? walk->paths->arena : walk->arena, &deed, 1, sizeof deed);
}

const Deed *deeds_find(const Deed *deeds, uint32_t kinds, bool is_deep)
{
    for (const Deed *deed = deeds; deed; deed = deed->earlier) {
        if (kinds >> deed->kind & 1)
            return deed;
        if (is_deep && deed->kind == DEED_CALL && deeds_find(deed->inner, kinds, true))
            return deed;
    }
    return NULL;
}

bool deeds_lose_track(Walk *walk)
{
    walk->is_untracked = true;
    walk->is_over = walk->is_summary;
    return false;
}

bool deeds_is_dead(const State *state)
{
    const Tally *tally = &state->tally;
    if (tally->flags & TALLY_FREED)
        return true;
    if (tally->owned > 0 || tally->managed > 0 ||
        tally->flags & (TALLY_BORROWED | TALLY_SHARED | TALLY_POOLED))
        return false;
    for (const Cell *cell = state->cells; cell < state->cells + state->cell_count; cell++)
        if (cell->keep && value_equal(cell->value, THE_OBJECT))
            return false;
    return tally->flags & TALLY_BORN;
}

static bool end_with(Walk *walk, Ending ending)
{
    outcomes_add(walk, &walk->state, ending, walk_trace(walk, 0));
    return false;
}

bool deeds_use(Walk *walk, Value value, uint32_t operand)
{
    Tally *tally = &walk->state.tally;
    if (value.base != TERM_ID_OBJECT)
        return true;
    tally->flags |= TALLY_USED;
    if (!deeds_is_dead(&walk->state) || (value.offset == ANYWHERE && tally->flags & TALLY_PARTS_KEPT))
        return true;
    deeds_add(walk, &walk->state, DEED_USE, operand);
    return end_with(walk, ENDING_USE);
}

bool deeds_settle(Walk *walk)
{
    return !(walk->state.tally.flags & TALLY_LENT && deeds_is_dead(&walk->state)) ||
           end_with(walk, ENDING_USE);
}

// A loop that piles up references is balanced by another one, as many times, which no walk can tell.
static bool is_piling_up(const Walk *walk)
{
    for (const Deed *deed = walk->state.tally.deeds; deed; deed = deed->earlier)
        if (deed->kind == DEED_RETAIN && deed->point.value == walk->at)
            return deed->owned < walk->state.tally.owned;
    return false;
}

bool deeds_retain(Walk *walk, uint32_t operand)
{
    Tally *tally = &walk->state.tally;
    if (!deeds_use(walk, THE_OBJECT, operand))
        return false;
    if (origins_is_automatic(walk->routine, walk->at)) {
        tally->flags |= tally->managed == MOST_REFERENCES ? TALLY_SHARED : 0;
        tally->managed = (int8_t)(tally->managed + (tally->managed < MOST_REFERENCES));
        return true;
    }
    if (++tally->owned > MOST_REFERENCES || is_piling_up(walk))
        return deeds_lose_track(walk);
    deeds_add(walk, &walk->state, DEED_RETAIN, operand);
    return true;
}

bool deeds_give_up(Walk *walk, DeedKind kind, uint32_t operand, bool is_by_arc)
{
    Tally *tally = &walk->state.tally;
    // A retain may still follow an autorelease, in time.
    bool is_too_many =
        !is_by_arc && (tally->flags & TALLY_FREED ||
                       tally->owned < (kind != DEED_AUTORELEASE || deeds_is_dead(&walk->state)));
    if (is_by_arc)
        tally->managed = (int8_t)(tally->managed - (tally->managed > 0));
    else
        tally->owned--;
    if (kind == DEED_AUTORELEASE && !(tally->flags & TALLY_POOLED))
        tally->pooled_at = walk->terms.list.count;
    tally->flags |= kind == DEED_AUTORELEASE ? TALLY_POOLED : kind == DEED_HAND_OVER ? TALLY_SHARED : 0;
    if (!is_by_arc || kind == DEED_AUTORELEASE || deeds_is_dead(&walk->state))
        deeds_add(walk, &walk->state, kind, operand);
    return is_too_many ? end_with(walk, ENDING_OVER_RELEASE) : deeds_settle(walk);
}

void deeds_drain(Walk *walk, State *state)
{
    state->tally.flags = (uint16_t)((state->tally.flags & ~TALLY_POOLED) | TALLY_DRAINED);
    deeds_add(walk, state, DEED_DRAIN, 0);
}
