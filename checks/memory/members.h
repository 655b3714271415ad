// Members of structs that the program fills with allocations of their own, and never frees or takes out
// again.
#ifndef PTRLINT_CHECKS_MEMORY_MEMBERS_H
#define PTRLINT_CHECKS_MEMORY_MEMBERS_H

#include "analysis/engine/path.h"
#include "analysis/facts/accesses.h"

typedef struct Members Members;

Members *members_survey(Arena *arena, const Engine *engine, const Accesses *accesses);

typedef struct {
    Point call; // that allocates what is put there
    int64_t offset;
    bool is_resource;
} Filling;

// Whether a member is such a one. If so, says where it is filled.
bool members_is_never_freed(const Members *members, FieldKey key, const Function *destructor,
                            Filling *filling);

// Whether some function frees a member that the destructor does not even read.
bool members_is_freed_only_elsewhere(const Members *members, FieldKey key, const Function *destructor);

// Whether a value is the result of a call that hands its caller the only pointer to an allocation, or null.
bool members_is_allocation(const Engine *engine, const Function *function, ValueId value, bool *is_resource);

// Returns an allocation that a function may leave straight behind one of its inputs, or null. It must be the
// only holder in every case.
const Attribute *members_find_filling(const Engine *engine, FunctionId function, uint32_t input);

// For a load of a member that its block has just stored to, returns what was stored; otherwise the value
// itself.
ValueId members_stored_value(const IrFunction *ir, ValueId load);

#endif
