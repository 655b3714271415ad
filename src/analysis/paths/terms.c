#include "analysis/paths/terms.h"

Terms terms_start(Arena *arena, uint8_t object_flags)
{
    Terms terms = {.arena = arena};
    terms_fresh(&terms, (Term){.kind = TERM_NUMBER});
    terms_fresh(&terms, (Term){.kind = TERM_OBJECT, .flags = object_flags});
    terms_fresh(&terms, (Term){.kind = TERM_OBJECT, .flags = object_flags});
    return terms;
}

Value terms_fresh(Terms *terms, Term term)
{
    if (term.kind == TERM_INITIAL || term.kind == TERM_LOADED)
        term.flags |= terms_at(terms, term.left.base)->flags & TERM_IS_OUTSIDE;
    return (Value){vector_push(terms->arena, &terms->list, term), 0};
}

Value terms_shared(Terms *terms, Term term)
{
    uint64_t key[] = {map_pair(term.kind, term.id), map_pair(term.left.base, term.right.base),
                      (uint64_t)term.left.offset, (uint64_t)term.right.offset};
    TermId *id = name_map_at_bytes(terms->arena, &terms->shared, key, sizeof key);
    if (*id == NONE)
        *id = terms_fresh(terms, term).base;
    return (Value){*id, 0};
}

TermId terms_root(const Terms *terms, TermId id)
{
    while (terms_at(terms, id)->kind == TERM_INITIAL || terms_at(terms, id)->kind == TERM_LOADED)
        id = terms_at(terms, id)->left.base;
    return id;
}

bool terms_is_callers(const Terms *terms, TermId id)
{
    const Term *term = terms_at(terms, id);
    if (term->kind == TERM_INITIAL || term->kind >= TERM_TEST)
        return terms_is_callers(terms, term->left.base) && terms_is_callers(terms, term->right.base);
    return term->kind <= TERM_VARIABLE && term->kind != TERM_SLOT;
}
