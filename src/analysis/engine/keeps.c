#include "analysis/engine/keeps.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/escapes.h"
#include "analysis/engine/links.h"
#include "analysis/engine/store.h"

// The blocks that a block has captured are copied in their turn.
static SVal copy(Path *path, SVal original, uint32_t distance)
{
    SVal made = path_make(path, SYM_NEW, sval_number(0));
    uint32_t size = path->explorer->function->unit->pointer_size;
    if (path_symbol(path, original.symbol)->is_input) {
        Link *link = store_write(path, (Bytes){sval_plus(made, -(int64_t)size), size, size}, original, 0);
        if (link)
            link->is_indirect = true;
        return made;
    }
    Cells cells = {0};
    vector_each (const Cell, cell, &path->cells)
        if (cell->object == path_object(path, original) && !(cell->flags & CELL_FILL))
            vector_push(path->explorer->arena, &cells, *cell);
    vector_each (const Cell, cell, &cells) {
        bool is_nested =
            links_is_block(path, original) && links_is_block(path, cell->value) && distance < LONGEST_CHAIN;
        store_write(path, (Bytes){sval_plus(made, cell->address.offset), cell->size, cell->key},
                    is_nested ? copy(path, cell->value, distance + 1) : cell->value, 0);
    }
    return made;
}

SVal keeps_copy(Path *path, SVal original)
{
    SymKind kind = path_kind(path, path_object(path, original));
    return kind == SYM_SLOT || kind == SYM_PARAMETER ? copy(path, original, 0) : original;
}

Link *keeps_add(Path *path, const Keep *keep, SVal handle, SVal pointer, uint32_t operand)
{
    uint32_t size = path->explorer->function->unit->pointer_size;
    Bytes place = {path_conjure(path), size, KEY_KEPT};
    Link *link = keep->is_lent ? store_lend(path, place, pointer) : store_write(path, place, pointer, 0);
    if (link)
        *link = (Link){path_trace(path, operand, NULL), keep, sval_of(SYM_ID_UNKNOWN),
                       .from = sval_is_symbolic(handle) ? path_object(path, handle) : 0};
    return link;
}

static SVal handle_of(Path *path, const Keep *keep)
{
    if (keep->in.kind == PLACE_RESULT)
        return path->results[0];
    CallArgument argument = arguments_for(path, keep->in.parameter);
    if (keep->in.kind != PLACE_POINTEE || argument.operand == NONE)
        return keep->in.kind == PLACE_PARAMETER ? argument.value : sval_number(0);
    SVal handle = path_make(path, SYM_NEW, sval_number(0));
    constraints_assume(path, handle, &RANGES_ADDRESS);
    uint32_t size = path->explorer->function->unit->pointer_size;
    store_write(path, (Bytes){argument.value, size, size}, handle, CELL_NUMBER);
    return handle;
}

// A variadic argument is retained only if it is an object, which the address of a local is not.
static bool is_uncertain(const Path *path, const Keep *keep)
{
    uint32_t declared = program_called(path->explorer->function, path->at)->parameter_count;
    return keep->manner == KEEP_UNKNOWN || keep->manner == KEEP_ADOPTED || keep->is_optional ||
           arguments_meet(path, &keep->when) != TRUTH_TRUE ||
           (keep->manner == KEEP_REFERENCE && declared && keep->parameter > declared &&
            path_instruction(path)->op == OP_CALL);
}

void keeps_start(Path *path, const Keep *keep)
{
    CallArgument kept = arguments_for(path, keep->parameter);
    SVal handle = handle_of(path, keep);
    if (keep->manner == KEEP_COPY && keep->in.kind == PLACE_RESULT && path_instruction(path)->op == OP_CALL &&
        path_instruction(path)->operand_count == 2 && constraints_is_zero(path, kept.value))
        path->results[0] = kept.value;
    if (is_uncertain(path, keep) ||
        !(links_keep_block(path, keep, kept.value) || links_lead_to_interest(path, kept.value)))
        return;
    if (keep->manner == KEEP_COPY && !links_is_block(path, kept.value) &&
        path_kind(path, kept.value.symbol) != SYM_NEW)
        return;
    if (keep->manner == KEEP_COPY || keep->manner == KEEP_CONTENTS)
        kept.value = keeps_copy(path, kept.value);
    Link *link = NULL;
    if (keep->manner == KEEP_COPY && keep->in.kind == PLACE_RESULT)
        path->results[0] = kept.value;
    else
        link = keeps_add(path, keep, handle, kept.value, kept.operand);
    if (link && path->model->removes.at.kind != PLACE_NONE)
        link->index = arguments_for(path, path->model->removes.at.parameter).value;
}

// Only two handles that were both just made are known to differ. A call in a loop may get to every handle.
static bool may_be_given(const Path *path, SymId handle)
{
    bool is_same = path_kind(path, handle) != SYM_NEW ||
                   path->explorer->flow.loop_starts[path_instruction(path)->block] != NONE;
    bool has_other = false;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        is_same |= path_operand(path, operand).symbol == handle;
        has_other |= path_kind(path, path_operand(path, operand).symbol) == SYM_NEW;
    }
    return is_same || !has_other;
}

// A call that sets one option of a handle leaves the pointers that are kept for the others.
static bool has_other_key(const Path *path, const Link *link)
{
    if (!path->model || path->model->removes.at.kind == PLACE_NONE || link->keep->manner != KEEP_POINTER)
        return false;
    SVal key = constraints_resolve(path, arguments_for(path, path->model->removes.at.parameter).value);
    return key.symbol == link->index.symbol && key.symbol != SYM_ID_UNKNOWN &&
           key.offset != link->index.offset;
}

// A thread or a stream has the pointer in use right up to the call that ends it.
bool keeps_end(Path *path)
{
    const char *name = NULL;
    path->has_ended_keep = false;
    for (uint32_t index = path->cells.count; index-- > 0;) {
        Cell cell = path->cells.items[index];
        if (!cell.link || !cell.link->keep)
            continue;
        const Keep *keep = cell.link->keep;
        name = name ? name : program_callee_name(path->explorer->function, path->at);
        if (!name || !model_is_ended_by(keep, name) || !may_be_given(path, cell.link->from) ||
            has_other_key(path, cell.link))
            continue;
        // The model says which element goes, for those who count.
        if (model_is_element(keep) && !links_slot(path, path_object(path, cell.value))) {
            path->cells.items[index].flags |= CELL_IN_DOUBT;
            continue;
        }
        path->cells.items[index] = vector_pop(&path->cells);
        path->has_ended_keep = true;
        if (model_is_read_by(keep, name) && links_is_intact(&cell) &&
            !attribute_notify_use(path, (Use){USE_PASS, cell.value, .operand = TRACE_INDIRECT}))
            return false;
    }
    return true;
}
