#include "support/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool file_write(int descriptor, const char *bytes, size_t size)
{
    for (size_t sent = 0; sent < size;) {
        ssize_t written = write(descriptor, bytes + sent, size - sent);
        if (written < 0 && errno != EINTR)
            return false;
        sent += written > 0 ? (size_t)written : 0;
    }
    return true;
}

static bool take_after(int descriptor, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return fchmod(descriptor, 0666 & ~mask) == 0;
    }
    // Only root may give a file away, and others' files become the writer's own, as with any editor.
    return (fchown(descriptor, status.st_uid, status.st_gid) == 0 || errno == EPERM) &&
           fchmod(descriptor, status.st_mode & 07777) == 0;
}

const char *file_stage(Arena *arena, const char *path, const Text *contents)
{
    char *staged = text_format(arena, "%s.ptrlint-XXXXXX", path);
    int descriptor = mkstemp(staged);
    if (descriptor < 0)
        return NULL;
    bool is_written = file_write(descriptor, contents->items, contents->count) &&
                      take_after(descriptor, path) && fsync(descriptor) == 0;
    int cause = errno;
    if (close(descriptor) == 0 && is_written)
        return staged;
    cause = is_written ? errno : cause;
    unlink(staged);
    errno = cause;
    return NULL;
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
