// What the parts of plan_annotation share.
#ifndef PTRLINT_FIX_WRITER_H
#define PTRLINT_FIX_WRITER_H

#include "fix/layout.h"
#include "fix/plan.h"
#include "fix/style.h"

typedef struct {
    const Planner *planner;
    Arena *arena;
    const Subject *subject;
    const Remedy *remedy;
    Mark mark;
    Edits edits;
    // Of the declaration at hand.
    const Declaration *declaration;
    const Document *document;
    const Style *style;
    Layout layout;
    ParameterLayout parameter;
} Writer;

// writer.c
void writer_insert(Writer *writer, uint32_t offset, EditRank rank, const char *open, const char *text,
                   const char *close);
// Returns the project's macro for the mark, if the declaration can use one.
const Macro *writer_find_macro(const Writer *writer);
// Returns how to write one of the marks that GCC lacks, and defines a macro if there is no other way.
const char *writer_spell_for_clang(Writer *writer);

// Each of these edits the declaration at hand, or returns why it cannot.
// types.c: the annotations that are part of a type.
const char *writer_add_noescape(Writer *writer);
const char *writer_add_nullability(Writer *writer);
const char *writer_add_readonly(Writer *writer);
// attributes.c: those of the function as a whole.
const char *writer_add_attribute(Writer *writer);

#endif
