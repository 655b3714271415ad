// Lists the headers that a source names before its own code, without preprocessing it.
#ifndef PTRLINT_PROJECT_IMPORTS_H
#define PTRLINT_PROJECT_IMPORTS_H

#include "project/header_search.h"

typedef struct {
    Strings directives; // outside any #if, written so that they mean the same in any folder
    Hashes macros;      // of the names that it defines among those
} Imports;

// They are in the search's arena.
Imports imports_find(HeaderSearch *headers, const Compilation *compilation);

#endif
