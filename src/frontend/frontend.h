// Turns one source file, or one file of LLVM IR, into a unit of pointer IR.
#ifndef PTRLINT_FRONTEND_FRONTEND_H
#define PTRLINT_FRONTEND_FRONTEND_H

#include "ir/unit.h"
#include "support/text.h"

// A file that exists only for the compiler.
typedef struct {
    const char *path; // absolute
    const char *contents;
} VirtualFile;

// What is compiled in place of a file on the disk, by whichever name that is reached.
typedef struct {
    const char *path; // resolved
    Text contents;
} EditedFile;

typedef VECTOR(EditedFile) EditedFiles;

typedef struct {
    const char *path;      // absolute; a name that ends in .ll or .bc is read as LLVM IR
    const char *directory; // what relative paths in the flags start from
    const char *root;      // unused functions of the headers below this directory are analysed too
    Strings flags;         // for Clang's driver, without the program's name and the file
    const VirtualFile *virtual_files;
    uint32_t virtual_file_count;
    EditedFiles edited_files;
    bool finds_traffic; // optimises a copy of the code, to see which of ARC's calls survive
} Compilation;

typedef struct {
    Text errors;           // the compiler's messages as it prints them, without colour
    Strings dropped_flags; // flags that this Clang rejects, which were left out
} CompilationLog;

// Compiles in memory; returns false, with the cause in the log, when the file does not compile.
// Call it in a worker process: Clang may crash, wants a deep stack, and its memory is never freed.
bool frontend_compile(Arena *arena, const Compilation *compilation, Unit *unit, CompilationLog *log);

// Returns the entry for a resolved path, or null.
EditedFile *frontend_edited_file(const EditedFiles *files, const char *path);

// Returns the version of the LLVM in use, such as "19.1.7".
const char *frontend_llvm_version(void);

#endif
