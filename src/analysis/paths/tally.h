// The references to a counted object at one point of one path, and how they came about.
#ifndef PTRLINT_ANALYSIS_PATHS_TALLY_H
#define PTRLINT_ANALYSIS_PATHS_TALLY_H

#include "analysis/paths/terms.h"

typedef enum {
    DEED_BIRTH,
    DEED_RETAIN,
    DEED_RELEASE,
    DEED_AUTORELEASE,
    DEED_HAND_OVER, // to a callee that consumes it
    DEED_FREE,
    DEED_DRAIN,
    DEED_REMOVE,  // from the collection that owned it
    DEED_REPLACE, // in a field
    DEED_DISCARD, // with the memory that holds it
    DEED_LEND,    // to a block that runs later; `inner` is its use there
    DEED_THROW,
    DEED_USE,
    DEED_CALL, // `inner` is what the callee did
} DeedKind;

// Deeds are listed from the latest back, so that the paths of a fork share their past.
typedef struct Deed {
    uint8_t kind; // a DeedKind
    int8_t owned; // afterwards
    bool is_by_arc;
    uint32_t operand;
    Point point;
    const struct Deed *earlier, *inner;
} Deed;

enum {
    TALLY_BORN = 1 << 0,
    TALLY_BORROWED = 1 << 1, // it came from an owner that is not followed
    TALLY_SHARED = 1 << 2,   // it went to one
    TALLY_POOLED = 1 << 3,
    TALLY_DRAINED = 1 << 4,
    TALLY_FREED = 1 << 5,
    TALLY_LENT = 1 << 6,
    TALLY_PARTS_KEPT = 1 << 7, // an element of it has an owner of its own
    TALLY_USED = 1 << 8,
    TALLY_THROWING = 1 << 9,
    TALLY_OUT_OF_REACH = 1 << 10, // no variable has it any more
    TALLY_UNTRACKED = 1 << 11,    // something unknown may have it, so the count means nothing
};

typedef struct {
    int8_t owned;   // by the code, in hand or in a field
    int8_t managed; // by ARC
    uint16_t flags;
    TermId pooled_at; // how many terms there were when it was autoreleased; an older pool's end drains it
    const Deed *deeds;
} Tally;

// Returns a number that is alike for tallies that will fare alike.
static inline uint32_t tally_key(const Tally *tally)
{
    return (uint32_t)tally->flags << 16 | (uint32_t)(uint8_t)tally->owned << 8 | (uint8_t)tally->managed;
}

#endif
