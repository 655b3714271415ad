// Tunes the C library's allocator for a process that only grows, as one that runs Clang does.
#ifndef PTRLINT_SUPPORT_HEAP_H
#define PTRLINT_SUPPORT_HEAP_H

// Call it before the process has threads. It does nothing outside glibc.
void heap_prepare_to_grow(void);

#endif
