// All the API models of a run: those compiled in from rules/, and the user's own.
#ifndef PTRLINT_MODELS_MODELS_H
#define PTRLINT_MODELS_MODELS_H

#include "models/model.h"
#include "support/yaml_file.h"

typedef struct Models Models;

// Returns a set with no models in it.
Models *models_start(Arena *arena);

// Returns the built-in models, or null with "FILE:LINE: cause" in `error`.
Models *models_load_built_in(Arena *arena, const char **error);

// Adds a file's models, each replacing any earlier one of its name; on a mistake, sets `error` likewise.
bool models_load_file(Models *models, const char *path, const char **error);

// Likewise for a file that has been parsed; a mistake is recorded in it.
bool models_add_file(Models *models, YamlFile *file);

// Whether a name, such as "libc", is that of a built-in set of models.
bool models_is_built_in(const char *name);

// Adds such a set, unless it is among those that are always loaded.
bool models_switch_on(Models *models, const char *name, const char **error);

// Whether a library's models have been switched on by name.
bool models_has_library(const Models *models, const Library *library);

// Returns a library's models as a set of their own.
const Models *models_load_library(const Models *models, const Library *library);

// Adds those of such a set whose names have no model yet; without `has_header`, only those with a prefix of
// the library's.
void models_add_library(Models *models, const Models *own, bool has_header);

// Returns a hash of all that has been loaded.
uint64_t models_digest(const Models *models);

// Returns the model of a function, or null.
const Model *models_find_function(const Models *models, const char *name);

// Likewise, if the model fits the function as a unit declares it.
const Model *models_find_symbol(const Models *models, const Unit *unit, const Symbol *symbol);

// Whether a definition shows that the function is the project's own, and not the one that has the model.
bool models_yield_to(const Model *model, const Unit *unit, const Symbol *definition);

// Returns the model of the function pointer in a struct's member, or null.
const Model *models_find_member(const Models *models, const char *tag, const char *member);

// Returns the model of a method of exactly this class, or null; the class "*" stands for every class.
const Model *models_find_method(const Models *models, bool is_class_method, const char *class_name,
                                const char *selector);

// What a name promises by convention.
typedef struct {
    bool is_known;       // some convention covers the name
    Ownership ownership; // of a result that is a counted object
    bool consumes_self;
    bool runs_once, replaces, retains, removes, logs;
    bool may_keep;    // a reference to an argument
    bool may_release; // an argument
} Convention;

// By the words in the name of a function or a selector, as in the Create and Get rules. "Copy" is a word of
// "CFCopyName" and of "name_copy", but not of "Copyright" or "photocopy".
Convention models_word_convention(const Models *models, const char *name);

// By the library that a function belongs to. One that is known takes over no reference from its caller.
Convention models_prefix_convention(const Models *models, const char *name);

// By the struct that a pointer points at. One that is known is counted.
Convention models_type_convention(const Models *models, const char *type);

// Whether functions describe their failures in a struct of this type, which they leave behind a parameter.
bool models_is_error_type(const Models *models, const char *type);

// The method families: applies to a method that returns an Objective-C object.
Convention models_method_convention(const Models *models, const char *selector);

#endif
