// One of the compilations that must say nothing new after a fix.
#ifndef PTRLINT_FIX_BUILD_H
#define PTRLINT_FIX_BUILD_H

#include "frontend/frontend.h"
#include "support/map.h"

// How sure it is that the project's own build has it.
typedef enum { NEED_NONE, NEED_POSSIBLE, NEED_CERTAIN } Need;

typedef struct {
    Compilation compilation;
    VECTOR(Compilation) guesses; // for C++: the first that compiles is taken, or else the very first
    NameMap names;               // the functions and the files, of those that are to be fixed, that it uses
    bool is_cxx, is_header;
    bool is_for_gcc; // and not for libclang
    Need gcc_need;
    bool is_accepted;    // the trial has its diagnostics from before any fix
    uint64_t passed;     // the version of the edits with which it last said nothing new
    const char *failure; // its first error then, or null
} Build;

typedef VECTOR(Build) Builds;

// Returns what users call the compiler.
static inline const char *build_compiler(const Build *build)
{
    return build->is_for_gcc ? (build->is_cxx ? "g++" : "GCC") : build->is_cxx ? "Clang, as C++," : "Clang";
}

#endif
