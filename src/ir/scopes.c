// Clang leaves out lifetime markers for compound literals, variable-length arrays and any variable near a
// label. Source positions work for all of them: a block ends before the first instruction written outside it.
#include "ir/passes.h"

typedef struct {
    Draft *draft;
    const Unit *unit;
    uint32_t home; // the file in which the function starts
    ValueId slot;
    Span scope;
    ValueId *entered_for; // by block: the last slot whose search began at its top
    Indices pending;      // blocks that control enters from inside the scope
} Search;

static bool is_outside(const Search *search, ValueId value)
{
    SpanId id = function_at(&search->draft->function, value)->span;
    const Span *span = &search->unit->spans.items[id];
    const Span *scope = &search->scope;
    // A block may include another file. But one that `#line` puts in a grammar ends where the parser goes on.
    if (!id || span->file != scope->file)
        return id && span->file == search->home;
    uint64_t place = map_pair(span->line, span->column);
    return place < map_pair(scope->line, scope->column) ||
           place >= map_pair(scope->end_line, scope->end_column);
}

static void insert_end(Search *search, BlockId block, uint32_t index)
{
    Draft *draft = search->draft;
    Indices *body = &draft->blocks.items[block].body;
    if (index > 0 && function_at(&draft->function, body->items[index - 1])->op == OP_SCOPE_END &&
        function_operand(&draft->function, body->items[index - 1], 0) == search->slot)
        return;
    ValueId end = draft_make(draft, (Instruction){.op = OP_SCOPE_END}, &search->slot, 1);
    vector_push(draft->arena, body, end);
    for (uint32_t at = body->count - 1; at > index; at--)
        body->items[at] = body->items[at - 1];
    body->items[index] = end;
}

// Follows a block from the instruction at `index` until it leaves the scope.
static void follow(Search *search, BlockId id, uint32_t index)
{
    const DraftBlock *block = &search->draft->blocks.items[id];
    for (; index < block->body.count; index++) {
        if (is_outside(search, block->body.items[index])) {
            insert_end(search, id, index);
            return;
        }
    }
    vector_each (const BlockId, successor, &block->successors) {
        if (search->entered_for[*successor] != search->slot)
            vector_push(search->draft->arena, &search->pending, *successor);
        search->entered_for[*successor] = search->slot;
    }
}

static uint32_t first_use(const Search *search, BlockId id)
{
    const Indices *body = &search->draft->blocks.items[id].body;
    for (uint32_t index = 0; index < body->count; index++) {
        IndexList operands = function_operands(&search->draft->function, body->items[index]);
        vector_each (const ValueId, operand, &operands)
            if (*operand == search->slot)
                return index;
    }
    return body->count;
}

// Returns, by slot, the blocks that use it.
static Indices *find_using_blocks(const Draft *draft)
{
    const IrFunction *function = &draft->function;
    Indices *blocks = arena_array(draft->arena, Indices, function->slots.count);
    for (BlockId id = 0; id < draft->blocks.count; id++) {
        vector_each (const ValueId, value, &draft->blocks.items[id].body) {
            IndexList operands = function_operands(function, *value);
            vector_each (const ValueId, operand, &operands) {
                const Instruction *used = function_at(function, *operand);
                if (used->op != OP_SLOT)
                    continue;
                if (!blocks[used->number].count || vector_last(&blocks[used->number]) != id)
                    vector_push(draft->arena, &blocks[used->number], id);
            }
        }
    }
    return blocks;
}

void passes_mark_scope_ends(Draft *draft, const Unit *unit)
{
    Search search = {.draft = draft,
                     .unit = unit,
                     .home = unit->spans.items[unit->symbols.items[draft->function.head.symbol].span].file,
                     .entered_for = vector_of_none(draft->arena, draft->blocks.count)};
    const Indices *using_blocks = find_using_blocks(draft);
    vector_each (ValueId, value, &draft->preamble) {
        if (function_at(&draft->function, *value)->op != OP_SLOT)
            continue;
        int64_t slot = function_at(&draft->function, *value)->number;
        search.slot = *value;
        search.scope = unit->spans.items[draft->function.slots.items[slot].scope];
        if (!search.scope.end_line)
            continue;
        vector_each (const BlockId, block, &using_blocks[slot])
            follow(&search, *block, first_use(&search, *block) + 1);
        while (search.pending.count)
            follow(&search, vector_pop(&search.pending), 0);
    }
}
