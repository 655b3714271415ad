#include "driver/scratch.h"

#include "cache/disk_state.h"
#include "frontend/module_probes.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h> // mkdtemp, on macOS

const char *scratch_make(Arena *arena, const Project *project, bool is_needed)
{
    vector_each (const Source, source, &project->sources)
        is_needed |=
            source->uses_modules || (source->attempts.count && vector_last(&source->attempts).is_for_import);
    const char *temporary = getenv("TMPDIR");
    char *pattern =
        text_format(arena, "%s/ptrlint-XXXXXX", temporary && *temporary == '/' ? temporary : "/tmp");
    return is_needed && mkdtemp(pattern) ? path_resolve(arena, "/", pattern) : NULL;
}

static bool uses_modules(const Compilation *compilation)
{
    vector_each (const char *const, flag, &compilation->flags)
        if (text_equal(*flag, "-fmodules") || text_equal(*flag, "-Xclang=-fmodules"))
            return true;
    return false;
}

// Clang tells modules apart by the macros and the target, but not by where their headers are looked for. The
// order of -iquote does not count: guessed flags have another for each folder, and an SDK is slow to build.
static const char *folder_for_flags(Arena *arena, const char *folder, const Compilation *compilation)
{
    uint64_t hash = environment_mix_directory(0, compilation->directory);
    uint64_t quoted = 0;
    vector_each (const char *const, flag, &compilation->flags) {
        if (text_starts_with(*flag, "-iquote"))
            quoted += map_mix_string(0, *flag);
        else
            hash = map_mix_string(hash, *flag);
    }
    return text_format(arena, "%s/%016" PRIx64, folder, map_mix(hash, quoted));
}

static bool build_modules_in(Arena *arena, const char *folder, Compilation *compilation)
{
    vector_push(arena, &compilation->flags, text_format(arena, "-fmodules-cache-path=%s", folder));
    compilation->module_folder = folder;
    return mkdir(folder, 0700) == 0 || errno == EEXIST;
}

bool scratch_use(Arena *arena, const char *folder, Compilation *compilation)
{
    return !uses_modules(compilation) ||
           (folder && build_modules_in(arena, folder_for_flags(arena, folder, compilation), compilation));
}

static bool is_saved(Arena *arena, const EditedFile *file)
{
    Text saved = {0};
    return file_read(arena, file->path, &saved) && saved.count == file->contents.count &&
           memcmp(text_string(&saved), text_string(&file->contents), saved.count) == 0;
}

EditedFiles scratch_drop_saved_headers(Arena *arena, const EditedFiles *files)
{
    EditedFiles rest = {0};
    vector_each (const EditedFile, file, files)
        if (language_is_compiled(language_of_path(file->path)) || !is_saved(arena, file))
            vector_push(arena, &rest, *file);
    return rest;
}

static bool finds_same_headers(Arena *arena, const char *modules)
{
    DiskState disk = {arena, .root = ""};
    Probes probes = {0};
    module_probes_collect(arena, modules, &probes);
    vector_each (const Probe, probe, &probes)
        if (!disk_state_agrees(&disk, probe))
            return false;
    return true;
}

// Clang rebuilds a module when a header changes on the disk, but trusts one that was built from an editor's
// text for ever. A run without edited files fills the cache, and so must see all that its modules look for.
bool scratch_use_kept(Arena *arena, const char *folder, Compilation *compilation)
{
    if (!folder || !uses_modules(compilation) || !compilation->edited_files.count)
        return false;
    EditedFiles sources = scratch_drop_saved_headers(arena, &compilation->edited_files);
    vector_each (const EditedFile, file, &sources)
        if (!language_is_compiled(language_of_path(file->path)))
            return false;
    compilation->edited_files = sources;
    vector_push(arena, &compilation->flags, "-fmodules-validate-system-headers");
    const char *modules = folder_for_flags(arena, folder, compilation);
    if (!finds_same_headers(arena, modules))
        scratch_remove(modules);
    return build_modules_in(arena, modules, compilation);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

const char *scratch_kept_path(Arena *arena, const char *folder, const Compilation *compilation,
                              const char *extension)
{
    uint64_t name = frontend_mix_flags(map_mix_string(0, compilation->path), compilation);
    return text_format(arena, "%s/%016" PRIx64 ".%s", folder, name, extension);
}

void scratch_remove(const char *folder)
{
    if (folder)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
