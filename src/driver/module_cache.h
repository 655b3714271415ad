// A temporary folder for Clang's modules, since the build's own is for the build's compiler.
#ifndef PTRLINT_DRIVER_MODULE_CACHE_H
#define PTRLINT_DRIVER_MODULE_CACHE_H

#include "project/project.h"

// Returns null if no source uses modules. The other two accept that.
const char *module_cache_make(Arena *arena, const Project *project);

void module_cache_use(Arena *arena, const char *folder, Compilation *compilation);
void module_cache_remove(const char *folder);

#endif
