// What the three parts that pick a routine's sources share.
#ifndef PTRLINT_ANALYSIS_PATHS_COUNTS_PICKER_H
#define PTRLINT_ANALYSIS_PATHS_COUNTS_PICKER_H

#include "analysis/paths/counts/counts.h"

typedef struct {
    Arena *arena;
    Paths *paths;
    const Facts *facts;
    const Routine *routine;
    const Function *function;
    Audit *audit;
    Sources sources;
    bool ends_pool, removes_elements;
} Picker;

// sources.c
// Adds a source, or else notes what the routine returns, if that is the object.
void picker_add_if(Picker *picker, bool deserves_walk, Source source);
bool picker_deserves_walk(const Picker *picker, const Source *source, const Declared *declared);

// parameter_sources.c
void picker_add_parameter(Picker *picker, uint32_t input);

// field_sources.c
void picker_add_fields(Picker *picker);
void picker_add_doomed_fields(Picker *picker, ValueId call);
void picker_note_loaded_results(Picker *picker, ValueId end);

#endif
