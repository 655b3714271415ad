// A path goes on if it is the first to come with some join key, or with some feature beside that key. So each
// tracked value is followed on both sides of each later branch, and the paths grow with the sum of the
// branches and not with their product.
#include "analysis/engine/joins.h"
#include "analysis/engine/links.h"
#include "analysis/engine/loops.h"

#include <string.h>

enum { WORD_BITS = 32 };

// A set of features, as a bit for each.
typedef Indices FeatureWords;

// What the paths that have gone on from one join have brought.
typedef struct {
    Arena *arena;
    Map *bits;     // of the features
    Map *unpaired; // by key and word
} Pairings;

void joins_merge(PathList *paths, const JoinPoint *join, bool is_forced)
{
    uint32_t kept = 0;
    for (uint32_t next = 0; next < paths->count; next++) {
        Path *path = paths->items[next];
        for (uint32_t index = kept; index-- > 0 && kept - index <= MOST_PATHS / 4;) {
            Path *earlier = paths->items[index];
            if (merge_paths(earlier, path, join, is_forced)) {
                path_end(path);
                path = earlier;
            } else if (earlier->attributes.count + earlier->constraints.count <
                           path->attributes.count + path->constraints.count &&
                       merge_paths(path, earlier, join, is_forced)) {
                path_end(earlier);
            } else {
                continue;
            }
            paths->items[index] = paths->items[--kept];
            index = kept;
        }
        paths->items[kept++] = path;
    }
    paths->count = kept;
}

static void add_feature(Path *path, uint64_t place, uint32_t what)
{
    vector_push(path->explorer->arena, &path->features, hash_add(place, what));
}

static uint32_t classes_of(const Path *path, SVal value)
{
    Ranges ranges = constraints_ranges(path, value);
    return ranges_classes(&ranges);
}

// Which of the caller's objects, or which slot, a pointer points into, if any.
static uint32_t owner_of(const Path *path, SVal value)
{
    SymId object = path_object(path, value);
    return escapes_concern_callers(path, object) || links_slot(path, object) ? path_symbol(path, object)->site
                                                                             : 0;
}

static void add_value_features(Path *path, const JoinPoint *join)
{
    for (uint32_t index = 0; index < path->live.count; index++) {
        const Instruction *source = function_at(path->explorer->ir, join->live.items[index]);
        if (garbage_roles(path->explorer, join, index) & VALUE_DECIDES)
            add_feature(path, map_pair(1, index), classes_of(path, path->live.items[index]));
        if (source->op == OP_PHI && source->type == TYPE_POINTER)
            add_feature(path, map_pair(2, index), owner_of(path, path->live.items[index]));
    }
}

// A loop with a known start may be left only by a path that has gone round it.
static uint32_t count_widened(const Path *path, const JoinPoint *join)
{
    uint32_t count = 0;
    for (uint32_t index = 0; join->is_in_loop && index < path->live.count; index++)
        count += loops_is_widened(path, join->live.items[index], path->live.items[index]);
    return count;
}

static void add_memory_features(Path *path)
{
    vector_each (const Cell, cell, &path->cells) {
        if (cell->flags & CELL_READ_AGAIN && cell->value.symbol != SYM_ID_UNKNOWN)
            add_feature(path, map_pair(3, garbage_cell_site(path, cell)), classes_of(path, cell->value));
        const SymExpr *held = path_symbol(path, path_object(path, cell->value));
        if (cell->flags & CELL_WRITTEN && held->kind == SYM_PARAMETER)
            add_feature(path, map_pair(4, links_is_intact(cell) && !links_slot(path, cell->object)),
                        held->site);
    }
    vector_each (const SymId, object, &path->escaped)
        if (path_kind(path, *object) == SYM_PARAMETER)
            add_feature(path, map_pair(4, 0), path_symbol(path, *object)->site);
}

static void find_features(Path *path, const JoinPoint *join)
{
    // The marks must be those of this path.
    if (path->explorer->marked != path)
        garbage_collect(path, join);
    add_value_features(path, join);
    add_memory_features(path);
    vector_each (const Constraint, constraint, &path->constraints) {
        const SymExpr *symbol = path_symbol(path, constraint->symbol);
        if (symbol->kind == SYM_OPERATION && symbol->detail == OPERATOR_AND &&
            garbage_is_live(path->explorer, constraint->symbol))
            add_feature(path, map_pair(5, symbol->site), ranges_classes(constraint->ranges));
    }
}

// The features are numbered as they come to a join, so that a key is paired with many at once.
static void find_bits(const Path *path, const JoinPoint *join, const Pairings *pairings, FeatureWords *words)
{
    Explorer *explorer = path->explorer;
    uint32_t count = map_get(pairings->bits, join->at);
    count = count == NONE ? 0 : count;
    words->count = 0;
    vector_each (const uint64_t, feature, &path->features) {
        uint32_t *bit = map_at(pairings->arena, pairings->bits, hash_add(*feature, map_pair(join->at, 0)));
        *bit = *bit == NONE ? count++ : *bit;
        while (words->count <= *bit / WORD_BITS)
            vector_push(explorer->arena, words, 0);
        words->items[*bit / WORD_BITS] |= 1U << *bit % WORD_BITS;
    }
    *map_at(pairings->arena, pairings->bits, join->at) = count;
}

// A word that is not in the map yet has all its bits set.
static bool add_pairs(const Pairings *pairings, const JoinPoint *join, const FeatureWords *words,
                      uint32_t key)
{
    bool is_new = false;
    for (uint32_t index = 0; index < words->count; index++) {
        if (!words->items[index])
            continue;
        uint32_t *unpaired = map_at(pairings->arena, pairings->unpaired,
                                    hash_add(hash_add(0, index), map_pair(join->at, key)));
        is_new |= (*unpaired & words->items[index]) != 0;
        *unpaired &= ~words->items[index];
    }
    return is_new;
}

// A path that frees a block of its caller's and allocates another does not stand for one that only allocates.
static bool frees_input(const Path *path)
{
    vector_each (const Attribute, attribute, &path->attributes)
        if (attribute->domain->ignores_null && attribute_is_invalid(attribute) &&
            escapes_concern_callers(path, attribute->symbol))
            return true;
    return false;
}

// A summary has room for some combinations of keys too, beside each class of result.
static bool is_new_outcome(const Path *path, const JoinPoint *join)
{
    uint64_t outcome = 0;
    vector_each (const uint32_t, key, &path->keys)
        outcome += *key;
    vector_each (const SVal, value, &path->live)
        outcome = hash_add(outcome, classes_of(path, *value));
    return map_add(path->explorer->arena, &path->explorer->seen, hash_add(outcome, join->at));
}

static bool is_worth_a_path(const Path *path, uint32_t index)
{
    const Attribute *attribute = &path->attributes.items[index];
    return path->keys.items[index] &&
           !(attribute->domain->is_untracked && attribute->domain->is_untracked(attribute));
}

// Callers must also hear of the paths on which an input is left alone, so the lack of its key counts as a
// key.
static bool is_novel(const Path *path, const JoinPoint *join, const Pairings *pairings,
                     const Indices *input_keys)
{
    FeatureWords *words = &path->explorer->feature_words;
    find_bits(path, join, pairings, words);
    bool is_new = add_pairs(pairings, join, words, 0);
    for (uint32_t index = 0; index < path->keys.count; index++)
        is_new |= is_worth_a_path(path, index) && add_pairs(pairings, join, words, path->keys.items[index]);
    vector_each (const uint32_t, key, input_keys)
        is_new |= !vector_has(&path->keys, *key) && add_pairs(pairings, join, words, *key - 1);
    return is_new;
}

static void add_input_keys(const Path *path, Indices *keys)
{
    for (uint32_t index = 0; index < path->keys.count; index++) {
        const Attribute *attribute = &path->attributes.items[index];
        bool is_wanted =
            path_kind(path, attribute->symbol) == SYM_PARAMETER && attribute->domain->ignores_null;
        vector_each (const uint32_t, known, keys)
            is_wanted &= *known != path->keys.items[index];
        if (is_wanted && path->keys.items[index])
            vector_push(path->explorer->arena, keys, path->keys.items[index]);
    }
}

// The many values of one domain must not crowd out another domain's only one.
static bool brings_domain(const Path *path, Map *domains)
{
    bool is_first = false;
    for (uint32_t index = 0; index < path->keys.count; index++)
        is_first |= path->keys.items[index] &&
                    map_add(path->explorer->arena, domains, (uintptr_t)path->attributes.items[index].domain);
    return is_first;
}

static bool has_null_argument(const Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    vector_each (const Constraint, constraint, &path->constraints) {
        const SymExpr *symbol = path_symbol(path, constraint->symbol);
        if (symbol->kind == SYM_PARAMETER && constraint->ranges == &RANGES_ZERO &&
            function_at(ir, ir->inputs.items[symbol->id].value)->type == TYPE_POINTER)
            return true;
    }
    return false;
}

// The first path of a kind stands for the others, and most calls pass no null and get their memory.
static void put_usual_first(PathList *paths)
{
    uint32_t usual = 0;
    for (uint32_t index = 0; index < paths->count; index++) {
        Path *path = paths->items[index];
        if (has_null_argument(path) || attribute_any_is_rare(path))
            continue;
        memmove(&paths->items[usual + 1], &paths->items[usual], (index - usual) * sizeof(Path *));
        paths->items[usual++] = path;
    }
}

static void keep_novel(Explorer *explorer, PathList *paths, const JoinPoint *join, const Pairings *pairings)
{
    Indices input_keys = {0};
    vector_each (Path *, path, paths)
        add_input_keys(*path, &input_keys);
    Map domains = {0};
    uint32_t kept = 0;
    vector_each (Path *, path, paths) {
        // The first feature is one that all paths have.
        (*path)->features.count = kept < CROWDED_PATHS ? (*path)->features.count : 1;
        bool is_wanted = is_novel(*path, join, pairings, &input_keys);
        is_wanted |= join->is_last && kept < USUAL_CASES + EXTRA_PATHS && is_new_outcome(*path, join);
        bool has_room = is_wanted && (brings_domain(*path, &domains) || kept < MOST_PATHS);
        if (is_wanted && !has_room)
            path_hit_limit(explorer, LIMIT_PATHS);
        if (has_room)
            paths->items[kept++] = *path;
        else
            path_end(*path);
    }
    if (kept < paths->count)
        explorer->footprint.is_sample = true;
    paths->count = kept;
}

void joins_select(PathList *paths, const JoinPoint *join, bool is_saturated)
{
    if (!paths->count)
        return;
    Explorer *explorer = paths->items[0]->explorer;
    vector_each (Path *, path, paths)
        garbage_collect(*path, join);
    joins_merge(paths, join, false);
    bool is_small = explorer->ir->instructions.count <= SMALL_FUNCTION;
    if (!join->is_in_loop && paths->count <= (is_small ? EXACT_CASES : EXTRA_PATHS))
        return;
    BlockId loop =
        explorer->flow.loop_starts[join->is_in_loop ? function_at(explorer->ir, join->at)->block : 0];
    bool is_counted = join->is_in_loop && map_get(&explorer->seen, map_pair(SEEN_COUNTED_LOOP, loop)) != NONE;
    vector_each (Path *, path, paths) {
        (*path)->features.count = 0;
        uint32_t widened = count_widened(*path, join);
        add_feature(*path, frees_input(*path) ? map_pair(6, 0) : 0, widened);
        if (!is_saturated)
            find_features(*path, join);
        for (uint32_t index = 1; is_counted && widened && index < (*path)->features.count; index++)
            (*path)->features.items[index] += widened;
    }
    put_usual_first(paths);
    // Outside loops, paths go on from a join only once, so there is nothing to remember.
    Arena scratch = {0};
    keep_novel(explorer, paths, join,
               join->is_in_loop ? &(Pairings){explorer->arena, &explorer->feature_bits, &explorer->unpaired}
                                : &(Pairings){&scratch, &(Map){0}, &(Map){0}});
    arena_free(&scratch);
}
