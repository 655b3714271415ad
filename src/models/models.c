#include "models/models.h"

#include "models/entry.h"
#include "support/embedded.h"
#include "support/map.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 512 };

typedef VECTOR(const Model *) ModelList;

struct Models {
    Arena *arena;
    ModelList all;
    NameMap by_name;
    ModelList function_words, method_families;
};

static void add_entry(Models *models, const ModelEntry *entry, bool is_built_in)
{
    vector_each (const YamlNode, name, &entry->names) {
        Model *model = arena_copy(models->arena, &entry->model, 1, sizeof *model);
        model->name = name->text;
        model->is_built_in = is_built_in;
        if (entry->subject == SUBJECT_FUNCTION_WORD)
            vector_push(models->arena, &models->function_words, model);
        else if (entry->subject == SUBJECT_METHOD_FAMILY)
            vector_push(models->arena, &models->method_families, model);
        else
            *name_map_at(models->arena, &models->by_name, name->text) =
                vector_push(models->arena, &models->all, model);
    }
}

// A bare list is version 1.
static const YamlNode *find_entries(YamlFile *file)
{
    const YamlNode *root = file->root;
    if (root->kind != NODE_MAP)
        return root;
    const YamlNode *version = yaml_file_find(root, "version");
    const YamlNode *entries = yaml_file_find(root, "models");
    if (version && !text_equal(version->text, "1"))
        yaml_file_fail(file, version->line, "this ptrlint reads version 1 of the model format, not '%s'",
                       version->text);
    if (!entries || root->children.count > (version ? 2 : 1))
        yaml_file_fail(file, root->line, "expected a list of entries, or the keys 'version' and 'models'");
    return file->error ? NULL : entries;
}

static bool add_file(Models *models, YamlFile *file, bool is_built_in)
{
    const YamlNode *list = find_entries(file);
    if (!list)
        return false;
    YamlNodes entries = yaml_file_items(list);
    vector_each (const YamlNode, node, &entries) {
        ModelEntry entry;
        if (!entry_read(file, node, &entry))
            return false;
        add_entry(models, &entry, is_built_in);
    }
    return true;
}

Models *models_load_built_in(Arena *arena, const char **error)
{
    Models *models = arena_new(arena, Models);
    models->arena = arena;
    for (const EmbeddedFile *embedded = embedded_files; embedded->path; embedded++) {
        YamlFile file = {.arena = arena, .path = embedded->path};
        if (!text_ends_with(embedded->path, ".yaml"))
            continue;
        if (!yaml_file_parse(&file, embedded->contents, strlen(embedded->contents)) ||
            !add_file(models, &file, true)) {
            *error = file.error;
            return NULL;
        }
    }
    return models;
}

bool models_load_file(Models *models, const char *path, const char **error)
{
    YamlFile file = {.arena = models->arena, .path = path};
    bool is_loaded = yaml_file_load(&file) && add_file(models, &file, false);
    *error = file.error;
    return is_loaded;
}

bool models_is_built_in(const char *name)
{
    char path[LONGEST_NAME];
    snprintf(path, sizeof path, "rules/%s.yaml", name);
    for (const EmbeddedFile *embedded = embedded_files; embedded->path; embedded++)
        if (text_equal(embedded->path, path))
            return true;
    return false;
}

static const Model *find(const Models *models, const char *name)
{
    uint32_t index = name_map_get(&models->by_name, name);
    return index == NONE ? NULL : models->all.items[index];
}

// The intrinsic llvm.objc.sync.enter stands for the runtime's objc_sync_enter, and so do all its kin.
const Model *models_find_function(const Models *models, const char *name)
{
    if (!text_starts_with(name, "llvm.objc."))
        return find(models, name);
    char runtime_name[LONGEST_NAME];
    snprintf(runtime_name, sizeof runtime_name, "%s", name + strlen("llvm."));
    for (char *dot = strchr(runtime_name, '.'); dot; dot = strchr(dot, '.'))
        *dot = '_';
    return find(models, runtime_name);
}

const Model *models_find_method(const Models *models, bool is_class_method, const char *class_name,
                                const char *selector)
{
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%c[%s %s]", is_class_method ? '+' : '-', class_name, selector);
    return find(models, name);
}

// "copyItem" starts with the word "copy", and "copyright" does not.
static bool starts_with_word(const char *text, const char *word)
{
    return text_starts_with(text, word) && !islower((unsigned char)text[strlen(word)]);
}

static Convention convention_of(const Model *model)
{
    return (Convention){model->ownership, model_has(model->releases, MODEL_SELF)};
}

Convention models_function_convention(const Models *models, const char *name)
{
    vector_each (const Model *const, word, &models->function_words)
        for (const char *at = strstr(name, (*word)->name); at; at = strstr(at + 1, (*word)->name))
            if (starts_with_word(at, (*word)->name))
                return convention_of(*word);
    return (Convention){OWNERSHIP_UNSTATED, false};
}

Convention models_method_convention(const Models *models, const char *selector)
{
    vector_each (const Model *const, family, &models->method_families)
        if (starts_with_word(selector + strspn(selector, "_"), (*family)->name))
            return convention_of(*family);
    return (Convention){OWNERSHIP_BORROWED, false};
}
