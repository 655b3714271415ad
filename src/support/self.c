#include "support/self.h"

#include "support/file.h"
#include "support/path.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

const char *self_folder(Arena *arena)
{
    char name[4096] = "/proc/self/exe";
#ifdef __APPLE__
    if (_NSGetExecutablePath(name, &(uint32_t){sizeof name}) != 0)
        return NULL;
#endif
    return file_is_regular(name) ? path_directory(arena, path_resolve(arena, ".", name)) : NULL;
}
