#include "analysis/engine/path.h"

#include <assert.h>
#include <string.h>

#define COPY_ITEMS(arena, to, from)                                                    \
    do {                                                                               \
        (to)->count = 0;                                                               \
        if ((from)->count) {                                                           \
            vector_reserve(arena, to, (from)->count);                                  \
            memcpy((to)->items, (from)->items, (from)->count * sizeof *(from)->items); \
            (to)->count = (from)->count;                                               \
        }                                                                              \
    } while (0)

Path *path_start(Explorer *explorer)
{
    Path *path = arena_new(explorer->arena, Path);
    *path = (Path){explorer, .is_exact = true};
    return path;
}

Path *path_copy(const Path *path)
{
    Explorer *explorer = path->explorer;
    Path *copy = explorer->spare_paths.count ? vector_pop(&explorer->spare_paths) : path_start(explorer);
    memcpy(copy, path, offsetof(Path, constraints));
    COPY_ITEMS(explorer->arena, &copy->constraints, &path->constraints);
    COPY_ITEMS(explorer->arena, &copy->cells, &path->cells);
    COPY_ITEMS(explorer->arena, &copy->escaped, &path->escaped);
    COPY_ITEMS(explorer->arena, &copy->attributes, &path->attributes);
    return copy;
}

void path_end(Path *path)
{
    vector_push(path->explorer->arena, &path->explorer->spare_paths, path);
}

const PathSummary *path_summary_of(const Explorer *explorer, FunctionId function)
{
    const Engine *engine = explorer->engine;
    uint32_t round = call_graph_last_round(&engine->graph, function, explorer->task->level);
    accesses_note(explorer->task->accesses, (Query){QUERY_SUMMARY, .subject = function});
    if (round == NONE)
        return NULL;
    explorer->task->thread->await(explorer->task->thread->context, function, round);
    return engine->summaries[round][function];
}

SVal path_make(Path *path, SymKind kind, SVal inside)
{
    assert(kind >= SYM_SLOT && kind <= SYM_INTERIOR);
    return symbols_intern(&path->explorer->symbols, (SymExpr){(uint8_t)kind, 0, path->ordinal++, path->at,
                                                              path->iteration, .left = inside});
}

SVal path_combine(Path *path, SymExpr wanted)
{
    SymId left = wanted.left.symbol;
    SymId right = wanted.right.symbol;
    if (left == SYM_ID_UNKNOWN || right == SYM_ID_UNKNOWN)
        return path_conjure(path);
    bool is_too_deep =
        path_symbol(path, left)->depth > DEEPEST_SYMBOL || path_symbol(path, right)->depth > DEEPEST_SYMBOL;
    if (!is_too_deep || wanted.kind == SYM_TEST)
        return symbols_intern(&path->explorer->symbols, wanted);
    if (wanted.kind != SYM_ELEMENT)
        return path_conjure(path);
    wanted.left = sval_of(path_base(path, left));
    wanted.right = path_conjure(path);
    return symbols_intern(&path->explorer->symbols, wanted);
}

SymId path_base(const Path *path, SymId symbol)
{
    while (path_kind(path, symbol) == SYM_ELEMENT)
        symbol = path_symbol(path, symbol)->left.symbol;
    return symbol;
}

bool path_has_escaped(const Path *path, SymId object)
{
    return vector_has(&path->escaped, object);
}

bool path_is_private(const Path *path, SymId object)
{
    SymKind kind = path_kind(path, object);
    return (kind == SYM_SLOT || kind == SYM_NEW) && !path_has_escaped(path, object);
}

Trace *path_trace(Path *path, uint32_t operand, const Trace *inner)
{
    Trace trace = {path->explorer->function, path->at, operand, 0, inner, .branches = path->branches};
    return arena_copy(path->explorer->arena, &trace, 1, sizeof trace);
}

const Trace *path_keep_trace(const Explorer *explorer, const Trace *trace)
{
    if (!trace)
        return NULL;
    Trace *kept = arena_copy(explorer->outcome->arena, trace, 1, sizeof *trace);
    kept->branches = NULL;
    kept->earlier = path_keep_trace(explorer, trace->earlier);
    return kept;
}

Link *path_keep_link(const Explorer *explorer, const Link *link)
{
    if (!link)
        return NULL;
    Link *kept = arena_copy(explorer->outcome->arena, link, 1, sizeof *link);
    kept->trace = path_keep_trace(explorer, link->trace);
    return kept;
}
