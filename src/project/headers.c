#include "project/includers.h"
#include "project/loader.h"
#include "project/walk.h"

#include <string.h>

// Each is another place to search for every header of every file.
enum { MOST_HEADER_FOLDERS = 200 };

void loader_add_header_folder(Loader *loader, const char *folder)
{
    const char *key = text_format(loader->arena, "%s/", folder);
    if (loader->header_folders.count < MOST_HEADER_FOLDERS && file_is_directory(folder) &&
        loader_is_first_visit(loader, key))
        vector_push(loader->arena, &loader->header_folders, folder);
}

void loader_note_header_folders(Loader *loader, const char *top, const Strings *files)
{
    loader_add_header_folder(loader, top);
    vector_each (const char *const, file, files) {
        if (language_of_path(*file) != LANGUAGE_HEADER)
            continue;
        const char *public_part = strstr(*file + strlen(top), "/include/");
        size_t length = public_part ? (size_t)(public_part - *file) + strlen("/include") : 0;
        loader_add_header_folder(loader, length ? text_copy(loader->arena, *file, length)
                                                : path_directory(loader->arena, *file));
    }
}

// The source that is named like a header is the likeliest to define what that declares.
static void add_likeliest_includer(Loader *loader, const Listing *listing, const char *header)
{
    Strings includers = {0};
    includers_find(loader->arena, &(Strings){&header, 1, 1}, &listing->files, &includers);
    uint32_t count = loader->project->sources.count;
    for (int wants_namesake = 1; wants_namesake >= 0; wants_namesake--) {
        vector_each (const char *const, file, &includers) {
            const char *name = path_name(*file);
            bool is_namesake = strncmp(name, path_name(header), strcspn(name, ".") + 1) == 0;
            if (is_namesake == wants_namesake && loader->project->sources.count == count)
                loader_add_file(loader, *file, false);
        }
    }
}

void loader_add_includers(Loader *loader)
{
    Listing listing = {0};
    walk_folder(loader->arena, loader->project->root, &listing);
    loader_note_header_folders(loader, loader->project->root, &listing.files);
    if (loader->request->needs_one_includer) {
        vector_each (const char *, header, &loader->headers)
            add_likeliest_includer(loader, &listing, *header);
        return;
    }
    Strings includers = {0};
    includers_find(loader->arena, &loader->headers, &listing.files, &includers);
    if (!includers.count)
        vector_push(loader->arena, &loader->project->remarks,
                    "no source in the project includes the headers named");

    vector_each (const char *, file, &includers) {
        loader_add_file(loader, *file, false);
        if (loader->request->whole_project)
            vector_push(loader->arena, &loader->project->focus, *file);
    }
}
