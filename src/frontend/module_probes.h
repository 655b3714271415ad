// What the builders of modules found on the disk, apart from the text of headers, which Clang checks itself.
// A header that appears or goes may change a module, and so matters to every worker that has only loaded it.
#ifndef PTRLINT_FRONTEND_MODULE_PROBES_H
#define PTRLINT_FRONTEND_MODULE_PROBES_H

#include "frontend/frontend.h"

// Adds the probes from `first` on to the list in a folder of modules; returns false when it cannot.
bool module_probes_share(Arena *arena, const char *folder, const Probes *probes, uint32_t first);

// Adds those of that list whose paths have no probe yet.
void module_probes_collect(Arena *arena, const char *folder, Probes *probes);

#endif
