#include "ir/passes.h"

static bool has_effect(Op op)
{
    switch (op) {
    case OP_CONSTANT:
    case OP_UNDEFINED:
    case OP_SYMBOL:
    case OP_SLOT:
    case OP_OFFSET:
    case OP_INDEX:
    case OP_CAST:
    case OP_ARITHMETIC:
    case OP_DISTANCE:
    case OP_COMPARE:
    case OP_SELECT:
    case OP_PHI:
    case OP_OPAQUE:
    case OP_RESULT:
        return false;
    case OP_PARAMETER:
    case OP_LOAD: // even unused, it shows that its address is valid
    case OP_STORE:
    case OP_COPY:
    case OP_FILL:
    case OP_CALL:
    case OP_SEND:
    case OP_HIDDEN_USE:
    case OP_SCOPE_END:
    case OP_LEAVE:
    case OP_JUMP:
    case OP_BRANCH:
    case OP_SWITCH:
    case OP_CATCH:
    case OP_RETURN:
    case OP_THROW:
    case OP_UNREACHABLE:
        break;
    }
    return true;
}

static void collect_effects(Draft *draft, const Indices *values, Indices *pending)
{
    vector_each (const ValueId, value, values)
        if (has_effect((Op)function_at(&draft->function, *value)->op))
            vector_push(draft->arena, pending, *value);
}

static bool *find_live_values(Draft *draft)
{
    bool *is_live = arena_array(draft->arena, bool, draft->function.instructions.count);
    Indices pending = {0};
    collect_effects(draft, &draft->preamble, &pending);
    vector_each (DraftBlock, block, &draft->blocks)
        collect_effects(draft, &block->body, &pending);
    while (pending.count) {
        ValueId value = vector_pop(&pending);
        if (is_live[value])
            continue;
        is_live[value] = true;
        IndexList operands = function_operands(&draft->function, value);
        vector_each (const ValueId, operand, &operands)
            vector_push(draft->arena, &pending, *operand);
    }
    return is_live;
}

static void keep_live(Indices *values, const bool *is_live)
{
    uint32_t kept = 0;
    vector_each (ValueId, value, values)
        if (is_live[*value])
            values->items[kept++] = *value;
    values->count = kept;
}

void passes_remove_dead_values(Draft *draft)
{
    const bool *is_live = find_live_values(draft);
    keep_live(&draft->preamble, is_live);
    vector_each (DraftBlock, block, &draft->blocks) {
        keep_live(&block->phis, is_live);
        keep_live(&block->body, is_live);
    }
}
