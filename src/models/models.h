// All the API models of a run: those compiled in from rules/, and the user's own.
#ifndef PTRLINT_MODELS_MODELS_H
#define PTRLINT_MODELS_MODELS_H

#include "models/model.h"

typedef struct Models Models;

// Returns the built-in models, or null with "FILE:LINE: cause" in `error`.
Models *models_load_built_in(Arena *arena, const char **error);

// Adds a file's models, each replacing any earlier one of its name; on a mistake, sets `error` likewise.
bool models_load_file(Models *models, const char *path, const char **error);

// Whether a name, such as "libc", is that of a built-in set of models. All of those are always loaded.
bool models_is_built_in(const char *name);

// Returns the model of a function, or null.
const Model *models_find_function(const Models *models, const char *name);

// Returns the model of a method of exactly this class, or null; the class "*" stands for every class.
const Model *models_find_method(const Models *models, bool is_class_method, const char *class_name,
                                const char *selector);

// What a name promises by convention.
typedef struct {
    Ownership ownership; // of a result that is a counted object
    bool consumes_self;
} Convention;

// The Create and Get rules: applies to a function that returns a Core Foundation object.
Convention models_function_convention(const Models *models, const char *name);

// The method families: applies to a method that returns an Objective-C object.
Convention models_method_convention(const Models *models, const char *selector);

#endif
