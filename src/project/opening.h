// Finds the headers that a source starts with, so that their parse can be shared.
#ifndef PTRLINT_PROJECT_OPENING_H
#define PTRLINT_PROJECT_OPENING_H

#include "frontend/frontend.h"

// Takes the directives such as "#import <Foundation/Foundation.h>" that nothing but include guards and other
// includes lead up to, so that they would mean the same as the very first lines. Returns the text of the
// first one, then of the first two, and so on.
Strings opening_find(Arena *arena, const Compilation *compilation, const EditedFiles *edited_files);

#endif
