#include "analysis/facts/proofs/visibility.h"

#include "support/path.h"

#include <string.h>

static void add_file(Arena *arena, Catalogue *catalogue, uint32_t file)
{
    const char *path = catalogue->texts->items[file].path;
    const char *name = path_name(path);
    *name_map_at(arena, &catalogue->by_path, path) = file;
    uint32_t *first = map_at(arena, &catalogue->by_file_name, map_hash(name, strlen(name)));
    catalogue->same_names[file] = *first;
    *first = file;
}

static void add_entity(Arena *arena, Catalogue *catalogue, const Entity *entity)
{
    if (entity->kind == SYMBOL_SELECTOR || (entity->symbol && entity->symbol->contents))
        return;
    uint32_t *kind = map_at(arena, &catalogue->entities, map_hash(entity->name, strlen(entity->name)));
    *kind = *kind == SYMBOL_FUNCTION ? *kind : entity->kind;
}

// A new function changes nothing, unless a macro mentions it; nor does a file that has only functions.
static uint64_t digest_macros(const Catalogue *catalogue)
{
    uint64_t digest = 0;
    for (uint32_t file = 0; file < catalogue->texts->count; file++) {
        const FileOutline *outline = &catalogue->definitions.outlines[file];
        if (!outline->macro_words.count && !outline->includes.count)
            continue;
        digest = map_mix_string(hash_add(digest, outline->macro_digest), catalogue->texts->items[file].name);
        vector_each (const Word, word, &outline->macro_words)
            digest = hash_add(digest, map_get(&catalogue->entities, *word));
    }
    return digest;
}

Catalogue visibility_catalogue(Arena *arena, const Program *program, const ProjectTexts *texts, Memos *memos)
{
    Catalogue catalogue = {program, texts, definitions_find(arena, texts, memos),
                           .same_names = arena_array(arena, uint32_t, texts->count)};
    for (uint32_t file = 0; file < texts->count; file++)
        add_file(arena, &catalogue, file);
    vector_each (const Entity, entity, &program->entities)
        add_entity(arena, &catalogue, entity);
    catalogue.macro_digest = digest_macros(&catalogue);
    return catalogue;
}

// Another port's build may find a header of the same name in another folder.
const bool *visibility_from(Arena *arena, const Catalogue *catalogue, const Unit *unit)
{
    bool *is_visible = arena_array(arena, bool, catalogue->texts->count);
    Indices pending = {0};
    vector_each (const SourceFile, file, &unit->files)
        vector_push(arena, &pending, name_map_get(&catalogue->by_path, unit_string(unit, file->path)));
    while (pending.count) {
        uint32_t file = vector_pop(&pending);
        if (file == NONE || is_visible[file])
            continue;
        is_visible[file] = true;
        vector_each (const Word, name, &catalogue->definitions.outlines[file].includes)
            for (uint32_t other = map_get(&catalogue->by_file_name, *name); other != NONE;
                 other = catalogue->same_names[other])
                vector_push(arena, &pending, other);
    }
    return is_visible;
}
