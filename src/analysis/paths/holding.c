#include "analysis/paths/holding.h"

static bool is_returned(const State *state, TermId id)
{
    for (uint32_t part = 0; part < MOST_RESULTS; part++)
        if (state->results[part].base == id)
            return true;
    return false;
}

// Returns whether a term's memory outlives the routine in its own right, and if so says how.
static bool find_root(Holding *holding, TermId id)
{
    const Terms *terms = &holding->outcome->terms;
    const Term *root = holding->root = terms_at(terms, terms_root(terms, id));
    if (!(terms_at(terms, id)->flags & TERM_IS_OUTSIDE)) {
        holding->root_kind = ROOT_RESULT;
        return is_returned(&holding->outcome->state, id);
    }
    if (root->kind == TERM_INPUT)
        holding->root_kind = holding->routine->function->inputs.items[root->id].number == INPUT_RESULT
                                 ? ROOT_RESULT
                                 : ROOT_PARAMETER;
    else
        holding->root_kind = root->kind == TERM_GLOBAL    ? ROOT_GLOBAL
                             : root->kind == TERM_LIBRARY ? ROOT_LIBRARY
                                                          : ROOT_SHARED;
    return true;
}

static bool connect(Holding *holding, const Cell *cell, CellSet *visited)
{
    const State *state = &holding->outcome->state;
    if (find_root(holding, cell->address.base)) {
        const Terms *terms = &holding->outcome->terms;
        holding->first_key = cell->key;
        for (const Term *term = terms_at(terms, cell->address.base); term != holding->root;
             term = terms_at(terms, term->left.base))
            holding->first_key = term->key;
        return true;
    }
    for (uint32_t index = 0; index < state->cell_count; index++) {
        const Cell *link = &state->cells[index];
        if (*visited >> index & 1 || link->value.base != cell->address.base)
            continue;
        *visited |= cell_bit(index);
        if (connect(holding, link, visited)) {
            holding->link = holding->link ? holding->link : link;
            return true;
        }
    }
    return false;
}

Holdings holding_find(Arena *arena, const Routine *routine, const Outcome *outcome)
{
    const State *state = &outcome->state;
    Holdings holdings = {0};
    if (is_returned(state, TERM_ID_OBJECT) || is_returned(state, TERM_ID_ENDED_OBJECT))
        vector_push(arena, &holdings,
                    (Holding){.routine = routine, .outcome = outcome, .root_kind = ROOT_RESULT});
    for (uint32_t index = 0; index < state->cell_count; index++) {
        Holding holding = {.routine = routine, .outcome = outcome, .holder = &state->cells[index]};
        CellSet visited = cell_bit(index);
        if (terms_is_object(&outcome->terms, holding.holder->value) &&
            connect(&holding, holding.holder, &visited))
            vector_push(arena, &holdings, holding);
    }
    return holdings;
}
