// Keeps the domains' attributes, and tells the domains what happens to the values that have them.
#ifndef PTRLINT_ANALYSIS_ENGINE_ATTRIBUTES_H
#define PTRLINT_ANALYSIS_ENGINE_ATTRIBUTES_H

#include "analysis/engine/constraints.h"

// Returns a symbol's attribute from a domain, or null. The pointer is good until the next one is set.
Attribute *attribute_find(const Path *path, const Domain *domain, SymId symbol);

// Replaces any that the symbol has from that domain.
void attribute_set(Path *path, Attribute attribute);

// Gives an attribute to another symbol, which has none from its domain.
void attribute_move(Path *path, Attribute *attribute, SymId symbol);

// Whether a value, or the object that it points into, has an attribute.
bool attribute_exists(const Path *path, SVal value);

// Whether an object has an attribute from a domain that asks who holds it.
bool attribute_follows_links(const Path *path, SymId object);

bool attribute_is_invalid(const Attribute *attribute);

// Whether some domain would find fault with a use of the value.
bool attribute_forbids_use(const Path *path, SVal value);

// Whether that is so for any value.
bool attribute_forbids_any_use(const Path *path);

// Whether a path needs something rare, such as a failed allocation.
bool attribute_any_is_rare(const Path *path);

// These return whether the path goes on.
bool attribute_notify_event(Path *path, Event event);
bool attribute_notify_use(Path *path, Use use);

void attribute_notify_before(Path *path);
void attribute_notify_after(Path *path);
void attribute_enter_handler(Path *path);
void attribute_notify_assume(Path *path, SymId symbol);
void attribute_notify_loss(Path *path, SymId symbol);
void attribute_notify_unreachable(Path *path, Attribute *attribute);

static inline bool attribute_needs_domain(const Explorer *explorer, const Domain *domain)
{
    return !domain->is_needed || domain->is_needed(explorer->engine, explorer->function);
}

// For a path on which the engine no longer knows what has happened.
void attribute_drop_changeable(Path *path);

// Records that something goes wrong at the current instruction. `since` is the event from which on the
// branches are of interest.
void attribute_report(Path *path, uint32_t kind, const Attribute *attribute, const Trace *at,
                      const Trace *since);

// Likewise for a fault that is about who holds the value.
void attribute_report_holding(Path *path, uint32_t kind, const Attribute *attribute, const Trace *at,
                              const Holding *holding);

#endif
