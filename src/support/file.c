#include "support/file.h"

#include "support/map.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Offsets have 32 bits.
enum { LARGEST_MEGABYTES = 1024 };

// A smaller file is read sooner than it is mapped.
enum { SMALLEST_MAPPING = 64 << 10 };

static bool read_all(Arena *arena, int descriptor, uint32_t megabytes, Text *contents)
{
    struct stat status;
    uint64_t most = (uint64_t)megabytes << 20;
    uint64_t expected =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    // Room for one more byte shows the end, and a terminator follows.
    vector_reserve(arena, contents, expected <= most ? expected + 2 : 0);
    for (ssize_t count = 1; count;) {
        if (expected > most || contents->count > most) {
            errno = EFBIG;
            return false;
        }
        vector_reserve(arena, contents, 2);
        count = read(descriptor, contents->items + contents->count, contents->capacity - contents->count - 1);
        if (count < 0 && errno != EINTR)
            return false;
        contents->count += count > 0 ? (uint32_t)count : 0;
        contents->items[contents->count] = '\0';
    }
    return true;
}

bool file_read_rest(Arena *arena, int descriptor, Text *contents)
{
    return read_all(arena, descriptor, LARGEST_MEGABYTES, contents);
}

bool file_read_at_most(Arena *arena, const char *path, uint32_t megabytes, Text *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool is_whole = read_all(arena, descriptor, megabytes, contents);
    int cause = errno;
    close(descriptor);
    errno = cause;
    return is_whole;
}

bool file_read(Arena *arena, const char *path, Text *contents)
{
    return file_read_at_most(arena, path, LARGEST_MEGABYTES, contents);
}

static bool map_or_read(Arena *arena, int descriptor, Text *contents)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    bool suits = status.st_size >= SMALLEST_MAPPING && status.st_size >> 20 < LARGEST_MEGABYTES;
    char *bytes = suits ? arena_map(arena, descriptor, (size_t)status.st_size) : NULL;
    *contents = (Text){bytes, .count = bytes ? (uint32_t)status.st_size : 0};
    return bytes || file_read_rest(arena, descriptor, contents);
}

// To open a named pipe would otherwise wait for a writer.
bool file_map(Arena *arena, const char *path, Text *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    bool is_whole = map_or_read(arena, descriptor, contents);
    close(descriptor);
    return is_whole;
}

const char *file_failure(Arena *arena, uint32_t megabytes)
{
    return errno == EFBIG ? text_format(arena, "it is larger than the limit of %u MB", megabytes)
                          : strerror(errno);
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

const char *file_stage(Arena *arena, const char *path, const Text *contents, Durability durability)
{
    char *staged = text_format(arena, "%s.ptrlint-XXXXXX", path);
    int descriptor = mkstemp(staged);
    if (descriptor < 0)
        return NULL;
    bool is_written = file_write(descriptor, contents->items, contents->count) &&
                      take_after(descriptor, path) &&
                      (durability == FILE_DISPOSABLE || fsync(descriptor) == 0);
    int cause = errno;
    if (close(descriptor) == 0 && is_written)
        return staged;
    cause = is_written ? errno : cause;
    unlink(staged);
    errno = cause;
    return NULL;
}

bool file_replace(Arena *arena, const char *path, const Text *contents, Durability durability)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const char *staged = file_stage(arena, path, contents, durability);
    bool is_replaced = staged && rename(staged, path) == 0;
    int cause = errno;
    if (staged && !is_replaced)
        unlink(staged);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return is_replaced;
}

uint64_t file_hash_listing(const char *folder)
{
    uint64_t sum = 0;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));)
        sum += entry->d_name[0] == '.' ? 0 : map_mix_string(0, entry->d_name);
    if (listing)
        closedir(listing);
    return map_hash(&sum, sizeof sum);
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
