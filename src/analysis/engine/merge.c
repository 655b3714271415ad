#include "analysis/engine/merge.h"

#include "analysis/engine/links.h"

#include <assert.h>

// The same code runs twice: to find out whether the paths can merge, and then to merge them.
typedef struct {
    Path *path, *other;
    const JoinPoint *join;
    bool is_forced;
    bool commits;
    bool is_lopsided; // only the first path has some allocation, which has failed on the other
} Merge;

// What two different values have in common.
typedef struct {
    SVal mine, theirs;
    bool is_pointer;
    bool decides;
    SymExpr name; // for the symbol that replaces them
} Pair;

// Whether a symbol is null on a path, or was read through a pointer that is. Nothing said of it is false
// there.
static bool is_void(const Path *path, SymId id, bool counts_itself)
{
    const SymExpr *symbol = path_symbol(path, id);
    if (counts_itself && id != SYM_ID_ZERO && constraints_is_zero(path, sval_of(symbol->object)))
        return true;
    if (symbol->kind == SYM_INITIAL)
        return is_void(path, symbol->left.symbol, true);
    return symbol->kind > SYM_QUERY && is_void(path, symbol->left.symbol, false);
}

// Paths have most of their keys in the same order, so each search starts where the last has ended.
static bool has_key(const Path *path, uint32_t key, uint32_t *next)
{
    for (uint32_t step = 0, index = *next; step < path->keys.count; step++) {
        index = index < path->keys.count ? index : 0;
        if (path->keys.items[index++] == key) {
            *next = index;
            return true;
        }
    }
    return false;
}

static bool keys_agree(Merge *merge)
{
    // Most pairs of paths differ in a key.
    if (merge->other->key_bits & ~merge->path->key_bits)
        return false;
    uint32_t next = 0;
    vector_each (const uint32_t, key, &merge->other->keys)
        if (*key && !has_key(merge->path, *key, &next))
            return false;
    next = 0;
    for (uint32_t index = 0; index < merge->path->keys.count; index++) {
        const Attribute *attribute = &merge->path->attributes.items[index];
        uint32_t key = merge->path->keys.items[index];
        if (!key || has_key(merge->other, key, &next))
            continue;
        if (!attribute->domain->ignores_null || !is_void(merge->other, attribute->symbol, true))
            return false;
        merge->is_lopsided = true;
    }
    return true;
}

static void merge_attributes(const Merge *merge)
{
    for (uint32_t index = 0; index < merge->path->keys.count; index++) {
        Attribute *attribute = &merge->path->attributes.items[index];
        const Attribute *theirs = attribute_find(merge->other, attribute->domain, attribute->symbol);
        if (!merge->path->keys.items[index] && (!theirs || theirs->state != attribute->state))
            attribute->state = 0;
        else if (theirs && attribute->domain->follows_links)
            attribute->flags |= theirs->flags;
    }
}

// Whether it would cost a finding to stop telling this value from others.
static bool has_identity(const Path *path, SVal value, bool is_pointer)
{
    SymId object = path_object(path, value);
    if (!sval_is_symbolic(value))
        return false;
    for (uint32_t index = 0; index < path->keys.count; index++)
        if (path->attributes.items[index].symbol == object && path->keys.items[index])
            return true;
    return path_is_private(path, object) || (is_pointer && links_slot(path, object)) ||
           (is_pointer && path_kind(path, object) == SYM_PARAMETER && !path_has_escaped(path, object));
}

static void let_go(const Merge *merge, SVal value, bool is_pointer)
{
    if (is_pointer || path_kind(merge->path, value.symbol) != SYM_INITIAL)
        escapes_forget_value(merge->path, value);
}

static SVal name_of(const Merge *merge, SymExpr name, const Ranges *ranges)
{
    name.id = merge->join->at;
    name.iteration = merge->path->iteration;
    SVal value = symbols_intern(&merge->path->explorer->symbols, name);
    constraints_set(merge->path, value.symbol, ranges);
    return value;
}

// Two places in one object become some place in it.
static bool merge_offsets(const Merge *merge, const Pair *pair, SVal *result)
{
    Ranges mine = constraints_offset(merge->path, pair->mine);
    Ranges theirs = constraints_offset(merge->other, pair->theirs);
    if (!merge->commits)
        return merge->is_forced || !attribute_exists(merge->path, pair->mine) ||
               ranges_classes(&mine) == ranges_classes(&theirs);
    Ranges both = ranges_unite(&mine, &theirs);
    *result = path_combine(merge->path, (SymExpr){SYM_ELEMENT, .id = 1,
                                                  .left = sval_of(path_object(merge->path, pair->mine)),
                                                  .right = name_of(merge, pair->name, &both)});
    return true;
}

// What a search within an object has returned may be null instead.
static bool is_inside(const Path *path, SVal pointer, SymId object)
{
    SymId base = path_base(path, pointer.symbol);
    return path_object(path, pointer) == object &&
           (base == object || constraints_check(path, sval_of(base), &RANGES_ZERO) == TRUTH_FALSE);
}

static bool are_offsets(const Merge *merge, const Pair *pair)
{
    SymId object = path_object(merge->path, pair->mine);
    return pair->is_pointer && sval_is_symbolic(pair->mine) && is_inside(merge->path, pair->mine, object) &&
           is_inside(merge->other, pair->theirs, object);
}

// Returns what a value is before `flags &= ~BIT`.
static SVal without_masks(const Path *path, SVal value)
{
    const SymExpr *symbol = path_symbol(path, value.symbol);
    bool is_masked = symbol->kind == SYM_OPERATION && symbol->right.symbol == SYM_ID_ZERO &&
                     symbol->detail == OPERATOR_AND && symbol->right.offset < 0;
    return is_masked ? without_masks(path, symbol->left) : value;
}

static bool can_merge(const Merge *merge, const Pair *pair)
{
    // A later test of one bit would no longer tell of the other, which has had it cleared.
    if (pair->decides && !merge->is_forced &&
        sval_equal(without_masks(merge->path, pair->mine), without_masks(merge->path, pair->theirs)))
        return false;
    bool may_forget = merge->is_forced || (!has_identity(merge->path, pair->mine, pair->is_pointer) &&
                                           !has_identity(merge->other, pair->theirs, pair->is_pointer));
    if (may_forget && !pair->decides)
        return true;
    Ranges mine = constraints_ranges(merge->path, pair->mine);
    if (!may_forget && !ranges_is_number(&mine))
        return false;
    Ranges theirs = constraints_ranges(merge->other, pair->theirs);
    // Two codes of one class, such as 200 and 500, may still say whether there is something to free.
    bool are_codes =
        merge->is_lopsided && merge->join->is_last && ranges_is_number(&mine) && ranges_is_number(&theirs);
    return may_forget && !are_codes ? ranges_classes(&mine) == ranges_classes(&theirs)
                                    : ranges_equal(&mine, &theirs);
}

static bool merge_values(const Merge *merge, const Pair *pair, SVal *result)
{
    if (sval_equal(pair->mine, pair->theirs)) {
        garbage_mark(merge->path->explorer, pair->mine, 0, false);
        return true;
    }
    if (are_offsets(merge, pair))
        return merge_offsets(merge, pair, result);
    if (!merge->commits)
        return can_merge(merge, pair);
    Ranges mine = constraints_ranges(merge->path, pair->mine);
    Ranges theirs = constraints_ranges(merge->other, pair->theirs);
    if (ranges_is_number(&mine) && ranges_equal(&mine, &theirs))
        return true;
    let_go(merge, pair->mine, pair->is_pointer);
    let_go(merge, pair->theirs, pair->is_pointer);
    Ranges both = ranges_unite(&mine, &theirs);
    *result = name_of(merge, pair->name, &both);
    return true;
}

static bool merge_live_values(const Merge *merge)
{
    const Explorer *explorer = merge->path->explorer;
    for (uint32_t index = 0; index < merge->path->live.count; index++) {
        Pair pair = {merge->path->live.items[index],
                     merge->other->live.items[index],
                     function_at(explorer->ir, merge->join->live.items[index])->type == TYPE_POINTER,
                     garbage_roles(explorer, merge->join, index) & VALUE_DECIDES,
                     {SYM_CONJURED, 1, .right = sval_number(index)}};
        if (!merge_values(merge, &pair, &merge->path->live.items[index]))
            return false;
    }
    return true;
}

// `cell` is from either path. Returns the merged value in it.
static bool merge_cell(const Merge *merge, Cell *cell, SVal mine, SVal theirs)
{
    Pair pair = {mine,
                 theirs,
                 cell->size == merge->path->explorer->function->unit->pointer_size,
                 cell->flags & CELL_READ_AGAIN,
                 {SYM_CONJURED, 2, .right = sval_number(garbage_cell_site(merge->path, cell))}};
    cell->value = mine;
    return merge_values(merge, &pair, &cell->value);
}

// Paths that have parted lately have most of their cells at the same index.
static const Cell *counterpart(const Path *path, const Cell *cell, ptrdiff_t own_index)
{
    const Cell *guess = own_index < path->cells.count ? &path->cells.items[own_index] : NULL;
    if (guess && sval_equal(guess->address, cell->address) && guess->size == cell->size &&
        !((guess->flags | cell->flags) & CELL_FILL))
        return guess;
    uint32_t index = store_find(path, store_bytes_of(cell), cell->flags & CELL_FILL);
    return index == NONE ? NULL : &path->cells.items[index];
}

// A caller has to hear of the paths on which its argument is kept.
static bool keeps_argument(const Path *path, const Cell *cell)
{
    return cell && links_is_intact(cell) && !links_slot(path, cell->object) &&
           path_kind(path, path_object(path, cell->value)) == SYM_PARAMETER;
}

// In a small function, also of those on which a flag that it passes has a pointer cleared.
static bool clears_by_flag(const Merge *merge, const Cell *cell)
{
    const Path *path = merge->path;
    if (merge->is_forced || path->explorer->ir->instructions.count > SMALL_FUNCTION ||
        cell->flags & (CELL_NUMBER | CELL_FILL) || !escapes_concern_callers(path, cell->object) ||
        !constraints_is_zero(path, cell->value))
        return false;
    vector_each (const Constraint, flag, &path->constraints)
        if (path_kind(path, flag->symbol) == SYM_PARAMETER &&
            constraints_check(merge->other, sval_of(flag->symbol), flag->ranges) == TRUTH_FALSE)
            return true;
    return false;
}

// Most cells are as they were when the paths parted.
static bool are_same(const Cell *mine, const Cell *theirs)
{
    return theirs && sval_equal(mine->value, theirs->value) && mine->flags == theirs->flags &&
           mine->link == theirs->link;
}

static bool merge_own_cell(const Merge *merge, Cell *cell)
{
    const Cell *theirs = counterpart(merge->other, cell, cell - merge->path->cells.items);
    if (are_same(cell, theirs)) {
        garbage_mark(merge->path->explorer, cell->value, 0, false);
        return true;
    }
    if (!theirs && (!(cell->flags & CELL_WRITTEN) || is_void(merge->other, cell->address.symbol, true)))
        return true;
    if ((!theirs || !(theirs->flags & CELL_WRITTEN)) && cell->flags & CELL_WRITTEN &&
        clears_by_flag(merge, cell))
        return false;
    if ((keeps_argument(merge->path, cell) || keeps_argument(merge->other, theirs)) &&
        !(theirs && path_object(merge->path, cell->value) == path_object(merge->path, theirs->value) &&
          links_is_intact(cell) == links_is_intact(theirs)))
        return false;
    Cell merged = *cell;
    merged.flags |= theirs ? theirs->flags : 0;
    if (cell->flags & CELL_FILL)
        merged.value =
            theirs && sval_equal(theirs->value, cell->value) ? cell->value : sval_of(SYM_ID_UNKNOWN);
    else if (!merge_cell(merge, &merged, cell->value,
                         theirs ? theirs->value : store_peek(merge->other, store_bytes_of(cell))))
        return false;
    if (path_object(merge->path, merged.value) != path_object(merge->path, cell->value))
        merged.link = NULL;
    if (merge->commits)
        *cell = merged;
    return true;
}

static bool merge_other_cell(const Merge *merge, const Cell *theirs)
{
    Cell cell = *theirs;
    if (!(cell.flags & CELL_WRITTEN) || counterpart(merge->path, theirs, theirs - merge->other->cells.items))
        return true;
    if (keeps_argument(merge->other, theirs) || clears_by_flag(merge, theirs))
        return false;
    cell.link = NULL;
    if (cell.flags & CELL_FILL)
        cell.value = sval_of(SYM_ID_UNKNOWN);
    else if (!merge_cell(merge, &cell, store_peek(merge->path, store_bytes_of(&cell)), cell.value))
        return false;
    if (merge->commits)
        vector_push(merge->path->explorer->arena, &merge->path->cells, cell);
    return true;
}

static bool merge_cells(const Merge *merge)
{
    Cells *cells = &merge->path->cells;
    // The cell that has kept the last two paths apart is the likeliest to do so again.
    uint32_t *obstacle = &merge->path->explorer->last_obstacle;
    if (!merge->commits && *obstacle < cells->count && !merge_own_cell(merge, &cells->items[*obstacle]))
        return false;
    for (uint32_t index = 0; index < cells->count; index++) {
        if (!merge_own_cell(merge, &cells->items[index])) {
            *obstacle = index;
            return false;
        }
    }
    vector_each (const Cell, cell, &merge->other->cells)
        if (!merge_other_cell(merge, cell))
            return false;
    return true;
}

// The union of two conditions is again a condition if they differ in one symbol, or one implies the other.
// With `only_inputs` it needs no marks, and is a quick way to rule most pairs of paths out.
static bool constraints_unite_exactly(const Merge *merge, bool only_inputs)
{
    const Constraints *lists[] = {&merge->path->constraints, &merge->other->constraints};
    uint32_t next[] = {0, 0};
    uint32_t differences = 0;
    bool is_wider[] = {false, false};
    while (next[0] < lists[0]->count || next[1] < lists[1]->count) {
        SymId own = next[0] < lists[0]->count ? lists[0]->items[next[0]].symbol : NONE;
        SymId other = next[1] < lists[1]->count ? lists[1]->items[next[1]].symbol : NONE;
        SymId symbol = own < other ? own : other;
        const Ranges *mine = own == symbol ? lists[0]->items[next[0]++].ranges : &RANGES_ALL;
        const Ranges *theirs = other == symbol ? lists[1]->items[next[1]++].ranges : &RANGES_ALL;
        if (mine == theirs || (only_inputs && !path_symbol(merge->path, symbol)->is_input) ||
            ranges_equal(mine, theirs) || !garbage_is_reachable(merge->path->explorer, merge->join, symbol) ||
            is_void(merge->other, symbol, false))
            continue;
        is_wider[0] |= !ranges_cover(theirs, mine);
        is_wider[1] |= !ranges_cover(mine, theirs);
        if (++differences > 1 && is_wider[0] && is_wider[1])
            return false;
    }
    return true;
}

// A symbol that the other path does not have keeps its constraint, which the merged values are made from.
static void merge_constraints(const Merge *merge)
{
    vector_each (Constraint, mine, &merge->path->constraints) {
        const Constraint *theirs = constraints_find(merge->other, mine->symbol);
        if (!garbage_is_reachable(merge->path->explorer, merge->join, mine->symbol) ||
            is_void(merge->other, mine->symbol, false))
            continue;
        Ranges both = theirs ? ranges_unite(mine->ranges, theirs->ranges) : RANGES_ALL;
        mine->is_dereferenced &= theirs && theirs->is_dereferenced;
        if (!ranges_equal(&both, mine->ranges))
            mine->ranges = constraints_keep(merge->path->explorer->arena, &both);
    }
}

bool merge_paths(Path *path, Path *other, const JoinPoint *join, bool is_forced)
{
    assert(path != other && path->live.count == other->live.count);
    assert(path->keys.count == path->attributes.count && other->keys.count == other->attributes.count);
    Merge merge = {path, other, join, .is_forced = is_forced};
    if (!keys_agree(&merge) || (!is_forced && !constraints_unite_exactly(&merge, true)))
        return false;
    garbage_clear_marks(path->explorer);
    if (!merge_live_values(&merge) || !merge_cells(&merge))
        return false;
    bool is_exact = constraints_unite_exactly(&merge, false);
    if (!is_exact && !is_forced)
        return false;
    merge.commits = true;
    path->has_guessed |= other->has_guessed;
    path->is_exact &= other->is_exact && is_exact;
    path->iteration = other->iteration > path->iteration ? other->iteration : path->iteration;
    merge_live_values(&merge);
    merge_cells(&merge);
    merge_constraints(&merge);
    merge_attributes(&merge);
    vector_each (const SymId, object, &other->escaped)
        escapes_value(path, sval_of(*object));
    garbage_collect(path, join);
    return true;
}
