// Groups the declarations and definitions of methods that override or implement one another, and so must have
// the same annotations.
#ifndef PTRLINT_CHECKS_METHODS_OVERRIDES_H
#define PTRLINT_CHECKS_METHODS_OVERRIDES_H

#include "analysis/facts/facts.h"
#include "checks/methods/hierarchy.h"

// A declaration or a definition.
typedef struct {
    const char *owner, *selector;
    uint32_t flags; // as in a MethodDeclaration
    Location location;
    const Unit *unit; // null for a definition that was not analysed
    SignatureId signature;
    const Function *body; // or null
} Method;

typedef struct {
    VECTOR(const Method *) declarations; // those of the most basic class or protocol first
    VECTOR(const Method *) definitions;  // likewise
    bool is_public;                      // other sources can see a declaration
    bool is_library_method;              // a system header has one
    bool has_unseen_body;                // some class of the project implements it out of view
} OverrideSet;

typedef struct {
    Hierarchy hierarchy;
    VECTOR(Method) methods;
    Map first_methods; // by owner and selector
    VECTOR(OverrideSet) sets;
    uint32_t *set_of_body; // by function; NONE unless it is a method
    Map set_of_parameter;  // by the place of its declaration
} Overrides;

const Overrides *overrides_find(Arena *arena, const Facts *facts);

// Returns the index of the set that a method's parameter is declared in, or NONE. That of a property's setter
// has the property's place.
uint32_t overrides_set_at(const Overrides *overrides, Location parameter);

// Returns the instance method that an object of exactly this class runs, if that is in view; or null.
const Function *overrides_body_for(const Overrides *overrides, const char *class_name, const char *selector);

// Whether a call runs nothing but its known bodies, given that all overrides and implementers are the
// project's.
bool overrides_knows_callees(const Facts *proved, const Overrides *overrides, const Function *function,
                             ValueId call);

// Returns the declaration of a parameter, counted from 1, or with 0, of the result.
const Declared *overrides_declared(const Method *method, uint32_t number);

static inline uint32_t overrides_parameter_count(const Method *method)
{
    return method->unit->signatures.items[method->signature].parameter_count;
}

#endif
