#include "analysis/engine/garbage.h"

#include "analysis/engine/links.h"

#include <assert.h>

void garbage_clear_marks(Explorer *explorer)
{
    explorer->stamp++;
    explorer->marked = NULL;
    while (explorer->marks.count < explorer->symbols.list.count)
        vector_push(explorer->arena, &explorer->marks, (SymbolMark){0});
}

static bool is_marked(const Explorer *explorer, SymId symbol)
{
    return symbol < explorer->marks.count && explorer->marks.items[symbol].stamp == explorer->stamp;
}

void garbage_mark(Explorer *explorer, SVal value, uint32_t holder, bool is_live)
{
    if (!sval_is_symbolic(value) || value.symbol >= explorer->marks.count)
        return;
    SymbolMark *mark = &explorer->marks.items[value.symbol];
    const SymExpr *symbol = &explorer->symbols.list.items[value.symbol];
    bool is_news = mark->stamp != explorer->stamp || (is_live && !mark->is_live);
    if (mark->stamp != explorer->stamp)
        *mark = (SymbolMark){.stamp = explorer->stamp};
    mark->holders += holder;
    mark->is_live |= is_live;
    bool is_inside = symbol->object != value.symbol;
    if (symbol->kind >= SYM_INTERIOR && (is_news || is_inside)) {
        garbage_mark(explorer, symbol->left, is_inside ? holder : 0, is_live);
        garbage_mark(explorer, symbol->right, 0, is_live);
    }
}

bool garbage_is_reachable(const Explorer *explorer, const JoinPoint *join, SymId id)
{
    const SymExpr *symbol = &explorer->symbols.list.items[id];
    if (symbol->is_input || is_marked(explorer, id))
        return true;
    if (symbol->kind == SYM_SLOT)
        return explorer->flow.last_uses[symbol->id] >= join->horizon;
    return symbol->kind >= SYM_ELEMENT && garbage_is_reachable(explorer, join, symbol->left.symbol) &&
           garbage_is_reachable(explorer, join, symbol->right.symbol);
}

bool garbage_is_live(const Explorer *explorer, SymId id)
{
    const SymExpr *symbol = &explorer->symbols.list.items[id];
    if (id == SYM_ID_ZERO || (is_marked(explorer, id) && explorer->marks.items[id].is_live))
        return true;
    return symbol->kind >= SYM_ELEMENT && garbage_is_live(explorer, symbol->left.symbol) &&
           garbage_is_live(explorer, symbol->right.symbol);
}

uint8_t garbage_roles(const Explorer *explorer, const JoinPoint *join, uint32_t index)
{
    return explorer->flow.roles[join->live.items[index]];
}

uint32_t garbage_cell_site(const Path *path, const Cell *cell)
{
    return (uint32_t)hash_add(path_symbol(path, cell->address.symbol)->site, (uint64_t)cell->address.offset);
}

// A value that was only read can be read again, so its cell is needed only to remember something about it.
static bool is_worth_keeping(const Path *path, const Cell *cell, bool is_read_again)
{
    if (cell->flags & CELL_WRITTEN || is_read_again || is_marked(path->explorer, cell->value.symbol))
        return true;
    if (path_kind(path, cell->address.symbol) == SYM_QUERY)
        return constraints_find(path, cell->value.symbol);
    vector_each (const Attribute, attribute, &path->attributes)
        if (attribute->symbol == cell->value.symbol && attribute->state &&
            attribute->domain->join_key(attribute, false))
            return true;
    return false;
}

// Whether to keep a link that the function will not load again, because it still says who holds the pointer.
static bool is_lasting_link(const Path *path, const JoinPoint *join, const Cell *cell)
{
    if (cell->key == KEY_KEPT && cell->link && model_is_element(cell->link->keep) &&
        attribute_follows_links(path, cell->value.symbol))
        return is_marked(path->explorer, cell->value.symbol) ||
               path_symbol(path, cell->value.symbol)->is_input ||
               garbage_is_reachable(path->explorer, join, cell->link->from);
    return cell->link &&
           (links_is_in_library(cell->link) ||
            garbage_is_reachable(path->explorer, join, cell->link->from ? cell->link->from : cell->object)) &&
           links_is_followed(path, cell);
}

// Tells the domains what goes with the cells after the first `kept`.
static void drop_cells(Path *path, uint32_t kept)
{
    const Explorer *explorer = path->explorer;
    const Cell *cells = path->cells.items;
    for (uint32_t index = kept; index < path->cells.count; index++)
        if (!is_marked(explorer, cells[index].value.symbol) && cells[index].flags & CELL_WRITTEN &&
            path_object(path, cells[index].value) != cells[index].object &&
            !links_slot(path, cells[index].object) && attribute_exists(path, cells[index].address))
            attribute_notify_event(path, (Event){EVENT_ORPHAN, cells[index].value, .operand = NONE});
    for (uint32_t index = kept; index < path->cells.count; index++)
        if (cells[index].link && !links_slot(path, cells[index].object) &&
            attribute_follows_links(path, cells[index].value.symbol) && cells[index].key != KEY_KEPT)
            attribute_notify_event(
                path, (Event){EVENT_FORGET, cells[index].value, .operand = NONE,
                              .holder = links_is_intact(&cells[index]) ? cells[index].key : KEY_ANY});
    path->cells.count = kept;
}

// Returns whether a cell stays, and if so marks what it holds.
static bool mark_cell(Path *path, const JoinPoint *join, Cell *cell)
{
    Explorer *explorer = path->explorer;
    if (!garbage_is_reachable(explorer, join, cell->address.symbol) && !is_lasting_link(path, join, cell))
        return false;
    bool is_read_again = control_flow_loads_again(&explorer->flow, join, cell->key);
    if (!is_worth_keeping(path, cell, is_read_again))
        return false;
    cell->flags = (cell->flags & ~(uint32_t)CELL_READ_AGAIN) | (is_read_again ? CELL_READ_AGAIN : 0);
    if (!sval_is_symbolic(cell->value))
        return true;
    uint32_t site = garbage_cell_site(path, cell);
    garbage_mark(explorer, cell->value, cell->flags & CELL_WRITTEN ? site : 0, is_read_again);
    if (links_is_intact(cell) && path_object(path, cell->value) < explorer->marks.count)
        explorer->marks.items[path_object(path, cell->value)].links |= 1U << site % 32;
    return true;
}

// Moves the cells that stay to the front, until no more can be reached.
static void collect_cells(Path *path, const JoinPoint *join)
{
    Cell *cells = path->cells.items;
    uint32_t kept = 0;
    for (uint32_t before = NONE; before != kept && kept < path->cells.count;) {
        before = kept;
        for (uint32_t index = kept; index < path->cells.count; index++) {
            if (!mark_cell(path, join, &cells[index]) || kept++ == index)
                continue;
            Cell cell = cells[index];
            cells[index] = cells[kept - 1];
            cells[kept - 1] = cell;
        }
    }
    drop_cells(path, kept);
}

static uint32_t join_key_of(const Path *path, const Attribute *attribute)
{
    const Explorer *explorer = path->explorer;
    SymbolMark mark =
        is_marked(explorer, attribute->symbol) ? explorer->marks.items[attribute->symbol] : (SymbolMark){0};
    uint32_t key = attribute->domain->join_key(attribute, mark.is_live);
    const SymExpr *symbol = path_symbol(path, attribute->symbol);
    uint32_t holders = attribute->domain->follows_links ? mark.links : (symbol->is_input ? 0 : mark.holders);
    return key ? (uint32_t)hash_add(key, holders + (symbol->is_input ? symbol->site : 0)) | 1 : 0;
}

static void collect_attributes(Path *path)
{
    uint32_t kept = 0;
    path->keys.count = 0;
    path->key_bits = 0;
    vector_each (Attribute, attribute, &path->attributes) {
        if (attribute->state && attribute->symbol != SYM_ID_ZERO &&
            !is_marked(path->explorer, attribute->symbol))
            attribute_notify_unreachable(path, attribute);
        if (!attribute->state)
            continue;
        uint32_t key = join_key_of(path, attribute);
        vector_push(path->explorer->arena, &path->keys, key);
        path->key_bits |= (uint64_t)(key != 0) << (key >> 26);
        path->attributes.items[kept++] = *attribute;
    }
    path->attributes.count = kept;
}

// Of what the function will not test again, only the first few conditions are kept for its callers.
static void collect_constraints(Path *path, const JoinPoint *join)
{
    uint32_t kept = 0;
    uint32_t conditions = 0;
    vector_each (const Constraint, constraint, &path->constraints) {
        const SymExpr *symbol = path_symbol(path, constraint->symbol);
        if (!garbage_is_reachable(path->explorer, join, constraint->symbol))
            continue;
        if (symbol->is_input && symbol->loads && !garbage_is_live(path->explorer, constraint->symbol)) {
            bool is_condition = constraint->ranges != &RANGES_ALL;
            if (!is_condition || (!symbols_is_callers_variable(&path->explorer->symbols, symbol) &&
                                  conditions++ >= MOST_CONDITIONS)) {
                path->is_exact &= !is_condition;
                continue;
            }
        }
        path->constraints.items[kept++] = *constraint;
    }
    path->constraints.count = kept;
}

static void collect_escaped(Path *path, const JoinPoint *join)
{
    uint32_t kept = 0;
    vector_each (const SymId, object, &path->escaped)
        if (garbage_is_reachable(path->explorer, join, *object))
            path->escaped.items[kept++] = *object;
    path->escaped.count = kept;
}

void garbage_collect(Path *path, const JoinPoint *join)
{
    assert(path->live.count == join->live.count);
    garbage_clear_marks(path->explorer);
    for (uint32_t index = 0; index < path->live.count; index++)
        garbage_mark(path->explorer, path->live.items[index], (uint32_t)hash_add(0, join->live.items[index]),
                     garbage_roles(path->explorer, join, index) & (VALUE_DECIDES | VALUE_POINTS));
    collect_cells(path, join);
    collect_attributes(path);
    collect_constraints(path, join);
    collect_escaped(path, join);
    path->explorer->marked = path;
}
