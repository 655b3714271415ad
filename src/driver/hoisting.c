#include "driver/hoisting.h"

#include "driver/include_graph.h"
#include "driver/prefix_choice.h"

// With fewer sources of the same flags, it does not pay to find out what they include.
enum { FEWEST_IMPORTERS = 8 };

typedef struct {
    const Importer *importer;
    Indices headers;
    int64_t saved; // by what it shares already
} User;

// All that the users of one header have in common.
typedef struct {
    Indices users;
    Indices headers;
    int64_t weight;
} Candidate;

typedef struct {
    const IncludeGraph *graph;
    VECTOR(User) users;
    VECTOR(Candidate) candidates;
} Chooser;

static int64_t weigh(const IncludeGraph *graph, const Indices *headers)
{
    uint64_t weight = 0;
    vector_each (const uint32_t, header, headers)
        weight += graph->headers.items[*header].size;
    return (int64_t)weight;
}

static Candidate intersect(const Chooser *chooser, Indices users)
{
    Arena *arena = chooser->graph->arena;
    uint32_t *tally = arena_array(arena, uint32_t, chooser->graph->headers.count);
    vector_each (const uint32_t, user, &users)
        vector_each (const uint32_t, header, &chooser->users.items[*user].headers)
            tally[*header]++;
    Indices common = {0};
    vector_each (const uint32_t, header, &chooser->users.items[users.items[0]].headers)
        if (tally[*header] == users.count)
            vector_push(arena, &common, *header);
    return (Candidate){users, common, weigh(chooser->graph, &common)};
}

// Most headers come in groups that have the same users.
static void find_candidates(Chooser *chooser)
{
    Arena *arena = chooser->graph->arena;
    Indices *users_of = arena_array(arena, Indices, chooser->graph->headers.count);
    for (uint32_t user = 0; user < chooser->users.count; user++)
        vector_each (const uint32_t, header, &chooser->users.items[user].headers)
            vector_push(arena, &users_of[*header], user);
    Map is_met = {0};
    for (const Indices *users = users_of; users < users_of + chooser->graph->headers.count; users++)
        if (users->count >= PREFIX_FEWEST_USERS &&
            map_add(arena, &is_met, map_hash(users->items, users->count * sizeof *users->items)))
            vector_push(arena, &chooser->candidates, intersect(chooser, *users));
}

// A source pays for the replay, which is a tenth of a parse or so.
static int64_t worth_of(const Candidate *candidate)
{
    return candidate->weight - candidate->weight / 10 - PREFIX_LOAD_COST;
}

static int64_t saving_of(const Candidate *candidate, const User *user)
{
    return worth_of(candidate) > user->saved ? worth_of(candidate) - user->saved : 0;
}

// A hoisted parse must also be transcribed, and may not suit all its users, so it is charged twice.
static const Candidate *find_best(const Chooser *chooser)
{
    const Candidate *best = NULL;
    int64_t most = 0;
    vector_each (const Candidate, candidate, &chooser->candidates) {
        int64_t profit = -prefix_choice_cost(2 * candidate->weight);
        vector_each (const uint32_t, user, &candidate->users)
            profit += saving_of(candidate, &chooser->users.items[*user]);
        best = profit > most ? candidate : best;
        most = profit > most ? profit : most;
    }
    return best;
}

static Hoist take(const Chooser *chooser, const Candidate *candidate)
{
    const IncludeGraph *graph = chooser->graph;
    Hoist hoist = {0};
    vector_each (const uint32_t, header, &candidate->headers)
        if (graph->headers.items[*header].import)
            vector_push(graph->arena, &hoist.directives, graph->headers.items[*header].import);
    vector_each (const uint32_t, index, &candidate->users) {
        User *user = &chooser->users.items[*index];
        if (saving_of(candidate, user)) {
            vector_push(graph->arena, &hoist.users, user->importer);
            user->saved = worth_of(candidate);
        }
    }
    return hoist;
}

static void choose_for(const IncludeGraph *graph, const ImporterList *importers, Hoists *hoists)
{
    Chooser chooser = {.graph = graph};
    vector_each (const Importer *const, importer, importers) {
        Indices shared = include_graph_reach(graph, &(*importer)->shared);
        vector_push(graph->arena, &chooser.users,
                    (User){*importer, include_graph_reach(graph, &(*importer)->imports.directives),
                           weigh(graph, &shared)});
    }
    find_candidates(&chooser);
    for (const Candidate *best = NULL; (best = find_best(&chooser));)
        vector_push(graph->arena, hoists, take(&chooser, best));
}

typedef VECTOR(ImporterList) Groups;

static Groups group_by_flags(Arena *arena, const Importer *importers, uint32_t count)
{
    Groups groups = {0};
    Map index_of_flags = {0};
    for (const Importer *importer = importers; importer < importers + count; importer++) {
        uint32_t *index = map_at(arena, &index_of_flags, frontend_mix_flags(0, importer->compilation));
        if (*index >= groups.count)
            *index = vector_push(arena, &groups, (ImporterList){0});
        vector_push(arena, &groups.items[*index], importer);
    }
    uint32_t kept = 0;
    vector_each (const ImporterList, group, &groups)
        if (group->count >= FEWEST_IMPORTERS)
            groups.items[kept++] = *group;
    groups.count = kept;
    return groups;
}

Hoists hoisting_choose(Arena *arena, const Importer *importers, uint32_t count, WorkerLimits limits)
{
    Groups groups = group_by_flags(arena, importers, count);
    IncludeGraph *graphs = arena_array(arena, IncludeGraph, groups.count);
    for (uint32_t index = 0; index < groups.count; index++) {
        graphs[index] = (IncludeGraph){arena, .compilation = groups.items[index].items[0]->compilation};
        vector_each (const Importer *const, importer, &groups.items[index]) {
            include_graph_ask(&graphs[index], &(*importer)->imports.directives);
            include_graph_ask(&graphs[index], &(*importer)->shared);
        }
    }
    include_graph_build(graphs, groups.count, limits);
    Hoists hoists = {0};
    for (uint32_t index = 0; index < groups.count; index++)
        choose_for(&graphs[index], &groups.items[index], &hoists);
    return hoists;
}
