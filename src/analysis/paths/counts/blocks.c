// Blocks that have captured the object, and callbacks that are given it. Their bodies are not walked: one
// that counts it ends the tracking.
#include "analysis/paths/counts/counts.h"

static const Routine *body_of(const Walk *walk, Value block)
{
    const Facts *facts = walk->paths->facts;
    CellSet cells = state_cells_in(&walk->state, block.base);
    each_cell (index, cells) {
        const Term *term = terms_at(&walk->terms, walk->state.cells[index].value.base);
        const Indices *bodies =
            term->kind == TERM_GLOBAL ? &facts->program.entities.items[term->id].routines : NULL;
        if (bodies && bodies->count &&
            facts_routine(facts, bodies->items[0])->function->head.kind == FUNCTION_BLOCK)
            return facts_routine(facts, bodies->items[0]);
    }
    return NULL;
}

static void lend(Walk *walk, const Routine *body, ValueId load)
{
    IndexList users = program_users(body, load);
    Deed use = {.kind = DEED_USE,
                .point = {facts_id(walk->paths->facts, body), users.count ? users.items[0] : load}};
    walk->state.tally.flags |= TALLY_LENT;
    deeds_add(walk, &walk->state, DEED_LEND, 0);
    ((Deed *)walk->state.tally.deeds)->inner = arena_copy(walk->paths->arena, &use, 1, sizeof use);
}

static bool give_capture(Walk *walk, const Routine *body, Cell capture, bool is_later)
{
    Indices loads = origins_captured(walk->arena, body, capture.address.offset);
    uint32_t flows = 0;
    vector_each (const ValueId, load, &loads)
        flows |= origins_flows(walk->paths->facts, body, *load);
    uint32_t telling =
        FLOWS_COUNTED | (capture.is_strong_capture ? 0 : FLOW_STORED | FLOW_PASSED | FLOW_UNKNOWN);
    // A block inside it may do the same.
    bool has_inner_block = false;
    vector_each (const Slot, slot, &body->function->slots)
        has_inner_block |= slot->kind == SLOT_BLOCK;
    if (flows & telling || (has_inner_block && !capture.is_strong_capture))
        return deeds_lose_track(walk);
    if (!deeds_use(walk, capture.value, 0))
        return false;
    if (capture.is_strong_capture)
        walk->state.tally.flags |= capture.value.offset ? TALLY_PARTS_KEPT : TALLY_SHARED;
    else if (is_later && loads.count)
        lend(walk, body, loads.items[0]);
    return true;
}

// Without ARC, a __block variable retains nothing. A body that only calls can do no more than use its object.
static bool give_variable(Walk *walk, const Routine *body, bool is_later)
{
    ValueId first_use = NONE;
    for (ValueId value = body->function->instructions.count; value-- > 0;) {
        const Instruction *instruction = function_at(body->function, value);
        if (instruction->op == OP_STORE ||
            (instruction->op == OP_LOAD &&
             origins_flows(walk->paths->facts, body, value) & ~(uint32_t)FLOW_USED))
            return deeds_lose_track(walk);
        first_use =
            instruction->op == OP_LOAD && origins_flows(walk->paths->facts, body, value) ? value : first_use;
    }
    if (is_later && first_use != NONE && !body->unit->uses_arc)
        lend(walk, body, first_use);
    return !body->unit->uses_arc || deeds_lose_track(walk);
}

static bool give_cell(Walk *walk, const Routine *body, Value block, Cell cell, bool is_later)
{
    Owners *owners = walk->paths->owners;
    if (cell.address.base == block.base)
        return give_capture(walk, body, cell, is_later);
    if (terms_at(&walk->terms, cell.address.base)->flags & TERM_IS_MOVABLE)
        return give_variable(walk, body, is_later);
    bool is_untouched = cell.keep || (owners_field(owners, cell.key)->variable &&
                                      !owners_touch(owners, cell.key, facts_id(owners->facts, body)));
    return is_untouched || deeds_lose_track(walk);
}

bool blocks_give(Walk *walk, Value block, bool is_later)
{
    const Routine *body = body_of(walk, block);
    CellSet cells = state_cells_from(&walk->state, block);
    each_cell (index, cells)
        if (walk->state.cells[index].value.base == TERM_ID_OBJECT &&
            !(body ? give_cell(walk, body, block, walk->state.cells[index], is_later)
                   : deeds_lose_track(walk)))
            return false;
    return true;
}

bool blocks_give_context(Walk *walk, uint32_t operand)
{
    const Facts *facts = walk->paths->facts;
    IndexList operands = function_operands(walk->function, walk->at);
    RoutineId callback = NONE;
    for (uint32_t index = 1; index < operands.count && callback == NONE; index++)
        callback = origins_body(facts, walk->routine, operands.items[index]);
    const Routine *body = callback == NONE ? NULL : facts_routine(facts, callback);
    // A call that has a result may fail, and then runs nothing.
    if (!body || body->function->inputs.count != 1 ||
        function_at(walk->function, walk->at)->type != TYPE_VOID)
        return deeds_lose_track(walk);
    uint32_t flows = counts_input_flows(walk->paths, callback, 0) & ~(uint32_t)FLOW_USED;
    if (flows == FLOW_GIVEN_UP)
        return deeds_give_up(walk, DEED_HAND_OVER, operand, false);
    if (!flows && program_users(body, body->function->inputs.items[0].value).count)
        lend(walk, body, body->function->inputs.items[0].value);
    return !flows || deeds_lose_track(walk);
}
