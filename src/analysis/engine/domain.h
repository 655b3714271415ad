// A domain is one kind of bug's view of values. The engine tells it what happens on a path, and it keeps what
// it needs to know in attributes, which the engine copies, compares and puts into summaries.
#ifndef PTRLINT_ANALYSIS_ENGINE_DOMAIN_H
#define PTRLINT_ANALYSIS_ENGINE_DOMAIN_H

#include "analysis/engine/ranges.h"
#include "analysis/engine/trace.h"

typedef struct Path Path;
typedef struct Domain Domain;
typedef struct Engine Engine;
typedef struct Explorer Explorer;
typedef VECTOR(Path *) PathList;

// A symbol has at most one from each domain. All but the first two fields are the domain's to define.
typedef struct {
    const Domain *domain;
    SymId symbol;
    uint16_t state; // 0 removes the attribute
    uint32_t flags;
    uint32_t tag;
    int64_t offset;
    const Trace *origin, *event;
    int counts[4];
} Attribute;

// The ways in which a library hands out something that must be given back.
typedef struct {
    uint32_t family;  // a hash of the name that pairs an allocator with its deallocators; 0 matches any
    bool frees_parts; // a deallocator that may be given the middle of a block
    bool is_resource; // a stream or a descriptor, and not plain memory
    bool is_static;   // nobody has to give it back
    bool is_believed; // only the callers of a function show that it allocates
    bool is_hidden;   // it lies in the struct or the array that the operand leads to
    bool is_guessed;  // only the facts do, since its summary has lost sight of the allocation
    bool is_value; // it is hidden in a struct whose contents come and go, so other libraries may take it out
    bool is_error; // it describes a failure, so it is null unless the call has failed
} Allocator;

typedef enum {
    EVENT_ENTER, // the function starts
    EVENT_ALLOCATE,
    EVENT_ALLOCATION_FAILS, // the value is the null that says so
    EVENT_FREE,
    EVENT_DEALLOCATE, // the value is an object that is known to be freed, here or in a callee
    EVENT_SCOPE_END,  // control leaves the block that declares the slot
    EVENT_SHARE,      // memory outside the stack gets a link to the value
    EVENT_NULL,       // the source writes a null
    EVENT_TEST_NULL,  // a branch has tested a pointer, and goes on with null
    EVENT_OVERWRITE,  // a place in memory that held the value gets another
    EVENT_DISCARD,    // the memory that held the value is freed
    EVENT_ORPHAN,     // that memory has an attribute, and has itself become unreachable
    EVENT_DECLINE,    // a callee leaves it alone, but takes it over in another of its cases
    EVENT_FORGET,     // the value may live on under another name
    EVENT_CATCH,      // the path goes to the handler of an exception
    EVENT_RETURN,
    EVENT_ITERATE, // the path goes back to the head of a loop; the value is the number of that block
} EventKind;

typedef struct {
    EventKind kind;
    SVal value;
    uint32_t operand;   // as in a trace
    const Trace *inner; // where it happens in a callee, or null
    Allocator allocator;
    CellKey
        holder; // for an EVENT_FORGET: the field that still has the value, in an object that is out of sight
} Event;

typedef enum {
    USE_DEREFERENCE, // a load or a store, which null does not survive
    USE_NONNULL,     // it is passed or returned where a declaration or a model forbids null
    USE_PASS,        // it is given to a library, which may accept null
} UseKind;

typedef struct {
    UseKind kind;
    SVal value;
    uint32_t operand;
    const Trace *inner;
    bool is_free; // an EVENT_FREE follows
    // For a use in a callee:
    const Attribute *effect; // that the callee may then have on the value, or null
    bool is_conditional;     // on something that the caller could know, but does not
    bool is_optional;        // on something that only the callee knows
} Use;

// How a case of a summary came to be applied.
typedef struct {
    bool is_certain;   // the caller knew its conditions to hold, and those of the others not to
    bool is_ambiguous; // another case with the same result might apply too, and lacks the effect
    uint32_t operand;  // as in a trace
    uint32_t holder;   // likewise
    // The callee has overwritten the place in which it found the value, and not as `unref(&p)` always does.
    bool is_replaced;
    bool is_exchanged; // and has allocated another block, as a growing buffer does
    bool is_partial;   // some case that the call allows lacks the effect, whatever its result
    bool is_guessed;   // no case fits the call, but all those with its result have the effect
} Application;

// Any function but join_key may be null. Those that are given a path and return a bool say whether it goes
// on, apart from on_exit.
struct Domain {
    const char *name;
    // An attribute says nothing of a null, so a path on which the value is null can merge with one that has
    // it.
    bool ignores_null;
    // It matters which links hold a value that has an attribute.
    bool follows_links;
    // Its attributes still hold in the handler of an exception.
    bool follows_exceptions;
    // No callee can make its attributes untrue.
    bool outlasts_calls;
    // Whether a function has any use for it. If not, it hears nothing of that function.
    bool (*is_needed)(const Engine *, const Function *);
    // Whether to use a value that has this attribute would be a fault.
    bool (*is_invalid)(const Attribute *);
    // Whether it takes something rare to have this attribute, so that any other path is the better example.
    bool (*is_rare)(const Attribute *);
    // Whether it only marks a value as no longer followed. Its key keeps paths apart, but is no reason for
    // one to go on.
    bool (*is_untracked)(const Attribute *);
    bool (*on_event)(Path *, const Event *);
    // Around each instruction but a terminator. After a call, the domain may still replace the results.
    void (*before_instruction)(Path *);
    void (*after_instruction)(Path *);
    // The attribute is that of the pointer, or of the object that it points into.
    bool (*on_use)(Path *, Attribute *, const Use *);
    void (*on_assume)(Path *, Attribute *);
    // The engine no longer sees all that happens to the value. Every kind of doubt ends here.
    void (*on_lost)(Path *, Attribute *);
    void (*on_unreachable)(Path *, Attribute *);
    // Sees all the paths that return together. The result goes into the summary, for the callers.
    Attribute (*conclude)(Explorer *, PathList *);
    // Returns whether the attribute goes into the summary. It may be changed for that.
    bool (*on_exit)(Path *, Attribute *);
    // Does in a caller what an attribute in a callee's summary stands for. `is_input` is false for a value
    // that the callee made.
    bool (*apply)(Path *, SVal, const Attribute *effect, bool is_input, const Application *);
    // Paths stay apart while this differs; with 0, the attribute may be dropped to merge them. A value is
    // live while the function may still use it.
    uint32_t (*join_key)(const Attribute *, bool is_live);
};

// What a domain has seen go wrong. A check decides whether that is a finding, and words it.
typedef struct {
    const Domain *domain;
    uint32_t kind; // the domain's own
    Attribute attribute;
    const Trace *at;
    const Trace *leave;      // for a fault in a result: the return statement, if the function has several
    const Trace *context;    // the call for which the function was explored again, or null
    VECTOR(Branch) branches; // that the path took, the last one first
    Holding holding;         // for a fault that is about who holds the value
    Ranges results;          // for a fault at a return: what the function may return with it
    bool is_rare;            // the path needs something rare
    uint32_t since;          // how many of them came after the event that the fault goes back to
} Violation;

typedef VECTOR(Violation) Violations;

#endif
