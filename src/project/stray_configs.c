#include "project/loader.h"
#include "support/spelling.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_one_slip_from(const char *word, const char *meant)
{
    Spelling spelling = {.word = word};
    spelling_consider(&spelling, meant);
    return spelling.nearest && spelling.distance <= 1;
}

// An editor's backup, or a variant such as .ptrlint-ci.yaml, is not meant to be found.
static bool is_near_name(Arena *arena, const char *name)
{
    static const char *const endings[] = {"",      ".yaml", ".yml", ".yaml.txt", ".yml.txt", ".json",
                                          ".toml", ".ini",  ".cfg", ".conf",     ".config"};
    const char *ending = name + 1 + strcspn(name + 1, ".");
    const char *stem = text_copy(arena, name, (size_t)(ending - name));
    bool has_stem = is_one_slip_from(stem, ".ptrlint") || text_equal(stem, ".ptrlintrc");
    for (size_t index = 0; has_stem && index < COUNT_OF(endings); index++)
        if (strcasecmp(ending, endings[index]) == 0)
            return true;
    return is_one_slip_from(name, CONFIG_NAME) && !text_ends_with(name, "~");
}

// A name without the dot, or one of JSON, may as well be that of a CI job, a report or the program itself.
static bool is_meant_as_config(Loader *loader, const char *path)
{
    const char *name = path_name(path);
    if (!is_near_name(loader->arena, name) || file_is_directory(path))
        return false;
    if (text_equal(name, CONFIG_NAME))
        return !loader->project->config_path || !text_equal(path, loader->project->config_path);
    if (project_is_setting(loader->project, path))
        return false;
    YamlFile file = {loader->arena, .path = path};
    return (name[0] == '.' && !text_ends_with(name, ".json")) ||
           (file_is_regular(path) && yaml_file_load(&file) && file.root->kind == NODE_MAP &&
            config_read(&file, &(Config){0}));
}

// It fails a hook, whose remarks may not be seen, and a run that is left with no configuration by a slip.
static void report(Loader *loader, const char *path)
{
    bool is_well_named = text_equal(path_name(path), CONFIG_NAME);
    const char *advice = !file_is_regular(path) ? "it does not lead to a file"
                         : is_well_named ? "only one is read, from the current folder upwards: run ptrlint "
                                           "in that folder, or name the file with --config"
                                         : "only the name " CONFIG_NAME " is looked for: rename the file, "
                                           "or name it with --config";
    Skip skip = {path, SKIP_CONFIGURATION, advice};
    bool is_slip = !loader->project->config_path && (!is_well_named || !file_is_regular(path));
    if (is_slip || loader->request->only_built)
        vector_push(loader->arena, &loader->project->problems,
                    skip_message(loader->arena, &skip, loader->request->directory));
    else
        vector_push(loader->arena, &loader->project->skips, skip);
}

static void search_folder(Loader *loader, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int index = 0; index < count; index++) {
        const char *path = path_join(loader->arena, folder, entries[index]->d_name);
        if (is_meant_as_config(loader, path))
            report(loader, path);
        free(entries[index]);
    }
    free((void *)entries);
}

static void search_upwards(Loader *loader, NameMap *seen, const char *folder)
{
    for (; folder && name_map_get(seen, folder) == NONE; folder = disk_parent(loader->arena, folder)) {
        *name_map_at(loader->arena, seen, folder) = 0;
        search_folder(loader, folder);
        if (loader->has_marked_root && text_equal(folder, loader->project->root))
            return;
    }
}

static void search_above_sources(Loader *loader, NameMap *seen, const Sources *sources)
{
    vector_each (const Source, source, sources)
        if (!loader->project->paths.count ? source->is_named : project_names(loader->project, source->path))
            search_upwards(loader, seen, path_directory(loader->arena, source->path));
}

void loader_find_stray_configs(Loader *loader)
{
    NameMap seen = {0};
    search_upwards(loader, &seen, loader->request->directory);
    search_above_sources(loader, &seen, &loader->project->sources);
    search_above_sources(loader, &seen, &loader->project->spares);
}
