#include "checks/clusters.h"

#include "checks/path_check.h"

#include <string.h>

// A function with many leaks has no clean-up to speak of, and that is one thing to mend.
static uint64_t function_of(const Violation *violation)
{
    return (uintptr_t)violation->at->function;
}

// Where many locals would get out by one store, it is more likely that the callee has been misread, and
// otherwise that the callee is the one to mend.
static uint64_t store_of(const Violation *violation)
{
    return path_check_place(violation->holding.link ? trace_innermost(violation->holding.link->trace)
                                                    : violation->at);
}

const Clustering clusters_of_leaks = {function_of, .fewest = 5};
const Clustering clusters_of_escapes = {store_of, .fewest = 8};

void clusters_add_last(Clusters *clusters, const Violation *violation)
{
    if (!clusters->rule || vector_last(&clusters->findings->list).is_harmless)
        return;
    uint32_t *index = map_at(clusters->arena, &clusters->by_key, clusters->rule->key_of(violation));
    if (*index == NONE)
        *index = vector_push(clusters->arena, &clusters->groups, (Indices){0});
    vector_push(clusters->arena, &clusters->groups.items[*index], clusters->findings->list.count - 1);
}

static bool is_before(Location left, Location right)
{
    int order = strcmp(left.path, right.path);
    return order ? order < 0 : map_pair(left.line, left.column) < map_pair(right.line, right.column);
}

static void thin_out(Findings *findings, const Indices *group)
{
    Finding *first = &findings->list.items[group->items[0]];
    vector_each (const uint32_t, index, group)
        if (is_before(findings->list.items[*index].location, first->location))
            first = &findings->list.items[*index];
    vector_each (const uint32_t, index, group)
        findings->list.items[*index].is_harmless = &findings->list.items[*index] != first;
    diagnostic_add(findings->arena, &first->witness, first->location,
                   "%u more like this are notes, which --extend-select=%s lists", group->count - 1,
                   first->rule->name);
}

void clusters_thin_out(const Clusters *clusters)
{
    vector_each (const Indices, group, &clusters->groups)
        if (group->count >= clusters->rule->fewest)
            thin_out(clusters->findings, group);
}
