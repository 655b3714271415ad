// Chooses the headers that many sources import, each in an order of its own, and that pay to be parsed ahead.
#ifndef PTRLINT_DRIVER_HOISTING_H
#define PTRLINT_DRIVER_HOISTING_H

#include "driver/workers.h"
#include "project/imports.h"

typedef struct {
    const Compilation *compilation;
    Imports imports;
    Strings shared; // the inclusions of the opening that it shares already
} Importer;

typedef VECTOR(const Importer *) ImporterList;

typedef struct {
    Strings directives; // in the order of its first user
    ImporterList users;
} Hoist;

typedef VECTOR(Hoist) Hoists;

// A source that is a user of several should prefer the last. This runs the preprocessor, in workers.
Hoists hoisting_choose(Arena *arena, const Importer *importers, uint32_t count, WorkerLimits limits);

#endif
