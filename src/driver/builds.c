#include "driver/builds.h"

#include "project/attempts.h"
#include "project/command.h"
#include "project/disk.h"
#include "project/foundation.h"

#include <fnmatch.h>
#include <string.h>

static bool has_extension(const char *path, const char *extensions)
{
    const char *extension = strrchr(path_name(path), '.');
    for (const char *found = extensions; extension && (found = strstr(found, extension)); found++)
        if (found[strlen(extension)] == ' ')
            return true;
    return false;
}

static bool is_objective(const char *path)
{
    return has_extension(path, ".m .mm .M ");
}

static const Entry *find_entry(const Project *project, const char *path, const Database **database)
{
    vector_each (const Database *const, candidate, &project->databases) {
        *database = *candidate;
        if (database_entry(*database, path))
            return database_entry(*database, path);
    }
    return NULL;
}

// `cc` may be either compiler, and so may that of a source with no entry. GCC has little of Objective-C.
static Need need_for_gcc(const Project *project, const char *path)
{
    const Database *database = NULL;
    const Entry *entry = find_entry(project, path, &database);
    const char *compiler = entry && entry->compiler ? path_name(entry->compiler) : "";
    if (strstr(compiler, "clang"))
        return NEED_NONE;
    if (strstr(compiler, "gcc") || strstr(compiler, "g++"))
        return NEED_CERTAIN;
    return is_objective(path) && !entry ? NEED_NONE : NEED_POSSIBLE;
}

// Of the flags that the analysis drops, those that do nothing but turn a warning on.
static void add_warning_flags(Arena *arena, const Source *source, Strings *flags)
{
    vector_each (const char *const, flag, &source->dropped_flags) {
        const char *name = *flag + (text_starts_with(*flag, "-Werror=") ? strlen("-Werror=") : strlen("-W"));
        if (!text_starts_with(*flag, "-W"))
            continue;
        const char *level = name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789+-");
        if ((!*level || fnmatch("=[0-9]", level, 0) == 0) && !text_starts_with(name, "no-") &&
            !text_starts_with(name, "error") && !text_equal(name, "fatal-errors"))
            vector_push(arena, flags, text_format(arena, "-W%s", name));
    }
}

static Compilation compilation_of(Arena *arena, const Source *source, const Attempt *attempt,
                                  const char *rejected)
{
    Compilation compilation = attempt->compilation;
    const char *dropped = text_format(arena, "%s ", rejected);
    compilation.flags = (Strings){0};
    vector_each (const char *const, flag, &attempt->compilation.flags)
        if (!strstr(dropped, text_format(arena, " %s ", *flag)))
            vector_push(arena, &compilation.flags, *flag);
    add_warning_flags(arena, source, &compilation.flags);
    return compilation;
}

static NameMap names_in_unit(Arena *arena, const Unit *unit, const SurveyRequest *request)
{
    NameMap names = {0};
    vector_each (const Symbol, symbol, &unit->symbols)
        if (name_map_get(&request->functions, unit_string(unit, symbol->name)) != NONE)
            *name_map_at(arena, &names, unit_string(unit, symbol->name)) = 0;
    vector_each (const SourceFile, file, &unit->files)
        if (name_map_get(&request->files, unit_string(unit, file->path)) != NONE ||
            name_map_get(&request->declarers, unit_string(unit, file->path)) != NONE)
            *name_map_at(arena, &names, unit_string(unit, file->path)) = 0;
    return names;
}

static bool has_text(const DriverResult *result, uint32_t index)
{
    return result->compiled[index].attempt &&
           language_of_path(result->project.sources.items[index].path) != LANGUAGE_IR;
}

void builds_add_units(const DriverResult *result, Trial *trial)
{
    Arena *arena = trial->project_map->arena;
    for (uint32_t index = 0; index < result->project.sources.count; index++) {
        const Source *source = &result->project.sources.items[index];
        const Compiled *compiled = &result->compiled[index];
        if (!has_text(result, index))
            continue;
        Build build = {compilation_of(arena, source, compiled->attempt, compiled->account.dropped_flags),
                       .names = names_in_unit(arena, &compiled->unit, &trial->project_map->request),
                       .gcc_need = need_for_gcc(&result->project, source->path)};
        if (trial->is_thorough || build.names.count)
            vector_push(arena, &trial->builds, build);
    }
}

// Returns the index of the analysed source whose flags are likeliest to suit a file.
static uint32_t find_neighbour(const DriverResult *result, const char *path)
{
    uint32_t best = NONE;
    uint32_t highest = 0;
    for (uint32_t index = 0; index < result->project.sources.count; index++) {
        const char *other = result->project.sources.items[index].path;
        uint32_t score = 1 + 2 * disk_shared_depth(path, other) + (is_objective(path) == is_objective(other));
        if (has_text(result, index) && score > highest) {
            best = index;
            highest = score;
        }
    }
    return best;
}

static void make_cxx(Arena *arena, Compilation *compilation)
{
    bool is_objc = is_objective(compilation->path);
    vector_push(arena, &compilation->flags, is_objc ? "-xobjective-c++" : "-xc++");
    Flags flags = {0};
    flags_parse(arena, compilation->directory, &compilation->flags, &flags);
    uint32_t count = flags.count;
    if (is_objc)
        foundation_add_headers(arena, &(Installation){0}, &flags, compilation);
    Flags added = {flags.items + count, flags.count - count, 0};
    flags_render(arena, &added, &compilation->flags, &(Strings){0});
}

// Takes a compilation of C. The standard is null for the compiler's own.
static Compilation borrow(Arena *arena, const Compilation *lender, const char *path, const char *standard)
{
    Compilation compilation = *lender;
    compilation.path = path;
    compilation.flags = (Strings){0};
    vector_each (const char *const, flag, &lender->flags)
        if (!text_starts_with(*flag, "-std=") && !text_equal(*flag, "-ansi") && !text_equal(*flag, "-ObjC") &&
            !text_equal(*flag, "-fgnu89-inline"))
            vector_push(arena, &compilation.flags, *flag);
    if (standard)
        vector_push(arena, &compilation.flags, standard);
    make_cxx(arena, &compilation);
    return compilation;
}

static void guess_flags(Arena *arena, const DriverResult *result, const char *path, Build *build)
{
    static const char *const standards[] = {NULL, "-std=gnu++20", "-std=gnu++98"};
    uint32_t neighbour = find_neighbour(result, path);
    const Source *source = &result->project.sources.items[neighbour];
    for (size_t index = 0; index < COUNT_OF(standards); index++) {
        vector_each (const Attempt, attempt, &source->attempts) {
            Compilation lender =
                compilation_of(arena, source, attempt, result->compiled[neighbour].account.dropped_flags);
            vector_push(arena, &build->guesses, borrow(arena, &lender, path, standards[index]));
        }
    }
}

static bool take_entry(Arena *arena, const DriverRequest *request, const Database *database, Entry entry,
                       const Project *project, Build *build)
{
    entry.arguments.capacity = 0; // so that the database's own list stays as it is
    vector_each (const char *const, flag, &request->project.flags)
        if (!text_starts_with(*flag, "-std="))
            vector_push(arena, &entry.arguments, *flag);
    Source source = {.path = entry.path};
    if (!attempts_from_command(arena, project, database, &entry, &source, &(const char *){NULL}))
        return false;
    Compilation compilation = compilation_of(arena, &source, &source.attempts.items[0], "");
    make_cxx(arena, &compilation);
    vector_push(arena, &build->guesses, compilation);
    return true;
}

static void add_build(Trial *trial, Build build)
{
    build.is_cxx = true;
    build.compilation = build.guesses.items[0];
    vector_push(trial->project_map->arena, &trial->builds, build);
}

// Objective-C++ that was analysed is checked as any other unit is.
static bool is_unit(const DriverResult *result, const char *path)
{
    for (uint32_t index = 0; index < result->project.sources.count; index++)
        if (text_equal(result->project.sources.items[index].path, path))
            return has_text(result, index);
    return false;
}

void builds_add_cxx(const DriverRequest *request, const DriverResult *result, const Strings *files,
                    Trial *trial)
{
    Arena *arena = trial->project_map->arena;
    vector_each (const char *const, path, files) {
        const Database *database = NULL;
        const Entry *entry = find_entry(&result->project, *path, &database);
        if (is_unit(result, *path))
            continue;
        bool is_c_as_cxx = entry &&
                           (entry->language == LANGUAGE_OTHER || entry->language == LANGUAGE_OBJECTIVE_CXX) &&
                           has_extension(*path, ".c .m ");
        if (!is_c_as_cxx && !has_extension(*path, ".cc .cp .cpp .cxx .c++ .C .CPP .mm .M "))
            continue;
        Build build = {.gcc_need = need_for_gcc(&result->project, *path)};
        if (!entry || !take_entry(arena, request, database, *entry, &result->project, &build))
            guess_flags(arena, result, *path, &build);
        add_build(trial, build);
    }
}

static bool is_meant_for_cxx(const ProjectMap *project_map, const Document *header)
{
    Arena arena = {0};
    Reach reach = {0};
    definitions_reach(&arena, &project_map->definitions, header, 0, header->tokens.count, &reach);
    bool is_meant =
        name_map_get(&reach.words, "__cplusplus") != NONE || name_map_get(&reach.words, "\"C\"") != NONE;
    arena_free(&arena);
    return is_meant;
}

// Returns a file that includes a header, and the place where it does; or null.
static const Document *find_includer(const ProjectMap *project_map, const Document *header, uint32_t *offset)
{
    vector_each (Document *const, document, &project_map->documents) {
        vector_each (const Include, include, &(*document)->includes) {
            *offset = include->offset;
            if (include->included == header)
                return *document;
        }
    }
    return NULL;
}

// A header may need those that come before it, or may have to be read through another.
static void guess_context(const ProjectMap *project_map, const Document *header, Compilation alone,
                          Build *build)
{
    uint32_t offset = 0;
    const Document *includer = find_includer(project_map, header, &offset);
    Compilation compilation = alone;
    compilation.flags.capacity = 0;
    if (!includer)
        return;
    vector_each (const Include, include, &includer->includes)
        if (include->offset < offset && *include->included->path)
            vector_push(project_map->arena, &compilation.flags,
                        text_format(project_map->arena, "-Xclang=-include%s", include->included->path));
    vector_push(project_map->arena, &build->guesses, compilation);
    alone.path = includer->path;
    if (includer->is_included)
        vector_push(project_map->arena, &build->guesses, alone);
}

static void add_header(const DriverResult *result, const Document *header, Trial *trial)
{
    Arena *arena = trial->project_map->arena;
    uint32_t neighbour = find_neighbour(result, header->path);
    const Compiled *compiled = &result->compiled[neighbour];
    const Source *source = &result->project.sources.items[neighbour];
    Compilation lender = compilation_of(arena, source, compiled->attempt, compiled->account.dropped_flags);
    Compilation alone = borrow(arena, &lender, header->path, NULL);
    if (is_objective(source->path))
        vector_push(arena, &alone.flags, "-xobjective-c++");
    Build build = {.is_header = true, .gcc_need = is_objective(source->path) ? NEED_NONE : NEED_POSSIBLE};
    vector_push(arena, &build.guesses, alone);
    guess_context(trial->project_map, header, alone, &build);
    add_build(trial, build);
}

static bool declares(const ProjectMap *project_map, const Document *document)
{
    vector_each (const Subject, subject, &project_map->subjects)
        vector_each (const Declaration, declaration, &subject->declarations)
            if (declaration->document == document)
                return true;
    return name_map_get(&project_map->request.files, document->path) != NONE;
}

void builds_add_headers(const DriverResult *result, const Strings *files, Trial *trial)
{
    ProjectMap *project_map = trial->project_map;
    bool has_unchecked_cxx = false;
    vector_each (const Build, build, &trial->builds)
        has_unchecked_cxx |= build->is_cxx && build->failure;
    vector_each (const char *const, path, files)
        if (language_is_cxx_header(*path) && !project_map_document(project_map, *path)->is_included)
            add_header(result, project_map_document(project_map, *path), trial);
    vector_each (Document *const, document, &project_map->documents)
        if ((*document)->is_included && (*document)->is_analysed && declares(project_map, *document) &&
            (has_unchecked_cxx || is_meant_for_cxx(project_map, *document)))
            add_header(result, *document, trial);
}

void builds_add_gcc(Trial *trial)
{
    for (uint32_t index = 0, count = trial->builds.count; index < count; index++) {
        Build build = trial->builds.items[index];
        build.is_for_gcc = true;
        build.is_accepted = false;
        build.failure = NULL;
        // Then nothing else checks it.
        if (trial->builds.items[index].failure && build.is_cxx && !build.is_header && build.gcc_need)
            build.gcc_need = NEED_CERTAIN;
        if (build.gcc_need)
            vector_push(trial->project_map->arena, &trial->builds, build);
    }
}

// A source in C++ may reach a function through any of the headers that only C++ reads.
static NameMap names_in_cxx(ProjectMap *project_map, const char *path)
{
    Arena arena = {0};
    Reach reach = {0};
    vector_each (Document *const, entry, &project_map->documents) {
        const Document *document = *entry;
        bool is_header =
            language_of_path(document->path) == LANGUAGE_HEADER || language_is_cxx_header(document->path);
        if (text_equal(document->path, path) || (is_header && document->is_scanned && !document->is_analysed))
            definitions_reach(&arena, &project_map->definitions, document, 0, document->tokens.count, &reach);
    }
    NameMap names = {0};
    vector_each (const Subject, subject, &project_map->subjects)
        if (name_map_get(&reach.words, subject->name) != NONE || definitions_may_paste(&reach, subject->name))
            *name_map_at(project_map->arena, &names, subject->name) = 0;
    arena_free(&arena);
    *name_map_at(project_map->arena, &names, path) = 0;
    return names;
}

bool builds_is_concerned(const Trial *trial, Build *build, const Finding *fix)
{
    ProjectMap *project_map = trial->project_map;
    if (build->is_cxx && !fix->remedy.annotation)
        return project_map_document(project_map, fix->location.path)->is_included;
    if (build->is_cxx && !build->names.count)
        build->names =
            names_in_cxx(project_map, path_resolve(project_map->arena, "/", build->compilation.path));
    return name_map_get(&build->names, fix->remedy.annotation ? fix->function : fix->location.path) != NONE;
}
