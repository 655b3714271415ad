#include "analysis/engine/store.h"

#include "analysis/engine/constants.h"
#include "analysis/engine/elements.h"
#include "analysis/engine/link_doubts.h"
#include "analysis/engine/links.h"

#include <assert.h>

static const SVal UNKNOWN = {SYM_ID_UNKNOWN, 0};

enum { HIDDEN_DISTANCE = 1 << 30 };

Bytes store_hidden_in(const Path *path, SVal record)
{
    return (Bytes){sval_plus(record, -HIDDEN_DISTANCE), path->explorer->function->unit->pointer_size,
                   KEY_HIDDEN};
}

static int64_t end_of(Bytes bytes)
{
    return bytes.size == CELL_ENDLESS ? INT64_MAX : wrapping_add(bytes.address.offset, bytes.size);
}

static bool covers(Bytes outer, Bytes inner)
{
    return outer.address.symbol == inner.address.symbol && outer.address.offset <= inner.address.offset &&
           end_of(inner) <= end_of(outer);
}

// For a cell of the same object. Where the distance between the two is not known, the keys decide.
static bool may_overlap(const Cell *cell, Bytes bytes)
{
    bool is_comparable = cell->address.symbol == bytes.address.symbol && !elements_is_cell(cell);
    if (is_comparable &&
        (cell->address.offset >= end_of(bytes) || bytes.address.offset >= end_of(store_bytes_of(cell))))
        return false;
    if (is_comparable && cell->size != CELL_ENDLESS && bytes.size != CELL_ENDLESS)
        return true;
    return escapes_keys_alias(cell->key, cell->size == CELL_ENDLESS ? bytes.size : cell->size, bytes.key,
                              bytes.size == CELL_ENDLESS ? cell->size : bytes.size);
}

static bool is_zero_fill(const Cell *cell)
{
    return cell->flags & CELL_FILL && cell->value.symbol == SYM_ID_ZERO;
}

uint32_t store_find(const Path *path, Bytes bytes, bool is_fill)
{
    for (uint32_t index = 0; index < path->cells.count; index++) {
        const Cell *cell = &path->cells.items[index];
        if (sval_equal(cell->address, bytes.address) && cell->size == bytes.size &&
            (is_fill ? cell->flags & CELL_FILL && cell->key == bytes.key : !(cell->flags & CELL_FILL)))
            return index;
    }
    return NONE;
}

static void remove_cell(Path *path, uint32_t index)
{
    assert(index < path->cells.count);
    path->cells.items[index] = vector_pop(&path->cells);
}

// Forgets the newest object that can go without a cell to say so, or else the oldest.
static void make_room(Path *path)
{
    uint32_t victim = path->cells.count - 1;
    while (victim && path_symbol(path, path->cells.items[victim].object)->is_input)
        victim--;
    SymId object = path->cells.items[victim].object;
    path_hit_limit(path->explorer, LIMIT_CELLS);
    escapes_contents(path, object, KEY_ANY);
    for (uint32_t index = path->cells.count; index-- > 0;)
        if (path->cells.items[index].object == object)
            remove_cell(path, index);
    Cell mark = {{object, INT32_MIN}, UNKNOWN, object, KEY_ANY, CELL_ENDLESS, CELL_FILL | CELL_WRITTEN, NULL};
    if (path_symbol(path, object)->is_input)
        vector_push(path->explorer->arena, &path->cells, mark);
}

static void add_cell(Path *path, Bytes bytes, SVal value, uint32_t flags)
{
    assert(!(flags & CELL_FILL) || !sval_is_symbolic(value));
    assert(sval_is_symbolic(bytes.address));
    if (path->cells.count >= MOST_CELLS)
        make_room(path);
    Cell cell = {bytes.address, value, path_object(path, bytes.address), bytes.key, bytes.size, flags, NULL};
    if (path->cells.count < MOST_CELLS)
        vector_push(path->explorer->arena, &path->cells, cell);
    else
        escapes_value(path, value);
}

static SVal initial_value(const Path *path, Bytes bytes)
{
    Explorer *explorer = path->explorer;
    const SymExpr *base = path_symbol(path, bytes.address.symbol);
    if (!base->is_input || base->loads >= DEEPEST_INPUT || base->depth > 2 * DEEPEST_SYMBOL)
        return UNKNOWN;
    SymKind kind = path_kind(path, base->object);
    if (kind != SYM_PARAMETER && kind != SYM_INITIAL && kind != SYM_GLOBAL)
        return UNKNOWN;
    bool has_escaped =
        path_has_escaped(path, base->object) && bytes.address.offset != unit_variable_offset(bytes.key);
    SVal constant = kind == SYM_GLOBAL ? constants_load(explorer, bytes.address, bytes.size) : UNKNOWN;
    if (constant.symbol != SYM_ID_UNKNOWN || (has_escaped && !explorer->substitutions.count))
        return constant;
    SVal initial = symbols_intern(&explorer->symbols, (SymExpr){SYM_INITIAL, .id = bytes.size,
                                                                .left = bytes.address, .key = bytes.key});
    vector_each (const Substitution, substitution, &explorer->substitutions)
        if (substitution->symbol == initial.symbol)
            return substitution->value;
    return has_escaped ? UNKNOWN : initial;
}

// For bytes that have no cell of their own.
static SVal peek_uncached(const Path *path, Bytes bytes)
{
    SymId object = path_object(path, bytes.address);
    bool is_zero = false;
    vector_each (const Cell, cell, &path->cells) {
        if (cell->object != object || !(cell->flags & CELL_WRITTEN) || !may_overlap(cell, bytes))
            continue;
        if (!sval_equal(cell->value, sval_number(0)) || !covers(store_bytes_of(cell), bytes))
            return UNKNOWN;
        is_zero = true;
    }
    return is_zero ? sval_number(0) : initial_value(path, bytes);
}

// A fault that rests on a value which may have been replaced is no fault to report.
static bool is_untrusted(const Path *path, const Cell *cell)
{
    return cell->flags & CELL_STALE && attribute_forbids_use(path, cell->value);
}

SVal store_peek(const Path *path, Bytes bytes)
{
    if (!sval_is_symbolic(bytes.address))
        return UNKNOWN;
    uint32_t index = store_find(path, bytes, false);
    if (index == NONE)
        return peek_uncached(path, bytes);
    return is_untrusted(path, &path->cells.items[index]) ? UNKNOWN : path->cells.items[index].value;
}

// What is read in pieces, or at an unknown index, is from then on held by a value that the engine cannot
// name. Elements that are only read stay tracked. It then returns false, so that the load is not remembered
// and the next one is judged by its own uses.
static bool lose_overlapping(Path *path, Bytes bytes)
{
    SymId object = path_object(path, bytes.address);
    if (bytes.size < sizeof(int32_t) || path_kind(path, bytes.address.symbol) == SYM_QUERY)
        return true;
    escapes_note_contents(path, object, bytes.key);
    bool are_all_lost = true;
    vector_each (const Cell, cell, &path->cells) {
        if (cell->object != object || !may_overlap(cell, bytes))
            continue;
        if (elements_is_only_read(path, cell))
            are_all_lost = false;
        else
            escapes_forget_value(path, cell->value);
    }
    return are_all_lost;
}

SVal store_load(Path *path, Bytes bytes)
{
    if (!sval_is_symbolic(bytes.address))
        return path_conjure(path);
    uint32_t index = store_find(path, bytes, false);
    if (index == NONE) {
        SVal value = peek_uncached(path, bytes);
        bool is_remembered = value.symbol != SYM_ID_UNKNOWN || lose_overlapping(path, bytes);
        if (value.symbol == SYM_ID_UNKNOWN)
            value = path_conjure(path);
        if (is_remembered && sval_is_symbolic(value))
            add_cell(path, bytes, value, 0);
        return value;
    }
    Cell *cell = &path->cells.items[index];
    if (is_untrusted(path, cell)) {
        escapes_forget_cell(path, index);
        cell->flags |= CELL_WRITTEN;
    }
    if (cell->value.symbol == SYM_ID_UNKNOWN)
        cell->value = path_conjure(path);
    cell->key = cell->key & FIELD_KEY_MARK ? cell->key : bytes.key;
    return cell->value;
}

SVal store_recall(Path *path, Bytes bytes, SVal otherwise)
{
    if (store_find(path, bytes, false) != NONE)
        return store_load(path, bytes);
    add_cell(path, bytes, otherwise, 0);
    return otherwise;
}

// Other names for the same place may have cells of their own. A plain `*out = x` is taken to have none.
static void doubt_aliases(Path *path, Bytes bytes, SymId object)
{
    SymKind kind = path_kind(path, object);
    if (!(bytes.key & FIELD_KEY_MARK) &&
        (kind == SYM_PARAMETER || kind == SYM_GLOBAL || bytes.key < sizeof(int32_t)))
        return;
    vector_each (Cell, cell, &path->cells)
        if (cell->object != object && escapes_keys_alias(cell->key, cell->size, bytes.key, bytes.size) &&
            !path_is_private(path, cell->object))
            cell->flags |= CELL_STALE;
}

static void note_write(Path *path, Bytes bytes, SymId object)
{
    Footprint *footprint = &path->explorer->footprint;
    if (path_is_private(path, object) || bytes.key == KEY_KEPT)
        return;
    field_set_add(&footprint->may_write, bytes.key);
    SymKind kind = path_kind(path, object);
    if (!path_symbol(path, object)->is_input && kind != SYM_SLOT && kind != SYM_NEW)
        field_set_add(&footprint->forgets, bytes.key);
    doubt_aliases(path, bytes, object);
}

// Takes away what some bytes held. With `is_replaced`, that is certainly gone, and does not merely escape.
static void clear(Path *path, Bytes bytes, bool is_replaced)
{
    SymId object = path_object(path, bytes.address);
    note_write(path, bytes, object);
    for (uint32_t index = path->cells.count; index-- > 0;) {
        Cell *cell = &path->cells.items[index];
        if (cell->object != object || !may_overlap(cell, bytes) || (is_replaced && elements_is_cell(cell)))
            continue;
        if (elements_is_repeat(path, cell))
            cell->value = UNKNOWN;
        bool is_covered = bytes.size != CELL_ENDLESS && covers(bytes, store_bytes_of(cell));
        bool may_be_gone = cell->flags & CELL_STALE && path_is_private(path, path_object(path, cell->value));
        if (is_covered && is_replaced && sval_is_symbolic(cell->value) && !may_be_gone)
            attribute_notify_event(path, (Event){EVENT_OVERWRITE, cell->value, .operand = NONE});
        else if (!(cell->flags & CELL_FILL))
            escapes_forget_cell(path, index);
        if (is_covered ||
            (!(cell->flags & CELL_FILL) && (!(cell->flags & CELL_WRITTEN) || bytes.size == CELL_ENDLESS)))
            remove_cell(path, index);
    }
}

static bool has_zero_fill(const Path *path, SymId object)
{
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == object && is_zero_fill(cell))
            return true;
    return false;
}

// Only memory that would otherwise read as zero, or as it was at the start, needs a cell to say so.
static void mark_forgotten(Path *path, Bytes bytes)
{
    SymId object = path_object(path, bytes.address);
    if (bytes.address.symbol != object)
        bytes = (Bytes){{object, INT32_MIN}, CELL_ENDLESS, bytes.key};
    if ((path_symbol(path, object)->is_input || has_zero_fill(path, object)) &&
        store_find(path, bytes, true) == NONE)
        add_cell(path, bytes, UNKNOWN, CELL_FILL | CELL_WRITTEN);
}

void store_forget(Path *path, Bytes bytes)
{
    if (!sval_is_symbolic(bytes.address) ||
        constants_is_read_only(path->explorer, path_object(path, bytes.address)))
        return;
    clear(path, bytes, false);
    mark_forgotten(path, bytes);
}

void store_forget_field(Path *path, SymId object, CellKey key)
{
    store_forget(path, (Bytes){{object, INT32_MIN}, CELL_ENDLESS, key});
}

// Whether the engine sees every later use of what is stored at an address.
static bool is_followed(const Path *path, SVal address)
{
    const SymExpr *base = path_symbol(path, address.symbol);
    if (base->is_input)
        return escapes_concern_callers(path, base->object) && !path_has_escaped(path, base->object);
    return base->object == address.symbol && path_is_private(path, base->object);
}

// A number of a pointer's size is one only if it is known to come from a pointer.
static bool is_pointer(const Path *path, const Cell *cell)
{
    const IrFunction *ir = path->explorer->ir;
    const SymExpr *object = path_symbol(path, path_object(path, cell->value));
    if (cell->size != path->explorer->function->unit->pointer_size || !sval_is_symbolic(cell->value) ||
        object->kind == SYM_GLOBAL || object->kind == SYM_NULL)
        return false;
    return object->kind == SYM_SLOT || !(cell->flags & CELL_NUMBER) ||
           (object->kind == SYM_PARAMETER &&
            function_at(ir, ir->inputs.items[object->id].value)->type == TYPE_POINTER);
}

static Link *add_link(Path *path, Cell *cell)
{
    Link *link = links_make(path, cell->address, path_instruction(path)->op == OP_STORE ? 1 : TRACE_INDIRECT);
    cell->link = link;
    if (path_kind(path, cell->object) != SYM_SLOT)
        attribute_notify_event(path, (Event){EVENT_SHARE, cell->value, .operand = link->trace->operand});
    return link;
}

static Link *add_written_cell(Path *path, Bytes bytes, SVal value, uint32_t flags)
{
    add_cell(path, bytes, value, flags | CELL_WRITTEN);
    Cell *cell = &vector_last(&path->cells);
    return sval_equal(cell->address, bytes.address) && is_pointer(path, cell) ? add_link(path, cell) : NULL;
}

// Whether a store puts a null where one is already, as `if (!cache && !(cache = load()))` may. To skip it
// lets the path merge with one that has not stored. An untested null is stored, so that it can be reported.
static bool leaves_null(const Path *path, Bytes bytes, SVal value)
{
    uint32_t index = path_kind(path, value.symbol) == SYM_NULL ? store_find(path, bytes, false) : NONE;
    const Cell *cell = index == NONE ? NULL : &path->cells.items[index];
    return cell && !(cell->flags & (CELL_WRITTEN | CELL_STALE)) && constraints_is_zero(path, cell->value) &&
           path_instruction(path)->op == OP_STORE &&
           path->explorer->flow.roles[function_operand(path->explorer->ir, path->at, 1)] & VALUE_DECIDES;
}

Link *store_write(Path *path, Bytes bytes, SVal value, uint32_t flags)
{
    if (leaves_null(path, bytes, value))
        return NULL;
    if (!is_followed(path, bytes.address) && !elements_hold(path, bytes, value))
        escapes_value(path, value);
    if (!sval_is_symbolic(bytes.address))
        return NULL;
    link_doubts_at_write(
        path, &(Cell){bytes.address, value, path_object(path, bytes.address), bytes.key, .size = bytes.size});
    clear(path, bytes, value.symbol != SYM_ID_UNKNOWN);
    if (path_object(path, bytes.address) != bytes.address.symbol &&
        !path_symbol(path, bytes.address.symbol)->is_input)
        mark_forgotten(path, bytes);
    return add_written_cell(path, bytes, value, flags);
}

Link *store_lend(Path *path, Bytes bytes, SVal pointer)
{
    return add_written_cell(path, bytes, pointer, 0);
}

void store_put_back(Path *path, Bytes bytes, SVal value, uint32_t flags)
{
    uint32_t index = store_find(path, bytes, false);
    if (index == NONE)
        add_cell(path, bytes, value, CELL_WRITTEN | flags);
    else if (!sval_equal(path->cells.items[index].value, value))
        path->cells.items[index] = (Cell){bytes.address, value,      bytes.address.symbol,
                                          bytes.key,     bytes.size, .flags = CELL_WRITTEN | flags};
}

void store_zero(Path *path, Bytes bytes)
{
    bytes.key = KEY_ANY;
    if (path_object(path, bytes.address) != bytes.address.symbol || !sval_is_symbolic(bytes.address)) {
        store_forget(path, bytes);
        return;
    }
    clear(path, bytes, true);
    add_cell(path, bytes, sval_number(0), CELL_FILL | CELL_WRITTEN);
}

// The order in which cells are pasted: zeros, then what was forgotten, then single values.
static uint32_t rank_of(const Cell *cell)
{
    return cell->flags & CELL_FILL ? !is_zero_fill(cell) : 2;
}

// Returns the cells within some bytes, the fills first and cut to size. What it cannot copy escapes.
static Cells cells_within(Path *path, Bytes from)
{
    SymId object = path_object(path, from.address);
    Cells cells = {0};
    for (uint32_t rank = 0; rank <= 2; rank++) {
        vector_each (const Cell, cell, &path->cells) {
            if (cell->object != object || rank_of(cell) != rank || !may_overlap(cell, from))
                continue;
            Cell copy = *cell;
            if (!covers(from, store_bytes_of(cell))) {
                escapes_value(path, cell->value);
                bool is_zero = is_zero_fill(cell) && covers(store_bytes_of(cell), from);
                copy = (Cell){from.address,      is_zero ? cell->value : UNKNOWN, object, KEY_ANY, from.size,
                              .flags = CELL_FILL};
            }
            vector_push(path->explorer->arena, &cells, copy);
        }
    }
    return cells;
}

static void paste(Path *path, const Cells *cells, Bytes to, Bytes from)
{
    vector_each (const Cell, cell, cells) {
        Bytes bytes = store_bytes_of(cell);
        if (!covers(from, bytes))
            continue;
        bytes.address = sval_plus(to.address, wrapping_subtract(cell->address.offset, from.address.offset));
        if (is_zero_fill(cell))
            store_zero(path, bytes);
        else if (cell->flags & CELL_FILL)
            store_forget(path, bytes);
        else
            store_write(path, bytes, cell->value, cell->flags & (CELL_STALE | CELL_NUMBER | CELL_IN_DOUBT));
    }
}

// The caller knows which words of its struct are pointers. Of untyped bytes, only the first may be one.
static uint32_t count_callers_words(const Path *path, Bytes from)
{
    const Function *function = path->explorer->function;
    const SymExpr *source = path_symbol(path, from.address.symbol);
    uint32_t count = from.size / function->unit->pointer_size;
    if (source->kind != SYM_PARAMETER)
        return 0;
    const Declared *declared = program_input(function, source->id);
    if (from.size == CELL_ENDLESS)
        return declared->flags & DECLARED_VOID_POINTEE && !from.address.offset;
    bool is_typed =
        declared->record || declared->kind == DECLARED_RECORD || declared->flags & DECLARED_VOID_POINTEE;
    return is_typed && count <= MOST_COPIED_POINTERS ? count : 0;
}

// For cells that start with their fills.
static bool is_all_known(const Cells *cells, uint32_t size)
{
    uint64_t known = 0;
    vector_each (const Cell, cell, cells)
        known += cell->flags & CELL_FILL ? 0 : cell->size;
    return known == size || (cells->count && cells->items[0].size == size);
}

static void copy_cells(Path *path, Bytes to, Bytes from)
{
    SymId source = path_object(path, from.address);
    Cells cells = {0};
    if (from.size == CELL_ENDLESS || !sval_is_symbolic(from.address)) {
        escapes_contents(path, source, from.key);
        store_forget(path, to);
        return;
    }
    to.key = from.key = KEY_ANY;
    vector_push(path->explorer->arena, &cells,
                (Cell){from.address, sval_number(0), source, KEY_ANY, from.size, .flags = CELL_FILL});
    if (from.address.symbol != source || !constants_list(path->explorer, source, &cells)) {
        cells = cells_within(path, from);
        escapes_note_contents(path, source, KEY_ANY);
    }
    if (sval_is_symbolic(to.address))
        clear(path, to, true);
    if (sval_is_symbolic(to.address) && !is_all_known(&cells, from.size))
        mark_forgotten(path, to);
    paste(path, &cells, to, from);
}

// Either copy of a struct may be the one that is torn down.
static void lose_hidden(Path *path, Bytes from)
{
    Bytes hidden = {store_hidden_in(path, from.address).address, from.size, KEY_HIDDEN};
    vector_each (const Cell, cell, &path->cells)
        if (cell->key == KEY_HIDDEN && covers(hidden, store_bytes_of(cell)))
            escapes_value(path, cell->value);
}

void store_copy(Path *path, Bytes to, Bytes from)
{
    uint32_t size = path->explorer->function->unit->pointer_size;
    const Slot *slot = links_slot(path, path_object(path, to.address));
    bool is_shared = sval_is_symbolic(to.address) && (!slot || slot->kind == SLOT_PARAMETER);
    uint32_t count = is_shared ? count_callers_words(path, from) : 0;
    SVal words[MOST_COPIED_POINTERS];
    for (uint32_t index = 0; index < count; index++)
        words[index] = store_peek(path, (Bytes){sval_plus(from.address, (int64_t)index * size), size, size});
    copy_cells(path, to, from);
    if (sval_is_symbolic(from.address) && from.size != CELL_ENDLESS)
        lose_hidden(path, from);
    for (uint32_t index = 0; index < count; index++) {
        Bytes word = {sval_plus(to.address, (int64_t)index * size), size, size};
        if (path_kind(path, words[index].symbol) == SYM_INITIAL && store_find(path, word, false) == NONE)
            store_write(path, word, words[index], 0);
    }
}

void store_end_slot(Path *path, SymId slot)
{
    for (uint32_t index = path->cells.count; index-- > 0;)
        if (path->cells.items[index].object == slot && links_slot(path, slot)->kind == SLOT_LOCAL)
            remove_cell(path, index);
}

void store_rename(Path *path, SymId object, SymId name)
{
    vector_each (SVal, value, &path->live)
        if (path_object(path, *value) == object)
            *value = (SVal){name, value->offset};
    vector_each (Cell, cell, &path->cells)
        if (path_object(path, cell->value) == object)
            cell->value.symbol = name;
}

void store_confirm(Path *path, uint32_t operand)
{
    const Explorer *explorer = path->explorer;
    ValueId load = operand < path_instruction(path)->operand_count
                       ? function_operand(explorer->ir, path->at, operand)
                       : NONE;
    if (load == NONE || load + 1 != path->at || function_at(explorer->ir, load)->op != OP_LOAD)
        return;
    CellKey key = explorer->flow.keys[load];
    // A callee that takes a node off its list may write the very place that the node was read from.
    // That is a field, or where a cursor such as `link = &node->next` points.
    bool is_link = key & FIELD_KEY_MARK ||
                   function_at(explorer->ir, function_operand(explorer->ir, load, 0))->op == OP_PHI;
    bool may_be_replaced =
        path->applied && is_link && field_set_has(&path->applied->footprint.may_write, key);
    vector_each (Cell, cell, &path->cells)
        if (cell->key == key && sval_equal(cell->value, path_operand(path, operand)))
            cell->flags = (cell->flags & ~(uint32_t)CELL_STALE) | (may_be_replaced ? CELL_STALE : 0);
}

void store_discard(Path *path, SymId object, SymId successor, const Trace *inner)
{
    if (successor)
        escapes_note_contents(path, object, KEY_ANY);
    for (uint32_t index = path->cells.count; index-- > 0;) {
        Cell *cell = &path->cells.items[index];
        if (cell->object != object)
            continue;
        if (successor && cell->address.symbol == object && !(cell->flags & CELL_FILL)) {
            cell->address.symbol = cell->object = successor;
            cell->flags |= CELL_WRITTEN;
            continue;
        }
        if (successor)
            escapes_value(path, cell->value);
        else if (sval_is_symbolic(cell->value))
            attribute_notify_event(path, (Event){EVENT_DISCARD, cell->value, TRACE_INDIRECT, .inner = inner});
        remove_cell(path, index);
    }
}
