// Tarjan's algorithm for strongly connected components, and fixed points over them.
#include "analysis/program/sccs.h"

typedef struct {
    Arena *arena;
    const Indices *edges;
    Sccs sccs;
    Indices open;        // visited, and not yet in an SCC
    Indices finished;    // those of them whose visits have ended, in that order
    uint32_t *positions; // by function, in `open`
} Search;

// Returns the lowest position in `open` that the function reaches.
static uint32_t visit(Search *search, FunctionId id)
{
    uint32_t position = vector_push(search->arena, &search->open, id);
    uint32_t lowest = search->positions[id] = position;
    vector_each (const FunctionId, next, &search->edges[id]) {
        if (search->sccs.scc_of[*next] != NONE)
            continue;
        uint32_t reached = search->positions[*next] == NONE ? visit(search, *next) : search->positions[*next];
        lowest = reached < lowest ? reached : lowest;
    }
    vector_push(search->arena, &search->finished, id);
    if (lowest < position)
        return lowest;
    // In this order most callees come before their callers, so a fixed point takes fewer rounds.
    uint32_t count = search->open.count - position;
    search->open.count -= count;
    search->finished.count -= count;
    Indices members = {
        arena_copy(search->arena, search->finished.items + search->finished.count, count, sizeof id), count,
        count};
    vector_each (const FunctionId, member, &members)
        search->sccs.scc_of[*member] = search->sccs.members.count;
    vector_push(search->arena, &search->sccs.members, members);
    return NONE;
}

Sccs sccs_find(Arena *arena, const Indices *edges, uint32_t count)
{
    Search search = {
        .arena = arena,
        .edges = edges,
        .sccs = {.scc_of = vector_of_none(arena, count), .is_recursive = arena_array(arena, bool, count)},
        .positions = vector_of_none(arena, count)};
    for (FunctionId id = 0; id < count; id++)
        if (search.positions[id] == NONE)
            visit(&search, id);
    for (FunctionId id = 0; id < count; id++)
        vector_each (const FunctionId, next, &edges[id])
            search.sccs.is_recursive[id] |= search.sccs.scc_of[*next] == search.sccs.scc_of[id];
    return search.sccs;
}

Agenda sccs_agenda(Arena *arena, const Sccs *sccs, const Program *program)
{
    return (Agenda){arena, sccs, program, .is_pending = arena_array(arena, bool, program->functions.count)};
}

static void schedule(Agenda *agenda, FunctionId id)
{
    if (!agenda->is_pending[id])
        vector_push(agenda->arena, &agenda->pending, id);
    agenda->is_pending[id] = true;
}

void sccs_solve_one(Agenda *agenda, uint32_t scc, Update *update, void *context)
{
    agenda->pending.count = 0;
    vector_each (const FunctionId, member, &agenda->sccs->members.items[scc])
        schedule(agenda, *member);
    for (uint32_t next = 0; next < agenda->pending.count; next++) {
        FunctionId id = agenda->pending.items[next];
        const Function *function = &agenda->program->functions.items[id];
        agenda->is_pending[id] = false;
        if (!update(context, function) || !agenda->sccs->is_recursive[id])
            continue;
        vector_each (const FunctionId, dependent, &function->dependents)
            if (agenda->sccs->scc_of[*dependent] == scc)
                schedule(agenda, *dependent);
    }
}

void sccs_solve(const Sccs *sccs, const Program *program, Update *update, void *context)
{
    Arena arena = {0};
    Agenda agenda = sccs_agenda(&arena, sccs, program);
    for (uint32_t scc = 0; scc < sccs->members.count; scc++)
        sccs_solve_one(&agenda, scc, update, context);
    arena_free(&arena);
}
