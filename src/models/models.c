#include "models/models.h"

#include "models/entry.h"
#include "support/embedded.h"
#include "support/map.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 512 };

static const char OPTIONAL_FOLDER[] = "rules/optional/";

typedef VECTOR(const Model *) ModelList;

struct Models {
    uint64_t digest;
    Arena *arena;
    const Library *library; // if all the models are its
    ModelList all;
    NameMap by_name;
    NameMap selectors;                                // of the methods among them; most sends have another
    NameMap switched_on;                              // the names of optional sets
    ModelList conventions[SUBJECT_METHOD_FAMILY + 1]; // by subject
};

typedef enum { ORIGIN_BUILT_IN, ORIGIN_OPTIONAL, ORIGIN_USER } Origin;

static void add_named(Models *models, const Model *model)
{
    *name_map_at(models->arena, &models->by_name, model->name) =
        vector_push(models->arena, &models->all, model);
    const char *space = strchr(model->name, ' ');
    if (space)
        *name_map_at_bytes(models->arena, &models->selectors, space + 1, strcspn(space + 1, "]")) = 0;
}

static const Model *find(const Models *models, const char *name)
{
    uint32_t index = name_map_get(&models->by_name, name);
    return index == NONE ? NULL : models->all.items[index];
}

// The functions of one entry share what it says, but each case bears its function's name.
static void name_cases(Arena *arena, Model *model)
{
    if (model->cases.count)
        model->cases.items = arena_copy(arena, model->cases.items, model->cases.count, sizeof *model);
    vector_each (Model, one, &model->cases) {
        one->name = model->name;
        one->earlier = model->earlier;
    }
}

static void add_entry(Models *models, const ModelEntry *entry)
{
    vector_each (const YamlNode, name, &entry->names) {
        Model *model = arena_copy(models->arena, &entry->model, 1, sizeof *model);
        model->name = name->text;
        model->earlier = model->parameter_count ? find(models, model->name) : NULL;
        name_cases(models->arena, model);
        if (entry->subject > SUBJECT_METHOD)
            vector_push(models->arena, &models->conventions[entry->subject], model);
        else
            add_named(models, model);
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
    const YamlNode *purpose = yaml_file_find(root, "for");
    if (purpose && !text_equal(purpose->text, "bugs"))
        yaml_file_fail(file, purpose->key_line, "'for' can only be 'bugs'");
    if (!entries || root->children.count > 1U + (version != NULL) + (purpose != NULL))
        yaml_file_fail(file, root->line, "expected a list of entries, or the keys 'version' and 'models'");
    else if (entries->kind == NODE_EMPTY)
        yaml_file_fail(file, entries->key_line, "'models' has no value; for no entries, write 'models: []'");
    return file->error ? NULL : entries;
}

// To a proof, the function may then do anything with its arguments, and run any code.
static void withhold_from_proofs(Model *model)
{
    model->is_for_bugs = model->may_release = true;
    model->exposes = (Exposed){true, UINT32_MAX, UINT32_MAX, true};
}

// Gives a model, and its cases, what follows from the file that it is in.
static void settle(Model *model, const Model *source, Subject subject)
{
    model->is_built_in = source->is_built_in;
    model->path = source->path;
    model->library = source->library;
    if (model->synchronizes && !model->exposes.pointers)
        model->sends = model->exposes.pointees;
    if ((model->is_for_bugs || source->is_for_bugs) && subject <= SUBJECT_METHOD)
        withhold_from_proofs(model);
    vector_each (Model, one, &model->cases)
        settle(one, model, subject);
}

static bool add_file(Models *models, YamlFile *file, Origin origin)
{
    models->digest = map_mix(models->digest, file->hash);
    const YamlNode *list = find_entries(file);
    if (!list)
        return false;
    Model source = {.is_built_in = origin == ORIGIN_BUILT_IN,
                    .path = origin == ORIGIN_USER ? file->path : NULL,
                    .library = models->library,
                    .is_for_bugs = list != file->root && yaml_file_find(file->root, "for")};
    YamlNodes entries = yaml_file_items(list);
    vector_each (const YamlNode, node, &entries) {
        ModelEntry entry;
        if (!entry_read(file, node, &entry))
            return false;
        settle(&entry.model, &source, entry.subject);
        add_entry(models, &entry);
    }
    return true;
}

static bool add_embedded(Models *models, const EmbeddedFile *embedded, Origin origin, const char **error)
{
    YamlFile file = {.arena = models->arena, .path = embedded->path};
    bool is_loaded = yaml_file_parse(&file, embedded->contents, strlen(embedded->contents)) &&
                     add_file(models, &file, origin);
    *error = file.error;
    return is_loaded;
}

Models *models_start(Arena *arena)
{
    Models *models = arena_new(arena, Models);
    models->arena = arena;
    return models;
}

Models *models_load_built_in(Arena *arena, const char **error)
{
    Models *models = models_start(arena);
    for (const EmbeddedFile *embedded = embedded_files; embedded->path; embedded++)
        if (text_ends_with(embedded->path, ".yaml") && !text_starts_with(embedded->path, OPTIONAL_FOLDER) &&
            !add_embedded(models, embedded, ORIGIN_BUILT_IN, error))
            return NULL;
    return models;
}

bool models_add_file(Models *models, YamlFile *file)
{
    return add_file(models, file, ORIGIN_USER);
}

bool models_load_file(Models *models, const char *path, const char **error)
{
    YamlFile file = {.arena = models->arena, .path = path};
    bool is_loaded = yaml_file_load(&file) && models_add_file(models, &file);
    *error = file.error;
    return is_loaded;
}

static const EmbeddedFile *find_embedded(const char *folder, const char *name)
{
    char path[LONGEST_NAME];
    snprintf(path, sizeof path, "%s%s.yaml", folder, name);
    for (const EmbeddedFile *embedded = embedded_files; embedded->path; embedded++)
        if (text_equal(embedded->path, path))
            return embedded;
    return NULL;
}

bool models_is_built_in(const char *name)
{
    return find_embedded("rules/", name) || find_embedded(OPTIONAL_FOLDER, name);
}

// What is generated comes first, so that the exceptions replace it.
bool models_switch_on(Models *models, const char *name, const char **error)
{
    static const char *const folders[] = {"rules/optional/generated/", OPTIONAL_FOLDER};
    *name_map_at(models->arena, &models->switched_on, name) = 0;
    for (size_t index = 0; index < COUNT_OF(folders); index++) {
        const EmbeddedFile *embedded = find_embedded(folders[index], name);
        if (embedded && !add_embedded(models, embedded, ORIGIN_OPTIONAL, error))
            return false;
    }
    return true;
}

bool models_has_library(const Models *models, const Library *library)
{
    return name_map_get(&models->switched_on, library->name) != NONE;
}

const Models *models_load_library(const Models *models, const Library *library)
{
    Models *own = models_start(models->arena);
    own->library = library;
    const char *error = NULL;
    models_switch_on(own, library->name, &error);
    assert(!error);
    return own;
}

void models_add_library(Models *models, const Models *own, bool has_header)
{
    models->digest = map_mix(map_mix(models->digest, own->digest), has_header);
    vector_each (const Model *const, model, &own->all) {
        const char *name = (*model)->name;
        if (*model == find(own, name) && !find(models, name) &&
            (has_header || libraries_has_prefix(own->library, name)))
            add_named(models, *model);
    }
    for (size_t subject = 0; has_header && subject < COUNT_OF(own->conventions); subject++)
        vector_each (const Model *const, model, &own->conventions[subject])
            vector_push(models->arena, &models->conventions[subject], *model);
}

uint64_t models_digest(const Models *models)
{
    return models->digest;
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

const Model *models_find_symbol(const Models *models, const Unit *unit, const Symbol *symbol)
{
    const Model *model = models_find_function(models, unit_string(unit, symbol->name));
    const Signature *signature = &unit->signatures.items[symbol->signature];
    while (model && model->parameter_count && model->parameter_count != signature->parameter_count)
        model = model->earlier;
    if (!model || (!model->is_built_in && !model->library))
        return model;
    // In C++, a project may overload a library's function.
    bool is_overload =
        text_starts_with(unit_string(unit, symbol->link_name), "_Z") && !unit_is_system(unit, symbol->span);
    bool is_too_short = !signature->is_variadic && signature->parameter_count < model->highest.parameter;
    if (model->is_built_in)
        return is_overload ? NULL : model;
    return is_too_short || (is_overload && symbol->linkage != LINKAGE_INTERNAL) ? NULL : model;
}

// A project's own `index` or `send` is not the library's. What its user has named or modelled stays modelled,
// and so do the inline functions of a library's headers.
bool models_yield_to(const Model *model, const Unit *unit, const Symbol *definition)
{
    if (!model->library)
        return model->is_built_in && !unit_is_system(unit, definition->span);
    bool is_inline = definition->linkage != LINKAGE_EXTERNAL &&
                     text_ends_with(unit_location(unit, definition->span).path, ".h");
    return !libraries_find_header(model->library, unit) || !(is_inline || model->library->is_kernel);
}

const Model *models_find_member(const Models *models, const char *tag, const char *member)
{
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%s.%s", tag, member);
    return find(models, name);
}

const Model *models_find_method(const Models *models, bool is_class_method, const char *class_name,
                                const char *selector)
{
    if (name_map_get(&models->selectors, selector) == NONE)
        return NULL;
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%c[%s %s]", is_class_method ? '+' : '-', class_name, selector);
    return find(models, name);
}

// "copyItem" starts with the word "copy", and "copyright" does not.
static bool starts_with_word(const char *text, const char *word)
{
    return text_starts_with(text, word) && !islower((unsigned char)text[strlen(word)]);
}

static void add_convention(Convention *convention, const Model *model)
{
    convention->is_known = true;
    convention->ownership = convention->ownership ? convention->ownership : model->ownership;
    convention->consumes_self |= model_has(model->releases, MODEL_SELF);
    convention->runs_once |= model->runs_once;
    convention->logs |= model->logs;
    convention->replaces |= model->replaces;
    convention->retains |= model->retains != 0;
    convention->removes |= model->removes.of.kind != PLACE_NONE;
    convention->may_keep |= model->keeps.count > 0;
    convention->may_release |= model->may_release;
}

static Convention match(const Models *models, Subject subject, const char *name,
                        bool (*matches)(const char *, const char *))
{
    Convention convention = {0};
    vector_each (const Model *const, model, &models->conventions[subject])
        if (matches(name, (*model)->name))
            add_convention(&convention, *model);
    return convention;
}

// A word starts at a capital, or after anything but a letter. Its initial may have either case.
static bool is_word_start(const char *name, const char *at)
{
    return at == name || isupper((unsigned char)*at) || !isalpha((unsigned char)at[-1]);
}

static uint32_t initial_bit(char letter)
{
    return 1U << (letter & 31);
}

static bool has_word(const char *name, const char *word)
{
    for (const char *at = name; *at; at++)
        if (tolower((unsigned char)*at) == tolower((unsigned char)*word) && is_word_start(name, at) &&
            starts_with_word(at + 1, word + 1))
            return true;
    return false;
}

static bool ends_with_word(const char *name, const char *word)
{
    size_t length = strlen(word);
    const char *at = strlen(name) < length ? NULL : name + strlen(name) - length;
    return at && is_word_start(name, at) && !strcasecmp(at, word);
}

// This is asked for nearly every send, so most words are ruled out by their initials.
Convention models_word_convention(const Models *models, const char *name)
{
    uint32_t initials = 0;
    for (const char *at = name; *at; at++)
        initials |= is_word_start(name, at) ? initial_bit(*at) : 0;
    Convention convention = {0};
    vector_each (const Model *const, model, &models->conventions[SUBJECT_FUNCTION_WORD])
        if (initials & initial_bit(*(*model)->name) &&
            ((*model)->logs ? ends_with_word : has_word)(name, (*model)->name))
            add_convention(&convention, *model);
    return convention;
}

Convention models_prefix_convention(const Models *models, const char *name)
{
    return match(models, SUBJECT_FUNCTION_PREFIX, name, text_starts_with);
}

Convention models_type_convention(const Models *models, const char *type)
{
    return match(models, SUBJECT_TYPE, type, text_equal);
}

bool models_is_error_type(const Models *models, const char *type)
{
    return match(models, SUBJECT_ERROR_TYPE, type, text_equal).is_known;
}

Convention models_method_convention(const Models *models, const char *selector)
{
    return match(models, SUBJECT_METHOD_FAMILY, selector + strspn(selector, "_"), starts_with_word);
}
