// Tarjan's algorithm for strongly connected components.
#include "analysis/groups.h"

typedef struct {
    Arena *arena;
    const Program *program;
    Groups groups;
    Indices open;        // visited, and not yet in a group
    uint32_t *positions; // by routine, in `open`
} Search;

// Returns the lowest position in `open` that the routine reaches.
static uint32_t visit(Search *search, RoutineId id)
{
    uint32_t position = vector_push(search->arena, &search->open, id);
    uint32_t lowest = search->positions[id] = position;
    vector_each (const RoutineId, next, &search->program->routines.items[id].dependencies) {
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

Groups groups_find(Arena *arena, const Program *program)
{
    Search search = {.arena = arena,
                     .program = program,
                     .groups = {.group_of = vector_of_none(arena, program->routines.count)},
                     .positions = vector_of_none(arena, program->routines.count)};
    for (RoutineId id = 0; id < program->routines.count; id++)
        if (search.positions[id] == NONE)
            visit(&search, id);
    return search.groups;
}
