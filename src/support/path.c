#include "support/path.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *path_join(Arena *arena, const char *directory, const char *path)
{
    if (path[0] == '/')
        return path;
    return text_format(arena, "%s%s%s", directory, text_ends_with(directory, "/") ? "" : "/", path);
}

const char *path_resolve(Arena *arena, const char *directory, const char *path)
{
    const char *joined = path_join(arena, directory, path);
    char resolved[PATH_MAX];
    return realpath(joined, resolved) ? text_copy(arena, resolved, strlen(resolved)) : joined;
}

const char *path_resolve_once(Arena *arena, Resolutions *known, const char *directory, const char *path)
{
    if (!known)
        return path_resolve(arena, directory, path);
    const char *joined = path_join(arena, directory, path);
    uint32_t *index = name_map_at(known->arena, &known->indices, joined);
    if (*index == NONE)
        *index = vector_push(known->arena, &known->paths,
                             text_format(known->arena, "%s", path_resolve(arena, "/", joined)));
    return known->paths.items[*index];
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
