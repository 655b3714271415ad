#include "analysis/facts/proofs/visibility.h"

#include "support/path.h"

#include <string.h>

Catalogue visibility_catalogue(Arena *arena, const Program *program, const ProjectTexts *texts)
{
    Catalogue catalogue = {program, texts, definitions_find(arena, texts),
                           .same_names = arena_array(arena, uint32_t, texts->count)};
    for (uint32_t file = 0; file < texts->count; file++) {
        *name_map_at(arena, &catalogue.by_path, texts->items[file].path) = file;
        uint32_t *first = name_map_at(arena, &catalogue.by_file_name, path_name(texts->items[file].path));
        catalogue.same_names[file] = *first;
        *first = file;
    }
    vector_each (const Entity, entity, &program->entities) {
        if (entity->kind == SYMBOL_SELECTOR || (entity->symbol && entity->symbol->contents))
            continue;
        uint32_t *kind = map_at(arena, &catalogue.entities, map_hash(entity->name, strlen(entity->name)));
        *kind = *kind == SYMBOL_FUNCTION ? *kind : entity->kind;
    }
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
        vector_each (const char *const, name, &catalogue->definitions.outlines[file].includes)
            for (uint32_t other = name_map_get(&catalogue->by_file_name, *name); other != NONE;
                 other = catalogue->same_names[other])
                vector_push(arena, &pending, other);
    }
    return is_visible;
}
