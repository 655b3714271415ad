#include "project/imports.h"

#include "support/path.h"

#include <string.h>

static void add_all(HeaderSearch *headers, const SearchPath *path, const char *folder,
                    const Directives *directives, Imports *imports)
{
    Arena *arena = headers->arena;
    vector_each (const Directive, directive, directives) {
        if (directive->macro)
            vector_push(arena, &imports->macros, map_hash(directive->macro, strlen(directive->macro)));
        if (!directive->name)
            continue;
        FoundHeader found = header_search_find(headers, path, folder, directive);
        vector_push(arena, &imports->directives, header_search_spell(arena, &found, directive));
    }
}

Imports imports_find(HeaderSearch *headers, const Compilation *compilation)
{
    Arena scratch = {0};
    Imports imports = {0};
    SearchPath path = header_search_path(&scratch, compilation);
    Directives forced = header_search_forced(&scratch, compilation);
    add_all(headers, &path, compilation->directory, &forced, &imports);
    Text text;
    if (overlay_read(&scratch, headers->edited_files, path_resolve(&scratch, "/", compilation->path),
                     &text)) {
        Directives written = directives_before_code(&scratch, text);
        add_all(headers, &path, path_directory(&scratch, compilation->path), &written, &imports);
    }
    arena_free(&scratch);
    return imports;
}
