// Tarjan's algorithm for strongly connected components, and fixed points over them.
#include "analysis/groups.h"

typedef struct {
    Arena *arena;
    const Indices *edges;
    Groups groups;
    Indices open;        // visited, and not yet in a group
    uint32_t *positions; // by routine, in `open`
} Search;

// Returns the lowest position in `open` that the routine reaches.
static uint32_t visit(Search *search, RoutineId id)
{
    uint32_t position = vector_push(search->arena, &search->open, id);
    uint32_t lowest = search->positions[id] = position;
    vector_each (const RoutineId, next, &search->edges[id]) {
        if (search->groups.group_of[*next] != NONE)
            continue;
        uint32_t reached = search->positions[*next] == NONE ? visit(search, *next) : search->positions[*next];
        lowest = reached < lowest ? reached : lowest;
    }
    if (lowest < position)
        return lowest;
    Indices members = {0};
    while (search->open.count > position) {
        RoutineId member = vector_pop(&search->open);
        search->groups.group_of[member] = search->groups.members.count;
        vector_push(search->arena, &members, member);
    }
    vector_push(search->arena, &search->groups.members, members);
    return NONE;
}

Groups groups_find(Arena *arena, const Indices *edges, uint32_t count)
{
    Search search = {
        .arena = arena,
        .edges = edges,
        .groups = {.group_of = vector_of_none(arena, count), .is_recursive = arena_array(arena, bool, count)},
        .positions = vector_of_none(arena, count)};
    for (RoutineId id = 0; id < count; id++)
        if (search.positions[id] == NONE)
            visit(&search, id);
    for (RoutineId id = 0; id < count; id++)
        vector_each (const RoutineId, next, &edges[id])
            search.groups.is_recursive[id] |= search.groups.group_of[*next] == search.groups.group_of[id];
    return search.groups;
}

typedef struct {
    Arena arena;
    bool *is_pending; // by routine
    Indices pending;
} Agenda;

static void schedule(Agenda *agenda, RoutineId id)
{
    if (!agenda->is_pending[id])
        vector_push(&agenda->arena, &agenda->pending, id);
    agenda->is_pending[id] = true;
}

void groups_solve(const Groups *groups, const Program *program, Update *update, void *context)
{
    Agenda agenda = {0};
    agenda.is_pending = arena_array(&agenda.arena, bool, program->routines.count);
    for (uint32_t group = 0; group < groups->members.count; group++) {
        agenda.pending.count = 0;
        vector_each (const RoutineId, member, &groups->members.items[group])
            schedule(&agenda, *member);
        for (uint32_t next = 0; next < agenda.pending.count; next++) {
            const Routine *routine = &program->routines.items[agenda.pending.items[next]];
            agenda.is_pending[agenda.pending.items[next]] = false;
            if (!update(context, routine))
                continue;
            vector_each (const RoutineId, dependent, &routine->dependents)
                if (groups->group_of[*dependent] == group)
                    schedule(&agenda, *dependent);
        }
    }
    arena_free(&agenda.arena);
}
