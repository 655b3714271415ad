// Where a body uses a macro, or a constant, that another configuration defines otherwise.
#ifndef PTRLINT_ANALYSIS_FACTS_PROOFS_MACROS_H
#define PTRLINT_ANALYSIS_FACTS_PROOFS_MACROS_H

#include "analysis/facts/proofs/visibility.h"
#include "support/lexer.h"

// The macros as one unit at a time sees them.
typedef struct {
    Arena *arena; // of the project
    const Catalogue *catalogue;
    const struct Reading **readings; // by definition: what holds in every unit; when first needed
    // These are of the current unit.
    Arena of_unit;
    const Unit *unit;
    const bool *is_visible; // by text; when first needed
    Map by_name;
    VECTOR(struct Expansion) expansions;
} Macros;

// Stands for the words of a file that a body includes.
enum { MACROS_ANY_WORD = 0 };

Macros macros_start(Arena *arena, const Catalogue *catalogue);
void macros_enter_unit(Macros *macros, const Unit *unit);
void macros_leave_unit(Macros *macros);

// Whether some configuration of the unit may include the file of a definition.
bool macros_can_see(Macros *macros, const Definition *definition);

// The text of a function, split once for both of the searches below.
typedef struct {
    Arena *arena; // of the words too
    const Text *text;
    Tokens tokens;
} Body;

Body macros_read_body(Arena *arena, const Definition *definition);

// Adds the words that another configuration can get at in a body: those of the statements that use such a
// macro or are under an #if, and those of the macros in them. It adds none if there is no such statement.
void macros_find_varying(Macros *macros, const Body *body, Map *words);

// Of those, adds the words whose values another configuration may put to a use that no text of the body
// shows. It is not enough to be under an #if that holds whole statements: there a word must also be assigned
// to.
void macros_find_redirected(Macros *macros, const Body *body, Map *words);

#endif
