// Results that one run leaves for the next, each under a hash of all that it was made from.
#ifndef PTRLINT_SUPPORT_MEMOS_H
#define PTRLINT_SUPPORT_MEMOS_H

#include "support/stream.h"

// To recall or to keep, null stands for memos that have nothing and keep nothing.
typedef struct Memos Memos;

// Reads or writes a result, as the stream does.
typedef void Transfer(Stream *stream, void *result);

// Takes what memos_write has given, or nothing. The bytes must last as long as the arena.
Memos *memos_read(Arena *arena, Text bytes);

// Returns whether there is such a result. What it points to lasts as long as the memos, and must not be
// changed.
bool memos_recall(Memos *memos, uint64_t key, Transfer *transfer, void *result);

void memos_keep(Memos *memos, uint64_t key, Transfer *transfer, void *result);

// Whether memos_write would give other bytes than were read.
bool memos_have_changed(const Memos *memos);

// Returns those that have been recalled or kept, in that order. The rest are taken to be out of date.
Text memos_write(Arena *arena, const Memos *memos);

#endif
