// A temporary folder for what Clang has to write: precompiled headers, and modules.
#ifndef PTRLINT_DRIVER_SCRATCH_H
#define PTRLINT_DRIVER_SCRATCH_H

#include "project/project.h"

// Returns null if there is no room, or if no source may use modules and it is not `needed` otherwise.
const char *scratch_make(Arena *arena, const Project *project, bool is_needed);

#define SCRATCH_FAILURE "no temporary folder could be made; check TMPDIR"

// The build's own cache of modules is for the build's compiler, and must be left alone. Returns false if the
// compilation has modules, and there is no place for them.
bool scratch_use(Arena *arena, const char *folder, Compilation *compilation);

// Uses a folder that outlasts the run, and returns true, if the compilation has modules and edited files, and
// no edited file could get into a module.
bool scratch_use_kept(Arena *arena, const char *folder, Compilation *compilation);

// Returns where a folder that outlasts the run keeps something of a source with its flags.
const char *scratch_kept_path(Arena *arena, const char *folder, const Compilation *compilation,
                              const char *extension);

void scratch_remove(const char *folder);

// Returns the edited files but for the headers that are the same on the disk.
EditedFiles scratch_drop_saved_headers(Arena *arena, const EditedFiles *files);

#endif
