// Which parts of the program some checks have looked at, so that their results can be kept until one changes.
#ifndef PTRLINT_ANALYSIS_READS_H
#define PTRLINT_ANALYSIS_READS_H

#include "support/map.h"

typedef enum {
    READ_BODY,    // of a routine, with what its calls may run
    READ_SUMMARY, // of a routine, with its inputs
    READ_CALLERS, // of a routine, and its other dependents
    READ_CONE,    // what a routine and all that it depends on access
    READ_ENTITY,
    READ_KIND_COUNT
} ReadKind;

typedef struct {
    Arena *arena;
    uint8_t *kinds; // by routine or entity: a bit for each
    Indices ids;    // those with any
    Map is_place_read;
    VECTOR(uint64_t) places; // each a kind of access and a key
} Reads;

// With no `reads`, nothing is being noted.
static inline void reads_note(Reads *reads, ReadKind kind, uint32_t id)
{
    if (!reads)
        return;
    if (!reads->kinds[id])
        vector_push(reads->arena, &reads->ids, id);
    reads->kinds[id] |= (uint8_t)(1U << kind);
}

#endif
