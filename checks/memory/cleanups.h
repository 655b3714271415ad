// What a function shows to be its own by releasing it somewhere, and what each instruction does with that.
#ifndef PTRLINT_CHECKS_MEMORY_CLEANUPS_H
#define PTRLINT_CHECKS_MEMORY_CLEANUPS_H

#include "checks/memory/disposals.h"

typedef enum {
    ROLE_NONE,
    ROLE_USE,
    ROLE_LOAN,     // a call that may keep it
    ROLE_RISK,     // a call that may free it, as some do when they fail
    ROLE_HANDOVER, // it is stored, returned or replaced
    ROLE_RELEASE,
} Role;

typedef enum {
    KEPT_IN_VALUE,    // `p = make();`
    KEPT_IN_PLACE,    // `make(&p);` or `local.member = make();`
    KEPT_IN_STRUCT,   // `set_up(&local);`
    KEPT_BY_COUNT,    // `retain(p);`
    KEPT_FROM_MEMBER, // `p = s->member; s->member = other;`
} Keeping;

typedef struct {
    const Function *function;
    Keeping keeping;
    ValueId source;  // the call or the store by which the function gets it
    ValueId maker;   // the call that makes it, or the load that takes it out of a member
    ValueId address; // of the place or the struct, or NONE
    bool *is_name;   // by value: whether that may be the pointer
    Role *roles;     // by value
} Cleanup;

typedef VECTOR(Cleanup) Cleanups;

// Returns one for each way in which the function gets something that it releases.
Cleanups cleanups_find(Arena *arena, Disposals *disposals, const Function *function);

// Returns the operand of a call that is the pointer, or else leads to its place; or NONE.
uint32_t cleanups_operand_of(const Cleanup *cleanup, ValueId call);

#endif
