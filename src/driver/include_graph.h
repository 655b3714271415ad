// Which headers include which, as the preprocessor finds when it reads all that some sources name.
#ifndef PTRLINT_DRIVER_INCLUDE_GRAPH_H
#define PTRLINT_DRIVER_INCLUDE_GRAPH_H

#include "driver/workers.h"
#include "frontend/frontend.h"

typedef struct {
    uint64_t size;
    const char *import; // a directive that imports it from any folder; null if it is only ever included
    Indices included;
} IncludedHeader;

// It is of one set of flags, and starts with only its first two fields set.
typedef struct {
    Arena *arena;
    const Compilation *compilation; // any that has those flags
    Strings directives;
    NameMap line_of_directive; // from 0
    uint32_t *header_of_line;  // or NONE
    VECTOR(IncludedHeader) headers;
} IncludeGraph;

// Adds directives to those that will be read.
void include_graph_ask(IncludeGraph *graph, const Strings *directives);

// Reads them, for each graph in a worker. A graph whose worker fails has no headers.
void include_graph_build(IncludeGraph *graphs, uint32_t count, WorkerLimits limits);

// Returns the headers that some of those directives lead to, each before those that it includes. A source may
// differ, by a macro of its own.
Indices include_graph_reach(const IncludeGraph *graph, const Strings *directives);

#endif
