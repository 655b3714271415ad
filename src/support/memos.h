// Results that one run leaves for the next, each under a hash of all that it was made from.
#ifndef PTRLINT_SUPPORT_MEMOS_H
#define PTRLINT_SUPPORT_MEMOS_H

#include "support/stream.h"

// To recall or to keep, null stands for memos that have nothing and keep nothing.
typedef struct Memos Memos;

// Reads or writes a result, as the stream does.
typedef void Transfer(Stream *stream, void *result);

// Takes what memos_to_store has given, or nothing. The bytes must last as long as the arena.
Memos *memos_read(Arena *arena, Text bytes);

// Returns whether an earlier run has left such a result. What it points to lasts as long as the memos, and
// must not be changed.
bool memos_recall(Memos *memos, uint64_t key, Transfer *transfer, void *result);

void memos_keep(Memos *memos, uint64_t key, Transfer *transfer, void *result);

// Returns those that have been recalled or kept, or null if they are just what was read. The rest are taken
// to be out of date.
const Text *memos_to_store(const Memos *memos);

#endif
