#include "checks/clusters.h"

#include "checks/diagnostic.h"

#include <string.h>

void clusters_add_last(Clusters *clusters, const Violation *violation)
{
    if (!clusters->rule.key_of || vector_last(&clusters->findings->list).is_harmless)
        return;
    uint32_t *index = map_at(clusters->arena, &clusters->by_key, clusters->rule.key_of(violation));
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
        if (group->count >= clusters->rule.fewest)
            thin_out(clusters->findings, group);
}
