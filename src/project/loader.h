// What the parts of project_load share.
#ifndef PTRLINT_PROJECT_LOADER_H
#define PTRLINT_PROJECT_LOADER_H

#include "project/database.h"
#include "project/disk.h"
#include "project/project.h"

typedef struct {
    Arena *arena;
    const ProjectRequest *request;
    Project *project;
    const char *error;
    Database *given;         // by -p
    Language typed_language; // by -x, after `--`
    VECTOR(Database *) databases;
    NameMap databases_by_path;
    NameMap seen;           // the files that have been dealt with
    Strings header_folders; // for guesses
    Strings headers;        // among the paths
    uint32_t stale_count, unlisted_count;
    bool has_guessed_for_folder;
    bool has_marked_root;
} Loader;

// sources.c: from one file to a source with its flags, or to the count or the problem that says why not.
void loader_add_problem(Loader *loader, const char *path, const char *cause);
Database *loader_open_database(Loader *loader, const char *path);
// Returns the database that gives the flags in a folder, or null.
const Database *loader_database_for(Loader *loader, const char *folder);
bool loader_is_first_visit(Loader *loader, const char *path);
void loader_add_file(Loader *loader, const char *path, bool is_named);
// With a `folder`, adds only the entries below it.
void loader_add_entries(Loader *loader, const Database *database, const char *folder);

// headers.c: the folders in which guesses look for headers, and the sources that the named headers stand for.
void loader_add_header_folder(Loader *loader, const char *folder);
void loader_note_header_folders(Loader *loader, const char *top, const Strings *files);
void loader_add_includers(Loader *loader);

#endif
