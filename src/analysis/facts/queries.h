// What one exploration has asked about the rest of the program. While the answers stay the same, so does its
// result.
#ifndef PTRLINT_ANALYSIS_FACTS_QUERIES_H
#define PTRLINT_ANALYSIS_FACTS_QUERIES_H

#include "support/map.h"

typedef enum {
    QUERY_BODY,    // a function's code, and what its calls may run
    QUERY_SUMMARY, // of a function
    QUERY_ENTITY,  // a global's definition
    QUERY_POINTS,  // accesses_points
    QUERY_REACH,   // accesses_may_without
} QueryKind;

typedef struct {
    uint32_t kind, subject;         // a QueryKind, and a function or an entity
    uint32_t access, key, left_out; // as those two functions take them
} Query;

typedef struct {
    Arena arena;
    Map seen;
    VECTOR(Query) list;
} Queries;

#endif
