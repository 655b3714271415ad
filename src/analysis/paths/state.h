// What is known at one point of one path: some cells of memory, and some bounds on unknowns.
#ifndef PTRLINT_ANALYSIS_PATHS_STATE_H
#define PTRLINT_ANALYSIS_PATHS_STATE_H

#include "analysis/paths/tally.h"

// When a state is full, the oldest of what does not concern the object makes room.
enum { MOST_CELLS = 64, MOST_BOUNDS = 48, MOST_RESULTS = 4, MOST_TURNS = 3 };

enum { BUCKET_COUNT = 32 };

// Bit N stands for cell N, or for bound N.
typedef uint64_t CellSet;
typedef uint64_t BoundSet;

// An instruction that did something, and if it is a call, what did so in the callee.
typedef struct Trace {
    Point point;
    uint32_t operand; // that carried the object there, or 0
    const struct Trace *inner;
} Trace;

typedef struct {
    Value address, value;
    Value element; // the index, when that is what makes the address vague; only within its routine
    uint32_t size;
    PlaceKey key;
    PlaceKey counter;  // for an element of a stack or a queue: what counts those that are in use
    PlaceKey guard;    // a flag that every use of this place tests first
    ValueId last_load; // or 0
    uint8_t entry;     // which of the caller's cells it still is, counted from 1; or 0
    bool is_written;   // on this path, rather than merely read
    bool was_written;  // likewise, even if it has been forgotten since
    bool is_fill;      // zeros, except where another cell says otherwise
    bool is_forgotten; // it has changed, to something unknown
    bool is_integer;
    bool is_strong_capture;
    const Keep *keep; // when it stands for a library's keeping
    Trace trace;      // of its writing
} Cell;

typedef struct {
    int64_t low, high;
} Range;

typedef struct {
    TermId term;
    bool is_hole;   // the term lies outside the range
    bool is_demand; // a caller must know this to hold; that it may is not enough
    Range range;
} Bound;

// A branch that could have gone another way.
typedef struct {
    ValueId branch;
    BlockId taken;
} Turn;

typedef struct {
    TermId object;               // the other object terms have ended
    ValueId leave;               // the latest return statement, or 0
    Value results[MOST_RESULTS]; // of the latest call, or of the routine
    Trace handed_back;      // the latest call whose callee returned the object; its inner trace is the return
    Turn turns[MOST_TURNS]; // the latest since the object was stored
    Tally tally;            // of a counted object
    uint32_t turn_count, cell_count, bound_count;
    BoundSet bounds_by_term[BUCKET_COUNT]; // by the term's low bits
    Bound bounds[MOST_BOUNDS];
    Cell cells[MOST_CELLS];
} State;

// The terms from which loads lead to the object, and the cells on the way.
typedef struct {
    CellSet cells;
    uint32_t count;
    TermId terms[MOST_CELLS];
    uint8_t depths[MOST_CELLS];
} Reach;

#define each_cell(index, set) \
    for (uint32_t index = cell_next(set, 0); index < MOST_CELLS; index = cell_next(set, index + 1))

#define each_bound(index, set) each_cell (index, set)

// Returns the first member from an index on, or MOST_CELLS.
static inline uint32_t cell_next(CellSet cells, uint32_t index)
{
    return index < MOST_CELLS && cells >> index ? index + (uint32_t)__builtin_ctzll(cells >> index)
                                                : MOST_CELLS;
}

static inline CellSet cell_bit(uint32_t index)
{
    return (CellSet)1 << index;
}

// Returns the bounds on a term, and those on a few others.
static inline BoundSet state_bounds_near(const State *state, TermId term)
{
    return state->bounds_by_term[term % BUCKET_COUNT];
}

void state_clear_bounds(State *state);

// When the state is full, the oldest makes room.
void state_add_bound(State *state, Bound bound);

void state_copy(State *to, const State *from);

// Returns the cell at exactly this address, or NONE.
uint32_t state_find(const State *state, Value address);

// Adds a cell, and returns its index.
uint32_t state_add(State *state, const Terms *terms, Cell cell);

// The cells that remain keep their order.
void state_remove(State *state, CellSet cells);

// Makes the cells' contents unknown. If one has a counted object, so is that object's count.
void state_forget(State *state, CellSet cells);

// Returns the cells whose addresses have this base.
CellSet state_cells_in(const State *state, TermId base);

// Returns the cells that loads can get to from a value.
CellSet state_cells_from(const State *state, Value value);

// Returns which of the caller's cells are still as they were, by their numbers in the call.
CellSet state_entries(const State *state);

void state_reach(const State *state, const Terms *terms, Reach *reach);

// Returns how many loads lead from a value to the object, or NONE.
uint32_t state_depth(const Reach *reach, const Terms *terms, Value value);

static inline bool state_has_ended(const State *state, const Terms *terms, Value value)
{
    return terms_is_object(terms, value) && value.base != state->object;
}

#endif
