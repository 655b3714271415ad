// Where a function passes on, stores or frees what one instruction has allocated.
#ifndef PTRLINT_CHECKS_MEMORY_HANDLERS_H
#define PTRLINT_CHECKS_MEMORY_HANDLERS_H

#include "checks/path_check.h"

// The blocks that pass on or store what one instruction has allocated, under any name.
typedef struct {
    Arena *arena;
    const CallGraph *graph;
    const Function *function;
    bool is_held;      // the instruction leaves it in memory, so its holder is followed
    bool is_in_array;  // of the function's own
    bool is_in_alloca; // which is new each time, although the engine takes it for one place
    bool is_abandoned; // it is in a local struct, of which no path frees or hands on any member
    Map seen;
    Indices blocks;
    Indices takers; // the blocks among them that may free or keep it
    Indices stores; // those that store it
    Indices frees;  // those that free it, by itself or as a member of its holder
} Handlers;

Handlers handlers_find(const Checker *checker, const Trace *origin);

// Whether a function gives a block to a call along with a callback, and writes to it just before it leaves.
// As in `request->is_cancelled = true; return -1;`, that may tell the callback to free it.
bool handlers_leave_to_callback(const Function *function, ValueId block, ValueId leave);

// Whether a path has gone round a statement with one of those blocks in it, as in `if (is_owned) free(p);`.
bool handlers_are_passed_by(const IrFunction *ir, const Branch *branch, const Indices *blocks, bool is_short);

// Whether a path has gone round a `switch` without a `default`, each case of which has one of those blocks.
bool handlers_are_in_every_case(const IrFunction *ir, const Branch *branch, const Indices *blocks);

#endif
