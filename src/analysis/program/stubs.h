// A file of stubs lets one executable link without a library, which the others have.
#ifndef PTRLINT_ANALYSIS_PROGRAM_STUBS_H
#define PTRLINT_ANALYSIS_PROGRAM_STUBS_H

#include "analysis/program/program.h"

// Sets `is_stub` in the entities that only such a file defines.
void stubs_mark(Program *program);

#endif
