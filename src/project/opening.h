// Finds the framework header that an Objective-C source starts with, so that its parse can be shared.
#ifndef PTRLINT_PROJECT_OPENING_H
#define PTRLINT_PROJECT_OPENING_H

#include "frontend/frontend.h"

// Returns a directive such as "#import <Foundation/Foundation.h>" if nothing but include guards and other
// includes lead up to it, so that it would mean the same as the very first line. Otherwise returns null.
const char *opening_find(Arena *arena, const Compilation *compilation, const EditedFiles *edited_files);

#endif
