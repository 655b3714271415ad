// What a path knows of memory: a value for each place that it has read or written.
#ifndef PTRLINT_ANALYSIS_ENGINE_STORE_H
#define PTRLINT_ANALYSIS_ENGINE_STORE_H

#include "analysis/engine/escapes.h"

// Some bytes of memory.
typedef struct {
    SVal address;
    uint32_t size;
    CellKey key;
} Bytes;

static inline Bytes store_bytes_of(const Cell *cell)
{
    return (Bytes){cell->address, cell->size, cell->key};
}

// Returns the place of the memory that a library has set up in a struct. It lies far before that, where
// nothing is written.
Bytes store_hidden_in(const Path *path, SVal record);

// Returns the index of the cell for exactly these bytes, or NONE.
uint32_t store_find(const Path *path, Bytes bytes, bool is_fill);

// Returns what a load would, if that needs no new symbol; and else SYM_ID_UNKNOWN. It changes nothing.
SVal store_peek(const Path *path, Bytes bytes);

SVal store_load(Path *path, Bytes bytes);

// Likewise for a place that only remembers a value, and that gets `otherwise` if it has none.
SVal store_recall(Path *path, Bytes bytes, SVal otherwise);

// `flags` are further ones for the cell. Returns its link, for the caller to say more of, or null.
Link *store_write(Path *path, Bytes bytes, SVal value, uint32_t flags);

// Likewise for a new place of a library's that only reads through the pointer, which therefore does not
// escape.
Link *store_lend(Path *path, Bytes bytes, SVal pointer);

// Has a place hold a pointer again that was forgotten there. No domain hears of it.
void store_put_back(Path *path, Bytes bytes, SVal value, uint32_t flags);

void store_zero(Path *path, Bytes bytes);

// Forgets what those of the bytes hold that have the key.
void store_forget(Path *path, Bytes bytes);

// Forgets what all the places with a key hold in an object.
void store_forget_field(Path *path, SymId object, CellKey key);

// With CELL_ENDLESS, the size is not known.
void store_copy(Path *path, Bytes to, Bytes from);

// The next variable in the slot starts out with nothing.
void store_end_slot(Path *path, SymId slot);

// For a path that waits at a join: all that points into an object points into another from now on.
void store_rename(Path *path, SymId object, SymId name);

// An operand of the current instruction has just been read from memory, so whatever was in doubt, it is what
// is there.
void store_confirm(Path *path, uint32_t operand);

// The object is freed. With a `successor`, what it held moves there, as with realloc. `inner` says where
// a callee frees it, or is null.
void store_discard(Path *path, SymId object, SymId successor, const Trace *inner);

#endif
