// The symbolic values of a walk: a number, or an unknown plus a number.
#ifndef PTRLINT_ANALYSIS_PATHS_TERMS_H
#define PTRLINT_ANALYSIS_PATHS_TERMS_H

#include "analysis/accesses.h"

typedef uint32_t TermId; // in its walk

// Every walk starts with these.
enum { TERM_ID_NUMBER, TERM_ID_OBJECT, TERM_ID_ENDED_OBJECT };

// The offset of an address that lies somewhere in its base.
#define ANYWHERE INT64_MIN

typedef struct {
    TermId base;
    int64_t offset;
} Value;

typedef enum {
    TERM_NUMBER,   // zero
    TERM_OBJECT,   // what the walk follows; each time that its block is entered makes another
    TERM_SLOT,     // id: the value that is its address
    TERM_GLOBAL,   // id: the entity
    TERM_INPUT,    // id: which of those that the caller supplies
    TERM_VARIABLE, // id: the key of a name that a model gives a library's own variable
    TERM_INITIAL,  // what the address `left` held when the routine was entered
    TERM_LOADED,   // what was read at the address `left`, or thereabouts, at some later time
    TERM_NEW,      // memory that was just allocated
    TERM_LIBRARY,  // where a library keeps a pointer, under the handle `left`
    TERM_UNKNOWN,
    TERM_TEST, // 1 when left.base lies from left.offset to right.offset; with an id of 1, when it does not
    TERM_DIFFERENCE, // left - right
    TERM_COMPUTED,   // id: an operator, or a function without effects, that is applied to left and right
} TermKind;

enum {
    TERM_IS_SEPARATE = 1 << 0, // taken to overlap no other term that is separate
    TERM_IS_NONNULL = 1 << 1,
    TERM_IS_OUTSIDE = 1 << 2, // outlives the routine whose object is followed
    TERM_IS_BLOCK = 1 << 3,
    TERM_IS_MOVABLE = 1 << 4, // a __block variable, which goes to the heap with its block
    TERM_IS_POOL = 1 << 5,
};

typedef struct {
    uint8_t kind; // a TermKind
    uint8_t flags;
    uint32_t id;
    PlaceKey key;    // of the place that it was read from
    uint32_t origin; // alike for the terms that one instruction makes on different paths
    Value left, right;
} Term;

typedef struct {
    Arena *arena;
    VECTOR(Term) list;
    NameMap shared;
} Terms;

Terms terms_start(Arena *arena, uint8_t object_flags);

// Returns a term that equals no other.
Value terms_fresh(Terms *terms, Term term);

// Returns the one term with this kind, id and operands.
Value terms_shared(Terms *terms, Term term);

// Returns the term that a chain of loads started from.
TermId terms_root(const Terms *terms, TermId id);

// Whether a term is made only of what the caller knows.
bool terms_is_callers(const Terms *terms, TermId id);

static inline const Term *terms_at(const Terms *terms, TermId id)
{
    return &terms->list.items[id];
}

static inline bool terms_is_object(const Terms *terms, Value value)
{
    return terms_at(terms, value.base)->kind == TERM_OBJECT;
}

static inline Value value_number(int64_t number)
{
    return (Value){TERM_ID_NUMBER, number};
}

static inline bool value_equal(Value left, Value right)
{
    return left.base == right.base && left.offset == right.offset;
}

static inline Value value_plus(Value value, int64_t distance)
{
    bool is_vague = value.base && (value.offset == ANYWHERE || distance == ANYWHERE);
    return (Value){value.base, is_vague ? ANYWHERE : wrapping_add(value.offset, distance)};
}

#endif
