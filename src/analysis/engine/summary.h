// What a function does, in terms of what its caller knows. A summary depends only on the function's body, its
// callees' summaries, the models and the limits.
#ifndef PTRLINT_ANALYSIS_ENGINE_SUMMARY_H
#define PTRLINT_ANALYSIS_ENGINE_SUMMARY_H

#include "analysis/engine/domain.h"
#include "analysis/engine/ranges.h"

// A set of keys that may seem to hold some more than were put in.
typedef struct {
    uint64_t words[FIELD_SET_BITS / 64];
} FieldSet;

static inline void field_set_add(FieldSet *set, CellKey key)
{
    set->words[key % FIELD_SET_BITS / 64] |= (uint64_t)1 << key % 64;
}

static inline bool field_set_has(const FieldSet *set, CellKey key)
{
    return set->words[key % FIELD_SET_BITS / 64] >> key % 64 & 1;
}

static inline bool field_set_is_empty(const FieldSet *set)
{
    uint64_t bits = 0;
    for (size_t index = 0; index < COUNT_OF(set->words); index++)
        bits |= set->words[index];
    return !bits;
}

static inline void field_set_unite(FieldSet *set, const FieldSet *other)
{
    for (size_t index = 0; index < COUNT_OF(set->words); index++)
        set->words[index] |= other->words[index];
}

typedef struct {
    SymId symbol;
    bool is_dereferenced; // so it is an address
    const Ranges *ranges;
} Constraint;

enum {
    CELL_WRITTEN = 1 << 0,    // and not only read
    CELL_STEPPED = 1 << 1,    // with the result of arithmetic, which a loop may repeat
    CELL_STALE = 1 << 2,      // a callee may have changed it, but that would tell the engine less
    CELL_FILL = 1 << 3,       // it is a stretch of zeros, or of forgotten values that have its key
    CELL_READ_AGAIN = 1 << 4, // at a join: the function may still load from a place with its key
    CELL_NUMBER = 1 << 5,     // the source does not store it as a pointer
    CELL_IN_DOUBT = 1 << 6,   // something may have undone its link
};

// The size of a fill that goes on to the end of its object.
#define CELL_ENDLESS ((uint32_t)INT32_MAX)

// A place in memory, and its value.
typedef struct {
    SVal address;
    SVal value;
    SymId object;
    CellKey key;
    uint32_t size;
    uint32_t flags;
    const Link *link; // if the path has written a pointer there
} Cell;

typedef VECTOR(Constraint) Constraints;
typedef VECTOR(Cell) Cells;
typedef VECTOR(Attribute) AttributeList;

// One way for the function to return.
typedef struct {
    Constraints constraints; // on inputs, they are its condition; the others describe what it made
    Cells writes;
    AttributeList effects;
    Indices escapes; // symbols that code out of view can reach afterwards
    Indices taken;   // inputs that escape, are stored, or have an effect
    SVal results[MOST_RESULTS];
    uint32_t result_classes; // ranges_classes of the first
    bool is_exact;           // no condition has been left out
    bool has_guessed;        // the function may also end otherwise when the condition holds
} SummaryCase;

// The function uses a pointer that it is given, so that must not be null or freed.
typedef struct {
    SymId symbol;
    UseKind kind;
    bool is_optional; // it may not do so even when the guards hold
    bool is_early;    // it does so before it has changed any memory in a way that its caller cannot follow
    uint32_t guard_count;
    Constraint guards[MOST_GUARDS];
    const Trace *trace;
} Requirement;

// Pointers that the engine has lost sight of, on some path: those with this key in an input's object.
typedef struct {
    SymId object;
    CellKey key;
} LostContents;

// What holds for all cases alike.
typedef struct {
    FieldSet forgets;   // written through pointers that the caller cannot work out
    FieldSet unlisted;  // written through its arguments, but left out of a case to keep that small
    FieldSet may_write; // written in any way
    bool has_unlisted;
    bool is_sample;    // some feasible paths have been left out, here or in a callee
    bool forgets_all;  // it runs a callback, or waits for another thread
    bool runs_unseen;  // code that may use whatever has escaped
    bool loses_inputs; // more was lost than `losses` can hold
    VECTOR(LostContents) losses;
    Indices escapes;   // inputs that are read from memory
    Indices callbacks; // inputs that it calls
    VECTOR(Requirement) requirements;
} Footprint;

// All symbols in a summary are those of its own table.
typedef struct {
    FunctionId function;
    VECTOR(SymExpr) symbols;
    VECTOR(SummaryCase) cases; // none if no path was seen to return
    AttributeList conclusions; // of the domains that draw one
    bool has_input_effects;
    uint32_t late_classes; // ranges_classes of what it may return other than from its opening guards
    bool lacks_return;     // no path has come to one of its return statements
    Footprint footprint;
} PathSummary;

// Whether all that a case returns is negative.
static inline bool summary_is_failure(const SummaryCase *one)
{
    return !(one->result_classes & ~ranges_classes(&(Ranges){1, {{INT64_MIN, -1}}}));
}

// Whether a function fails in that way, so that any other result is a success.
static inline bool summary_has_failure(const PathSummary *summary)
{
    vector_each (const SummaryCase, one, &summary->cases)
        if (summary_is_failure(one))
            return true;
    return false;
}

#endif
