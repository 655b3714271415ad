// What a diagnostic path is made from: the branches that a path took, and the events that happened on it.
#ifndef PTRLINT_ANALYSIS_ENGINE_TRACE_H
#define PTRLINT_ANALYSIS_ENGINE_TRACE_H

#include "analysis/engine/symbols.h"
#include "analysis/facts/accesses.h"
#include "analysis/program/program.h"

// The last branch of a path. Paths share the earlier ones.
typedef struct Branch {
    const struct Branch *previous;
    ValueId at;
    uint32_t successor;
    uint32_t count;  // of the branches up to and with this one
    SymId subject;   // what it tested
    bool is_guard;   // in a violation: had it gone the other way, the path might have missed the fault
    bool is_assumed; // the path could have gone the other way, as far as the engine knows
} Branch;

// In place of an operand: it happened to the instruction's result, or to something that a call reaches.
#define TRACE_RESULT NONE
#define TRACE_INDIRECT (NONE - 1)

// Where something happened. For a call, `inner` says where in the callee, so a trace costs the same at any
// depth.
typedef struct Trace {
    const Function *function;
    ValueId at;
    uint32_t operand; // that it happened to
    uint32_t holder; // with TRACE_INDIRECT: the operand that leads to it, or TRACE_RESULT; 0 if there is none
    const struct Trace *inner;
    const Branch *branches; // that led there; null once the function has been left
    // A domain may keep a list of events, each of a kind of its own.
    const struct Trace *earlier;
    uint32_t kind;
} Trace;

// How a pointer came to be in a cell.
typedef struct {
    const Trace *trace;
    const Keep *keep; // if a library keeps it
    SVal index;       // under which a collection keeps it, or SYM_ID_UNKNOWN
    SymId from;       // the handle, or the object from which loads have led to the cell; or 0
    CellKey from_key; // of the first of those loads
    CellKey counter;  // for an element of a stack or a queue: what counts those that are in use
    bool is_indirect; // it stands for a copy of what the pointer points at
} Link;

typedef enum { ROOT_RESULT, ROOT_PARAMETER, ROOT_GLOBAL, ROOT_LIBRARY } RootKind;

// How an object can still be reached when a function has returned.
typedef struct {
    const Link *link;  // that has its address, or null
    const Link *outer; // that connects the first to the root, if that took a store of its own
    RootKind root_kind;
    const char *root_name;   // of a global
    uint32_t root;           // an input or an entity
    PlaceKey key, first_key; // of the first link's place, and of the place in the root that leads there
    bool is_in_root;
} Holding;

static inline const Trace *trace_innermost(const Trace *trace)
{
    while (trace->inner)
        trace = trace->inner;
    return trace;
}

// Returns the first frame in which the value is at hand, and not merely reached through another.
static inline const Trace *trace_owner(const Trace *trace)
{
    while (trace->inner && trace->operand == TRACE_INDIRECT)
        trace = trace->inner;
    return trace;
}

static inline const Instruction *trace_instruction(const Trace *trace)
{
    return function_at(trace->function->ir, trace->at);
}

// Returns the model of the call that a frame is at, or null.
static inline const Model *trace_model(const Trace *trace)
{
    return program_model_at(trace->function, trace->at);
}

// Whether it happened to an operand, and not to the result or to something that a call reaches.
static inline bool trace_has_operand(const Trace *trace)
{
    return trace->operand < trace_instruction(trace)->operand_count;
}

// Returns the pointer that a trace is about, or NONE if its function does not have that at hand.
static inline ValueId trace_pointer(const Trace *trace)
{
    const IrFunction *ir = trace->function->ir;
    return trace_has_operand(trace) ? function_base(ir, function_operand(ir, trace->at, trace->operand))
                                    : NONE;
}

#endif
