// One walk: the paths through one routine, as far as they concern one object.
#ifndef PTRLINT_ANALYSIS_PATHS_WALK_H
#define PTRLINT_ANALYSIS_PATHS_WALK_H

#include "analysis/owners/owners.h"
#include "analysis/paths/bounds.h"
#include "analysis/paths/flow.h"
#include "analysis/paths/paths.h"

typedef enum {
    OBJECT_STACK,
    OBJECT_BLOCK,     // a block literal, whose copy is another object
    OBJECT_PARAMETER, // what a parameter points at
    OBJECT_COUNTED,   // by references; the walk takes it not to be null
    OBJECT_NULL,      // none at all: the walk looks for a path on which a value is null
} ObjectKind;

typedef enum {
    ENDING_RETURN,
    ENDING_USE,  // of the object after it has ended
    ENDING_FREE, // of a parameter's object
    ENDING_OVER_RELEASE,
} Ending;

// How some paths end. Its terms are its own, and its bounds are the condition for it.
typedef struct {
    Ending ending;
    Trace trace; // of the use or the free, or of where the result got the object
    Terms terms;
    State state;
} Outcome;

typedef struct {
    VECTOR(const Outcome *) list;
    CellSet changed_entries; // of the caller's cells, by the outcomes for which the list had no room
    bool is_partial;         // the walk ran out of budget
    bool is_untracked;       // what the callee does to an object's count cannot be told
} Outcomes;

struct Paths {
    Arena *arena;
    const Facts *facts;
    Accesses *accesses;
    Owners *owners;
    const Flow **flows; // by routine, when first needed
    bool *is_walked;    // by routine: a walk of it is under way
    uint8_t *overruns;  // by routine: how many of its summaries ran out of budget
    uint8_t *losses;    // likewise: how many lost track of a count
    Map guards;         // by key
    uint32_t nesting;   // of those walks
    NameMap summary_indices;
    VECTOR(Outcomes) summaries;
    Escapes **escapes;     // by routine, when first asked for
    struct Audit **audits; // likewise
    Map input_flows;       // by routine and input
    PathCounts counts;
};

// A path that is still to be followed: from after the instruction `after`, or else along an edge.
typedef struct {
    ValueId after;
    BlockId from, to;
    uint32_t undo_count;
    State state;
} Fork;

typedef struct {
    ValueId id;
    Value value;
} Assignment;

// An ending that later paths may still be merged into.
typedef struct {
    uint64_t kinship, result_class;
    Ending ending;
    Trace trace;
    State state;
} OpenOutcome;

typedef struct Join Join;

typedef struct {
    Paths *paths;
    Arena *arena;
    RoutineId id;
    RoutineId owner; // of the object; in a summary, the routine itself
    const Routine *routine;
    const Function *function;
    const Flow *flow;
    ObjectKind object_kind;
    bool is_summary; // for a caller, which needs every way to return
    ValueId
        source; // the slot or the parameter that is the object, or the call that leaves it behind; or NONE
    const Outcomes *seed;  // of that call
    bool *leads_to_source; // by block; null in a summary
    struct Census *census; // that judges the endings of a counted object; null in a summary
    int8_t owned_on_entry;
    bool is_untracked; // on some path
    bool is_over;      // no further path can change its answer

    uint32_t spare_paths; // at each join
    bool *is_entered;     // by block

    Terms terms;
    State state;
    ValueId at;    // the instruction at hand
    Value *values; // by value, on the path at hand
    VECTOR(Assignment) undo;
    VECTOR(Fork *) forks;
    uint32_t fork_room; // how many of them have been allocated; those past the last are used again
    Map join_indices;
    VECTOR(Join *) joins;
    VECTOR(OpenOutcome) outcomes;
    CellSet changed_entries;
    uint32_t steps;
} Walk;

// walk.c
// Returns a walk, in the arena, whose inputs and state the caller may still set.
Walk *walk_start(Arena *arena, Paths *paths, RoutineId id, ObjectKind kind);
Outcomes walk_run(Walk *walk);
// Gives each input a term of its own, or makes it the object if it is the source.
void walk_set_inputs(Walk *walk);
// Notes that the paths which can get to an instruction are worth following before there is an object.
void walk_aim_at(Walk *walk, ValueId instruction);
Value walk_value(Walk *walk, ValueId id);
Value walk_operand(Walk *walk, uint32_t index);
void walk_assign(Walk *walk, ValueId id, Value value);
Value walk_fresh(Walk *walk, TermKind kind, uint8_t flags);
Value walk_global(Walk *walk, EntityId entity);
// Schedules a path that goes on after the instruction at hand, whose value is the state's first result.
void walk_fork(Walk *walk, const State *state);
Trace walk_trace(const Walk *walk, uint32_t operand);

// Each of the functions that return bool returns false when the path at hand ends there.

// loops.c
// A counter or a cursor stands for all its later values at once, of which the way that it moves is kept.
Value loops_widen(Walk *walk, ValueId phi, Value before, Value after);
// Whatever a loop's end depends on is forgotten, or the walk would never get past it.
void loops_repeat(Walk *walk, BlockId header);
// A loop that can take the object back is taken to run until it has.
void loops_enter(Walk *walk, BlockId header);

// steps.c
bool steps_execute(Walk *walk);
// Ends the path if the address is that of the object, and the object has ended.
bool steps_use(Walk *walk, Value address);

// joins.c: whether a path that arrives at a block has anything to add to those that came before.
bool joins_is_new(Walk *walk, BlockId block);
// Returns a number that is alike for states which agree about who holds the object.
uint64_t joins_kinship(const Walk *walk, const State *state, CellSet cells);
uint64_t joins_hash(const Walk *walk, const State *state, Value value);

// memory.c
Value memory_load(Walk *walk, State *state, Value address, uint32_t size, PlaceKey key);
void memory_store(Walk *walk, State *state, Cell cell);
void memory_copy(Walk *walk, Value to, Value from, Value size, uint32_t operand);
CellSet memory_cells_within(const State *state, Value address, int64_t size);
void memory_clear(Walk *walk, Value address, Value size);
// Returns the cells that make the object known beyond its own frame.
CellSet memory_holders(const Walk *walk, const Reach *reach);

// access.c
bool access_load(Walk *walk);
bool access_store(Walk *walk);

// counters.c: the elements of a stack or a queue are dead once the counter has let go of them.
PlaceKey counters_of_address(const Walk *walk, ValueId address);
PlaceKey counters_guard(const Walk *walk, PlaceKey key);
void counters_note_store(Walk *walk, PlaceKey key, Value value);
void counters_note_load(Walk *walk, PlaceKey key);

// waits.c: returns the holders that no longer count once a callee has returned.
CellSet waits_finish(Walk *walk, const Callee *callee, const Reach *reach);

// library.c
bool library_call(Walk *walk, const Model *model);
// Makes the stores and copies of a model, and returns its result.
Value library_write(Walk *walk, const Model *model);

// keeping.c
// Whether it is the keeping of a thread or a stream, which uses the pointer all the while. It may be null.
bool keeping_is_in_use(const Keep *keep);
bool keeping_is_ended_by(const Keep *keep, const char *name);
// Ends the keepings that last until a call of this name; returns whether there were any.
bool keeping_end(Walk *walk, const char *name);

// opaque.c: what becomes of the state at a call that is not walked.
void opaque_forget(Walk *walk, State *state, RoutineId callee, CellSet spared);
void opaque_assume_correct(Walk *walk, RoutineId callee);
void opaque_call_unseen(Walk *walk);
Value opaque_result(Walk *walk, const Callee *callee);
bool opaque_may_drop(Walk *walk, RoutineId callee, const Cell *holder);

typedef enum {
    INVOLVEMENT_NONE,
    INVOLVEMENT_DROPS, // it may take the object from a holder
    INVOLVEMENT_FULL,  // it may give the object a new holder, return it, or use it after its end
} Involvement;

Involvement opaque_involvement(Walk *walk, RoutineId callee, const Value *arguments, uint32_t count);

// calls.c
bool calls_execute(Walk *walk);
bool calls_run(Walk *walk, const Callee *callee, const Value *arguments, uint32_t count);

// outcomes.c
void outcomes_add(Walk *walk, const State *state, Ending ending, Trace trace);
// Ends a path that has nothing more to do with the object, as one that may return anything.
void outcomes_add_indifferent(Walk *walk);
Outcomes outcomes_close(Walk *walk);

// summaries.c: a callee's outcomes for what it is given, and what its terms and cells are in the caller.
typedef struct {
    RoutineId callee;
    Outcomes outcomes;
    VECTOR(Value) inputs;
    Indices cells;
    bool ends_object; // it is the callee's own
} Binding;

// Returns false when the callee cannot be walked.
bool summaries_bind(Walk *walk, RoutineId callee, const Value *arguments, uint32_t count, Binding *binding);

// counts/: the part of each step above that concerns a counted object.
bool counts_call(Walk *walk, const Callee *callee, const Value *arguments, uint32_t count);
// Runs before any other instruction; sets `is_done` if it has given the instruction its value.
bool counts_observe(Walk *walk, bool *is_done);
bool counts_use(Walk *walk, Value address);
// Adds the tally to the kinship of a path that is to go on past a join.
bool counts_join(Walk *walk, BlockId block, uint64_t *kinship);
// Whether a path takes one of the two ways on from a call that may throw.
bool counts_takes_edge(Walk *walk, State *state, bool is_thrown);
// Carries what a callee did to the count over into its caller's state.
void counts_return(Walk *walk, State *state, const Tally *after, uint32_t operand);
// Returns false when the ending is not to become an outcome.
bool counts_end(Walk *walk, const State *state, Ending ending);
bool counts_are_erratic(const Outcomes *outcomes);

// apply.c: forks for each outcome that is possible here; returns false when none is.
bool apply_outcomes(Walk *walk, const Binding *binding);

#endif
