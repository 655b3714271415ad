// Turns one source file, or one file of LLVM IR, into a unit of pointer IR.
#ifndef PTRLINT_FRONTEND_FRONTEND_H
#define PTRLINT_FRONTEND_FRONTEND_H

#include "frontend/environment.h"
#include "frontend/transcript.h"
#include "ir/unit.h"
#include "support/overlay.h"
#include "support/path.h"

// A file that exists only for the compiler.
typedef struct {
    const char *path; // absolute
    const char *contents;
} VirtualFile;

// A source or a header that is not the system's.
typedef struct {
    const char *path;
    uint64_t hash; // of its text
} AnalysedFile;

typedef VECTOR(AnalysedFile) AnalysedFiles;

typedef VECTOR(uint64_t) Hashes;

// A header that a precompiled parse has read.
typedef struct {
    const char *path; // resolved
    uint64_t hash;    // of its text
    uint32_t is_system;
} ParsedFile;

typedef VECTOR(ParsedFile) ParsedFiles;

// What a precompiled parse stands for, so that the compiler starts behind it.
typedef struct {
    uint32_t forced_headers; // the first of those that -include names
    uint32_t bytes;          // of the source
} Skipped;

// The parse of the headers that a source starts with.
typedef struct {
    const char *path; // or null
    ParsedFiles files;
    uint32_t counter; // the next value of __COUNTER__
    Skipped skipped;
    const Transcript *hoisted; // if the source has them in another order, or null
} Precompiled;

enum { SOURCE_FILE }; // the index of the source among its unit's files

// Where a source defines a function: the offsets of its name and of its braces, and the place of the last.
typedef struct {
    uint32_t name, start, end;
    uint32_t end_line, end_column;
} BodyPlace;

typedef VECTOR(BodyPlace) BodyPlaces;

typedef struct {
    const char *path;      // absolute; a name that ends in .ll or .bc is read as LLVM IR
    const char *directory; // what relative paths in the flags start from
    const char *root;      // unused functions of the headers below this directory are analysed too
    Strings flags;         // for Clang's driver, without the program's name and the file
    const VirtualFile *virtual_files;
    uint32_t virtual_file_count;
    EditedFiles edited_files;
    bool finds_traffic;  // optimises a copy of the code, to see which of ARC's calls survive
    bool is_one_of_many; // so it pays to free Clang's memory for the next
    Precompiled precompiled;
    const char *module_folder; // where modules are built, or null
    Resolutions *resolutions;  // of the paths that earlier compilations have met, or null
    // If not null, the unit has an earlier compile of the source, and only this body of it is compiled anew.
    const BodyPlace *revised;
} Compilation;

// Returns a hash that has taken in the flags, and what else decides which headers they find.
static inline uint64_t frontend_mix_flags(uint64_t hash, const Compilation *compilation)
{
    vector_each (const char *const, flag, &compilation->flags)
        hash = map_mix_string(hash, *flag);
    return environment_mix_directory(hash, compilation->directory);
}

// What a compilation found at a path, where that is not a text whose hash says it. A pipe or a device is
// unsteady.
enum { PROBE_NOTHING, PROBE_FOLDER, PROBE_UNREAD, PROBE_UNSTEADY };

// A probe of a folder's path with this ending has found the names in it, and holds their hash.
#define PROBE_LISTING "/*"

// A header that was looked for in vain counts too, since it may appear and hide another.
typedef struct {
    const char *path; // absolute
    uint64_t found;
    uint64_t place; // for a file, a hash of where the path leads, from the root
} Probe;

typedef VECTOR(Probe) Probes;

typedef struct {
    Probes probes;         // added to, from attempt to attempt
    AnalysedFiles files;   // if it compiled
    BodyPlaces bodies;     // that were parsed, if the source is plain C without #line
    Text errors;           // the compiler's messages as it prints them, without colour
    Strings dropped_flags; // flags that this Clang rejects, which were left out
    bool needs_modules;    // it has `@import`, and the flags do not allow that
} CompilationLog;

// Compiles in memory; returns false, with the cause in the log, when the file does not compile. With
// hoisted headers, it also fails if those may have changed its meaning.
// Call it in a worker process: Clang may crash, wants a deep stack, and its memory is never freed.
bool frontend_compile(Arena *arena, const Compilation *compilation, Unit *unit, CompilationLog *log);

// Compiles a few lines in this process, so that the workers which it forks find Clang's symbols bound and its
// tables built.
void frontend_warm_up(void);

// What a precompiled parse has read. It starts with only `is_hoisted`, and the probes of the parse that it
// starts from.
typedef struct {
    Probes probes;
    ParsedFiles files;
    Hashes words; // of its identifiers, without those of the parse that it starts from
    uint32_t counter;
    bool is_hoisted; // its sources have its headers in other orders, so it has a transcript
    Transcript transcript;
} ParseLog;

// Parses a source that has only directives, and writes the parse to a file. Likewise for a worker. Returns
// false if that cannot stand for the directives.
bool frontend_precompile(Arena *arena, const Compilation *compilation, const char *output, ParseLog *log);

// A directive that the preprocessor has come to. Files are known by hashes of their identities.
typedef struct {
    uint64_t includer, header;
    uint64_t size;      // of the header
    uint32_t line;      // if it is in the source itself, or 0
    const char *import; // if it is an #import, written so that it means the same in any folder; or ""
} Inclusion;

typedef VECTOR(Inclusion) Inclusions;

// Only preprocesses a source, and passes over its errors. Likewise for a worker.
Inclusions frontend_list_inclusions(Arena *arena, const Compilation *compilation);

// Adds the words that every command for Clang's driver starts with.
void frontend_start_command(Arena *arena, Strings *command);

// Returns the version of the LLVM in use, such as "19.1.7".
const char *frontend_llvm_version(void);

#endif
