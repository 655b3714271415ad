#include "analysis/engine/link_doubts.h"

#include "analysis/engine/attributes.h"
#include "analysis/engine/cxx_calls.h"
#include "analysis/engine/links.h"
#include "analysis/program/callees.h"

static bool is_shared(const Path *path, const Cell *cell)
{
    return links_is_intact(cell) && path_kind(path, cell->object) != SYM_SLOT &&
           !path_is_private(path, cell->object);
}

static void doubt_if(Cell *cell, bool condition)
{
    cell->flags |= condition ? CELL_IN_DOUBT : 0;
}

void link_doubts_for_all(Path *path)
{
    vector_each (Cell, cell, &path->cells)
        doubt_if(cell, is_shared(path, cell));
}

// Whether the function stores the result of arithmetic in a place, as with `top` in `*top++ = item`.
static bool is_stepped(const Explorer *explorer, CellKey key)
{
    const IrFunction *ir = explorer->ir;
    for (ValueId value = 0; value < ir->instructions.count; value++)
        if (explorer->flow.keys[value] == key && function_at(ir, value)->op == OP_STORE &&
            explorer->flow.roles[function_operand(ir, value, 1)] & VALUE_STEPS)
            return true;
    return false;
}

CellKey link_doubts_counter(const Explorer *explorer, ValueId address)
{
    const IrFunction *ir = explorer->ir;
    int64_t offset = 0;
    ValueId source = function_strip_offsets(ir, address, &offset);
    bool is_element = function_at(ir, source)->op == OP_INDEX;
    if (!is_element && function_at(ir, address)->field)
        return KEY_ANY;
    if (is_element)
        source = function_operand(ir, source, 1);
    while (function_at(ir, source)->op == OP_CAST || function_at(ir, source)->op == OP_ARITHMETIC)
        source = function_operand(ir, source, 0);
    CellKey key = function_at(ir, source)->op == OP_LOAD ? explorer->flow.keys[source] : KEY_ANY;
    return key & FIELD_KEY_MARK && (is_element || is_stepped(explorer, key)) ? key : KEY_ANY;
}

// Whether a write moves a counter forward, as in `n + 1` or a circular buffer's `(n + 1) % size`.
static bool advances(const Path *path, const Cell *write)
{
    const SymExpr *symbol = path_symbol(path, write->value.symbol);
    if (symbol->kind == SYM_OPERATION && !write->value.offset)
        return symbol->left.offset > 0;
    vector_each (const Cell, old, &path->cells)
        if (sval_equal(old->address, write->address))
            return old->value.symbol == write->value.symbol && old->value.offset < write->value.offset;
    return false;
}

// Whether two objects may be one. Parameters are taken not to alias, and a pointer that was in memory on
// entry cannot point at the function's locals or allocations.
static bool may_be_same(const Path *path, SymId left, SymId right)
{
    bool is_own = path_kind(path, right) == SYM_SLOT || path_kind(path, right) == SYM_NEW;
    return path_kind(path, left) == SYM_INITIAL
               ? !is_own
               : path_kind(path, left) == SYM_CONJURED && !path_is_private(path, right);
}

// A plain `*node->previous = node->next` may take a node off any list, wherever on it the node has got to.
static bool may_replace(const Path *path, const Cell *write, const Cell *cell)
{
    if (cell->link->keep || write->size < cell->size ||
        path_object(path, write->value) == path_object(path, cell->value))
        return false;
    if (!(write->key & FIELD_KEY_MARK))
        return path_kind(path, write->object) == SYM_CONJURED && is_shared(path, cell);
    return write->key == cell->key && write->object != cell->object &&
           (may_be_same(path, write->object, cell->object) || may_be_same(path, cell->object, write->object));
}

void link_doubts_at_write(Path *path, const Cell *write)
{
    vector_each (Cell, cell, &path->cells)
        if (links_is_intact(cell) && cell->link->trace->at != path->at)
            doubt_if(cell, cell->link->counter == write->key ? !advances(path, write)
                                                             : may_replace(path, write, cell));
}

// A loop that tests a volatile or an atomic may wait for another thread, which may undo any shared link. A
// load from a queue by another counter than the store's takes the element out.
void link_doubts_at_load(Path *path)
{
    const Explorer *explorer = path->explorer;
    const Instruction *load = path_instruction(path);
    if (load->flags & (IS_VOLATILE | IS_ATOMIC) && explorer->flow.loop_starts[load->block] != NONE &&
        explorer->flow.roles[path->at] & VALUE_DECIDES &&
        !path_is_private(path, path_object(path, path_operand(path, 0))))
        link_doubts_for_all(path);
    for (uint32_t index = 0; load->type == TYPE_POINTER && index < path->cells.count; index++) {
        Cell *cell = &path->cells.items[index];
        if (!cell->link || !cell->link->counter || cell->key != explorer->flow.keys[path->at])
            continue;
        CellKey counter = link_doubts_counter(explorer, function_operand(explorer->ir, path->at, 0));
        doubt_if(cell, counter && counter != cell->link->counter);
    }
}

// After `if (list->head == &node)`, the links to `node` are in doubt: the code is searching for it, probably
// to take it out.
void link_doubts_at_comparison(Path *path, SymId left, SymId right)
{
    SymId objects[] = {left, right};
    for (uint32_t side = 0; side < 2; side++) {
        SymKind found = path_kind(path, objects[!side]);
        if (objects[side] == SYM_ID_ZERO || (found != SYM_CONJURED && found != SYM_INITIAL))
            continue;
        vector_each (Cell, cell, &path->cells)
            doubt_if(cell,
                     cell->link && !cell->link->keep && path_object(path, cell->value) == objects[side]);
    }
}

static bool waits_within(Explorer *explorer, const Callee *callee, uint32_t depth)
{
    if (callee->model)
        return callee->model->waits;
    vector_each (const FunctionId, body, &callee->functions) {
        const Function *function = facts_function(explorer->engine->graph.facts, *body);
        uint64_t searched = map_pair(SEEN_WITHOUT_WAIT - depth, *body);
        if (!depth || !facts_summary_of(explorer->engine->graph.facts, *body)->effects.may_wait ||
            map_get(&explorer->seen, searched) != NONE)
            continue;
        accesses_note(explorer->task->accesses, (Query){QUERY_BODY, .subject = *body});
        for (ValueId value = 0; value < function->ir->instructions.count; value++)
            if (function->callees[value] && function->callees[value]->functions.count <= 1 &&
                waits_within(explorer, function->callees[value], depth - 1))
                return true;
        map_add(explorer->arena, &explorer->seen, searched);
    }
    return false;
}

// After a wait, another thread is taken to have finished with what it was handed. Deep down nearly anything
// may wait, which says nothing of a pointer that no thread is known to have.
static bool is_waited_for(Explorer *explorer, const Callee *callee, const Link *link)
{
    if (!link->keep)
        return waits_within(explorer, callee, FARTHEST_WAIT);
    bool may_wait = callee->model && callee->model->waits;
    vector_each (const FunctionId, body, &callee->functions)
        may_wait |= facts_summary_of(explorer->engine->graph.facts, *body)->effects.may_wait;
    return may_wait && link->keep->is_concurrent;
}

// Returns the function whose local a link leads to.
static FunctionId owner_of(const Path *path, const Cell *cell)
{
    const Explorer *explorer = path->explorer;
    return facts_id(explorer->engine->graph.facts, attribute_forbids_use(path, cell->value)
                                                       ? trace_owner(cell->link->trace)->function
                                                       : explorer->function);
}

// What a callee does by calling the link's owner does not count. Such a recursive call is taken to undo only
// its own links.
static bool may_undo(const Path *path, FunctionId body, const Cell *cell, FunctionId owner, bool has_summary)
{
    Accesses *accesses = path->explorer->task->accesses;
    const Keep *keep = cell->link->keep;
    for (uint32_t index = 0; keep && index < keep->until.count; index++)
        if (accesses_may_without(accesses, body, ACCESS_CALL, accesses_name_key(keep->until.items[index]),
                                 owner))
            return true;
    PlaceKey place = links_place(path, cell->object, cell->key);
    if (cell->link->counter && accesses_may_without(accesses, body, ACCESS_READ, place, owner))
        return true;
    return !has_summary && (accesses_may_without(accesses, body, ACCESS_WRITE, place, owner) ||
                            accesses_may_without(accesses, body, ACCESS_WRITE,
                                                 links_place(path, cell->object, KEY_ANY), owner));
}

// Whether some function both reads the elements of a stack and changes their count.
static bool can_be_unwound(const Path *path, const Cell *cell)
{
    const Explorer *explorer = path->explorer;
    Points reads =
        accesses_points(explorer->task->accesses, ACCESS_READ, links_place(path, cell->object, cell->key));
    vector_each (const Point, read, &reads) {
        const Function *reader = facts_function(explorer->engine->graph.facts, read->function);
        for (ValueId store = 0; store < reader->ir->instructions.count; store++)
            if (function_at(reader->ir, store)->op == OP_STORE &&
                control_flow_key(explorer->engine->program, reader, store) == cell->link->counter)
                return true;
    }
    return false;
}

// Code out of view may run any callback, such as an error handler that unwinds a global stack of things to
// clean up.
static void doubt_stacks(Path *path)
{
    vector_each (Cell, cell, &path->cells)
        doubt_if(cell, is_shared(path, cell) && cell->link->counter &&
                           path_kind(path, cell->object) == SYM_GLOBAL && links_is_followed(path, cell) &&
                           can_be_unwound(path, cell));
}

static void doubt_by_callee(Path *path, const Callee *callee, bool has_summary)
{
    vector_each (Cell, cell, &path->cells) {
        if (!is_shared(path, cell) || (callee->model && !callee->model->waits) ||
            !links_is_followed(path, cell))
            continue;
        doubt_if(cell, is_waited_for(path->explorer, callee, cell->link));
        FunctionId owner = owner_of(path, cell);
        for (uint32_t index = 0; index < callee->functions.count && links_is_intact(cell); index++)
            doubt_if(cell, may_undo(path, callee->functions.items[index], cell, owner, has_summary));
    }
}

bool link_doubts_is_sealed(const Path *path, const Cell *cell)
{
    const SymExpr *holder = path_symbol(path, cell->object);
    if (holder->kind != SYM_GLOBAL ||
        !path->explorer->engine->program->entities.items[holder->id].is_internal)
        return false;
    const Accesses *accesses = path->explorer->task->accesses;
    PlaceKey place = links_place(path, cell->object, cell->key);
    PlaceKey variable = accesses_variable_key(holder->id);
    return accesses_points(accesses, ACCESS_WRITE, place).count +
               (place == variable ? 0 : accesses_points(accesses, ACCESS_WRITE, variable).count) <=
           1;
}

// Doubts the links in the objects at the depths that have a bit. What a block has captured does not change.
static void doubt_contents(Path *path, SymId object, uint32_t depths)
{
    const Slot *slot = links_slot(path, object);
    vector_each (Cell, cell, &path->cells) {
        bool is_inside = cell->object == object || (cell->link && cell->link->from == object);
        if (!is_inside || cell->flags & CELL_IN_DOUBT || (cell->link && links_is_in_library(cell->link)))
            continue;
        doubt_if(cell, depths & 1 && cell->link && !(slot && slot->kind == SLOT_BLOCK));
        if (sval_is_symbolic(cell->value) && depths > 1)
            doubt_contents(path, path_object(path, cell->value), depths >> 1);
    }
}

// Returns a bit for each depth at which code out of view may get what an argument leads to.
static uint32_t depths_given_away(const Path *path, const Callee *callee, uint32_t operand)
{
    const Facts *facts = path->explorer->engine->graph.facts;
    uint32_t all = (1U << LONGEST_CHAIN) - 1;
    if (program_parameter(path->explorer->function, path->at, operand)->flags & DECLARED_CONST_POINTEE ||
        (callee->model && !callee->model->calls.count))
        return 0;
    uint32_t depths =
        !callee->functions.count && callees_may_do_anything(path->explorer->function, path->at) ? all : 0;
    vector_each (const FunctionId, body, &callee->functions)
        for (uint32_t depth = 0; operand <= facts_input_count(facts, *body) && depth < DEPTH_COUNT; depth++)
            if (facts_summary_of(facts, *body)->inputs[operand - 1].at_depth[depth].ways & WAY_HANDED_OVER)
                depths |= all << depth & all;
    return depths;
}

// Code out of view may clear a holder that it is given, and take an object that it is given off any list.
static void give_away(Path *path, SVal argument, uint32_t depths)
{
    SymId object = path_object(path, argument);
    vector_each (Cell, cell, &path->cells)
        if (depths & 1 && is_shared(path, cell) && path_object(path, cell->value) == object)
            doubt_if(cell, !link_doubts_is_sealed(path, cell));
    if (depths)
        doubt_contents(path, object, depths);
}

// After setjmp, any function that calls longjmp may have undone links before it jumped.
static void doubt_by_jumps(Path *path)
{
    Points jumps = accesses_points(path->explorer->task->accesses, ACCESS_CALL, ACCESSES_JUMP_KEY);
    vector_each (const Point, jump, &jumps)
        doubt_by_callee(path, &(Callee){.functions = {(FunctionId *)&jump->function, 1, 1}}, false);
    if (!jumps.count)
        link_doubts_for_all(path);
}

// Whether a callee passes an argument to a call through a pointer, whose writes no summary spells out.
static bool dispatches_argument(const Path *path, const Callee *callee)
{
    const Facts *facts = path->explorer->engine->graph.facts;
    uint32_t ways = 0;
    vector_each (const FunctionId, body, &callee->functions)
        for (uint32_t input = 0; input < facts_input_count(facts, *body); input++)
            for (uint32_t depth = 0; depth < DEPTH_COUNT; depth++)
                ways |= facts_summary_of(facts, *body)->inputs[input].at_depth[depth].ways;
    return ways & WAY_INDIRECT;
}

void link_doubts_at_call(Path *path, const Callee *callee, bool has_summary)
{
    bool has_links = false;
    vector_each (const Cell, cell, &path->cells)
        has_links |= links_is_intact(cell);
    if (!has_links)
        return;
    doubt_by_callee(path, callee, has_summary && !dispatches_argument(path, callee));
    if (!callee->model && !has_summary)
        doubt_stacks(path);
    vector_each (Cell, cell, &path->cells)
        doubt_if(cell, links_is_intact(cell) && cxx_calls_may_clear(path, cell));
    if (callee->model && callee->model->returns_twice)
        doubt_by_jumps(path);
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (sval_is_symbolic(path_operand(path, operand)))
            give_away(path, path_operand(path, operand), depths_given_away(path, callee, operand));
}

static bool is_argument(const Path *path, SVal value)
{
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++)
        if (path_object(path, path_operand(path, operand)) == path_object(path, value))
            return true;
    return false;
}

// A FieldSet has false positives, most of all for a large callee, so a write to a field is confirmed in the
// program's index of accesses.
void link_doubts_at_summary(Path *path, const PathSummary *summary, bool is_unsure)
{
    const Footprint *footprint = &summary->footprint;
    if (footprint->runs_unseen)
        doubt_stacks(path);
    vector_each (Cell, cell, &path->cells) {
        if (!links_is_intact(cell))
            continue;
        const FieldSet *unknown =
            is_unsure && !path_is_private(path, cell->object) ? &footprint->may_write : &footprint->forgets;
        CellKey counter = cell->link->counter;
        bool is_written = field_set_has(unknown, cell->key) || field_set_has(&footprint->unlisted, cell->key);
        bool is_plain = !(cell->key & FIELD_KEY_MARK);
        doubt_if(cell, counter &&
                           (field_set_has(unknown, counter) || field_set_has(&footprint->unlisted, counter)));
        doubt_if(cell, is_shared(path, cell) && !cell->link->keep &&
                           field_set_has(&footprint->forgets, cell->size) &&
                           (is_plain || is_argument(path, cell->value)));
        if (is_written && links_is_followed(path, cell))
            doubt_if(cell, is_plain || may_undo(path, summary->function, cell, owner_of(path, cell), false));
    }
}

void link_doubts_without_case(Path *path, const PathSummary *summary)
{
    link_doubts_at_summary(path, summary, true);
    doubt_by_callee(path, &(Callee){.functions = {(FunctionId *)&summary->function, 1, 1}}, false);
}

// Whether a call ends a library's keep, as pthread_join does. If the pointer is already invalid, the link
// stays, so that the call is reported as a use.
static bool ends_keeping(const Path *path, const Cell *cell, const char *name)
{
    return name && cell->link->keep && model_is_ended_by(cell->link->keep, name) &&
           !attribute_forbids_use(path, cell->value);
}

static bool clears_one_of_many(const Path *path, const Cell *cell, ValueId store)
{
    const Explorer *explorer = path->explorer;
    return explorer->flow.keys[store] == cell->key && function_at(explorer->ir, store)->op == OP_STORE &&
           function_is_constant(explorer->ir, function_operand(explorer->ir, store, 1), 0) &&
           (cell->address.symbol != cell->object ||
            explorer->flow.loop_starts[trace_instruction(cell->link->trace)->block] != NONE);
}

void link_doubts_at_loop(Path *path, BlockId head)
{
    const Function *function = path->explorer->function;
    const Block *blocks = function->ir->blocks.items;
    bool has_links = false;
    vector_each (const Cell, cell, &path->cells)
        has_links |= is_shared(path, cell) && links_is_followed(path, cell);
    ValueId end = has_links ? blocks[path->explorer->flow.loop_ends[head]].end : 0;
    for (ValueId value = blocks[head].first; value < end; value++) {
        const Callee *callee = function->callees[value];
        if (callee && !(callee->model && attribute_forbids_any_use(path)))
            doubt_by_callee(path, callee, false);
        vector_each (Cell, cell, &path->cells)
            if (is_shared(path, cell))
                doubt_if(cell, callee ? ends_keeping(path, cell, program_callee_name(function, value))
                                      : clears_one_of_many(path, cell, value));
    }
}
