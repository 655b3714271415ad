// Null pointers that the program itself makes, and allocations that it does not test.
#ifndef PTRLINT_ANALYSIS_DOMAINS_NULL_H
#define PTRLINT_ANALYSIS_DOMAINS_NULL_H

#include "analysis/engine/domain.h"

extern const Domain null_domain;

// An attribute's `origin` says where the function came to have the null, and its `tag` is a NullCause. For a
// test, the trace has the successor in place of an operand, and `event` says where the pointer came from.
enum {
    NULL_WRITTEN = 1,
    NULL_TESTED,
    NULL_RETURNED,  // by a callee, as its result or through a parameter
    NULL_UNCHECKED, // the result of an allocation or a lookup, which may be null
    NULL_DECLARED,  // an object or a block, in a parameter that is declared nullable
    NULL_SHORTAGE,  // of the number 0: some allocation of memory has failed on this path
};

// What made the function that has a null choose it.
typedef enum {
    CAUSE_ALWAYS,
    CAUSE_SEARCH,     // a loop has come to its end
    CAUSE_ARGUMENT,   // what the caller gave, or what is in its memory: an index, an empty list
    CAUSE_FAILURE,    // something that only the function could know
    CAUSE_CONVENTION, // a test that is made as a matter of form: a macro's, or that of `[super init]`
    CAUSE_NO_CASE,    // a number is none of those that are listed for it
} NullCause;

enum { NULL_IS_CERTAIN = 1 << 0 }; // the callee has no other result for these arguments

typedef enum {
    NULL_DEREFERENCE,
    NULL_FORBIDDEN, // it is an argument or a result that must not be null
    NULL_NOT_TESTED,
} NullFault;

// Whether an untested result is that of a library's search, such as `getenv`, and not of an allocation.
bool null_is_from_lookup(const Trace *origin);

#endif
