// What is true of each routine on every path.
#ifndef PTRLINT_ANALYSIS_FACTS_H
#define PTRLINT_ANALYSIS_FACTS_H

#include "analysis/analysis.h"
#include "analysis/groups.h"
#include "analysis/program.h"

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

    WAY_ACCESSED = 1 << 8,    // read or written through
    WAY_OVERWRITTEN = 1 << 9, // written through, other than as a struct's field
    WAY_COUNTED = 1 << 10,    // retained or released, as the source asks
    WAY_READ = 1 << 11,
    WAY_WRITTEN = 1 << 12,

    WAYS_CAPTURED = (1 << 8) - 1,
    WAYS_ESCAPED = WAYS_CAPTURED & ~WAY_COMPARED,
};

// How many loads lead from a value to the pointer of interest. The last depth stands for all greater ones.
enum { DEPTH_COUNT = 3 };

// Bit N stands for depth N.
typedef uint8_t Depths;

typedef struct {
    uint16_t ways;
    Depths result; // at which the routine's result has the pointer
} Usage;

typedef struct {
    Usage at_depth[DEPTH_COUNT];
    bool is_dereferenced; // on every path, before anything that may not return
    bool leaves_nonnull;  // where it points
} InputSummary;

typedef struct {
    bool reads, writes; // memory other than its own stack
    bool may_release;   // some object, or lets another thread do so
    bool may_wait;      // for another thread
    bool may_stop;      // may loop for ever, block, throw or end the process
} Effects;

// The greatest size at which a callee is walked merely because it may drop a holder.
enum { SMALL_ROUTINE = 1500 };

typedef struct {
    InputSummary *inputs;
    Effects effects;
    uint32_t size; // in instructions, with all that it may call; huge when it is recursive
    bool may_return;
    bool is_recursive;
    bool returns_nonnull;
} Summary;

struct Facts {
    Program program;
    Groups groups;
    Standard standard;
    Summary *summaries; // by routine
};

static inline const Routine *facts_routine(const Facts *facts, RoutineId id)
{
    reads_note(facts->program.reads, READ_BODY, id);
    return &facts->program.routines.items[id];
}

static inline RoutineId facts_id(const Facts *facts, const Routine *routine)
{
    return (RoutineId)(routine - facts->program.routines.items);
}

// Whether a return or a goto that was compiled out stands in the way of proofs about a routine's paths.
static inline bool facts_has_hidden_exit(const Facts *facts, const Routine *routine)
{
    return facts->standard == STANDARD_SOURCE && routine->function->head.has_hidden_exit;
}

static inline const Summary *facts_summary_of(const Facts *facts, RoutineId id)
{
    reads_note(facts->program.reads, READ_SUMMARY, id);
    return &facts->summaries[id];
}

static inline const Summary *facts_summary(const Facts *facts, const Routine *routine)
{
    return facts_summary_of(facts, facts_id(facts, routine));
}

// These two do not count as reading the body.
static inline uint32_t facts_input_count(const Facts *facts, RoutineId id)
{
    reads_note(facts->program.reads, READ_SUMMARY, id);
    return facts->program.routines.items[id].function->inputs.count;
}

static inline uint32_t facts_input_for(const Facts *facts, RoutineId id, uint32_t parameter)
{
    reads_note(facts->program.reads, READ_SUMMARY, id);
    return program_input_for(&facts->program.routines.items[id], parameter);
}

static inline const Points *facts_callers(const Facts *facts, const Routine *routine)
{
    reads_note(facts->program.reads, READ_CALLERS, facts_id(facts, routine));
    return &routine->callers;
}

static inline const Indices *facts_dependents(const Facts *facts, const Routine *routine)
{
    reads_note(facts->program.reads, READ_CALLERS, facts_id(facts, routine));
    return &routine->dependents;
}

#endif
