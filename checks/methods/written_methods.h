// The methods that a project's files define, read from their tokens, and so in every configuration at once.
#ifndef PTRLINT_CHECKS_METHODS_WRITTEN_METHODS_H
#define PTRLINT_CHECKS_METHODS_WRITTEN_METHODS_H

#include "analysis/analysis.h"
#include "checks/methods/hierarchy.h"

typedef struct {
    const char *owner, *selector;
    bool is_of_class;
    Location location; // only its line
} WrittenMethod;

typedef VECTOR(WrittenMethod) WrittenMethods;

// Also adds to the hierarchy what the texts' interfaces and protocols inherit from.
WrittenMethods written_methods_find(Hierarchy *hierarchy, const ProjectTexts *texts, Memos *memos);

#endif
