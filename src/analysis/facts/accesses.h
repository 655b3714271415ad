// Which functions read or write each field and global variable, themselves or through their callees.
#ifndef PTRLINT_ANALYSIS_FACTS_ACCESSES_H
#define PTRLINT_ANALYSIS_FACTS_ACCESSES_H

#include "analysis/facts/facts.h"
#include "analysis/facts/queries.h"

// A FieldKey, or a variable's key. 0 is a place that has no name.
typedef uint32_t PlaceKey;

typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_CALL } AccessKind;

typedef struct Accesses Accesses;

Accesses *accesses_index(Arena *arena, const Facts *facts);

// Returns a view of the index for another thread.
Accesses *accesses_share(Arena *arena, const Accesses *accesses);

// From now on, a view lists there what it is asked and what is noted; with null, nothing. Returns the list
// that it had.
Queries *accesses_record(Accesses *accesses, Queries *queries);
void accesses_note(const Accesses *accesses, Query query);

static inline PlaceKey accesses_variable_key(EntityId variable)
{
    return variable + 1;
}

// Stands for the calls of a library's function, or the sends of a selector.
PlaceKey accesses_name_key(const char *name);

// Stands for the calls of all the functions that are like longjmp. No name has an even key.
enum { ACCESSES_JUMP_KEY = 2 };

// Returns the key of what a load or a store accesses.
PlaceKey accesses_key(const Function *function, ValueId access);

// Returns the instructions that access a place. To pass on a variable's address is to read and write it.
Points accesses_points(const Accesses *accesses, AccessKind kind, PlaceKey key);

// Whether a function, or one that it depends on, has such an instruction.
bool accesses_may(Accesses *accesses, FunctionId function, AccessKind kind, PlaceKey key);

// Likewise for any body that a call may run.
static inline bool accesses_callee_may(Accesses *accesses, const Callee *callee, AccessKind kind,
                                       PlaceKey key)
{
    vector_each (const FunctionId, body, &callee->functions)
        if (accesses_may(accesses, *body, kind, key))
            return true;
    return false;
}

// The same, leaving out one function and whatever is reached only through it.
bool accesses_may_without(Accesses *accesses, FunctionId function, AccessKind kind, PlaceKey key,
                          FunctionId left_out);

#endif
