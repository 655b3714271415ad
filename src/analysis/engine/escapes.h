// All the ways in which the engine loses sight of pointers, and stops trusting what it knows of memory.
#ifndef PTRLINT_ANALYSIS_ENGINE_ESCAPES_H
#define PTRLINT_ANALYSIS_ENGINE_ESCAPES_H

#include "analysis/engine/attributes.h"

// Whether accesses with these keys and sizes may be to the same place. Different fields never are.
bool escapes_keys_alias(CellKey left, uint32_t left_size, CellKey right, uint32_t right_size);

// Whether an object is one that the caller may own: it is given as an argument, or reached from one.
bool escapes_concern_callers(const Path *path, SymId object);

// Code that the engine does not follow can now reach a value, and all that it leads to.
void escapes_value(Path *path, SVal value);

// An object that had escaped is private again. What it held stays escaped.
void escapes_revoke(Path *path, SymId object);

// Like escapes_value, and the value may come back under another name.
void escapes_forget_value(Path *path, SVal value);

// Likewise for what an object holds in the places that have a key, but not for the object itself.
void escapes_contents(Path *path, SymId object, CellKey key);

// Likewise, but only for what the caller has put there.
void escapes_note_contents(Path *path, SymId object, CellKey key);

// Has the summary say that an input in memory may escape, in any of its cases.
void escapes_tell_callers(Path *path, SymId object);

// Forgets what a cell holds, which escapes.
void escapes_forget_cell(Path *path, uint32_t index);

// Takes in the writes that a callee does not spell out.
void escapes_apply_footprint(Path *path, const Footprint *footprint);

// Code out of view runs. With `is_own`, it may be the program's own, or another thread.
void escapes_run_unseen(Path *path, bool is_own);

#endif
