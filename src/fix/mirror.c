#include "fix/mirror.h"

#include "support/file.h"
#include "support/map.h"
#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ABSOLUTE_INCLUDE "include \"/"

typedef struct {
    Arena *arena;
    const char *folder, *root;
    const EditedFiles *edited_files;
} Mirror;

// Every folder is a real one, so `..` leads where it does outside. It must not lead above the root.
static bool make_folders(const Mirror *mirror, const char *path)
{
    int depth = 0;
    for (const char *slash = path, *next = NULL; (next = strchr(slash + 1, '/')); slash = next) {
        bool stays = text_starts_with(slash, "//") || text_starts_with(slash, "/./");
        depth += text_starts_with(slash, "/../") ? -1 : !stays;
        errno = EINVAL;
        if (depth < 0)
            return false;
        const char *folder = text_format(mirror->arena, "%s%.*s", mirror->root, (int)(next - path), path);
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

// CMake's unity builds and prefix headers include files by their whole paths.
static Text redirect_includes(const Mirror *mirror, const Text *text)
{
    Text copy = {0};
    const char *rest = text_string(text);
    for (const char *found = NULL; (found = strstr(rest, ABSOLUTE_INCLUDE));) {
        const char *slash = strchr(found, '/');
        text_append_format(mirror->arena, &copy, "%.*s%s", (int)(slash - rest), rest, mirror->root);
        rest = slash;
    }
    text_append_bytes(mirror->arena, &copy, rest, text->count - (size_t)(rest - text_string(text)));
    return copy;
}

// Returns a file with the text that a resolved path should have. There is one for all its spellings, as
// `#pragma once` needs.
static const char *make_target(const Mirror *mirror, const char *path)
{
    Text text;
    overlay_read(mirror->arena, mirror->edited_files, path, &text);
    if (!overlay_find(mirror->edited_files, path) && !strstr(text_string(&text), ABSOLUTE_INCLUDE))
        return path;
    const char *copy = text_format(mirror->arena, "%s/%" PRIx64, mirror->folder, map_mix_string(0, path));
    int descriptor = open(copy, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR);
    if (descriptor < 0)
        return errno == EEXIST ? copy : NULL;
    text = redirect_includes(mirror, &text);
    bool is_written = file_write(descriptor, text.items, text.count);
    return close(descriptor) == 0 && is_written ? copy : NULL;
}

static bool add_file(const Mirror *mirror, const char *path)
{
    const char *target = make_target(mirror, path_resolve(mirror->arena, "/", path));
    return target && make_folders(mirror, path) &&
           (symlink(target, text_format(mirror->arena, "%s%s", mirror->root, path)) == 0 || errno == EEXIST);
}

const char *mirror_make(Arena *arena, const char *folder, const Strings *paths,
                        const EditedFiles *edited_files)
{
    Mirror mirror = {arena, folder, path_join(arena, folder, "root"), edited_files};
    if (mkdir(folder, S_IRWXU) != 0 || mkdir(mirror.root, S_IRWXU) != 0)
        return NULL;
    vector_each (const char *const, path, paths)
        if (**path == '/' && !add_file(&mirror, *path))
            return NULL;
    return mirror.root;
}
