// Most edges are inside a few large SCCs, so the graph of SCCs is searched first. Only a function that is
// left out calls for a search among functions.
#include "analysis/facts/reaching.h"

// The functions that a search has met from one of its ends, in that order.
typedef struct {
    Indices met;
    uint32_t next;
    uint32_t mark;
} Side;

struct Reaching {
    Arena *arena;
    const Facts *facts;
    const Indices *dependents;    // by SCC: the other SCCs that depend on it
    Map by_goal;                  // leads to `sets`
    VECTOR(const uint8_t *) sets; // a bit for each SCC that reaches the goal
    Map detours;                  // whether there is a way: by goal, function and function left out
    uint32_t *marks;              // by function: that of the last side to meet it
    Side down, up;                // from the function, and from the goal
};

static const Indices *condense(Arena *arena, const Facts *facts)
{
    const Sccs *sccs = &facts->sccs;
    Indices *dependents = arena_array(arena, Indices, sccs->members.count);
    for (uint32_t scc = 0; scc < sccs->members.count; scc++) {
        vector_each (const FunctionId, member, &sccs->members.items[scc]) {
            vector_each (const FunctionId, callee, &facts_function(facts, *member)->dependencies) {
                Indices *known = &dependents[sccs->scc_of[*callee]];
                if (sccs->scc_of[*callee] != scc && (!known->count || vector_last(known) != scc))
                    vector_push(arena, known, scc);
            }
        }
    }
    return dependents;
}

Reaching *reaching_start(Arena *arena, const Facts *facts)
{
    return reaching_share(arena, &(Reaching){.facts = facts, .dependents = condense(arena, facts)});
}

Reaching *reaching_share(Arena *arena, const Reaching *reaching)
{
    Reaching *copy = arena_new(arena, Reaching);
    *copy = (Reaching){arena, reaching->facts, reaching->dependents,
                       .marks = arena_array(arena, uint32_t, reaching->facts->program.functions.count)};
    return copy;
}

static bool has(const uint8_t *set, uint32_t scc)
{
    return set[scc / 8] >> scc % 8 & 1;
}

static void add(uint8_t *set, uint32_t scc)
{
    set[scc / 8] |= (uint8_t)(1U << scc % 8);
}

// An SCC's dependents have higher numbers, so one sweep finds all.
static const uint8_t *find_set(Reaching *reaching, const Points *points)
{
    const Sccs *sccs = &reaching->facts->sccs;
    uint32_t size = sccs->members.count / 8 + 1;
    uint8_t *set = arena_array(reaching->arena, uint8_t, size);
    vector_each (const Point, point, points)
        add(set, sccs->scc_of[point->function]);
    for (uint32_t byte = 0; byte < size; byte++)
        for (uint32_t bit = 0; set[byte] >> bit; bit++)
            if (set[byte] >> bit & 1)
                vector_each (const uint32_t, dependent, &reaching->dependents[8 * byte + bit])
                    add(set, *dependent);
    return set;
}

// Returns whether the other side has been there.
static bool meet(Reaching *reaching, Side *side, FunctionId function, FunctionId left_out)
{
    uint32_t *mark = &reaching->marks[function];
    if (function == left_out || *mark == side->mark)
        return false;
    bool is_met = *mark == reaching->down.mark || *mark == reaching->up.mark;
    *mark = side->mark;
    vector_push(reaching->arena, &side->met, function);
    return is_met;
}

// Searches from both ends, always from the one that has met fewer functions. They soon meet in a large SCC,
// and where there is no way, one end is mostly small.
static bool find_detour(Reaching *reaching, FunctionId function, const Points *points, FunctionId left_out)
{
    Side *down = &reaching->down;
    Side *up = &reaching->up;
    down->met.count = down->next = up->met.count = up->next = 0;
    down->mark = up->mark + 1;
    up->mark += 2;
    bool is_found = meet(reaching, down, function, left_out);
    vector_each (const Point, point, points)
        is_found |= meet(reaching, up, point->function, left_out);
    while (!is_found && down->next < down->met.count && up->next < up->met.count) {
        Side *side = down->met.count <= up->met.count ? down : up;
        const Function *from = facts_function(reaching->facts, side->met.items[side->next++]);
        const Indices *edges = side == down ? &from->dependencies : &from->dependents;
        for (uint32_t index = 0; !is_found && index < edges->count; index++)
            is_found = meet(reaching, side, edges->items[index], left_out);
    }
    return is_found;
}

// The SCCs are numbered callees first, so no way leads through one with a higher number.
bool reaching_has_way(Reaching *reaching, FunctionId function, uint32_t goal, const Points *points,
                      FunctionId left_out)
{
    const uint32_t *scc_of = reaching->facts->sccs.scc_of;
    uint32_t *index = map_at(reaching->arena, &reaching->by_goal, goal);
    if (*index == NONE)
        *index = vector_push(reaching->arena, &reaching->sets, find_set(reaching, points));
    const uint8_t *set = reaching->sets.items[*index];
    if (!has(set, scc_of[function]))
        return false;
    if (left_out == NONE || scc_of[left_out] > scc_of[function] || !has(set, scc_of[left_out]))
        return true;
    uint32_t *is_found = map_at(reaching->arena, &reaching->detours,
                                hash_add(hash_add(0, goal), map_pair(function, left_out)));
    if (*is_found == NONE)
        *is_found = find_detour(reaching, function, points, left_out);
    return *is_found;
}
