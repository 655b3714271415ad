#include "support/path.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *path_join(Arena *arena, const char *directory, const char *path)
{
    if (path[0] == '/')
        return path;
    Text joined = {0};
    vector_reserve(arena, &joined, strlen(directory) + strlen(path) + 2);
    text_append(arena, &joined, directory);
    text_append(arena, &joined, text_ends_with(directory, "/") ? "" : "/");
    text_append(arena, &joined, path);
    return joined.items;
}

const char *path_resolve(Arena *arena, const char *directory, const char *path)
{
    const char *joined = path_join(arena, directory, path);
    char resolved[PATH_MAX];
    return realpath(joined, resolved) ? text_copy(arena, resolved, strlen(resolved)) : joined;
}

// Most files are no links, and share their folders, which `realpath` would look at again for each.
static const char *resolve_in_folder(Arena *arena, Resolutions *known, const char *path)
{
    const char *name = path_name(path);
    char target = 0;
    if (*path != '/' || !*name || *name == '.' || readlink(path, &target, 1) >= 0 || errno != EINVAL)
        return path_resolve(arena, "/", path);
    return path_join(arena, path_resolve_once(arena, known, "/", path_directory(arena, path)), name);
}

const char *path_resolve_once(Arena *arena, Resolutions *known, const char *directory, const char *path)
{
    if (!known)
        return path_resolve(arena, directory, path);
    const char *joined = path_join(arena, directory, path);
    uint32_t index = name_map_get(&known->indices, joined);
    if (index == NONE) {
        const char *resolved = resolve_in_folder(arena, known, joined);
        index = vector_push(known->arena, &known->paths, text_copy(known->arena, resolved, strlen(resolved)));
        *name_map_at(known->arena, &known->indices, joined) = index;
    }
    return known->paths.items[index];
}

const char *path_below(const char *directory, const char *path)
{
    if (!text_starts_with(path, directory))
        return NULL;
    const char *rest = path + strlen(directory);
    if (text_ends_with(directory, "/"))
        return rest;
    return *rest == '/' ? rest + 1 : NULL;
}

const char *path_shown(const char *directory, const char *path)
{
    const char *below = path_below(directory, path);
    return below && *below ? below : path;
}

const char *path_directory(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : text_copy(arena, path, (size_t)(slash - path));
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_escape(Arena *arena, const char *path)
{
    Text encoded = {0};
    for (; *path; path++) {
        uint8_t byte = (uint8_t)*path;
        if (byte < 0x80 && (isalnum(byte) || strchr("/-._~", byte)))
            text_append_bytes(arena, &encoded, path, 1);
        else
            text_append_format(arena, &encoded, "%%%02X", (unsigned)byte);
    }
    return text_string(&encoded);
}
