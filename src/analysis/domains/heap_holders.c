#include "analysis/domains/heap_holders.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/arguments.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/constraints.h"
#include "analysis/engine/library.h"
#include "analysis/engine/links.h"

// Whether a cell holds a block, which in turn holds what the caller had in that cell.
static bool heads_list(const Path *path, const Cell *head, SymId block)
{
    if (!links_is_intact(head) || path_object(path, head->value) != block)
        return false;
    vector_each (const Cell, next, &path->cells) {
        const SymExpr *rest = path_symbol(path, next->value.symbol);
        if (next->object == block && next->link && rest->kind == SYM_INITIAL &&
            sval_equal(rest->left, head->address))
            return true;
    }
    return false;
}

bool heap_holders_is_listed(const Path *path, SymId block)
{
    vector_each (const Cell, cell, &path->cells)
        if (heads_list(path, cell, block))
            return true;
    return false;
}

const Trace *heap_holders_find_lender(Path *path, SVal pointer)
{
    const SymExpr *symbol = path_symbol(path, pointer.symbol);
    const Model *model =
        symbol->kind == SYM_INTERIOR ? program_model_at(path->explorer->function, symbol->id) : NULL;
    if (!model || !model->is_part || constraints_is_zero(path, pointer))
        return NULL;
    Trace *call = path_trace(path, TRACE_RESULT, NULL);
    call->at = symbol->id;
    return call;
}

static void adopt(Path *path, const Keep *keep)
{
    CallArgument given = arguments_for(path, keep->parameter);
    Attribute *block = attribute_find(path, &heap_domain, given.value.symbol);
    if (!block || block->state == HEAP_FREED || given.value.offset ||
        arguments_meet(path, &keep->when) != TRUTH_TRUE || !library_may_have_succeeded(path, keep->success))
        return;
    block->state = HEAP_ESCAPED; // even if a later free has made it seem only lent
    block->flags |= HEAP_IS_ADOPTED;
    block->event = path_trace(path, given.operand, NULL);
}

void heap_holders_adopt(Path *path)
{
    vector_each (const Keep, keep, &path->model->keeps)
        if (keep->is_owned)
            adopt(path, keep);
}

static bool is_output(const Path *path, const Cell *cell)
{
    return path_kind(path, cell->address.symbol) == SYM_PARAMETER && !(cell->key & FIELD_KEY_MARK);
}

// Any other member may dangle: an initializer that fails often leaves one so, for a struct that is given up.
// What one callee has both stored and freed is judged there.
static bool is_left_dangling(const Path *path, const Cell *cell, const Attribute *block)
{
    if (!block || block->state != HEAP_FREED || block->flags & (HEAP_MAY_HAVE_MOVED | HEAP_RARELY_MOVES) ||
        block->event->at == cell->link->trace->at)
        return false;
    if (block->event->operand == TRACE_INDIRECT && !(trace_instruction(block->event)->flags & IS_CLEANUP))
        return false;
    // After a branch, the function may be giving up before anything has read it.
    const Keep *keep = cell->link->keep;
    if (keep)
        return keep->manner == KEEP_POINTER &&
               (links_is_in_library(cell->link) ||
                (keep->readers.count && block->event->branches == cell->link->trace->branches));
    return block->flags & HEAP_WAS_LISTED ||
           (block->origin && cell->value.symbol == block->symbol && is_output(path, cell));
}

void heap_holders_report(Path *path)
{
    vector_each (const Cell, cell, &path->cells) {
        const Attribute *block =
            links_is_intact(cell) ? attribute_find(path, &heap_domain, path_object(path, cell->value)) : NULL;
        Holding holding;
        if (is_left_dangling(path, cell, block) && links_find_root(path, cell, &holding) && !holding.outer)
            attribute_report_holding(path, HEAP_LEFT_DANGLING, block,
                                     path->leave ? path->leave : path_trace(path, TRACE_RESULT, NULL),
                                     &holding);
    }
}
