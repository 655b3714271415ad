// The objects of one routine, and the strong references that it makes between them, on any path.
#ifndef PTRLINT_ANALYSIS_OWNERS_GRAPH_H
#define PTRLINT_ANALYSIS_OWNERS_GRAPH_H

#include "analysis/conventions.h"
#include "analysis/origins.h"
#include "analysis/owners/rings.h"

typedef uint32_t NodeId; // in its graph

typedef enum {
    LINK_FIELD,
    LINK_PROPERTY, // whose accessors cannot be seen
    LINK_ELEMENT,
    LINK_CAPTURE,
    LINK_VARIABLE, // __block
    LINK_SYSTEM,   // as from a timer to its target
    LINK_OTHER,    // memory of which nothing is known
} LinkKind;

// One way in which an object refers to another.
typedef struct {
    LinkKind kind;
    bool is_strong;
    bool is_found; // by reading, and not made here
    uint32_t key;  // tells apart the links of one kind from one object
    const char *name;
    const Keep *keep;
    Point point;
} Link;

typedef VECTOR(Link) Links;

// An object that the routine is given or makes, or that it finds by a link from a parent.
typedef struct {
    NodeId parent;
    Link link;
    ValueId value;
} Node;

typedef struct {
    NodeId from, to;
    ValueId made_at; // or NONE when it is only found
    Links links;     // several, when a callee makes it by way of objects of its own
} Edge;

typedef VECTOR(Edge) Edges;

enum { MOST_LINKS = 8 };

typedef struct Graph {
    Owners *owners;
    const Routine *routine;
    VECTOR(Node) nodes;
    Edges edges;
    Map by_value, by_link;
    NodeId result;
    Edges exported; // between the nodes that callers know
    bool is_complete;
    Rings rings;
} Graph;

// nodes.c
// Returns the node of the object that a value is, or NONE for null and for constants.
NodeId nodes_of(Graph *graph, ValueId value);
// Returns what a node of a callee's graph is for the caller; NONE when that cannot be told.
NodeId nodes_import(Graph *graph, ValueId call, const Graph *callee, NodeId node);
// Returns the slot of the __block variable that an access is of, or NONE.
ValueId nodes_block_variable(const Function *function, ValueId access);
Link nodes_field_link(const Graph *graph, PlaceKey key, ValueId value);
Link nodes_property_link(const Graph *graph, ValueId send);
bool nodes_is_block(const Graph *graph, NodeId node);

// graph.c
Graph *graph_of(Owners *owners, const Routine *routine);
// Returns the finished graph of the one routine that a call runs, or null.
const Graph *graph_of_callee(const Graph *graph, ValueId call);
// Returns a shortest way between two nodes as indices of edges, or sets `is_found` to false.
Indices graph_find_way(Arena *arena, const Graph *graph, NodeId from, NodeId to, bool *is_found);

// rings.c
void rings_search(Graph *graph);

// breaks.c: whether the program undoes a link while its objects are alive. `home` is the field that leads to
// it.
bool breaks_link(Owners *owners, const Link *link, PlaceKey home);

#endif
