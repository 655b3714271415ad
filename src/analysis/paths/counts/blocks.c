// Blocks that have captured the object. Their bodies are not walked: one that counts it ends the tracking.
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

bool blocks_give(Walk *walk, Value block, bool is_later)
{
    const Routine *body = body_of(walk, block);
    CellSet cells = state_cells_from(&walk->state, block);
    each_cell (index, cells) {
        Cell cell = walk->state.cells[index];
        if (cell.value.base != TERM_ID_OBJECT)
            continue;
        bool is_untouched =
            body &&
            (cell.keep || (owners_field(walk->paths->owners, cell.key)->variable &&
                           !owners_touch(walk->paths->owners, cell.key, facts_id(walk->paths->facts, body))));
        if (!is_untouched &&
            !(body && cell.address.base == block.base ? give_capture(walk, body, cell, is_later)
                                                      : deeds_lose_track(walk)))
            return false;
    }
    return true;
}
