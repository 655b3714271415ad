// Reads a module of LLVM IR through LLVM-C, and writes the pointer IR.
#ifndef PTRLINT_FRONTEND_LOWER_LOWER_H
#define PTRLINT_FRONTEND_LOWER_LOWER_H

#include "frontend/source_facts.h"

#include <llvm-c/Types.h>

// Adds the module's symbols and functions to the facts' unit. Without source, the facts are empty.
void lower_module(LLVMModuleRef source, SourceFacts *facts, bool has_source);

// Optimises a module, and adds the retains and releases that remain in its loops to the facts' unit. Returns
// LLVM's message if that fails, or else null.
const char *lower_traffic(LLVMModuleRef source, SourceFacts *facts);

#endif
