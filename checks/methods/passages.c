#include "checks/methods/passages.h"

#include "analysis/facts/effects.h"

Passages passages_start(Arena *arena, const Facts *facts)
{
    return (Passages){arena, facts, arena_array(arena, Passage, facts->program.functions.count)};
}

const Passage *passages_of(const Passages *passages, const Function *function)
{
    Passage *passage = &passages->known[facts_id(passages->facts, function)];
    if (!passage->is_completed) {
        passage->is_completed = effects_completed_blocks(passages->arena, passages->facts, function);
        passage->is_returning = effects_returning_among(passages->arena, function->ir, passage->is_completed);
    }
    return passage;
}
