#include "analysis/facts/givers.h"

#include "analysis/limits.h"

typedef struct {
    const Facts *facts;
    uint8_t *gifts;
} Givers;

// A set of Gifts. GIFT_NONE stands for a pointer from anywhere else.
typedef uint32_t Sources;

bool givers_give(const uint8_t *gifts, const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    const Callee *callee = function_at(ir, value)->op == OP_CALL ? function->callees[value] : NULL;
    const Model *model = callee ? callee->model : NULL;
    if (model)
        return model->allocates.at.kind == PLACE_RESULT && model->allocates.without.kind == PLACE_NONE &&
               !model->allocates.is_resource && !model->frees;
    if (!callee || !callee->is_complete || callee->functions.count != 1)
        return false;
    Gift gift = (Gift)gifts[callee->functions.items[0]];
    return gift == GIFT_NEW || (gift == GIFT_DETACHED && function_at(ir, value)->operand_count > 1 &&
                                function_at(ir, function_operand(ir, value, 1))->op == OP_SLOT);
}

// To free it is what a function does when it fails.
static bool is_kept(const Facts *facts, const Function *function, ValueId pointer)
{
    IndexList users = program_users(function, pointer);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(function->ir, *user);
        Op op = (Op)function_at(function->ir, *user)->op;
        if ((op == OP_STORE && operands.items[1] == pointer) || op == OP_CAST ||
            ((op == OP_OFFSET || op == OP_INDEX) && is_kept(facts, function, *user)))
            return true;
        for (uint32_t operand = 1; function->callees[*user] && operand < operands.count; operand++)
            if (operands.items[operand] == pointer && !takers_is_release(facts, function, *user, operand) &&
                (takers_may_take(facts, function, *user, operand, false) ||
                 (takers_may_return(facts, function, *user, operand) && is_kept(facts, function, *user))))
                return true;
    }
    return false;
}

// Whether any function frees some members of a type of struct.
static bool has_destructor(const Facts *facts, uint32_t record, Words members)
{
    vector_each (const Function, function, &facts->program.functions)
        if (function->ir->inputs.count && program_input(function, 0)->record == record &&
            takers_of_input(facts, function, 0)->freed & members)
            return true;
    return false;
}

static bool is_detached(const Givers *givers, const Function *function, ValueId load)
{
    const IrFunction *ir = function->ir;
    int64_t offset = 0;
    ValueId holder = function_strip_offsets(ir, function_operand(ir, load, 0), &offset);
    if (!ir->inputs.count || holder != ir->inputs.items[0].value || !function_at(ir, load)->field)
        return false;
    const Declared *result = &program_own_signature(function)->result;
    return !result->record && !(result->flags & (DECLARED_CONST_POINTEE | DECLARED_VOID_POINTEE)) &&
           takers_of_input(givers->facts, function, 0)->taken & takers_word_at(offset) &&
           has_destructor(givers->facts, program_input(function, 0)->record, takers_word_at(offset));
}

static Sources sources_of(const Givers *givers, const Function *function, ValueId value, uint32_t distance)
{
    const Instruction *source = function_at(function->ir, value);
    if (function_is_constant(function->ir, value, 0))
        return 0;
    if (distance > FARTHEST_NULL || is_kept(givers->facts, function, value))
        return 1U << GIFT_NONE;
    if (source->op == OP_LOAD)
        return 1U << (is_detached(givers, function, value) ? GIFT_DETACHED : GIFT_NONE);
    if (source->op != OP_PHI && source->op != OP_SELECT)
        return 1U << (givers_give(givers->gifts, function, value) ? GIFT_NEW : GIFT_NONE);
    Sources sources = 0;
    for (uint32_t index = source->op == OP_SELECT;
         index < source->operand_count && !(sources & 1U << GIFT_NONE); index++)
        sources |= sources_of(givers, function, function_operand(function->ir, value, index), distance + 1);
    return sources;
}

static bool update(void *context, const Function *function)
{
    Givers *givers = context;
    const IrFunction *ir = function->ir;
    uint8_t *gift = &givers->gifts[facts_id(givers->facts, function)];
    if (*gift || program_own_signature(function)->result.kind != DECLARED_POINTER)
        return false;
    Sources sources = 0;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op == OP_RETURN && function_at(ir, end)->operand_count)
            sources |= sources_of(givers, function, function_operand(ir, end, 0), 0);
    }
    *gift = sources == 1U << GIFT_NEW ? GIFT_NEW : sources == 1U << GIFT_DETACHED ? GIFT_DETACHED : GIFT_NONE;
    return *gift;
}

uint8_t *givers_find(Arena *arena, const Facts *facts)
{
    Givers givers = {facts, arena_array(arena, uint8_t, facts->program.functions.count)};
    sccs_solve(&facts->sccs, &facts->program, update, &givers);
    return givers.gifts;
}
