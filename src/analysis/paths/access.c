// The instructions that load and store.
#include "analysis/paths/walk.h"

// An access through a pointer has no key of its own, but this path may know the variable that is meant.
static PlaceKey key_at(const Walk *walk, Value address)
{
    PlaceKey key = accesses_key(walk->routine, walk->at);
    return key || terms_at(&walk->terms, address.base)->kind != TERM_GLOBAL
               ? key
               : accesses_variable_key(terms_at(&walk->terms, address.base)->id);
}

static bool may_access(Walk *walk, Value address)
{
    bool is_null = !address.base && address.offset >= 0 &&
                   (address.offset < 4096 ||
                    address.offset == unit_variable_offset(function_at(walk->function, walk->at)->field));
    if (is_null && !(function_at(walk->function, walk->at)->flags & IS_VOLATILE))
        return false;
    // The compiler itself goes through a block's captures to release them, as late as it sees fit.
    return walk->object_kind == OBJECT_BLOCK || steps_use(walk, address);
}

// A loop that polls the object waits for another thread, or an interrupt handler, to be done with it.
static void poll_shared(Walk *walk, Value address)
{
    Reach reach;
    state_reach(&walk->state, &walk->terms, &reach);
    uint32_t index = state_find(&walk->state, address);
    if (index != NONE)
        state_forget(&walk->state, cell_bit(index));
    state_forget(&walk->state, memory_holders(walk, &reach));
}

// An unknown index into a local array may be that of an element which is the object.
static void fork_elements(Walk *walk)
{
    int64_t offset = 0;
    ValueId row =
        function_strip_offsets(walk->function, function_operand(walk->function, walk->at, 0), &offset);
    int64_t stride = function_at(walk->function, row)->number;
    if (function_at(walk->function, row)->op != OP_INDEX || stride <= 0)
        return;
    Value array = value_plus(walk_value(walk, function_operand(walk->function, row, 0)), offset);
    Value index = walk_value(walk, function_operand(walk->function, row, 1));
    bool is_local = terms_at(&walk->terms, array.base)->kind == TERM_SLOT && array.offset != ANYWHERE;
    for (const Cell *cell = walk->state.cells; is_local && cell < walk->state.cells + walk->state.cell_count;
         cell++) {
        int64_t distance = wrapping_subtract(cell->address.offset, array.offset);
        if (cell->address.base != array.base || cell->address.offset == ANYWHERE || distance % stride ||
            !terms_is_object(&walk->terms, cell->value))
            continue;
        State state;
        state_copy(&state, &walk->state);
        state.results[0] = cell->value;
        if (bounds_assume(&state, &walk->terms, index, (Range){distance / stride, distance / stride}, false))
            walk_fork(walk, &state);
    }
}

bool access_load(Walk *walk)
{
    const Instruction *load = function_at(walk->function, walk->at);
    Value address = walk_operand(walk, 0);
    if (!may_access(walk, address))
        return false;
    if (load->flags & (IS_VOLATILE | IS_ATOMIC) && walk->flow->decides_exit[walk->at])
        poll_shared(walk, address);
    PlaceKey key = key_at(walk, address);
    counters_note_load(walk, key);
    if (address.offset == ANYWHERE && load->type == TYPE_POINTER)
        fork_elements(walk);
    walk_assign(walk, walk->at,
                address.base ? memory_load(walk, &walk->state, address, (uint32_t)load->number, key)
                             : walk_fresh(walk, TERM_UNKNOWN, 0));
    uint32_t index = state_find(&walk->state, address);
    if (index != NONE)
        walk->state.cells[index].last_load = walk->at;
    return true;
}

bool access_store(Walk *walk)
{
    const Instruction *store = function_at(walk->function, walk->at);
    ValueId target = function_operand(walk->function, walk->at, 0);
    Cell cell = {
        .address = walk_operand(walk, 0), .size = (uint32_t)store->number, .trace = walk_trace(walk, 1)};
    if (!may_access(walk, cell.address))
        return false;
    cell.value = walk_operand(walk, 1);
    cell.key = key_at(walk, cell.address);
    // The compiler moves pointers as integers too: in atomics, and in structs that are passed in registers.
    cell.is_integer = store->type != TYPE_POINTER && !(store->flags & IS_ATOMIC) &&
                      (store->site || !terms_is_object(&walk->terms, cell.value));
    cell.is_strong_capture = store->flags & IS_STRONG_CAPTURE;
    bool is_counted = walk->object_kind == OBJECT_COUNTED;
    if (!is_counted && cell.value.base && cell.size >= walk->routine->unit->pointer_size)
        cell.counter = counters_of_address(walk, target);
    if (!is_counted && terms_is_object(&walk->terms, cell.value) && cell.key)
        cell.guard = counters_guard(walk, cell.key);
    counters_note_store(walk, cell.key, cell.value);
    uint32_t index = state_find(&walk->state, cell.address);
    cell.last_load = index == NONE ? 0 : walk->state.cells[index].last_load;
    // A loop that clears one element stands for a loop that clears them all.
    int64_t offset = 0;
    ValueId start = function_strip_offsets(walk->function, target, &offset);
    Op row = (Op)function_at(walk->function, start)->op;
    if (row == OP_INDEX)
        cell.element = walk_value(walk, function_operand(walk->function, start, 1));
    if (walk->flow->loop_depths[store->block] && (row == OP_INDEX || row == OP_PHI) && !cell.value.base) {
        Cell sweep = cell;
        sweep.address = value_plus(cell.address, ANYWHERE);
        memory_store(walk, &walk->state, sweep);
    }
    memory_store(walk, &walk->state, cell);
    return true;
}
