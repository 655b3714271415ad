// What the project's files suggest about a source that has no command.
#include "project/apple_sdk.h"
#include "project/attempts.h"
#include "project/fallbacks.h"
#include "project/foundation.h"
#include "project/loader.h"
#include "project/toolchain.h"
#include "support/folder.h"

static const char *find_target(Loader *loader)
{
    if (!loader->has_guessed_target)
        loader->guessed_target = apple_sdk_guess_target(loader->arena, loader->project->root);
    loader->has_guessed_target = true;
    return loader->guessed_target;
}

// Apple's frameworks have module maps, and GNUstep's do not.
static void add_gnustep_folders(Loader *loader, Strings *folders)
{
    Flags flags = {0};
    if (find_target(loader))
        flags_add(loader->arena, &flags, "--target=", find_target(loader));
    flags_parse(loader->arena, loader->project->root, &loader->project->config.added_flags, &flags);
    const char *top = toolchain_targets_apple(&flags) ? NULL : foundation_find_gnustep(loader->arena);
    FolderEntries entries = {0};
    if (top && folder_list(loader->arena, top, &entries))
        vector_each (const FolderEntry, entry, &entries)
            vector_push(loader->arena, folders, path_join(loader->arena, top, entry->name));
}

static const StandIns *find_stand_ins(Loader *loader)
{
    if (!loader->stand_ins.files.count || loader->stand_in_folder_count != loader->header_folders.count) {
        Strings folders = {0};
        vector_each (const char *, folder, &loader->header_folders)
            vector_push(loader->arena, &folders, *folder);
        add_gnustep_folders(loader, &folders);
        loader->stand_ins = stand_ins_make(loader->arena, &folders);
        loader->stand_in_folder_count = loader->header_folders.count;
    }
    return &loader->stand_ins;
}

void loader_guess(Loader *loader, Source *source)
{
    attempts_guess(loader->arena, loader->project, &loader->header_folders, find_target(loader), source);
    Language language = language_of_path(source->path);
    if (language == LANGUAGE_IR)
        return;
    fallbacks_add_prefix(loader->arena, &loader->prefix_headers, source);
    if (language != LANGUAGE_C)
        fallbacks_add_modules(loader->arena, find_stand_ins(loader), source);
}
