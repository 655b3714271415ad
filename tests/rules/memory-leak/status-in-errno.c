// What goes into errno is known to be there only in the next statement.
#include <errno.h>
#include <stdlib.h>

void *aligned_page(size_t size)
{
    void *page = NULL;
    errno = posix_memalign(&page, 4096, size);
    if (errno)
        return NULL;
    return page;
}
