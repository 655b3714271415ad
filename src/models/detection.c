#include "models/detection.h"

#include "support/map.h"
#include "support/path.h"

typedef struct {
    const Unit *items;
    uint32_t count;
} Units;

// What the units show of libraries. Most of it is the same in many units.
typedef struct {
    Arena arena;
    Strings paths, undefined;
    Map seen;
} Signs;

static void add_once(Signs *signs, Strings *list, const char *name)
{
    if (map_add(&signs->arena, &signs->seen, map_mix_string(list == &signs->paths, name)))
        vector_push(&signs->arena, list, name);
}

static void add_signs(Signs *signs, const Unit *unit)
{
    vector_each (const SourceFile, file, &unit->files)
        add_once(signs, &signs->paths, unit_string(unit, file->path));
    vector_each (const Symbol, symbol, &unit->symbols)
        if (symbol->kind == SYMBOL_FUNCTION && symbol->linkage == LINKAGE_UNDEFINED)
            add_once(signs, &signs->undefined, unit_string(unit, symbol->name));
}

static bool has_any(const Library *library, const Strings *names, bool (*test)(const Library *, const char *))
{
    vector_each (const char *const, name, names)
        if (test(library, *name))
            return true;
    return false;
}

static bool defines_any(const Unit *unit, const Models *own)
{
    vector_each (const Symbol, symbol, &unit->symbols)
        if (symbol->kind == SYMBOL_FUNCTION && symbol->linkage == LINKAGE_EXTERNAL &&
            models_find_function(own, unit_string(unit, symbol->name)))
            return true;
    return false;
}

// Inside a library, one function frees what another has made in ways that no caller may, so its models do not
// mix with its bodies. A definition beside an installed header is only a stand-in for one function.
static bool is_built_here(const Library *library, const Models *own, Units units, const char *root)
{
    vector_each (const Unit, unit, &units) {
        const SourceFile *header = libraries_find_header(library, unit);
        if (header && !header->is_system && path_below(root, unit_string(unit, header->path)) &&
            defines_any(unit, own))
            return true;
    }
    return false;
}

void detection_add_libraries(Models *models, const Unit *units, uint32_t unit_count, const char *root)
{
    Units all = {units, unit_count};
    Signs signs = {0};
    vector_each (const Unit, unit, &all)
        add_signs(&signs, unit);
    for (const Library *library = libraries; library->name; library++) {
        bool has_header = has_any(library, &signs.paths, libraries_has_header);
        if (models_has_library(models, library) ||
            (!has_header && !has_any(library, &signs.undefined, libraries_has_prefix)))
            continue;
        const Models *own = models_load_library(models, library);
        if (library->is_kernel || !is_built_here(library, own, all, root))
            models_add_library(models, own, has_header);
    }
    arena_free(&signs.arena);
}
