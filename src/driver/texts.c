#include "driver/texts.h"

#include "project/walk.h"
#include "support/map.h"
#include "support/path.h"

static bool is_assembly(const char *path)
{
    return text_ends_with(path, ".s") || text_ends_with(path, ".S") || text_ends_with(path, ".sx") ||
           text_ends_with(path, ".asm");
}

// A link and its target are one file. What cannot be read is no part of any build.
static void add_once(Arena *arena, ProjectTexts *texts, NameMap *known, const char *path,
                     const EditedFiles *edited)
{
    uint32_t *index = name_map_at(arena, known, path);
    ProjectText text = {path, .is_assembly = is_assembly(path)};
    if (*index == NONE && overlay_read(arena, edited, path, &text.contents))
        *index = vector_push(arena, texts, text);
}

ProjectTexts texts_read(Arena *arena, const Project *project, const EditedFiles *edited)
{
    Listing listing = {0};
    walk_folder(arena, project->root, &listing);
    ProjectTexts texts = {0};
    NameMap known = {0};
    vector_each (const char *const, path, &listing.files)
        add_once(arena, &texts, &known, path_resolve(arena, project->root, *path), edited);
    return texts;
}

uint64_t texts_digest(const ProjectTexts *texts, const char *root)
{
    uint64_t digest = 0;
    vector_each (const ProjectText, text, texts)
        digest = map_mix(map_mix_string(digest, path_shown(root, text->path)),
                         map_hash(text_string(&text->contents), text->contents.count));
    return digest;
}

void texts_add(Arena *arena, ProjectTexts *texts, const AnalysedFiles *files, const EditedFiles *edited)
{
    NameMap known = {0};
    for (uint32_t index = 0; index < texts->count; index++)
        *name_map_at(arena, &known, texts->items[index].path) = index;
    vector_each (const AnalysedFile, file, files)
        add_once(arena, texts, &known, file->path, edited);
}
