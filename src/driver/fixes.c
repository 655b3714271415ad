#include "driver/fixes.h"

#include "driver/scratch.h"
#include "driver/workers.h"
#include "fix/hidden.h"
#include "fix/plan.h"
#include "project/includers.h"
#include "project/language.h"
#include "project/walk.h"
#include "support/path.h"

#include <string.h>
#include <unistd.h>

// One pass of libclang over some of the units.
typedef struct {
    Arena *arena;
    const DriverResult *result;
    Indices sources;
    EditedFiles edited_files;
    SurveyRequest request;
    const char *scratch;
    Text *replies; // by job
    bool has_failed;
} Pass;

static void survey(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const Pass *pass = context;
    const Compiled *compiled = &pass->result->compiled[pass->sources.items[job]];
    Compilation compilation = compiled->attempt->compilation;
    const char *dropped = text_format(arena, "%s ", compiled->account.dropped_flags);
    compilation.flags = (Strings){0};
    vector_each (const char *const, flag, &compiled->attempt->compilation.flags)
        if (!strstr(dropped, text_format(arena, " %s ", *flag)))
            vector_push(arena, &compilation.flags, *flag);
    compilation.edited_files = pass->edited_files;
    scratch_use(arena, pass->scratch, &compilation);
    if (!survey_unit(arena, &compilation, &pass->request, reply))
        _exit(1);
}

static void receive(void *context, uint32_t job, const Text *reply, const char *failure)
{
    Pass *pass = context;
    pass->has_failed |= failure != NULL;
    if (!failure)
        text_append_bytes(pass->arena, &pass->replies[job], reply->items, reply->count);
}

static void run_pass(Pass *pass, const DriverRequest *request, const Trial *trial)
{
    pass->replies = arena_array(pass->arena, Text, pass->sources.count);
    pass->scratch = scratch_make(pass->arena, &pass->result->project, false);
    workers_run(&(Workers){survey, receive, pass, pass->sources.count, request->limits, pass->scratch});
    scratch_remove(pass->scratch);
    for (uint32_t index = 0; pass->has_failed && index < trial->fixes.count; index++)
        trial->fixes.items[index]->remedy.obstacle = "libclang could not parse one of the sources";
}

static bool is_concerned(const Unit *unit, const SurveyRequest *request)
{
    vector_each (const Symbol, symbol, &unit->symbols)
        if (name_map_get(&request->functions, unit_string(unit, symbol->name)) != NONE)
            return true;
    vector_each (const SourceFile, file, &unit->files)
        if (name_map_get(&request->files, unit_string(unit, file->path)) != NONE)
            return true;
    return false;
}

static Indices sources_to_try(const DriverResult *result, const Trial *trial)
{
    Indices sources = {0};
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (result->compiled[index].attempt &&
            language_of_path(result->project.sources.items[index].path) != LANGUAGE_IR &&
            (trial->is_thorough || is_concerned(&result->compiled[index].unit, &trial->atlas->request)))
            vector_push(trial->atlas->arena, &sources, index);
    return sources;
}

static void survey_all(const DriverRequest *request, const DriverResult *result, Trial *trial)
{
    Arena arena = {0};
    Pass pass = {&arena, result, sources_to_try(result, trial), request->project.edited_files,
                 .request = trial->atlas->request};
    run_pass(&pass, request, trial);
    for (uint32_t job = 0; job < pass.sources.count; job++) {
        Arena scratch = {0};
        Sights sights = survey_read(&scratch, &pass.replies[job]);
        atlas_add(trial->atlas, &sights);
        trial_accept(trial, &sights);
        arena_free(&scratch);
    }
    arena_free(&arena);
}

// A source that was not analysed, such as one for another system, matters if it includes a declaration.
static void scan_includers(const Project *project, const NameMap *analysed, Atlas *atlas)
{
    Strings declaring = {0};
    vector_each (const Subject, subject, &atlas->subjects)
        vector_each (const Declaration, declaration, &subject->declarations)
            if (declaration->document->is_included)
                vector_push(atlas->arena, &declaring, declaration->document->path);
    Listing listing = {0};
    Strings includers = {0};
    if (declaring.count)
        walk_folder(atlas->arena, project->root, &listing);
    includers_find(atlas->arena, &declaring, &listing.files, &includers);
    vector_each (const char *, path, &includers) {
        Document *document = atlas_document(atlas, path_resolve(atlas->arena, "/", *path));
        if (name_map_get(analysed, document->path) == NONE)
            hidden_scan(atlas, document);
    }
}

static void scan_hidden_text(const DriverResult *result, Atlas *atlas)
{
    NameMap analysed = {0};
    vector_each (const AnalysedFile, file, &result->files) {
        *name_map_at(atlas->arena, &analysed, file->path) = 0;
        hidden_scan(atlas, atlas_document(atlas, file->path));
    }
    scan_includers(&result->project, &analysed, atlas);
}

// Sources that lie outside the root leave no way to tell which headers are their own.
static bool owns(const void *context, const char *path)
{
    const Project *project = context;
    bool is_inside = path_below(project->root, path);
    vector_each (const Source, source, &project->sources)
        is_inside |= !path_below(project->root, source->path);
    return is_inside && !project_excludes(project, path) && access(path, W_OK) == 0;
}

Trial fixes_plan(Arena *arena, const DriverRequest *request, const DriverResult *result, Fixes fixes,
                 bool is_thorough)
{
    Atlas *atlas = arena_new(arena, Atlas);
    *atlas = (Atlas){.arena = arena, .edited_files = request->project.edited_files};
    Trial trial = {.atlas = atlas, .fixes = fixes, .is_thorough = is_thorough};
    vector_each (Finding *const, fix, &fixes) {
        if ((*fix)->remedy.annotation)
            atlas_want(atlas, (*fix)->function);
        else
            *name_map_at(arena, &atlas->request.files, (*fix)->location.path) = 0;
    }
    survey_all(request, result, &trial);
    if (atlas->subjects.count)
        scan_hidden_text(result, atlas);
    const Config *config = &result->project.config;
    Planner planner = {atlas,
                       {[MARK_NOESCAPE] = config->noescape_macro,
                        [MARK_NONNULL_TYPE] = config->nonnull_macro,
                        [MARK_NULLABLE_TYPE] = config->nullable_macro},
                       result->project.root,
                       owns,
                       &result->project};
    vector_each (Finding *const, fix, &fixes)
        if (!(*fix)->remedy.obstacle)
            ((*fix)->remedy.annotation ? plan_annotation : plan_removal)(&planner, *fix);
    return trial;
}

// Whether `const` or `noreturn` compiles depends on what else is annotated.
void fixes_offer(Arena *arena, const DriverRequest *request, DriverResult *result)
{
    Fixes fixes = {0};
    vector_each (Finding, finding, &result->findings.list)
        if (remedy_is_possible(&finding->remedy) && finding->remedy.annotation != ANNOTATION_READONLY &&
            finding->remedy.annotation != ANNOTATION_NORETURN)
            vector_push(arena, &fixes, finding);
    if (fixes.count)
        fixes_plan(arena, request, result, fixes, false);
}

// Returns those that now draw a new diagnostic.
static Indices judge(const DriverRequest *request, const DriverResult *result, Trial *trial, Pass pass)
{
    Arena arena = {0};
    pass.arena = &arena;
    pass.result = result;
    run_pass(&pass, request, trial);
    Indices failing = {0};
    for (uint32_t job = 0; job < pass.sources.count; job++) {
        Sights sights = survey_read(&arena, &pass.replies[job]);
        if (pass.has_failed || !trial_judge(trial, &sights))
            vector_push(trial->atlas->arena, &failing, pass.sources.items[job]);
    }
    arena_free(&arena);
    return failing;
}

EditedFiles fixes_try(const DriverRequest *request, const DriverResult *result, Trial *trial)
{
    Indices all = sources_to_try(result, trial);
    // The units that complain are tried until they are quiet, and then all of them once more.
    for (Indices sources = all;;) {
        EditedFiles files = trial_edit(trial);
        if (!trial->edits.count)
            return files;
        Indices failing = judge(request, result, trial, (Pass){.sources = sources, .edited_files = files});
        if (!failing.count && sources.count == all.count)
            return files;
        sources = failing.count ? failing : all;
    }
}
