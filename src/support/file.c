#include "support/file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

bool file_read(Arena *arena, const char *path, Text *contents)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char buffer[1 << 16];
    while (!feof(file) && !ferror(file))
        text_append_bytes(arena, contents, buffer, fread(buffer, 1, sizeof buffer, file));
    bool is_whole = !ferror(file);
    int cause = errno;
    (void)fclose(file);
    errno = cause;
    return is_whole;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
