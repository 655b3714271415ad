#include "frontend/positions.h"

#include "support/file.h"
#include "support/path.h"

void positions_adopt_files(Positions *positions)
{
    const Builder *builder = positions->builder;
    vector_each (const SourceFile, file, &builder->unit->files)
        *name_map_at(builder->arena, &positions->files, unit_string(builder->unit, file->path)) =
            vector_push(builder->arena, &positions->directives, (LineDirectives){0});
}

uint32_t positions_resolved_file(Positions *positions, const char *path, bool is_system)
{
    Builder *builder = positions->builder;
    uint32_t *file = name_map_at(builder->arena, &positions->files, path);
    if (*file == NONE) {
        SourceFile added = {.path = builder_name(builder, path), .is_system = is_system};
        *file = vector_push(builder->arena, &builder->unit->files, added);
        vector_push(builder->arena, &positions->directives, (LineDirectives){0});
    }
    return *file;
}

uint32_t positions_file(Positions *positions, const char *name, bool is_system)
{
    const char *path =
        path_resolve_once(positions->builder->arena, positions->resolutions, positions->directory, name);
    return positions_resolved_file(positions, path, is_system);
}

// A generator writes the name as it was given it: from the build's directory, or from beside its output.
static uint32_t find_named_file(Positions *positions, uint32_t file, const char *name, bool is_system)
{
    Arena *arena = positions->builder->arena;
    const Unit *unit = positions->builder->unit;
    const char *directories[] = {positions->directory,
                                 path_directory(arena, unit_string(unit, unit->files.items[file].path))};
    for (size_t index = 0; index < COUNT_OF(directories); index++) {
        const char *path = path_join(arena, directories[index], name);
        uint32_t *is_noted = name_map_at(arena, &positions->is_named, path);
        if (*is_noted == NONE)
            *is_noted = vector_push(arena, &positions->named_paths, text_format(arena, "%s", path));
        if (file_is_regular(path))
            return positions_file(positions, path, is_system);
    }
    return file;
}

void positions_add_directive(Positions *positions, uint32_t file, uint32_t physical_line, const char *name,
                             uint32_t line, bool is_system)
{
    uint32_t named = line ? find_named_file(positions, file, name, is_system) : file;
    LineDirective directive = {physical_line, named, named == file ? physical_line : line};
    LineDirectives *directives = &positions->directives.items[file];
    // A header that is included twice brings its directives twice.
    if (!directives->count || vector_last(directives).physical_line < physical_line)
        vector_push(positions->builder->arena, directives, directive);
}

static const LineDirective *directive_at(const LineDirectives *directives, uint32_t line)
{
    uint32_t low = 0;
    for (uint32_t high = directives->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (directives->items[middle].physical_line <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &directives->items[low - 1] : NULL;
}

SpanId positions_span(Positions *positions, Span physical)
{
    const LineDirectives *directives = &positions->directives.items[physical.file];
    const LineDirective *directive = directive_at(directives, physical.line);
    Span span = physical;
    if (directive != directive_at(directives, physical.end_line))
        span.end_line = span.end_column = 0;
    if (directive) {
        uint32_t shift = directive->line - directive->physical_line;
        span.file = directive->file;
        span.line += shift;
        span.end_line += span.end_line ? shift : 0;
    }
    return builder_span(positions->builder, span);
}
