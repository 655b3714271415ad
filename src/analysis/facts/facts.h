// What is true of each function on every path.
#ifndef PTRLINT_ANALYSIS_FACTS_FACTS_H
#define PTRLINT_ANALYSIS_FACTS_FACTS_H

#include "analysis/analysis.h"
#include "analysis/facts/proofs/variants.h"
#include "analysis/program/program.h"
#include "analysis/program/sccs.h"

// The ways in which a pointer gets out, and those in which it is merely used.
enum {
    WAY_COMPARED = 1 << 0, // its address is looked at
    WAY_RETURNED = 1 << 1,
    WAY_STORED = 1 << 2,
    WAY_FREED = 1 << 3,    // or released
    WAY_COPIED = 1 << 4,   // as a block, or with a block that captured it
    WAY_UNSEEN = 1 << 5,   // given to code that cannot be seen, or used too often to follow
    WAY_INDIRECT = 1 << 6, // likewise, but through a function pointer that a single path may know
    WAY_HIDDEN = 1 << 7,   // named in text that was compiled out
    // These two are not tracked by STANDARD_SOURCE.
    WAY_EXPOSED = 1 << 8,    // its bits are taken apart, computed with, printed or sent
    WAY_IDENTIFIED = 1 << 9, // compared with anything but null or a pointer into the same object

    WAY_ACCESSED = 1 << 10,    // read or written through
    WAY_OVERWRITTEN = 1 << 11, // written through, other than as a struct's field
    WAY_COUNTED = 1 << 12,     // retained or released, as the source asks
    WAY_READ = 1 << 13,
    WAY_WRITTEN = 1 << 14,
    WAY_HANDED_OVER = 1 << 15, // to code of which nothing is known: not a logger, nor a table's known entry

    WAYS_LOST = WAY_UNSEEN | WAY_HANDED_OVER,
    WAYS_CAPTURED = (1 << 10) - 1,
    WAYS_ESCAPED = WAYS_CAPTURED & ~(WAY_COMPARED | WAY_IDENTIFIED),
};

// How many loads lead from a value to the pointer of interest. The last depth stands for all greater ones.
enum { DEPTH_COUNT = 3 };

// Bit N stands for depth N.
typedef uint8_t Depths;

// Bit N stands for the four bytes from offset 4 * N of an object, and the last bit for all the rest.
typedef uint32_t Granules;

enum { MOST_PEERS = 8 };

typedef struct {
    uint16_t ways;
    Depths result; // at which the function's result has the pointer
    // A bit for each input that it is compared with. That is WAY_IDENTIFIED in a caller, unless both point
    // into one object.
    uint8_t peers;
    // The parts of its holder that are read as numbers. That is WAY_EXPOSED in a caller, if it lies there.
    Granules numbers;
} Usage;

static inline Usage facts_unite(Usage left, Usage right)
{
    return (Usage){left.ways | right.ways, left.result | right.result, left.peers | right.peers,
                   left.numbers | right.numbers};
}

// Members of a struct, by their offsets. Bit N stands for the Nth word, and for every 64th after it.
typedef uint64_t Words;

// What a function may do with the pointers in the struct that one of its inputs points at. To replace one
// with what `realloc` returns is none of these.
typedef struct {
    Words taken;            // freed or handed on, on some path that may succeed
    Words taken_on_failure; // likewise on any path
    Words freed;            // among the first
    uint32_t is_registered; // its address is kept as a `void *`, as on a stack of things to clean up
    uint32_t is_exposed;    // code out of view gets the struct, and may be there to dispose of it
} Taking;

typedef struct {
    Taking taking; // only for STANDARD_SOURCE
    Usage at_depth[DEPTH_COUNT];
    bool is_dereferenced; // on every path, before anything that may not return
    bool leaves_nonnull;  // it always stores a pointer that is not null where the input points
    bool returns_if_set;  // the function may return when the input is not zero
} InputSummary;

typedef struct {
    bool reads, writes; // memory other than its own stack
    bool may_release;   // some object, or lets another thread do so
    bool may_wait;      // for another thread
    bool may_stop;      // may loop for ever, block, throw or end the process
} Effects;

typedef struct {
    InputSummary *inputs;
    _Atomic uint8_t *flows; // by value: what origins_flows has found so far, on any thread
    Effects effects;
    uint32_t result_anchor; // the input that the result points into unless it is null, or NONE
    bool may_return;
    bool is_recursive;
    bool returns_nonnull;
} Summary;

struct Facts {
    Program program;
    Sccs sccs;
    Standard standard;
    Summary *summaries; // by function
    ProjectTexts texts;
    Memos *memos;            // for proofs
    const Variant *variants; // by function; only for STANDARD_PROOF
};

static inline const Function *facts_function(const Facts *facts, FunctionId id)
{
    return &facts->program.functions.items[id];
}

static inline FunctionId facts_id(const Facts *facts, const Function *function)
{
    return (FunctionId)(function - facts->program.functions.items);
}

static inline bool facts_tracks_bits(const Facts *facts)
{
    return facts->standard != STANDARD_SOURCE;
}

// Whether the facts must allow for a function to do more, or less, than can be seen.
static inline bool facts_varies(const Facts *facts, const Function *function)
{
    return facts->standard == STANDARD_PROOF && facts->variants[facts_id(facts, function)].varies;
}

// Whether a caller may get another body than the one that it names, in another configuration or port.
static inline bool facts_has_rival(const Facts *facts, const Function *caller, FunctionId callee)
{
    return facts->standard == STANDARD_PROOF &&
           variants_may_replace(&facts->variants[callee], &facts->variants[facts_id(facts, caller)],
                                facts->program.functions.items[callee].unit == caller->unit);
}

// Whether nothing but its known callees can run. Text that was compiled out may give a pointer another.
static inline bool facts_knows_callees(const Facts *facts, const Function *function, ValueId call)
{
    const Callee *callee = function->callees[call];
    if (!callee->is_complete || facts->standard != STANDARD_PROOF)
        return callee->is_complete;
    vector_each (const FunctionId, body, &callee->functions)
        if (facts_has_rival(facts, function, *body))
            return false;
    return !facts_varies(facts, function) || program_callee_name(function, call);
}

// Whether another configuration may give a function other paths than those that can be seen.
static inline bool facts_has_hidden_exit(const Facts *facts, const Function *function)
{
    return (facts->standard == STANDARD_SOURCE && function->ir->head.has_hidden_exit) ||
           (facts->standard == STANDARD_PROOF && facts->variants[facts_id(facts, function)].asserts) ||
           facts_varies(facts, function);
}

static inline const Summary *facts_summary_of(const Facts *facts, FunctionId id)
{
    return &facts->summaries[id];
}

static inline const Summary *facts_summary(const Facts *facts, const Function *function)
{
    return facts_summary_of(facts, facts_id(facts, function));
}

static inline uint32_t facts_input_count(const Facts *facts, FunctionId id)
{
    return facts->program.functions.items[id].ir->inputs.count;
}

static inline uint32_t facts_input_for(const Facts *facts, FunctionId id, uint32_t parameter)
{
    return program_input_for(&facts->program.functions.items[id], parameter);
}

#endif
