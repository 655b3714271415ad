#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for madvise and
                        // sbrk
#include "support/heap.h"

#include <stdint.h>
#include <stdlib.h>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

// Huge pages, and a heap that is extended once, halve the page faults of a compile.
void heap_prepare_to_grow(void)
{
    enum { STEP = 256 << 20, HUGE_PAGE = 2 << 20 };
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, STEP);
    mallopt(M_TRIM_THRESHOLD, 2 * STEP);
    mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE);
    char *start = sbrk(0);
    // What is free in the old heap has pages that the parent shares, so it is used up and left alone.
    for (int tries = 0; sbrk(0) == start && tries < STEP / HUGE_PAGE && malloc(HUGE_PAGE);
         tries++) // NOLINT(clang-analyzer-unix.Malloc)
        continue;
    char *end = sbrk(0);
    start += -(uintptr_t)start % HUGE_PAGE;
    if (end > start)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
}
#else
void heap_prepare_to_grow(void)
{
}
#endif
