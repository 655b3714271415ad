#include "driver/scope.h"

#include "project/includers.h"
#include "report/outline.h"
#include "support/path.h"

#include <string.h>

typedef struct {
    const Project *project;
    SourceTexts texts;
    Strings origins; // the ends of the paths that `#line` names in the files that are in focus
    NameMap outline_of_path;
    VECTOR(Outline) outlines;
} Scope;

// The name starts from wherever the generator ran.
static const char *origin_ending(Arena *arena, const char *name)
{
    while (text_starts_with(name, "./") || text_starts_with(name, "../"))
        name = strchr(name, '/') + 1;
    return path_resolve(arena, "/", name);
}

static void find_origins(Scope *scope, const AnalysedFiles *files)
{
    Arena *arena = scope->texts.arena;
    NameMap seen = {0};
    vector_each (const AnalysedFile, file, files) {
        Strings names = project_has_in_focus(scope->project, file->path)
                            ? includers_read_origins(arena, file->path)
                            : (Strings){0};
        vector_each (const char *, name, &names) {
            uint32_t *index = name_map_at(arena, &seen, *name);
            if (*index == NONE)
                *index = vector_push(arena, &scope->origins, origin_ending(arena, *name));
        }
    }
}

static bool is_in_focus(Scope *scope, Location location)
{
    vector_each (const char *, origin, &scope->origins)
        if (text_ends_with(location.path, *origin))
            return true;
    return project_has_in_focus(scope->project, location.path);
}

static bool is_in_edited_function(Scope *scope, Location location)
{
    Arena *arena = scope->texts.arena;
    const Changes *changes = &scope->project->change.lines;
    if (!changes_touch(changes, location.path, 0, NONE))
        return false;
    uint32_t *index = name_map_at(arena, &scope->outline_of_path, location.path);
    if (*index == NONE)
        *index = vector_push(arena, &scope->outlines,
                             outline_of(arena, source_text_file(&scope->texts, location.path)));
    Construct function = outline_at(&scope->outlines.items[*index], location.line);
    return !location.line || changes_touch(changes, location.path, function.first_line, function.last_line);
}

static bool passes_through(Scope *scope, const Finding *finding, bool (*is_there)(Scope *, Location))
{
    vector_each (const Step, step, &finding->witness)
        if (is_there(scope, step->location))
            return true;
    return is_there(scope, finding->location);
}

Placement *scope_place(Arena *arena, const DriverRequest *request, const DriverResult *result)
{
    Scope scope = {&result->project, .texts = {arena, .edited_files = request->project.edited_files}};
    Placement *placements = arena_array(arena, Placement, result->findings.list.count);
    if (result->project.focus != FOCUS_ALL && result->findings.list.count)
        find_origins(&scope, &result->files);
    for (uint32_t index = 0; index < result->findings.list.count; index++) {
        const Finding *finding = &result->findings.list.items[index];
        if (!passes_through(&scope, finding, is_in_focus))
            placements[index] = PLACED_ELSEWHERE;
        else if (request->project.changed_since && !passes_through(&scope, finding, is_in_edited_function))
            placements[index] = PLACED_UNCHANGED;
    }
    return placements;
}

void scope_apply(const Placement *placements, DriverResult *result)
{
    uint32_t kept = 0;
    for (uint32_t index = 0; index < result->findings.list.count; index++) {
        result->unchanged_count += placements[index] == PLACED_UNCHANGED;
        if (placements[index] == PLACED_INSIDE)
            result->findings.list.items[kept++] = result->findings.list.items[index];
    }
    result->findings.list.count = kept;
}
