// A library lets its user replace the allocator. In a program that does not, the default is what runs.
#include <stdlib.h>

static void *(*user_allocate)(size_t);
static void (*user_free)(void *);

void set_allocator(void *(*allocate)(size_t), void (*release)(void *))
{
    user_allocate = allocate;
    user_free = release;
}

static void *library_allocate(size_t size)
{
    return user_allocate ? user_allocate(size) : malloc(size);
}

static void library_free(void *block)
{
    if (user_free)
        user_free(block);
    else
        free(block);
}

int checksum(int length)
{
    char *bytes = library_allocate(16); // expect: memory-leak
    if (!bytes || length > 16)
        return -1;
    bytes[0] = 1;
    library_free(bytes);
    return 0;
}
