// For madvise and sbrk. glibc 2.17 does not know _DEFAULT_SOURCE.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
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
    enum { STEP = 256 << 20 };
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, STEP);
    mallopt(M_TRIM_THRESHOLD, 2 * STEP);
    char *start = sbrk(0);
    // A piece that nothing free can hold, and that may not be mapped on its own, makes the heap take its step
    // now.
    mallopt(M_MMAP_MAX, 0);
    void *volatile piece = malloc(STEP / 2);
    free(piece);
    mallopt(M_MMAP_MAX, INT16_MAX);
    mallopt(M_MMAP_THRESHOLD, 2 * HEAP_HUGE_PAGE);
    char *end = sbrk(0);
    start += -(uintptr_t)start % HEAP_HUGE_PAGE;
    if (end > start)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
}

void *heap_allocate_large(size_t size)
{
    void *block = NULL;
    if (posix_memalign(&block, HEAP_HUGE_PAGE, size) == 0)
        madvise(block, size, MADV_HUGEPAGE);
    return block;
}
#else
void heap_prepare_to_grow(void)
{
}

void *heap_allocate_large(size_t size)
{
    return malloc(size);
}
#endif
