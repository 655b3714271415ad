// Compiles only the function whose body an editor has changed. The rest of the unit is as the file's last
// whole compile has left it.
#ifndef PTRLINT_DRIVER_REVISION_H
#define PTRLINT_DRIVER_REVISION_H

#include "frontend/frontend.h"

// Keeps in a folder what a whole compile has made, if its source is an edited file.
void revision_keep_base(const char *folder, const Compilation *compilation, Unit *unit,
                        const CompilationLog *log);

// Like frontend_compile, but also fails if anything else may have changed. Only a whole compile tells of
// errors.
bool revision_compile(Arena *arena, const char *folder, Compilation compilation, Unit *unit,
                      CompilationLog *log);

#endif
