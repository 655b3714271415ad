// Memory, streams and descriptors that must be given back exactly once.
#ifndef PTRLINT_ANALYSIS_DOMAINS_HEAP_H
#define PTRLINT_ANALYSIS_DOMAINS_HEAP_H

#include "analysis/engine/summary.h"

extern const Domain heap_domain;

// An attribute's `origin` is the allocation, if that was seen, and its `tag` is the allocator's family.
enum {
    HEAP_OWNED = 1, // the path must free it or hand it on; `event` is the last time that it lost a holder
    HEAP_ESCAPED,   // code out of view may do that
    HEAP_FREED,     // `event` says where, and `offset` how far into the object the pointer was
    HEAP_LEAKED,    // nothing holds it, which matters unless the process is about to end
    HEAP_TRANSIENT, // a pointer into a library's object, which some later calls on that object free
};

enum {
    HEAP_IS_RESOURCE = 1 << 0,
    HEAP_HOLDER_FREED = 1 << 1, // in `event`. With neither this nor the next, the holder was overwritten.
    HEAP_DECLINED = 1 << 2,     // `event` is a call that might have taken it over
    HEAP_FREES_PARTS = 1 << 3,
    HEAP_MAY_HAVE_MOVED =
        1 << 4, // a callee frees and replaces it only when it has to, as when a buffer grows
    HEAP_IS_FAR_FETCHED = 1 << 5,   // a callee has reached it through memory, and frees it on only some paths
    HEAP_IS_STATIC = 1 << 6,        // it is a library's own
    HEAP_RARELY_MOVES = 1 << 7,     // a buffer has been replaced on conditions in several callees
    HEAP_IS_BELIEVED = 1 << 8,      // only other callers show that it must be freed
    HEAP_WAS_LENT = 1 << 9,         // the engine has lost sight of it in a call that takes nothing over
    HEAP_IS_VOUCHED_FOR = 1 << 10,  // only a later free in the same function says that the call does not
    HEAP_IS_ERROR = 1 << 11,        // as in an Allocator
    HEAP_MAY_BE_UNSET = 1 << 12,    // such an error, until the path uses it or finds it not to be null
    HEAP_WAS_LISTED = 1 << 13,      // when it was freed, it was still on a list of the caller's
    HEAP_IS_USED_BY_PART = 1 << 14, // in a violation: through a pointer into it that a call has given
    HEAP_IS_ADOPTED = 1 << 15,      // it has escaped to a library that will free it, in `event`
    HEAP_IS_VALUE = 1 << 16,        // as in an Allocator
};

typedef enum {
    HEAP_USE_AFTER_FREE,
    HEAP_DOUBLE_FREE,
    HEAP_LEFT_DANGLING, // the violation's `holding` says in what
    HEAP_LEAK_AT_RETURN,
    HEAP_LEAK_IN_LOOP,
    HEAP_FREE_OF_STACK,
    HEAP_FREE_OF_STATIC,
    HEAP_FREE_OF_INTERIOR,
    HEAP_WRONG_DEALLOCATOR,
} HeapFault;

static inline bool heap_is_leak(const Violation *violation)
{
    return violation->kind == HEAP_LEAK_AT_RETURN || violation->kind == HEAP_LEAK_IN_LOOP;
}

// Returns the effect by which a case of a summary leaves a symbol in some state, or null.
const Attribute *heap_effect_on(const SummaryCase *one, SymId symbol, uint16_t state);

#endif
