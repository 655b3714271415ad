// Every limit of the analysis. They count steps and sizes, never time.
#ifndef PTRLINT_ANALYSIS_LIMITS_H
#define PTRLINT_ANALYSIS_LIMITS_H

// At one of these the engine gives up part of a function. Each hit is counted, and can be named.
typedef enum {
    LIMIT_STEPS,
    LIMIT_PATHS,
    LIMIT_CELLS,
    LIMIT_CASES,
    LIMIT_LINKS,
    LIMIT_BRANCHES,
    LIMIT_COUNT
} Limit;

enum {
    BASE_STEPS = 20000, // LIMIT_STEPS: instructions that are run in a function, and more for each that it has
    STEPS_PER_INSTRUCTION = 60,
    MOST_PATHS = 64,    // LIMIT_PATHS: that go on from one join at a time
    MOST_LIVE = 32768,  // LIMIT_PATHS: live values of all the paths that wait at one join, if they are more
    MOST_CELLS = 256,   // LIMIT_CELLS: places in memory whose values a path knows
    MOST_CASES = 12,    // LIMIT_CASES: in a summary
    MOST_LINKS = 8,     // LIMIT_LINKS: to stack memory and counted objects in a case, beyond its other writes
    MOST_BRANCHES = 48, // LIMIT_BRANCHES: between an event and a fault that goes back to it
};

// Past one of these a value is only known less exactly, which the domains hear of as doubt.
enum {
    MOST_RANGES = 4,     // of numbers that a symbol may be in
    DEEPEST_SYMBOL = 6,  // operations within operations
    DEEPEST_INPUT = 3,   // loads that lead from a parameter or a global to something that a summary names
    LONGEST_CHAIN = 4,   // links that are followed from one object to another
    FARTHEST_WRITER = 2, // calls from unseen C++ to a write that it is taken to make
    FARTHEST_WAIT = 3,   // calls that lead to a wait which ends another thread's use of a pointer
    MOST_COPIED_POINTERS = 8, // that are followed out of a caller's struct when it is copied
    FARTHEST_LENGTH = 24,     // bytes between a pointer in a struct and a member that may be its length
    MOST_REFERENCES = 5,      // to one object; only a loop takes more
    FARTHEST_STEP = 6,        // operations that lead from a loop's counter to its next value
    MOST_RESULTS = 4,         // parts of a struct that is returned in registers
    EXACT_CASES = 4,          // a summary with more merges those that have the same effects
    USUAL_CASES = 6, // one with more has only those that are the first with their result, or with an effect
    EXTRA_PATHS = 2, // so few go on from a join outside loops, whether or not they bring anything new
    SMALL_FUNCTION = 100, // in one of at most so many instructions, EXACT_CASES do
    SATURATED_RELEASES =
        4,              // times that paths go on from a join in a loop before only join keys count as news
    CROWDED_PATHS = 48, // so many go on from any join before the same holds
    BASE_CARRIED =
        100000, // it also holds while more values than this have been carried to a function's joins,
    CARRIED_PER_INSTRUCTION = 100, // and this many for each instruction so far
    MOST_CONDITIONS = 6,           // of a case, on values in memory
    MOST_WRITES = 12,              // of a case, to places that hold nothing of interest
    MOST_LOSSES = 16,              // places in the caller's memory that a summary says were forgotten
    MOST_REQUIREMENTS = 16,        // of a summary
    MOST_GUARDS = 3,               // conditions of a requirement
    MOST_CALLBACKS = 2,            // function pointers of the caller's that a summary can be specialised for
    MOST_CANDIDATES = 16,          // functions that a pointer may hold
    LARGE_FUNCTION = 400,          // one of more instructions is explored only once
    DEEPEST_SPECIALISED = 4,       // such explorations within each other
    RECURSION_ROUNDS = 2,          // times that the functions of a recursive SCC are explored
    FIELD_SET_BITS = 1024,         // fields that a set tells apart
};

// The facts and the checks search no further than these, and then answer "unknown".
enum {
    MOST_USES = 20000,          // of one pointer
    MOST_TARGETS = 256,         // of one call through a pointer
    MOST_MERGES = 16,           // phis that lead to such a pointer
    MOST_ANCHORED = 512,        // values that a compared pointer may come from
    MOST_CUTS = 64,             // ranges of bytes that a function initializes
    MOST_EFFECTS = 16,          // of a function that is declared pure
    DEEPEST_HIERARCHY = 64,     // superclasses; two executables that disagree about a class may make a cycle
    DEEPEST_CONDITION = 6,      // operations between a branch and what it tests
    DEEPEST_HELPER = 3,         // calls from an initializer or a destructor to a function that only serves it
    DEEPEST_SETTER = 3,         // calls that pass a nil on to a store
    FARTHEST_FROM_GLOBAL = 2,   // calls from a function to one that counts a global's object
    FARTHEST_NULL = 4,          // phis and calls that a pointer is followed through, to a null or a test
    MOST_BLOCKS_TO_EXIT = 2000, // in all callers, from a failure to the end of the process
    MOST_BLOCKS_TO_FAILURE = 12,  // from a free to the return of an error
    MOST_CLEANED_BLOCKS = 4000,   // of a function that is searched for exits which skip its clean-up
    MOST_CLEANUPS = 128,          // allocations that are followed in such a function
    MOST_BLOCKS_TO_LEAVE = 20000, // on the ways out of it, for each allocation
    MOST_EARLY_EXITS = 8,         // that are judged for each
    FEWEST_BELIEVERS = 2,         // callers that must free a result before all are expected to
    LENDERS_FOR_EACH_GIVER = 8,   // callers that free an argument themselves, before all are expected to
    MOST_VOTES = 64,              // callers that are asked for that
    MOST_EXPORTED = 32,           // strong references that a function's callers hear of
    DEEPEST_EXPORTED = 3,         // fields that lead from a parameter to one end of such a reference
    LONGEST_EXPORTED = 8,         // objects of the function's own that it leads through
};

static inline const char *limit_name(Limit limit)
{
    static const char *const names[LIMIT_COUNT] = {"steps", "paths", "cells", "cases", "links", "branches"};
    return names[limit];
}

#endif
