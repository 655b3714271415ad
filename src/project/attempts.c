#include "project/attempts.h"

#include "project/command.h"
#include "project/disk.h"
#include "project/forced.h"
#include "project/foundation.h"
#include "project/toolchain.h"

static const struct {
    Language language;
    const char *flags[4];
    bool searches_widely; // <header.h> is looked for in the project too, where it may hide the system's
    const char *remark;
} GUESSES[] = {
    {LANGUAGE_C, {NULL}, false, NULL},
    {LANGUAGE_C, {"-fblocks"}, true, NULL},
    {LANGUAGE_OBJECTIVE_C,
     {"-fblocks", "-fobjc-arc", "-fobjc-runtime=gnustep-2.0"},
     false,
     "compiled with ARC"},
    {LANGUAGE_OBJECTIVE_C, {"-fblocks", "-fobjc-runtime=gnustep-2.0"}, false, "compiled without ARC"},
    {LANGUAGE_OBJECTIVE_C, {"-fblocks"}, true, "compiled without ARC"},
    {LANGUAGE_OBJECTIVE_CXX,
     {"-fblocks", "-fobjc-arc", "-fobjc-runtime=gnustep-2.0", "-std=gnu++20"},
     false,
     "compiled with ARC"},
    {LANGUAGE_OBJECTIVE_CXX,
     {"-fblocks", "-fobjc-arc", "-fobjc-runtime=gnustep-2.0", "-std=gnu++14"},
     false,
     "compiled with ARC"},
    {LANGUAGE_OBJECTIVE_CXX,
     {"-fblocks", "-fobjc-runtime=gnustep-2.0", "-std=gnu++20"},
     false,
     "compiled without ARC"},
    {LANGUAGE_OBJECTIVE_CXX,
     {"-fblocks", "-fobjc-runtime=gnustep-2.0", "-std=gnu++14"},
     false,
     "compiled without ARC"},
    {LANGUAGE_OBJECTIVE_CXX, {"-fblocks"}, true, "compiled without ARC"},
    {LANGUAGE_IR, {NULL}, false, NULL},
};

static void apply_config(Arena *arena, const Project *project, Flags *flags)
{
    vector_each (const char *const, pattern, &project->config.removed_flags)
        flags_drop(arena, flags, *pattern);
    flags_parse(arena, project->root, &project->config.added_flags, flags);
}

static Language language_of(const Source *source, const Flags *flags)
{
    const char *named = flags_value(flags, "-x");
    Language language = named ? language_of_option(named) : LANGUAGE_UNKNOWN;
    if (flags_value(flags, "-ObjC"))
        return LANGUAGE_OBJECTIVE_C;
    return language == LANGUAGE_UNKNOWN ? language_of_path(source->path) : language;
}

static void add_attempt(Arena *arena, const Project *project, Flags *flags, Attempt attempt, Source *source)
{
    attempt.compilation.root = project->root;
    attempt.is_objective = language_is_objective(language_of(source, flags));
    if (attempt.is_objective || toolchain_targets_apple(flags))
        foundation_add_headers(arena, project->installation, flags, &attempt.compilation);
    // The driver would prefer the build's precompiled header, which only the build's compiler can read.
    vector_each (Flag, flag, flags)
        flag->skips_driver |= text_equal(flag->name, "-include");
    source->uses_modules |= flags_value(flags, "-fmodules") != NULL;
    source->dropped_flags.count = 0;
    flags_render(arena, flags, &attempt.compilation.flags, &source->dropped_flags);
    vector_push(arena, &source->attempts, attempt);
}

// A command that is borrowed from another file may name that file's language and standard.
static void adapt_borrowed(Arena *arena, const Entry *command, const Source *source, Flags *flags)
{
    flags_drop(arena, flags, "-x");
    Language language = language_of_path(source->path);
    bool has_cxx_standard =
        command->language == LANGUAGE_OTHER || command->language == LANGUAGE_OBJECTIVE_CXX;
    bool is_cxx = (language == LANGUAGE_HEADER ? command->language : language) == LANGUAGE_OBJECTIVE_CXX;
    if (has_cxx_standard != is_cxx)
        flags_drop(arena, flags, "-std=");
    if (language == LANGUAGE_C)
        flags_drop(arena, flags, "-fobjc-*");
}

// Clang would only precompile a header.
static void compile_header_as(Arena *arena, const Source *source, Language language, Flags *flags)
{
    if (language_of(source, flags) == LANGUAGE_HEADER)
        flags_add(arena, flags, "-x", language_option(language));
}

static bool read_command(Arena *arena, const Project *project, const Database *database, const Entry *command,
                         Flags *flags, const char **error)
{
    Strings arguments = {0};
    if (!command_expand(arena, command->directory, &command->arguments, &arguments, error))
        return false;
    flags_parse(arena, command->directory, &arguments, flags);
    forced_use_text(arena, project->root, database, command, flags);
    return true;
}

Strings attempts_forced_headers(Arena *arena, const Project *project, const Database *database,
                                const Entry *command)
{
    Flags flags = {0};
    Strings headers = {0};
    if (command)
        (void)read_command(arena, project, database, command, &flags, &(const char *){NULL});
    apply_config(arena, project, &flags);
    vector_each (const Flag, flag, &flags)
        if (flag->is_kept && (text_equal(flag->name, "-include") || text_equal(flag->name, "-imacros")))
            vector_push(arena, &headers, flag->value);
    return headers;
}

bool attempts_from_command(Arena *arena, const Project *project, const Database *database,
                           const Entry *command, Source *source, const char **error)
{
    Flags flags = {0};
    if (!read_command(arena, project, database, command, &flags, error))
        return false;
    bool is_own = command->path && text_equal(command->path, source->path);
    if (command->path && !is_own)
        adapt_borrowed(arena, command, source, &flags);
    // The flags that serve a whole project often say that it is Objective-C, for the sake of its headers.
    if (!is_own && language_of_path(source->path) == LANGUAGE_OBJECTIVE_CXX) {
        flags_drop(arena, &flags, "-xobjective-c");
        flags_drop(arena, &flags, "-ObjC");
    }
    apply_config(arena, project, &flags);
    compile_header_as(arena, source, command->language, &flags);
    toolchain_add_flags(arena, command->directory, command->compiler, &flags);
    // A build folder that has been cleaned away leaves the sources, and the paths are absolute by now.
    const char *directory = file_is_directory(command->directory) ? command->directory : project->root;
    Attempt attempt = {
        .compilation = {.path = is_own ? command->spelling : source->path, .directory = directory}};
    add_attempt(arena, project, &flags, attempt, source);
    return true;
}

// Nearer folders come first, since two of them may hold headers of one name.
static void add_header_folders(Arena *arena, const Strings *folders, const char *path, bool widely,
                               Flags *flags)
{
    for (uint32_t depth = disk_shared_depth(path, path) + 1; depth-- > 0;) {
        vector_each (const char *const, folder, folders) {
            if (disk_shared_depth(path_join(arena, *folder, "."), path) != depth)
                continue;
            bool is_public = widely || text_equal(path_name(*folder), "include");
            flags_add(arena, flags, is_public ? "-I" : "-iquote", *folder);
        }
    }
}

void attempts_guess(Arena *arena, const Project *project, const Strings *header_folders, const char *target,
                    Source *source)
{
    Language named = language_of_path(source->path);
    for (size_t row = 0; row < COUNT_OF(GUESSES); row++) {
        Language language = GUESSES[row].language;
        if (named == LANGUAGE_HEADER ? language != LANGUAGE_C && language != LANGUAGE_OBJECTIVE_C
                                     : named != language)
            continue;
        Flags flags = {0};
        for (size_t index = 0; index < COUNT_OF(GUESSES[row].flags) && GUESSES[row].flags[index]; index++)
            flags_add(arena, &flags, GUESSES[row].flags[index], "");
        if (target && language != LANGUAGE_IR)
            flags_add(arena, &flags, "--target=", target);
        apply_config(arena, project, &flags);
        compile_header_as(arena, source, language, &flags);
        if (toolchain_targets_apple(&flags))
            flags_drop(arena, &flags, "-fobjc-runtime=gnustep-2.0");
        if (language_is_objective(language))
            foundation_add_defaults(arena, &flags);
        add_header_folders(arena, header_folders, source->path, GUESSES[row].searches_widely, &flags);
        Attempt attempt = {{.path = source->path, .directory = project->root}, .remark = GUESSES[row].remark};
        add_attempt(arena, project, &flags, attempt, source);
    }
}
