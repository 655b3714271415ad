// Finds the parts of a draft's slots that can become SSA values.
#ifndef PTRLINT_IR_VARIABLES_H
#define PTRLINT_IR_VARIABLES_H

#include "ir/draft.h"

typedef struct {
    uint32_t slot;
    int64_t offset, size;
    ValueId first_access;
    Instruction typed;   // holds the type of its first access
    Indices definitions; // the blocks that store to it
    bool crosses_blocks; // some block reads it before writing it
} Variable;

typedef struct {
    VECTOR(Variable) list;
    bool *is_pinned;    // by slot: it must stay in memory
    uint32_t *accessed; // by value: the variable that this load or store accesses, or NONE
} Variables;

// With `keep_scoped`, the slots of inner blocks are pinned.
Variables variables_find(Draft *draft, bool keep_scoped);

// Returns the variable that an instruction accesses, or NONE when there is none or it is pinned.
uint32_t variables_accessed_by(const Variables *variables, ValueId value);

#endif
