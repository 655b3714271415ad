// Finds the rings in a routine's graph, and names their links.
#include "analysis/owners/graph.h"

typedef struct {
    Graph *graph;
    Arena *scratch;
    Indices edges; // around the ring
    Links links;
} Candidate;

static const Edge *edge_at(const Candidate *candidate, uint32_t position)
{
    return &candidate->graph->edges.items[candidate->edges.items[position]];
}

static bool may_precede(Arena *scratch, const Function *function, ValueId first, ValueId second)
{
    bool *is_before = arena_array(scratch, bool, function->blocks.count);
    function_mark_blocks_before(function, function_at(function, second)->block, is_before);
    return function_at(function, first)->block == function_at(function, second)->block ||
           is_before[function_at(function, first)->block];
}

// An object that was found in a field is no longer there once the routine has stored another.
static bool is_displaced(const Graph *graph, const Edge *found)
{
    vector_each (const Edge, other, &graph->edges)
        if (other->from == found->from && other->made_at != NONE &&
            other->made_at > graph->nodes.items[found->to].value &&
            other->links.items[0].kind <= LINK_PROPERTY &&
            other->links.items[0].key == found->links.items[0].key)
            return true;
    return false;
}

// Whether one path can make all the edges, the first of which is the latest.
static bool can_coexist(const Candidate *candidate)
{
    for (uint32_t position = 1; position < candidate->edges.count; position++) {
        const Edge *edge = edge_at(candidate, position);
        if (edge->made_at == NONE ? is_displaced(candidate->graph, edge)
                                  : edge->made_at > edge_at(candidate, 0)->made_at ||
                                        !may_precede(candidate->scratch, candidate->graph->routine->function,
                                                     edge->made_at, edge_at(candidate, 0)->made_at))
            return false;
    }
    return true;
}

static const Link *system_link(const Candidate *candidate)
{
    vector_each (const Link, link, &candidate->links)
        if (link->kind == LINK_SYSTEM)
            return link;
    return NULL;
}

// To forget a timer does not stop it, so what leads to the system's link does not count.
static bool is_broken(const Candidate *candidate)
{
    const Link *system = system_link(candidate);
    for (uint32_t index = 0; index < candidate->links.count; index++) {
        const Link *link = &candidate->links.items[index];
        const Link *before =
            &candidate->links.items[(index + candidate->links.count - 1) % candidate->links.count];
        if ((!system || link == system) &&
            breaks_link(candidate->graph->owners, link, before->kind <= LINK_PROPERTY ? before->key : 0))
            return true;
    }
    return false;
}

// A ring that a callee closes by itself comes round again in each of its callers.
static bool is_new(const Candidate *candidate)
{
    const Link *system = system_link(candidate);
    uint64_t key = 0;
    vector_each (const Link, link, &candidate->links)
        key += link->is_found || (system && link != system) ? 0 : map_hash(&link->point, sizeof link->point);
    Owners *owners = candidate->graph->owners;
    uint32_t *finder = map_at(owners->arena, &owners->ring_keys, key);
    bool is_first = *finder == NONE;
    *finder = 0;
    return is_first;
}

static NodeId self_of(Graph *graph)
{
    uint32_t input = graph->routine->function->head.kind == FUNCTION_INSTANCE_METHOD
                         ? program_input_for(graph->routine, INPUT_SELF)
                         : NONE;
    return input == NONE ? NONE : nodes_of(graph, graph->routine->function->inputs.items[input].value);
}

static const char *label_of(const Link *link)
{
    if (link->kind == LINK_CAPTURE)
        return "block";
    return link->kind == LINK_ELEMENT ? "collection" : link->kind == LINK_SYSTEM ? "system" : link->name;
}

static const char *describe(const Owners *owners, const Link *link)
{
    const Routine *routine = facts_routine(owners->facts, link->point.routine);
    switch (link->kind) {
    case LINK_FIELD:
    case LINK_PROPERTY:
        return text_format(owners->arena,
                           link->is_found ? "'%s' owns the object that is read here"
                                          : "'%s' takes a strong reference here",
                           link->name);
    case LINK_ELEMENT:
        return link->is_found ? "a collection owns the element that is read here"
                              : text_format(owners->arena, "'%s' takes a strong reference here",
                                            program_callee_name(routine, link->point.value));
    case LINK_CAPTURE:
        return *link->name ? text_format(owners->arena, "the block captures '%s' strongly", link->name)
                           : "the block captures it strongly";
    case LINK_VARIABLE:
        return text_format(owners->arena, "under ARC, __block variable '%s' is a strong reference",
                           link->name);
    case LINK_SYSTEM:
    case LINK_OTHER:
        break;
    }
    return text_format(owners->arena, "'%s' holds it until '%s'",
                       program_callee_name(routine, link->point.value),
                       link->keep->until.count ? link->keep->until.items[0] : "the end");
}

// What makes a block capture an object may be far down in it, and as little as an instance variable's name.
static void add_captured_use(const Owners *owners, const Link *link, Witness *witness)
{
    const Routine *routine = facts_routine(owners->facts, link->point.routine);
    int64_t offset = 0;
    ValueId literal = function_strip_offsets(
        routine->function, function_operand(routine->function, link->point.value, 0), &offset);
    RoutineId body = origins_body(owners->facts, routine, literal);
    Indices loads = body == NONE
                        ? (Indices){0}
                        : origins_captured(owners->arena, facts_routine(owners->facts, body), offset);
    if (loads.count)
        vector_push(owners->arena, witness,
                    (Step){program_locate(facts_routine(owners->facts, body), loads.items[0], 0),
                           "because it is used here"});
}

static void add_links(const Graph *graph, const Edge *edge, Witness *witness)
{
    const Owners *owners = graph->owners;
    RoutineId id = facts_id(owners->facts, graph->routine);
    if (edge->made_at != NONE && edge->links.items[0].point.routine != id)
        vector_push(owners->arena, witness,
                    (Step){program_locate(graph->routine, edge->made_at, 0),
                           text_format(owners->arena, "'%s' is called here",
                                       program_callee_name(graph->routine, edge->made_at))});
    vector_each (const Link, link, &edge->links) {
        vector_push(
            owners->arena, witness,
            (Step){program_locate(facts_routine(owners->facts, link->point.routine), link->point.value, 0),
                   describe(owners, link)});
        if (link->kind == LINK_CAPTURE)
            add_captured_use(owners, link, witness);
    }
}

// The ring is told from `self`, if that is in it.
static void add_ring(const Candidate *candidate, uint32_t start, bool has_self)
{
    Graph *graph = candidate->graph;
    Arena *arena = graph->owners->arena;
    const Link *system = system_link(candidate);
    Ring ring = {.location = program_locate(graph->routine, edge_at(candidate, 0)->made_at, 0),
                 .ender = system && system->keep->until.count ? system->keep->until.items[0] : NULL};
    const char *first = has_self ? "self" : "object";
    Text outline = {0};
    text_append(arena, &outline, first);
    for (uint32_t step = 0; step < candidate->edges.count; step++) {
        const Edge *edge = edge_at(candidate, (start + step) % candidate->edges.count);
        add_links(graph, edge, &ring.witness);
        vector_each (const Link, link, &edge->links)
            text_append_format(arena, &outline, " -> %s", label_of(link));
    }
    text_append_format(arena, &outline, " -> %s", first);
    ring.outline = text_string(&outline);
    vector_push(arena, &graph->rings, ring);
}

static void consider(Graph *graph, uint32_t closing, NodeId goal, NodeId self)
{
    Arena scratch = {0};
    Candidate candidate = {.graph = graph, .scratch = &scratch};
    bool is_found = false;
    Indices way = graph_find_way(&scratch, graph, graph->edges.items[closing].to, goal, &is_found);
    vector_push(&scratch, &candidate.edges, closing);
    vector_each (const uint32_t, edge, &way)
        vector_push(&scratch, &candidate.edges, *edge);
    uint32_t start = 0;
    bool has_self = goal == self;
    for (uint32_t position = 0; is_found && position < candidate.edges.count; position++) {
        const Edge *edge = edge_at(&candidate, position);
        start = edge->from == self || (!has_self && edge->links.items[0].kind <= LINK_PROPERTY) ? position
                                                                                                : start;
        has_self |= edge->from == self;
        vector_each (const Link, link, &edge->links)
            vector_push(&scratch, &candidate.links, *link);
    }
    bool lives_on =
        (has_self || graph->routine->function->head.kind == FUNCTION_CLASS_METHOD) &&
        owners_has_trait(graph->owners, owners_class_of(graph->owners, graph->routine), CLASS_IS_SHARED);
    if (is_found && !lives_on && can_coexist(&candidate) && is_new(&candidate) && !is_broken(&candidate))
        add_ring(&candidate, start, has_self);
    arena_free(&scratch);
}

void rings_search(Graph *graph)
{
    NodeId self = graph->edges.count ? self_of(graph) : NONE;
    for (uint32_t index = 0; index < graph->edges.count; index++)
        if (graph->edges.items[index].made_at != NONE)
            consider(graph, index, graph->edges.items[index].from, self);
    // The system keeps its end alive by itself, so the object need not hold on to that.
    for (uint32_t index = 0; self != NONE && index < graph->edges.count; index++)
        if (graph->edges.items[index].links.items[0].kind == LINK_SYSTEM)
            consider(graph, index, self, self);
}

Rings rings_find(Owners *owners, const Routine *routine)
{
    return graph_of(owners, routine)->rings;
}
