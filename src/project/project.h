// Works out which files to analyse, and how to compile each of them.
#ifndef PTRLINT_PROJECT_PROJECT_H
#define PTRLINT_PROJECT_PROJECT_H

#include "frontend/frontend.h"
#include "project/config.h"
#include "project/database.h"

typedef struct {
    const char *directory; // the current one, resolved
    Strings paths;         // as typed; none means the current directory
    bool has_flags;        // `--` was given, even with nothing after it
    Strings flags;
    const char *database;        // -p, or null
    const char *flags_directory; // what paths in the flags start from, if not the current one
    const char *config;          // --config, or null
    bool whole_project;
    bool only_built;              // pass over the PATHs that the compile database does not list
    bool needs_one_includer;      // of a header among the PATHs, and not all
    bool needs_described_context; // a folder with no configuration, database or repository is no project
    EditedFiles edited_files;
} ProjectRequest;

// One way to compile a source.
typedef struct {
    Compilation compilation;
    const char *remark; // what to tell the user when this guess is the one that compiles, or null
} Attempt;

typedef struct {
    const char *path;         // resolved
    VECTOR(Attempt) attempts; // to try in order, until one compiles
    Strings dropped_flags;    // of the build's flags, for --verbose
    bool is_guessed;          // nothing says how it is built
    bool is_named;            // by the PATHs, and not only their context
    bool uses_modules;
} Source;

typedef struct {
    const char *root;
    const char *repository; // the top of the git repository that holds the root, or else the root
    Config config;
    VECTOR(Source) sources;             // sorted by path
    VECTOR(const Database *) databases; // those that gave the flags
    Strings focus; // unless empty, report only findings that touch these files or folders
    uint32_t excluded_count, other_language_count;

    Strings remarks;  // for the user; they do not fail the run
    Strings problems; // each names a file that cannot be analysed, and why; the run goes on and exits 2
} Project;

// Returns false, with the cause in `error`, when nothing can be done, as with a broken configuration.
bool project_load(Arena *arena, const ProjectRequest *request, Project *project, const char **error);

// Whether the configuration excludes a resolved path, such as that of a header with a finding.
bool project_excludes(const Project *project, const char *path);

// Whether findings that touch a resolved path are to be reported.
bool project_has_in_focus(const Project *project, const char *path);

#endif
