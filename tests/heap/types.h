// The resources of a random program: those of the C library, and records that own other resources.
#ifndef TYPES_H
#define TYPES_H

#include "writer.h"

// Writes what all programs have: hooks, an arena, a function that never returns.
void types_write_prelude(Writer *writer);

Type types_write_basic(Writer *writer, unsigned number);

// Writes a record and its functions. Its members have some of the `number` earlier types.
Type types_write_record(Writer *writer, const Type *earlier, unsigned number);

#endif
