#include "support/overlay.h"

#include "support/file.h"

EditedFile *overlay_find(const EditedFiles *files, const char *path)
{
    vector_each (EditedFile, file, files)
        if (text_equal(file->path, path))
            return file;
    return NULL;
}

bool overlay_read(Arena *arena, const EditedFiles *files, const char *path, Text *contents)
{
    const EditedFile *edited = overlay_find(files, path);
    Text text = edited ? edited->contents : (Text){0};
    bool is_read = edited || (file_is_regular(path) && file_read(arena, path, &text));
    *contents = is_read ? text : (Text){0};
    return is_read;
}
