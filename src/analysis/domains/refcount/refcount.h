// Objects whose references are counted. Each reference that a function owns must end up released, in a field
// that owns it, or in a result that the caller expects to own; and each of those needs one.
#ifndef PTRLINT_ANALYSIS_DOMAINS_REFCOUNT_REFCOUNT_H
#define PTRLINT_ANALYSIS_DOMAINS_REFCOUNT_REFCOUNT_H

#include "analysis/engine/path.h"

extern const Domain refcount_domain;

// How a collection keeps an element that the path has only fetched from it.
extern const Keep refcount_element;

// An attribute's state says where the function has got the object, and its `origin` is that place. Its
// `event` is the last of what has happened to the count since.
enum {
    FROM_RESULT = 1, // `offset` is the symbol of the receiver, if there is one
    FROM_OUTPUT,     // a call has left it where an operand points
    FROM_ENUMERATION,
    FROM_PARAMETER,
    FROM_FIELD, // or from a global; `tag` is the PlaceKey
};

// An attribute's `counts`.
enum {
    COUNT_OWNED,     // by the code, in hand or in a field
    COUNT_MANAGED,   // by ARC
    COUNT_AT_START,  // what COUNT_OWNED was at the origin
    COUNT_OWNERSHIP, // the Ownership that it came with
};

enum {
    IS_BORROWED = 1 << 0, // it came from an owner that is not followed
    IS_SHARED = 1 << 1,   // it went to one
    IS_POOLED = 1 << 2,
    IS_DRAINED = 1 << 3,
    IS_FREED = 1 << 4,
    IS_LENT = 1 << 5,        // to work that has yet to run
    HAS_PARTS_KEPT = 1 << 6, // an element of it has an owner of its own
    IS_USED = 1 << 7,
    IS_STORED = 1 << 8,
    IS_UNREACHABLE = 1 << 9,
    IS_UNTRACKED = 1 << 10,  // something unknown may have it, so the count means nothing
    IS_OPTIONAL = 1 << 11,   // it came with a reference that the function may give up, but need not
    IS_UNJUDGED = 1 << 12,   // it is followed only for the sake of the callers
    AWAITS_EFFECT = 1 << 13, // the current call changes who holds it, so its summary must say how
};

// The `kind` of an event's trace.
typedef enum {
    REF_RETAIN,
    REF_RELEASE,
    REF_AUTORELEASE,
    REF_HAND_OVER, // to a callee that consumes it
    REF_FREE,
    REF_DRAIN,
    REF_REMOVE,  // from the collection that owned it
    REF_REPLACE, // in a field
    REF_DISCARD, // with the memory that holds it
    REF_LEND,    // `inner` is its use in the work that runs later
    REF_THROW,
    REF_CALL, // `inner` is the last of the callee's events
} RefEvent;

enum { REFS_GIVEN_UP = 1 << REF_RELEASE | 1 << REF_AUTORELEASE | 1 << REF_HAND_OVER };

typedef enum {
    FAULT_RELEASED,         // without a reference
    FAULT_USED,             // when it has no owner left
    FAULT_USED_AS_ARGUMENT, // likewise, if the method's argument is the object that a field held
    FAULT_FREED_WHILE_LENT,
    FAULT_POOLED_WHILE_LENT, // the function has left it to its pool alone
    FAULT_RETURNED_DEAD,
    FAULT_RETURNED_PART,
    FAULT_LEFT_DEAD,   // in a holder that does not own it
    FAULT_LEFT_POOLED, // likewise
    FAULT_LEFT_UNPAID, // in a holder that will release it
    FAULT_SURPLUS,
    FAULT_SURPLUS_IN_LOOP,
    FAULT_SURPLUS_ON_THROW,
    // Whether these two are faults depends on what the function's callers expect.
    FAULT_RETURNED_OWNED,
    FAULT_RETURNED_UNOWNED,
    // No fault: some path has given up the references from this retain, or from this origin.
    FAULT_NONE,
} RefFault;

// Returns the latest event whose kind has its bit in a set, or null. With `is_deep`, those in callees count.
const Trace *refcount_find_event(const Trace *events, uint32_t kinds, bool is_deep);

// Returns what the callers of a function get as its result. The summary may be null.
Ownership refcount_result(const Facts *facts, const Function *function, const PathSummary *summary);

#endif
