// What each retain, release and use does to an object's counts.
#ifndef PTRLINT_ANALYSIS_DOMAINS_REFCOUNT_COUNTS_H
#define PTRLINT_ANALYSIS_DOMAINS_REFCOUNT_COUNTS_H

#include "analysis/domains/refcount/questions.h"
#include "analysis/domains/refcount/refcount.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/links.h"

// Visits the objects whose counts are known. No attribute may be added meanwhile.
#define each_counted(object, path)                       \
    vector_each (Attribute, object, &(path)->attributes) \
        if (object->domain == &refcount_domain && object->state && !(object->flags & IS_UNTRACKED))

static inline const Facts *counts_facts(const Path *path)
{
    return path->explorer->engine->graph.facts;
}

// Returns the attribute of the object that a value points into, if its counts are known; or null.
Attribute *counts_of(const Path *path, SVal value);

// Whether a cell holds the object itself, and not a part of it.
static inline bool counts_is_in(const Cell *cell, const Attribute *object)
{
    return sval_equal(cell->value, sval_of(object->symbol));
}

static inline void counts_lose(Attribute *object)
{
    object->flags |= IS_UNTRACKED;
}

Trace *counts_add_event(Path *path, Attribute *object, RefEvent kind, uint32_t operand);

// Records a fault at the current instruction, after which the counts mean nothing.
void counts_fail(Path *path, Attribute *object, RefFault fault, uint32_t operand);

// Whether no known owner is left.
bool counts_is_dead(const Path *path, const Attribute *object);

// `pointer` is the object, or points into it.
void counts_use(Path *path, Attribute *object, SVal pointer, uint32_t operand);
void counts_retain(Path *path, Attribute *object, uint32_t operand);
void counts_give_up(Path *path, Attribute *object, RefEvent kind, uint32_t operand, bool is_by_arc);
void counts_drain(Path *path, Attribute *object);

// For an object that has just lost an owner.
void counts_check_lending(Path *path, Attribute *object);

#endif
