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
    // ownership/answers.h has the answers to the rest.
    QUERY_FIELD,    // how the field `key` holds its object
    QUERY_USE,      // whether a function gets at that field
    QUERY_CHANGE,   // whether its call `value` may change that field
    QUERY_HANDLING, // what that call's bodies do with its operand `number`
    QUERY_BARE,     // whether its `value` is a collection that does not retain its elements
    QUERY_POOL,     // how it stands to autorelease pools
    QUERY_INPUT,    // who owns its input `number`
    QUERY_RESULT,   // who owns its result, if its paths return the set of ownerships `number`
} QueryKind;

typedef struct {
    uint32_t kind, subject;         // a QueryKind, and a function or an entity
    uint32_t access, key, left_out; // as the functions of accesses.h take them
    uint32_t value, number;
} Query;

typedef VECTOR(Query) QueryList;

typedef struct {
    Arena arena;
    Map seen;
    QueryList list;
} Queries;

#endif
