// Works out which files to analyse, and how to compile each of them.
#ifndef PTRLINT_PROJECT_PROJECT_H
#define PTRLINT_PROJECT_PROJECT_H

#include "frontend/frontend.h"
#include "project/changes.h"
#include "project/config.h"
#include "project/database.h"
#include "project/foundation.h"
#include "project/versions.h"
#include "report/skips.h"

typedef struct {
    const char *directory; // the current one, resolved
    Strings paths;         // as typed; none means the current directory
    bool has_flags;        // `--` was given, even with nothing after it
    Strings flags;
    const char *database;        // -p, or null
    const char *flags_directory; // what paths in the flags start from, if not the current one
    const char *config;          // --config, or null
    bool whole_project;
    bool only_built; // pass over the PATHs that the build does not read, if they do not compile alone
    bool is_staged;  // the PATHs are a commit's, and may be none
    const char *changed_since;    // a git revision, or null
    bool compares;                // with the program as it was before the change
    bool is_earlier;              // this is that program: the edited files have their earlier text
    bool needs_one_includer;      // of a header among the PATHs, and not all
    bool needs_described_context; // a folder with no configuration, database or repository is no project
    EditedFiles edited_files;
} ProjectRequest;

// One way to compile a source.
typedef struct {
    Compilation compilation;
    const char *remark; // what to tell the user when this guess is the one that compiles, or null
    bool is_objective;
    bool is_for_import; // such guesses are tried in place of the others, once one of those has met `@import`
} Attempt;

typedef struct {
    const char *path;         // resolved
    VECTOR(Attempt) attempts; // to try in order, until one compiles
    Strings dropped_flags;    // of the build's flags, for --verbose
    bool is_guessed;          // nothing says how it is built
    bool is_named;            // by the PATHs, and not only their context
    bool is_optional;         // if it does not compile, it is skipped
    bool uses_modules;
} Source;

typedef VECTOR(Source) Sources;

// What has been done to the project since HEAD, or since the request's revision.
typedef struct {
    ChangedFiles files;
    NameMap index_of_path;
    const char *error; // why the files may not be all, or null
    Changes lines;     // only with a revision
} Change;

// Which findings are asked for.
typedef enum {
    FOCUS_ALL,
    FOCUS_SOURCES, // not those of the other sources that a unity build brings along
    FOCUS_PATHS,   // those that touch the PATHs, or a source that includes a header among them
} Focus;

typedef struct {
    const char *root;
    const char *repository;  // the top of the git repository that holds the root, or else the root
    const char *config_path; // or null
    Config config;
    Strings settings; // the resolved paths of the configuration, the models and the baseline
    Sources sources;  // sorted by path, and then the spares that were needed
    Sources spares;   // files without a command, to be compiled alone if no source turns out to read them
    VECTOR(const Database *) databases; // those that gave the flags
    Strings paths;                      // the request's, resolved
    Strings includers;                  // of the headers among them
    Installation *installation;
    Focus focus;
    Change change;
    Skips skips;

    Strings remarks;  // for the user; they do not fail the run
    Strings problems; // each names a file that cannot be analysed, and why; the run goes on and exits 2
} Project;

// Returns false, with the cause in `error`, when nothing can be done, as with a broken configuration.
bool project_load(Arena *arena, const ProjectRequest *request, Project *project, const char **error);

// Whether the configuration excludes a resolved path, such as that of a header with a finding.
bool project_excludes(const Project *project, const char *path);

// Whether a resolved path is one of the PATHs, or below one.
bool project_names(const Project *project, const char *path);

// Whether a resolved path is that of a configuration, a model, a baseline or a compile database.
bool project_is_setting(const Project *project, const char *path);

// Whether findings that touch a resolved path are to be reported.
bool project_has_in_focus(const Project *project, const char *path);

#endif
