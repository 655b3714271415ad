// The walk of an object whose references are counted. Every reference that the code owns must end up
// released, in a field that owns it, or in a result that the caller expects to own; and each of those needs
// one.
#ifndef PTRLINT_ANALYSIS_PATHS_COUNTS_COUNTS_H
#define PTRLINT_ANALYSIS_PATHS_COUNTS_COUNTS_H

#include "analysis/conventions.h"
#include "analysis/origins.h"
#include "analysis/paths/library.h"

#define THE_OBJECT ((Value){TERM_ID_OBJECT, 0})

typedef enum {
    SOURCE_RESULT,
    SOURCE_OUTPUT,     // what a call leaves where an operand points
    SOURCE_ENUMERATED, // an element that `for...in` yields
    SOURCE_PARAMETER,
    SOURCE_FIELD,     // what an input's field, or a global, holds on entry
    SOURCE_FAR_FIELD, // what the field of some other holder is found to hold
} SourceKind;

// Where a routine gets an object.
typedef struct {
    SourceKind kind;
    ValueId value; // for a field, the parameter that is its holder, or NONE
    uint32_t operand;
    PlaceKey key;
    Ownership ownership;
    bool is_lenient; // it comes with a reference that the routine may give up, but need not
    bool is_doomed;  // the routine frees the field's holder
    ValueId alias;   // a parameter that is taken to be the same object, or 0
    uint32_t flows;
} Source;

typedef VECTOR(Source) Sources;

// What is known of a routine's counting.
typedef struct Audit {
    bool is_complete;
    uint32_t results;   // bit N: some path returns an object whose Ownership is N
    Ownership result;   // what its callers are held to
    ParameterSet gives; // the out-parameters in which it leaves a reference
    Miscounts miscounts;
} Audit;

// A miscount that stands only if something else turns out to hold.
typedef enum {
    PROVISO_NONE,
    PROVISO_RESULT_BORROWED,
    PROVISO_RESULT_OWNED,
    PROVISO_BALANCED_ELSEWHERE, // another path gives up the reference from the same retain
    PROVISO_ON_ALL_PATHS,
} Proviso;

typedef struct {
    Miscount miscount;
    Proviso proviso;
} Suspicion;

typedef VECTOR(Suspicion) Suspicions;

// The judging of one source.
typedef struct Census {
    Paths *paths;
    const Routine *routine;
    Source source;
    Audit *audit;
    Suspicions *suspicions; // of the whole routine
    Indices balanced;       // the retains that some path has given up again
    bool has_good_ending, has_late_use;
} Census;

// How a path leaves the object when it ends.
typedef struct {
    const State *state;
    const Cell *holder; // the one that the miscount is about, or null
    Point end;
} Scene;

// deeds.c: each of those that return bool returns false when the path ends.
void deeds_add(Walk *walk, State *state, DeedKind kind, uint32_t operand);
bool deeds_retain(Walk *walk, uint32_t operand);
bool deeds_give_up(Walk *walk, DeedKind kind, uint32_t operand, bool is_by_arc);
bool deeds_use(Walk *walk, Value value, uint32_t operand);
void deeds_drain(Walk *walk, State *state);
// Ends the path if the object has just lost its last owner while a block has yet to use it.
bool deeds_settle(Walk *walk);
bool deeds_lose_track(Walk *walk);
bool deeds_is_dead(const State *state);
// Returns the latest deed whose kind has its bit in a set, or null. With `is_deep`, those of callees count
// too.
const Deed *deeds_find(const Deed *deeds, uint32_t kinds, bool is_deep);

// births.c
void births_at_entry(Walk *walk);
// Makes the result of the call at hand, or what it left behind, the object if that is the source.
// `last_variable` is the cell that its last operand pointed at before it.
Value births_at_call(Walk *walk, Value result, const Cell *last_variable);
// Returns whether the load at hand has been given the object as its value.
bool births_at_load(Walk *walk);

// modelled.c: leaves the result in the state.
bool modelled_call(Walk *walk, const Model *model, const Value *arguments, uint32_t count);
// Returns a cell that stands for a collection's reference to the object.
Cell modelled_element(Walk *walk, const Elements *element);

// forgetting.c: what a call does to the memory that leads to the object, and to the rest.
void forgetting_apply(Walk *walk, State *state, const Callee *callee);
// blocks.c: for a block among the arguments. With `is_later`, it runs on another thread.
bool blocks_give(Walk *walk, Value block, bool is_later);
// For the object as the context of a function, among the arguments, that runs on another thread.
bool blocks_give_context(Walk *walk, uint32_t operand);

// calls.c
uint32_t counts_input_flows(Paths *paths, RoutineId routine, uint32_t input);
// Ends the path at a call that does not return, unless a handler may catch what it throws.
bool counts_throw(Walk *walk);

// sources.c: also notes what the routine returns of the objects that need no walk.
Sources sources_find(Arena *arena, Paths *paths, const Routine *routine, Audit *audit);
bool sources_runs_in_pool(const Paths *paths, const Routine *block);

// audits.c: while a routine's audit is under way, it says only what the declaration does.
const Audit *audits_of(Paths *paths, const Routine *routine);

// verdicts.c
void verdicts_judge(Walk *walk, const State *state, Ending ending);
void verdicts_note_balance(Census *census, const Tally *tally);
// `cause` is where the finding goes: a deed, or with null, the store into the scene's holder.
Suspicion *verdicts_suspect(Census *census, MiscountKind kind, const Scene *scene, const Deed *cause,
                            const char *format, ...) PRINTF_LIKE(5, 6);

// dangling.c
void dangling_judge_use(Census *census, const Scene *scene);
void dangling_judge_holder(Census *census, const Scene *scene);
// Returns whether the result is, or points into, an object that is gone.
bool dangling_judge_result(Census *census, const Scene *scene);

// keepers.c: the verdicts on a field's own object. The first is for a class that has no destructor to walk.
void keepers_judge_class(Census *census);
void keepers_judge_surplus(Census *census, const Scene *scene);
void keepers_judge_deficit(Census *census, const Scene *scene);

// story.c
const char *story_subject(const Census *census);
const char *story_holder(const Census *census, const Cell *holder);
void story_tell(const Census *census, const Scene *scene, Miscount *miscount);
void story_add(const Census *census, Miscount *miscount, Location location, const char *format, ...)
    PRINTF_LIKE(4, 5);
Location story_locate(const Census *census, Point point, uint32_t operand);

#endif
