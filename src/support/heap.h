// Tunes the C library's allocator for a process that needs much memory.
#ifndef PTRLINT_SUPPORT_HEAP_H
#define PTRLINT_SUPPORT_HEAP_H

enum { HEAP_LARGE_BLOCK = 4 << 20 };

// Call it in a process that only grows, as one that runs Clang does, before that has threads. It does nothing
// outside glibc.
void heap_prepare_to_grow(void);

// Like malloc and free, for a block of that size that will all be used. Where it can, it takes huge pages,
// which spare the faults of small ones.
void *heap_allocate_large(void);
void heap_free_large(void *block);

#endif
