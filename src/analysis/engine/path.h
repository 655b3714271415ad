// The state of one path through a function, and what all the paths through that function share.
#ifndef PTRLINT_ANALYSIS_ENGINE_PATH_H
#define PTRLINT_ANALYSIS_ENGINE_PATH_H

#include "analysis/engine/call_graph.h"
#include "analysis/engine/control_flow.h"
#include "analysis/engine/summary.h"

// What outlasts an exploration, apart from its summary.
typedef struct {
    Arena *arena; // of the summary too
    Violations violations;
    uint32_t limits_hit; // a bit for each Limit
    uint64_t steps;
    Indices dead_edges; // the sides of branches that no path has taken, although some took the other
} Outcome;

// The program, and the summaries that have been made so far.
struct Engine {
    const Program *program;
    const struct Owners *owners;
    CallGraph graph;
    VECTOR(const Domain *) domains;
    const PathSummary **summaries[RECURSION_ROUNDS]; // by round and function
    Outcome *outcomes;                               // by function
};

// What a call knows of an input, when the callee is explored again just for that call.
typedef struct {
    SymId input;       // in the table of the callee's general summary, like `alias`
    SymId alias;       // the input points into the same object as this one; or 0
    EntityId function; // or else, it is this function
} Specialisation;

// What each thread that explores has of its own.
typedef struct {
    Accesses *accesses;
    // Returns once a round of a function has been explored, by this thread if by no other.
    void (*await)(void *context, FunctionId function, uint32_t round);
    void *context;
} EngineThread;

// One exploration of a function.
typedef struct {
    const Function *function;
    Accesses *accesses; // for this thread alone
    uint32_t level;     // the summaries of lower levels may be used
    uint32_t depth;     // of specialisations
    const Trace *context;
    const PathSummary *general;
    VECTOR(Specialisation) specialisations;
    const EngineThread *thread;
} Task;

// What the last collection of garbage found out about a symbol.
typedef struct {
    uint32_t stamp;   // of that collection, if the symbol was reachable
    uint32_t holders; // a hash of the values and places that hold it
    uint32_t links;   // a bit for each place with an intact link to it
    bool is_live;     // the function may still use it
} SymbolMark;

typedef struct {
    SymId symbol;
    SVal value;
} Substitution;

typedef struct {
    const Function *callee;
    uint64_t key;
    const PathSummary *summary;
} SpecialSummary;

// With a number, these make keys for what an exploration does only once.
#define SEEN_CALL NONE
#define SEEN_GLOBAL (NONE - 1)
#define SEEN_CHANGE (NONE - 2)
#define SEEN_LEAVE (NONE - 3)
#define SEEN_COUNTED_LOOP (NONE - 4)
#define SEEN_BY_DOMAIN (NONE - 5)
#define SEEN_EMPTIED (NONE - 6)
#define SEEN_REGISTERED (NONE - 7)
#define SEEN_RELEASED (NONE - 8)
#define SEEN_WITHOUT_WAIT (NONE - 9) // less a depth, so it must be the last

struct Explorer {
    Arena *arena; // of the exploration
    const Engine *engine;
    const Task *task;
    Outcome *outcome;
    const Function *function;
    const IrFunction *ir;
    VECTOR(const Domain *) domains; // that the function needs
    ControlFlow flow;
    Symbols symbols;
    SVal *values; // by value, on the path that is running
    VECTOR(Substitution) substitutions;
    VECTOR(SymbolMark) marks; // by symbol
    uint32_t stamp;
    const Path *marked;     // the path that the marks are of, or null
    Map seen;               // what is done only once
    Map feature_bits;       // by join in a loop, and feature: its number there; by join alone: how many
    Map unpaired;           // by join, key and word: the features that no path has brought with that key
    Indices feature_words;  // room for the bits of one path
    uint32_t last_obstacle; // the index of the cell that last kept two paths from merging
    Footprint footprint;
    Indices changed_inputs; // in memory, that have had an attribute on some path
    VECTOR(SpecialSummary) special_summaries;
    PathList spare_paths;
    VECTOR(SVal) room; // for the binding of one call
};

struct Path {
    Explorer *explorer;
    ValueId at;         // the instruction that is running
    uint32_t iteration; // how many times it has gone back in a loop
    uint16_t ordinal;   // how many symbols the instruction has made
    bool is_exact;      // no constraint on an input has been dropped
    bool has_guessed;   // it has made a choice that does not follow from the inputs
    // How the current call has been made.
    bool has_ended_keep, is_sent_to_nil;
    const Model *model;
    const PathSummary *applied; // one of whose cases the path has taken
    const Branch *branches;
    const Trace *leave; // the return statement, or the jump back in a loop, that has just run; or null
    SVal results[MOST_RESULTS]; // of the last call
    Constraints constraints;    // sorted by symbol
    Cells cells;
    Indices escaped; // objects that code out of view can reach
    AttributeList attributes;

    // While it waits at a join:
    VECTOR(SVal) live; // beside the join's list
    Indices keys;      // beside the attributes: join keys that also say what holds the value; 0 for none
    uint64_t key_bits; // a Bloom filter of those
    VECTOR(uint64_t) features; // what it knows that may decide a later branch
};

Path *path_start(Explorer *explorer);
Path *path_copy(const Path *path);

// Lets the memory of a path that has ended be used again.
void path_end(Path *path);

// Returns the latest summary of a function that a task may use, or null.
const PathSummary *path_summary_of(const Explorer *explorer, FunctionId function);

// The pointer is good until the next symbol is made.
static inline const SymExpr *path_symbol(const Path *path, SymId symbol)
{
    return &path->explorer->symbols.list.items[symbol];
}

static inline SymKind path_kind(const Path *path, SymId symbol)
{
    return (SymKind)path_symbol(path, symbol)->kind;
}

static inline SymId path_object(const Path *path, SVal pointer)
{
    return path_symbol(path, pointer.symbol)->object;
}

static inline const Instruction *path_instruction(const Path *path)
{
    return function_at(path->explorer->ir, path->at);
}

static inline SVal path_operand(const Path *path, uint32_t index)
{
    return path->explorer->values[function_operand(path->explorer->ir, path->at, index)];
}

// Returns a new symbol, made by the current instruction. `inside` is for SYM_INTERIOR.
SVal path_make(Path *path, SymKind kind, SVal inside);

static inline SVal path_conjure(Path *path)
{
    return path_make(path, SYM_CONJURED, sval_number(0));
}

// Returns a symbol that is defined by its operands, or a conjured one if they are too deep or unknown.
SVal path_combine(Path *path, SymExpr wanted);

// Returns the pointer that an element's address is computed from; for any other symbol, itself.
SymId path_base(const Path *path, SymId symbol);

bool path_has_escaped(const Path *path, SymId object);

// Whether only pointers that the engine knows can reach an object.
bool path_is_private(const Path *path, SymId object);

// Returns a trace of the current instruction, which lasts as long as the exploration.
Trace *path_trace(Path *path, uint32_t operand, const Trace *inner);

// Returns a copy of such a trace that lasts as long as the summaries.
const Trace *path_keep_trace(const Explorer *explorer, const Trace *trace);
Link *path_keep_link(const Explorer *explorer, const Link *link);

static inline void path_hit_limit(Explorer *explorer, Limit limit)
{
    explorer->outcome->limits_hit |= 1U << limit;
}

#endif
