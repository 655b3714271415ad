#include <stdlib.h>
#include <sys/mman.h>

static char *load(size_t size, int mode)
{
    if ((mode & 0xf000) == 0xa000)
        return malloc(size);
    char *start = mmap(NULL, size, PROT_READ, MAP_PRIVATE, 0, 0);
    return start == MAP_FAILED ? NULL : start;
}

static void unload(char *start, size_t size, int mode)
{
    if ((mode & 0xf000) == 0xa000)
        free(start);
    else
        munmap(start, size);
}

void by_one_mode(size_t size, int mode)
{
    char *start = load(size, mode);
    if (start)
        unload(start, size, mode);
}

void by_the_wrong_mode(size_t size)
{
    char *start = load(size, 0);
    if (start)
        unload(start, size, 0xa000); // expect: invalid-free
}
