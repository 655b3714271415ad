// Finds the header that a directive names, as Clang would, and reads each only once for all the sources.
#ifndef PTRLINT_PROJECT_HEADER_SEARCH_H
#define PTRLINT_PROJECT_HEADER_SEARCH_H

#include "frontend/frontend.h"
#include "project/directives.h"
#include "support/map.h"

typedef struct {
    const char *path; // resolved
    Text text;
    uint64_t hash; // of that
    Directives inclusions;
    FirstLines first_lines; // these two, once `header_search_study` has been called
    bool is_read_once;
    bool is_studied;
} HeaderText;

typedef enum {
    ORIGIN_BESIDE, // its includer
    ORIGIN_USER,
    ORIGIN_SYSTEM,
    ORIGIN_LATE, // after the folders that only Clang knows of, which may have another of the same name
} HeaderOrigin;

typedef struct {
    HeaderText *header; // or null
    HeaderOrigin origin;
    const char *path, *folder; // as Clang spells them
} FoundHeader;

typedef struct {
    const char *path;
    HeaderOrigin origin;
    bool is_for_quotes;
} SearchFolder;

// The folders that a compilation's flags name, in the order in which they are searched.
typedef struct {
    VECTOR(SearchFolder) folders;
    uint64_t key;
} SearchPath;

// It starts with only its first two fields set.
typedef struct {
    Arena *arena;
    const EditedFiles *edited_files;
    VECTOR(HeaderText *) headers;
    NameMap index_of_path;
    VECTOR(FoundHeader) answers;
    Map index_of_question;
} HeaderSearch;

SearchPath header_search_path(Arena *arena, const Compilation *compilation);

// Takes the folder of the file that has the directive. Finds nothing in the folders that only Clang knows of.
FoundHeader header_search_find(HeaderSearch *search, const SearchPath *path, const char *folder,
                               const Directive *directive);

// Returns the headers that -include names.
Directives header_search_forced(Arena *arena, const Compilation *compilation);

// Writes a directive so that it means the same in any folder.
const char *header_search_spell(Arena *arena, const FoundHeader *found, const Directive *directive);

// Works out the rest of what is known of a header, which few are asked for. Returns the header.
const HeaderText *header_search_study(HeaderSearch *search, HeaderText *header);

#endif
