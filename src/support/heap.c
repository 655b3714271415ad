// For madvise and sbrk. glibc 2.17 does not know _DEFAULT_SOURCE.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "support/heap.h"

#include <stdint.h>
#include <stdlib.h>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

static void *volatile padding;

// Huge pages, and a heap that is extended once, halve the page faults of a compile.
void heap_prepare_to_grow(void)
{
    enum { STEP = 256 << 20, HUGE_PAGE = 2 << 20 };
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, STEP);
    mallopt(M_TRIM_THRESHOLD, 2 * STEP);
    char *start = sbrk(0);
    start += -(uintptr_t)start % HUGE_PAGE;
    // A piece that nothing free can hold, and that may not be mapped on its own, makes the heap take its step
    // now.
    mallopt(M_MMAP_MAX, 0);
    void *volatile piece = malloc(STEP / 2);
    uintptr_t top = (uintptr_t)piece;
    free(piece);
    // What lies before the first huge page is put out of use, since it would be taken first, in small pages.
    if (top && top < (uintptr_t)start)
        padding = malloc((uintptr_t)start - top);
    mallopt(M_MMAP_MAX, INT16_MAX);
    mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE);
    char *end = sbrk(0);
    if (end > start)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
}

// In malloc's heap, the gaps between such blocks would be paged in too.
void *heap_allocate_large(void)
{
    void *block = mmap(NULL, HEAP_LARGE_BLOCK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
    madvise(block, HEAP_LARGE_BLOCK, MADV_HUGEPAGE);
    return block;
}

void heap_free_large(void *block)
{
    munmap(block, HEAP_LARGE_BLOCK);
}
#else
void heap_prepare_to_grow(void)
{
}

void *heap_allocate_large(void)
{
    return malloc(HEAP_LARGE_BLOCK);
}

void heap_free_large(void *block)
{
    free(block);
}
#endif
