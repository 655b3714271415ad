#include "cache/cache.h"

#include "support/file.h"
#include "support/map.h"
#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define EXTENSION ".entry"

enum { KEY_DIGITS = 16, SECONDS_TO_WRITE = 3600 };

static const char *path_of(Arena *arena, const Cache *cache, uint64_t key)
{
    return text_format(arena, "%s/%0*" PRIx64 EXTENSION, cache->folder, KEY_DIGITS,
                       map_mix(cache->build, key));
}

// It comes last, and covers the key too, so an entry that has been renamed is no other's.
static uint64_t checksum_of(const Cache *cache, uint64_t key, const Text *entry)
{
    return map_mix(map_mix(cache->build, key), map_hash(text_string(entry), entry->count));
}

bool cache_get(Arena *arena, const Cache *cache, uint64_t key, Text *entry)
{
    uint64_t checksum = 0;
    *entry = (Text){0};
    const char *path = cache->folder ? path_of(arena, cache, key) : NULL;
    if (!path || !file_map(arena, path, entry) || entry->count < sizeof checksum)
        return false;
    entry->count -= (uint32_t)sizeof checksum;
    memcpy(&checksum, entry->items + entry->count, sizeof checksum);
    // Its time is that of its last use.
    utimensat(AT_FDCWD, path, NULL, 0);
    return checksum == checksum_of(cache, key, entry);
}

static bool make_folder(Arena *arena, const char *folder)
{
    if (mkdir(folder, 0777) == 0 || errno == EEXIST)
        return true;
    return errno == ENOENT && make_folder(arena, path_directory(arena, folder)) &&
           (mkdir(folder, 0777) == 0 || errno == EEXIST);
}

static bool is_ours(const char *name)
{
    return (strspn(name, "0123456789abcdef") == KEY_DIGITS && text_starts_with(name + KEY_DIGITS, EXTENSION));
}

static bool holds_other_files(const char *folder)
{
    bool has_other = false;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry = NULL; listing && !has_other && (entry = readdir(listing));)
        has_other = entry->d_name[0] != '.' && !is_ours(entry->d_name) &&
                    !text_starts_with(entry->d_name, "CACHEDIR.TAG");
    if (listing)
        closedir(listing);
    return has_other;
}

// These tell git and backup programs to pass it by, which would be wrong for a folder that is used for more.
static bool prepare(Arena *arena, const char *folder)
{
    static const char *const marks[][2] = {{".gitignore", "*\n"},
                                           {"CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n"}};
    bool is_prepared = make_folder(arena, folder);
    for (size_t index = 0; is_prepared && index < COUNT_OF(marks); index++) {
        const char *path = path_join(arena, folder, marks[index][0]);
        Text text = {0};
        text_append(arena, &text, marks[index][1]);
        is_prepared = file_is_regular(path) || holds_other_files(folder) ||
                      file_replace(arena, path, &text, FILE_DISPOSABLE);
    }
    return is_prepared;
}

void cache_put(Cache *cache, uint64_t key, const Text *entry)
{
    if (!cache->is_writable)
        return;
    Arena arena = {0};
    Text bytes = {0};
    uint64_t checksum = checksum_of(cache, key, entry);
    vector_reserve(&arena, &bytes, entry->count + sizeof checksum + 1);
    text_append_bytes(&arena, &bytes, entry->items, entry->count);
    text_append_bytes(&arena, &bytes, &checksum, sizeof checksum);
    cache->is_writable = (cache->has_written || prepare(&arena, cache->folder)) &&
                         file_replace(&arena, path_of(&arena, cache, key), &bytes, FILE_DISPOSABLE);
    cache->write_error = cache->is_writable ? 0 : errno;
    cache->has_written = true;
    arena_free(&arena);
}

typedef struct {
    const char *path;
    time_t last_use;
    uint64_t size;
} Held;

typedef VECTOR(Held) Holdings;

// What a run that was killed has left half written goes at once.
static Holdings list_entries(Arena *arena, const char *folder)
{
    Holdings entries = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        const char *path = path_join(arena, folder, entry->d_name);
        struct stat status;
        if (!is_ours(entry->d_name) || lstat(path, &status) != 0)
            continue;
        if (text_ends_with(path, EXTENSION))
            vector_push(arena, &entries, (Held){path, status.st_mtime, (uint64_t)status.st_size});
        else if (status.st_mtime < time(NULL) - SECONDS_TO_WRITE)
            unlink(path);
    }
    if (listing)
        closedir(listing);
    return entries;
}

static int compare_latest_first(const void *left, const void *right)
{
    return compare_numbers((uint64_t)((const Held *)right)->last_use,
                           (uint64_t)((const Held *)left)->last_use);
}

void cache_trim(const Cache *cache, uint64_t most_bytes)
{
    Arena arena = {0};
    Holdings entries = cache->has_written ? list_entries(&arena, cache->folder) : (Holdings){0};
    vector_sort(&entries, compare_latest_first);
    uint64_t total = 0;
    vector_each (const Held, entry, &entries) {
        total += entry->size;
        if (total > most_bytes)
            unlink(entry->path);
    }
    arena_free(&arena);
}
