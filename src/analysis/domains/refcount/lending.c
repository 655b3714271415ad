#include "analysis/domains/refcount/lending.h"

#include "analysis/facts/origins.h"

static const Function *body_of(const Path *path, SymId block)
{
    const Facts *facts = counts_facts(path);
    vector_each (const Cell, cell, &path->cells) {
        const SymExpr *value = path_symbol(path, cell->value.symbol);
        const Indices *bodies = cell->object == block && value->kind == SYM_GLOBAL
                                    ? &facts->program.entities.items[value->id].functions
                                    : NULL;
        if (bodies && bodies->count &&
            facts_function(facts, bodies->items[0])->ir->head.kind == FUNCTION_BLOCK)
            return questions_body(path, bodies->items[0]);
    }
    return NULL;
}

static void lend(Path *path, Attribute *object, const Function *body, ValueId value)
{
    IndexList users = program_users(body, value);
    Trace use = {body, users.count ? users.items[0] : value, .operand = TRACE_RESULT};
    object->flags = (object->flags | IS_LENT) & ~(uint32_t)AWAITS_EFFECT;
    counts_add_event(path, object, REF_LEND, TRACE_RESULT)->inner = path_keep_trace(path->explorer, &use);
}

static void give_capture(Path *path, Attribute *object, const Function *body, const Cell *capture,
                         bool is_later)
{
    bool is_strong = capture->link && trace_instruction(capture->link->trace)->flags & IS_STRONG_CAPTURE;
    Indices loads = origins_captured(path->explorer->arena, body, capture->address.offset);
    uint32_t flows = 0;
    vector_each (const ValueId, load, &loads)
        flows |= origins_flows(counts_facts(path), body, *load);
    // A block inside it may do anything.
    flows |= function_makes_block(body->ir) ? FLOW_UNKNOWN : 0;
    if (flows & (FLOWS_COUNTED |
                 (is_strong || (is_later && (!counts_is_in(capture, object) ||
                                             object->counts[COUNT_OWNERSHIP] == OWNERSHIP_AUTORELEASED))
                      ? 0
                      : FLOW_STORED | FLOW_PASSED | FLOW_UNKNOWN)))
        counts_lose(object);
    counts_use(path, object, capture->value, TRACE_RESULT);
    if (is_strong)
        object->flags |= counts_is_in(capture, object) ? IS_SHARED : HAS_PARTS_KEPT;
    else if (is_later && loads.count)
        lend(path, object, body, loads.items[0]);
}

// Without ARC, a __block variable retains nothing. A body that only calls can do no more than use its object.
static void give_variable(Path *path, Attribute *object, const Function *body, bool is_later)
{
    ValueId first_use = NONE;
    for (ValueId value = body->ir->instructions.count; value-- > 0;) {
        const Instruction *access = function_at(body->ir, value);
        if (access->op < OP_LOAD || access->op > OP_STORE || access->type != TYPE_POINTER ||
            function_at(body->ir, function_base(body->ir, function_operand(body->ir, value, 0)))->op ==
                OP_SLOT)
            continue;
        Op op = (Op)access->op;
        uint32_t flows = op == OP_LOAD ? origins_flows(counts_facts(path), body, value) : 0;
        if (op == OP_STORE || flows & ~(uint32_t)FLOW_USED || body->unit->uses_arc)
            counts_lose(object);
        first_use = flows ? value : first_use;
    }
    if (is_later && first_use != NONE)
        lend(path, object, body, first_use);
}

// For what a captured pointer points at. An instance variable that the body leaves alone is safe.
static void give_holder(Path *path, SymId holder, const Function *body, bool is_later)
{
    const Slot *slot = links_slot(path, holder);
    vector_each (const Cell, cell, &path->cells) {
        Attribute *object = cell->object == holder ? counts_of(path, cell->value) : NULL;
        if (object && slot && slot->kind == SLOT_BLOCK_VARIABLE)
            give_variable(path, object, body, is_later);
        else if (object && (!questions_is_instance_variable(path, cell->key) ||
                            questions_is_used_by(path, cell->key, body)))
            counts_lose(object);
    }
}

void lending_give_block(Path *path, SVal block, bool is_later)
{
    const Function *body = sval_is_symbolic(block) ? body_of(path, block.symbol) : NULL;
    for (uint32_t index = 0; body && index < path->cells.count; index++) {
        const Cell *capture = &path->cells.items[index];
        if (capture->object != block.symbol || !sval_is_symbolic(capture->value))
            continue;
        if (counts_of(path, capture->value))
            give_capture(path, counts_of(path, capture->value), body, capture, is_later);
        give_holder(path, path_object(path, capture->value), body, is_later);
    }
}

void lending_give_context(Path *path, Attribute *object, uint32_t operand)
{
    const Facts *facts = counts_facts(path);
    IndexList operands = function_operands(path->explorer->ir, path->at);
    FunctionId callback = NONE;
    for (uint32_t index = 1; index < operands.count && callback == NONE; index++)
        callback = origins_body(facts, path->explorer->function, operands.items[index]);
    const Function *body = callback == NONE ? NULL : questions_body(path, callback);
    // A call that has a result may fail, and then runs nothing.
    bool is_known = body && body->ir->inputs.count == 1 && path_instruction(path)->type == TYPE_VOID;
    ValueId context = is_known ? body->ir->inputs.items[0].value : NONE;
    uint32_t flows = is_known ? origins_flows(facts, body, context) & ~(uint32_t)FLOW_USED : FLOW_UNKNOWN;
    if (flows == FLOW_GIVEN_UP)
        counts_give_up(path, object, REF_HAND_OVER, operand, false);
    else if (flows)
        counts_lose(object);
    else if (program_users(body, context).count)
        lend(path, object, body, context);
}
