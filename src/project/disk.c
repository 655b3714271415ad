#include "project/disk.h"

#include "support/lexer.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

const char *disk_read_text(Arena *arena, const char *path, const char **error)
{
    enum { LARGEST_MEGABYTES = 512 };
    Text contents = {0};
    if (!file_read_at_most(arena, path, LARGEST_MEGABYTES, &contents)) {
        *error = text_format(arena, "%s: %s", path, file_failure(arena, LARGEST_MEGABYTES));
        return NULL;
    }
    const char *text = text_string(&contents);
    if (strlen(text) != contents.count) {
        *error = text_format(arena, "%s: holds a NUL byte; save it as UTF-8 text", path);
        return NULL;
    }
    return text + lexer_mark_size(text, contents.count);
}

bool disk_load_yaml(YamlFile *file, const EditedFiles *edited_files)
{
    const char *directory = path_resolve(file->arena, ".", ".");
    const EditedFile *edited = overlay_find(edited_files, disk_resolve(file->arena, directory, file->path));
    return edited ? yaml_file_parse(file, edited->contents.items, edited->contents.count)
                  : yaml_file_load(file);
}

void disk_split_lines(Arena *arena, const char *text, Strings *lines)
{
    while (*(text += strspn(text, " \t\r\n\v\f"))) {
        size_t length = strcspn(text, "\r\n");
        while (isspace((unsigned char)text[length - 1]))
            length--;
        vector_push(arena, lines, text_copy(arena, text, length));
        text += length;
    }
}

const char *disk_parent(Arena *arena, const char *path)
{
    const char *parent = path_directory(arena, path);
    return text_equal(parent, path) ? NULL : parent;
}

const char *disk_find_upwards(Arena *arena, const char *folder, const char *name)
{
    while (folder && access(path_join(arena, folder, name), F_OK) != 0)
        folder = disk_parent(arena, folder);
    return folder;
}

const char *disk_resolve(Arena *arena, const char *directory, const char *path)
{
    const char *existing = path_join(arena, directory, path);
    Strings missing = {0};
    for (; access(existing, F_OK) != 0 && disk_parent(arena, existing);
         existing = disk_parent(arena, existing))
        vector_push(arena, &missing, path_name(existing));
    const char *resolved = path_resolve(arena, directory, existing);
    while (missing.count) {
        const char *name = vector_pop(&missing);
        if (text_equal(name, ".."))
            resolved = path_directory(arena, resolved);
        else if (*name && !text_equal(name, "."))
            resolved = path_resolve(arena, resolved, name);
    }
    return resolved;
}

uint32_t disk_shared_depth(const char *left, const char *right)
{
    uint32_t depth = 0;
    for (; *left && *left == *right; left++, right++)
        depth += *left == '/';
    return depth;
}
