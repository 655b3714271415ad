// After `stack[count++] = &local` and `count--`, the pointer is still in memory, but nothing will read it.
// The same goes for a pointer that is only read when a flag is set, once the flag has been cleared.
#include "analysis/paths/walk.h"
#include "analysis/readers.h"

enum { DEEPEST_SLICE = 6 };

// Returns the key of the field or variable that an index is computed from, or 0.
static PlaceKey source_of(const Walk *walk, ValueId value)
{
    for (int depth = 0; depth < DEEPEST_SLICE; depth++) {
        Op op = (Op)function_at(walk->function, value)->op;
        if (op == OP_LOAD)
            return accesses_key(walk->routine, value);
        if (op != OP_CAST && op != OP_ARITHMETIC)
            break;
        value = function_operand(walk->function, value, 0);
    }
    return 0;
}

// Whether a pointer that was loaded is also stepped and stored back, as in `*top++ = item`.
static bool is_cursor(const Walk *walk, PlaceKey key)
{
    Points writes = accesses_points(walk->paths->accesses, ACCESS_WRITE, key);
    vector_each (const Point, write, &writes)
        if (write->routine == walk->id && function_at(walk->function, write->value)->op == OP_STORE &&
            walk->flow->is_stepped[function_operand(walk->function, write->value, 1)])
            return true;
    return false;
}

PlaceKey counters_of_address(const Walk *walk, ValueId address)
{
    int64_t offset = 0;
    ValueId row = function_strip_offsets(walk->function, address, &offset);
    if (function_at(walk->function, row)->op == OP_INDEX)
        return source_of(walk, function_operand(walk->function, row, 1));
    PlaceKey key = function_at(walk->function, row)->op == OP_LOAD ? accesses_key(walk->routine, row) : 0;
    return key && is_cursor(walk, key) ? key : 0;
}

static bool is_advance(const Function *function, ValueId value, int depth)
{
    const Instruction *instruction = function_at(function, value);
    if (instruction->op == OP_OFFSET)
        return instruction->number > 0;
    if (instruction->op == OP_ARITHMETIC && instruction->detail <= OPERATOR_SUBTRACT) {
        const Instruction *step = function_at(function, function_operand(function, value, 1));
        return instruction->detail == OPERATOR_ADD && (step->op != OP_CONSTANT || step->number > 0);
    }
    // A ring's counter wraps around.
    bool passes_on = instruction->op == OP_CAST || instruction->op == OP_ARITHMETIC;
    return passes_on && depth < DEEPEST_SLICE &&
           is_advance(function, function_operand(function, value, 0), depth + 1);
}

PlaceKey counters_guard(const Walk *walk, PlaceKey key)
{
    Paths *paths = walk->paths;
    PlaceKey *guard = map_at(paths->arena, &paths->guards, key);
    if (*guard == NONE)
        *guard = readers_guard(paths->facts, paths->accesses, key);
    return walk->object_kind == OBJECT_PARAMETER ? 0 : *guard;
}

void counters_note_store(Walk *walk, PlaceKey key, Value value)
{
    for (uint32_t index = 0; key && value_equal(value, value_number(0)) && index < walk->state.cell_count;
         index++)
        if (walk->state.cells[index].guard == key)
            state_forget(&walk->state, cell_bit(index));
    for (uint32_t index = 0; key && index < walk->state.cell_count; index++)
        if (walk->state.cells[index].counter == key &&
            !is_advance(walk->function, function_operand(walk->function, walk->at, 1), 0))
            state_forget(&walk->state, cell_bit(index));
}

// To read a queue by its other counter is to take the element off it.
void counters_note_load(Walk *walk, PlaceKey key)
{
    for (uint32_t index = 0; key && index < walk->state.cell_count; index++) {
        const Cell *cell = &walk->state.cells[index];
        PlaceKey other = cell->counter && cell->key == key
                             ? counters_of_address(walk, function_operand(walk->function, walk->at, 0))
                             : 0;
        if (other && other != cell->counter)
            state_forget(&walk->state, cell_bit(index));
    }
}
