// Destructors that forget a member, judged from the whole program. This needs no path from a constructor to
// the destructor, which a library does not have.
#ifndef PTRLINT_CHECKS_MEMORY_DESTRUCTORS_H
#define PTRLINT_CHECKS_MEMORY_DESTRUCTORS_H

#include "checks/check.h"
#include "checks/memory/members.h"

typedef struct {
    const Trace *free; // in the destructor: of the struct, or else of another member
    bool frees_struct;
    const char *member;
    Filling filling;
} ForgottenMember;

struct ForgottenMembers {
    VECTOR(ForgottenMember) list;
};

// Finds members that only ever get allocations of their own, and that nothing frees or takes out again.
const ForgottenMembers *destructors_forgotten_members(const Checker *checker);

#endif
