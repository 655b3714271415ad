#include "driver/texts.h"

#include "project/walk.h"
#include "support/file.h"
#include "support/map.h"
#include "support/path.h"

static bool is_assembly(const char *path)
{
    return text_ends_with(path, ".s") || text_ends_with(path, ".S") || text_ends_with(path, ".sx") ||
           text_ends_with(path, ".asm");
}

typedef struct {
    Arena *arena;
    const char *root;
    const EditedFiles *edited;
    ProjectTexts texts;
    NameMap known;
} Reader;

// A link and its target are one file. What cannot be read is no part of any build.
static void add_once(Reader *reader, const char *path)
{
    uint32_t *index = name_map_at(reader->arena, &reader->known, path);
    ProjectText text = {path, path_shown(reader->root, path), .is_assembly = is_assembly(path)};
    if (*index != NONE || !overlay_read(reader->arena, reader->edited, path, &text.contents))
        return;
    text.hash = map_hash(text_string(&text.contents), text.contents.count);
    *index = vector_push(reader->arena, &reader->texts, text);
}

// The walk follows no link to a folder, so only a path's last part may need resolving.
ProjectTexts texts_read(Arena *arena, const Project *project, const EditedFiles *edited)
{
    Listing listing = {0};
    walk_folder(arena, project->root, &listing);
    Reader reader = {arena, project->root, .edited = edited};
    vector_each (const char *const, path, &listing.files)
        add_once(&reader, file_is_link(*path) ? path_resolve(arena, project->root, *path) : *path);
    return reader.texts;
}

uint64_t texts_digest(const ProjectTexts *texts)
{
    uint64_t digest = 0;
    vector_each (const ProjectText, text, texts)
        digest = map_mix(map_mix_string(digest, text->name), text->hash);
    return digest;
}

void texts_add(Arena *arena, ProjectTexts *texts, const char *root, const AnalysedFiles *files,
               const EditedFiles *edited)
{
    Reader reader = {arena, root, edited, .texts = *texts};
    for (uint32_t index = 0; index < texts->count; index++)
        *name_map_at(arena, &reader.known, texts->items[index].path) = index;
    vector_each (const AnalysedFile, file, files)
        add_once(&reader, file->path);
    *texts = reader.texts;
}
