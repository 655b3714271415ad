// Reads a module of LLVM IR through LLVM-C, and writes the pointer IR.
#ifndef PTRLINT_FRONTEND_LOWER_LOWER_H
#define PTRLINT_FRONTEND_LOWER_LOWER_H

#include "frontend/source_facts.h"

#include <llvm-c/Types.h>

// Adds the module's symbols and functions to the facts' unit. Without source, the facts are empty.
void lower_module(LLVMModuleRef source, SourceFacts *facts, bool has_source);

#endif
