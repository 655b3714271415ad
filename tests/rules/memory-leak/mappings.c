#include <stddef.h>
#include <sys/mman.h>

static char *map_from(int file, size_t start)
{
    char *page = mmap(NULL, 4096, PROT_READ, MAP_SHARED, file, 0);
    return page == MAP_FAILED ? MAP_FAILED : page + start;
}

int byte_at(int file, size_t start)
{
    char *byte = map_from(file, start);
    if (byte == MAP_FAILED)
        return -1;
    int value = *byte;
    munmap(byte - start, 4096);
    return value;
}

int byte_without_unmapping(int file, size_t start)
{
    char *byte = map_from(file, start); // expect: memory-leak
    return byte == MAP_FAILED ? -1 : *byte;
}
