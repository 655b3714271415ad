// Whether a pointer that is left in a field or a variable may be used later.
#ifndef PTRLINT_CHECKS_ESCAPE_LEFTOVERS_H
#define PTRLINT_CHECKS_ESCAPE_LEFTOVERS_H

#include "analysis/facts/readers.h"

// Whether some instruction of the program does more with what it reads there than compare or subtract it.
bool leftovers_are_used(const Facts *facts, const Accesses *accesses, PlaceKey key);

// A pointer that is left in, or behind, a variable that only one file can name.
typedef struct {
    EntityId variable;
    PlaceKey first;             // of the first load on the way from the variable to the pointer
    PlaceKey last;              // of the load that yields the pointer
    FunctionId culprit;         // the function that leaves it there
    const Indices *overwriters; // functions that are known to replace it by way of their callees
} Leftover;

// Whether code outside the program can call a function that uses the pointer before it has replaced it.
bool leftovers_are_exposed(const Facts *facts, Accesses *accesses, const Leftover *leftover);

// Returns a function that runs after `main`, and may read a place; or NONE.
FunctionId leftovers_find_exit_handler(const Facts *facts, Accesses *accesses, PlaceKey key);

// Whether a function may be called from somewhere that is not among its callers.
bool leftovers_is_entry(const Facts *facts, const Function *function);

#endif
