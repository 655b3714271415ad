#include "analysis/facts/takers.h"

#include "analysis/limits.h"

#include <string.h>

#include <limits.h>

static const Taking COPIED = {UINT64_MAX, .taken_on_failure = UINT64_MAX};

// The uses of the address of one struct.
typedef struct {
    const Facts *facts;
    const Function *function;
    ValueId input;
    bool is_written; // the function may write through it
    Taking found;
} Survey;

static Words shifted(Words words, int64_t offset)
{
    uint32_t distance = (uint32_t)((uint64_t)offset / sizeof(Words) % 64);
    return distance ? words << distance | words >> (64 - distance) : words;
}

uint32_t takers_ways_in_callees(const Facts *facts, const Callee *callee, uint32_t operand)
{
    uint32_t ways = callee->is_complete ? 0 : WAY_UNSEEN;
    vector_each (const FunctionId, body, &callee->functions)
        ways |= operand - 1 < facts_input_count(facts, *body)
                    ? facts_summary_of(facts, *body)->inputs[operand - 1].at_depth[0].ways
                    : WAY_STORED;
    return ways;
}

static const Argument *argument_at(const Function *function, ValueId call, uint32_t operand)
{
    return unit_argument(function->unit, function_at(function->ir, call), operand);
}

static ParameterSet given_back_by(const Model *model)
{
    return model->frees | model->closes | model->releases;
}

static bool has_result(const Function *function, ValueId call)
{
    return program_users(function, call).count && !function->callees[call]->returns_null;
}

bool takers_may_be_disposal(const Function *function, ValueId call)
{
    return function_at(function->ir, call)->operand_count == 2 && !has_result(function, call);
}

bool takers_may_take(const Facts *facts, const Function *function, ValueId call, uint32_t operand,
                     bool is_member)
{
    const Callee *callee = function->callees[call];
    const Argument *argument = argument_at(function, call, operand);
    if (callee->model) {
        ParameterSet taken = given_back_by(callee->model) | model_consumed(callee->model);
        vector_each (const Keep, keep, &callee->model->keeps)
            taken |= (ParameterSet)1 << keep->parameter;
        return model_has(taken, argument->number);
    }
    if (argument->flags & (ARGUMENT_STRING | ARGUMENT_VALUE))
        return false;
    uint32_t flags = program_parameter(function, call, operand)->flags;
    uint32_t ways = takers_ways_in_callees(facts, callee, operand);
    // A function of the project's whose file is not in view may do anything, whatever it declares.
    SpanId span = program_parameter(function, call, operand)->span;
    if (program_callee_name(function, call) && !callee->functions.count &&
        !(span && unit_is_system(function->unit, span)))
        return true;
    if (flags & DECLARED_CONST_POINTEE && !(flags & DECLARED_VOID_POINTEE && ways & WAY_UNSEEN))
        return ways & (is_member ? WAY_FREED : WAY_FREED | WAY_STORED);
    // A callback only borrows a member, unless it may be the hook by which a destructor frees.
    bool lends_to_callbacks = is_member && callee->is_complete && !takers_may_be_disposal(function, call);
    return ways & WAYS_ESCAPED & ~(uint32_t)(lends_to_callbacks ? WAY_RETURNED | WAY_INDIRECT : WAY_RETURNED);
}

bool takers_may_return(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Callee *callee = function->callees[call];
    const Declared *result = &program_called(function, call)->result;
    uint32_t record = program_parameter(function, call, operand)->record;
    return function_at(function->ir, call)->type == TYPE_POINTER && program_users(function, call).count &&
           (callee->model ? callee->model->result_places.count
                          : takers_ways_in_callees(facts, callee, operand) & (WAY_RETURNED | WAY_UNSEEN)) &&
           (!record || !(result->flags & DECLARED_CONST_POINTEE) || result->record == record);
}

// A deallocator may also be given a context or a size, as in `pool_free(pool, block)`. A narrower number may
// be a flag that says whether to free.
static bool is_like_free(const Function *function, ValueId call, uint32_t operand)
{
    const IrFunction *ir = function->ir;
    if (function_at(ir, call)->operand_count != 3 || has_result(function, call) ||
        !(program_parameter(function, call, operand)->flags & DECLARED_VOID_POINTEE))
        return false;
    const Instruction *other = function_at(ir, function_operand(ir, call, 3 - operand));
    return other->type == TYPE_POINTER || other->bits == CHAR_BIT * function->unit->pointer_size;
}

bool takers_is_release(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Callee *callee = function->callees[call];
    if (callee->model)
        return model_has(given_back_by(callee->model), argument_at(function, call, operand)->number) &&
               callee->model->allocates.at.kind == PLACE_NONE;
    uint32_t ways = takers_ways_in_callees(facts, callee, operand);
    return ways & WAY_FREED && (takers_may_be_disposal(function, call) ||
                                (is_like_free(function, call, operand) && !(ways & WAY_STORED)));
}

bool takers_releases(const Facts *facts, const Function *function, ValueId call, ValueId pointer)
{
    IndexList operands = function_operands(function->ir, call);
    for (uint32_t operand = 1; function->callees[call] && operand < operands.count; operand++)
        if (operands.items[operand] == pointer && takers_is_release(facts, function, call, operand))
            return true;
    return false;
}

// Code out of view is taken to dispose of a struct that it gets alone, or as a `void *`.
static bool may_dispose(const Function *function, ValueId call, uint32_t operand)
{
    uint32_t flags = program_parameter(function, call, operand)->flags;
    return !(flags & DECLARED_CONST_POINTEE) &&
           (flags & DECLARED_VOID_POINTEE || function_at(function->ir, call)->operand_count == 2 ||
            (program_callee_name(function, call) && !function->callees[call]->functions.count));
}

static Taking taking_by_model(const Facts *facts, const Function *function, ValueId call, uint32_t operand,
                              int64_t offset)
{
    const Model *model = function->callees[call]->model;
    uint32_t parameter = argument_at(function, call, operand)->number;
    Words first = takers_word_at(offset);
    if (model_has(model->tears_down, parameter))
        return (Taking){first, first, .freed = first};
    if (model->copies.size && model->copies.from == parameter)
        return COPIED;
    return (Taking){.is_exposed =
                        model->calls.count || takers_may_take(facts, function, call, operand, false)};
}

Taking takers_of_call(const Facts *facts, const Function *function, ValueId call, uint32_t operand,
                      int64_t offset)
{
    const Callee *callee = function->callees[call];
    if (callee->model)
        return taking_by_model(facts, function, call, operand, offset);
    uint32_t pointee =
        program_parameter(function, call, operand)->flags & (DECLARED_VOID_POINTEE | DECLARED_CONST_POINTEE);
    Taking taking = {.is_registered = pointee == DECLARED_VOID_POINTEE &&
                                      takers_ways_in_callees(facts, callee, operand) & WAY_STORED,
                     .is_exposed = !callee->is_complete && may_dispose(function, call, operand)};
    vector_each (const FunctionId, body, &callee->functions) {
        Taking own = operand - 1 < facts_input_count(facts, *body)
                         ? facts_summary_of(facts, *body)->inputs[operand - 1].taking
                         : (Taking){.is_exposed = true};
        taking.taken |= shifted(own.taken, offset);
        taking.taken_on_failure |= shifted(own.taken_on_failure, offset);
        taking.is_registered |= own.is_registered;
        taking.is_exposed |= own.is_exposed;
        taking.freed |= shifted(own.freed, offset);
    }
    return taking;
}

static bool only_fails(const IrFunction *ir, BlockId from, BlockId block, uint32_t *blocks_left)
{
    ValueId end = function_terminator(ir, block);
    if (!*blocks_left)
        return false;
    --*blocks_left;
    if (function_at(ir, end)->op == OP_RETURN) {
        ValueId result = function_at(ir, end)->operand_count ? function_operand(ir, end, 0) : end;
        if (from != NONE && function_at(ir, result)->op == OP_PHI && function_at(ir, result)->block == block)
            result = function_operand(ir, result, function_predecessor_index(ir, block, from));
        return function_at(ir, result)->op == OP_CONSTANT && function_at(ir, result)->number < 0;
    }
    IndexList successors = function_successors(ir, block);
    vector_each (const BlockId, next, &successors)
        if (!only_fails(ir, block, *next, blocks_left))
            return false;
    return true;
}

bool takers_only_fails_from(const IrFunction *ir, BlockId block)
{
    return only_fails(ir, NONE, block, &(uint32_t){MOST_BLOCKS_TO_FAILURE});
}

static void note(Survey *survey, ValueId at, Taking taking)
{
    const IrFunction *ir = survey->function->ir;
    survey->found.taken_on_failure |= taking.taken_on_failure;
    survey->found.is_registered |= taking.is_registered;
    survey->found.is_exposed |= taking.is_exposed;
    if (!taking.taken || takers_only_fails_from(ir, function_at(ir, at)->block))
        return;
    survey->found.taken |= taking.taken;
    survey->found.freed |= taking.freed;
}

static bool is_stored_to(const Function *function, FieldKey field)
{
    vector_each (const Instruction, instruction, &function->ir->instructions)
        if (instruction->op == OP_STORE && instruction->field == field)
            return true;
    return false;
}

static bool takes_by_call(const Survey *survey, ValueId call, ValueId pointer, FieldKey field, bool *frees)
{
    const Facts *facts = survey->facts;
    const Function *function = survey->function;
    IndexList operands = function_operands(function->ir, call);
    bool is_resized = function_at(function->ir, call)->type == TYPE_POINTER && has_result(function, call) &&
                      is_stored_to(function, field);
    for (uint32_t operand = 1; !is_resized && operand < operands.count; operand++) {
        if (operands.items[operand] != pointer || !takers_may_take(facts, function, call, operand, true))
            continue;
        *frees = takers_is_release(facts, function, call, operand);
        return true;
    }
    return false;
}

// As in `drop(&node)`.
static bool is_freed_by_address(const Survey *survey, ValueId variable)
{
    IndexList users = program_users(survey->function, variable);
    vector_each (const ValueId, user, &users)
        if (function_at(survey->function->ir, *user)->op == OP_CALL &&
            takers_may_be_disposal(survey->function, *user) &&
            takers_of_call(survey->facts, survey->function, *user, 1, 0).freed & takers_word_at(0))
            return true;
    return false;
}

// Follows a pointer that has been read from a member. A getter only lends it.
static void follow_member(Survey *survey, ValueId pointer, FieldKey field, Words word, uint32_t distance)
{
    const IrFunction *ir = survey->function->ir;
    IndexList users = program_users(survey->function, pointer);
    vector_each (const ValueId, user, &users) {
        Op op = (Op)function_at(ir, *user)->op;
        bool frees = false;
        bool is_taken = op == OP_RETURN && survey->is_written;
        if (op == OP_STORE && function_operand(ir, *user, 1) == pointer) {
            ValueId holder = function_base(ir, function_operand(ir, *user, 0));
            frees = holder == function_operand(ir, *user, 0) && function_at(ir, holder)->op == OP_SLOT &&
                    is_freed_by_address(survey, holder);
            is_taken = frees || (function_at(ir, holder)->op != OP_SLOT && holder != survey->input);
        } else if (function_is_call(ir, *user)) {
            is_taken = takes_by_call(survey, *user, pointer, field, &frees);
        } else if ((op == OP_PHI || op == OP_SELECT || op == OP_CAST) && distance < FARTHEST_NULL) {
            follow_member(survey, *user, field, word, distance + 1);
        }
        if (is_taken)
            note(survey, *user, (Taking){word, word, .freed = frees ? word : 0});
    }
}

// A callee is hoped not to dispose of a struct through a pointer that it makes of its parameter.
static void note_exposure(Survey *survey, ValueId user)
{
    const IrFunction *ir = survey->function->ir;
    bool is_kept = function_at(ir, user)->op == OP_STORE &&
                   function_at(ir, function_base(ir, function_operand(ir, user, 0)))->op != OP_SLOT;
    if (function_at(ir, survey->input)->op != OP_PARAMETER)
        note(survey, user, (Taking){.is_registered = is_kept, .is_exposed = true});
}

static void follow_address(Survey *survey, ValueId address, int64_t offset, uint32_t distance)
{
    const Function *function = survey->function;
    IndexList users = program_users(function, address);
    vector_each (const ValueId, id, &users) {
        const Instruction *user = function_at(function->ir, *id);
        IndexList operands = function_operands(function->ir, *id);
        if (user->op == OP_OFFSET)
            follow_address(survey, *id, wrapping_add(offset, user->number), distance);
        else if ((user->op == OP_PHI || user->op == OP_SELECT) && distance < FARTHEST_NULL)
            follow_address(survey, *id, offset, distance + 1);
        else if (user->op == OP_LOAD && user->type == TYPE_POINTER)
            follow_member(survey, *id, user->field, takers_word_at(offset), 0);
        else if (user->op == OP_RETURN || user->op == OP_CAST ||
                 (user->op == OP_STORE && operands.items[1] == address))
            note_exposure(survey, *id);
        else if (user->op == OP_INDEX && operands.items[0] == address &&
                 function_at(function->ir, address)->op == OP_OFFSET)
            follow_address(survey, *id, offset, distance);
        else if (user->op == OP_INDEX || (user->op == OP_COPY && operands.items[1] == address))
            note(survey, *id, COPIED);
        for (uint32_t operand = 1; function->callees[*id] && operand < operands.count; operand++)
            if (operands.items[operand] == address)
                note(survey, *id, takers_of_call(survey->facts, function, *id, operand, offset));
    }
}

Taking takers_of_struct(const Facts *facts, const Function *function, ValueId address)
{
    Survey survey = {facts, function, address, .is_written = true};
    follow_address(&survey, address, 0, 0);
    return survey.found;
}

bool takers_take_member(const Facts *facts, const Function *function, ValueId load)
{
    Survey survey = {facts, function, .input = NONE};
    follow_member(&survey, load, function_at(function->ir, load)->field, takers_word_at(0), 0);
    return survey.found.taken_on_failure;
}

bool takers_update(const Facts *facts, const Function *function, Summary *summary)
{
    bool has_changed = false;
    for (uint32_t index = 0; index < function->ir->inputs.count; index++) {
        InputSummary *known = &summary->inputs[index];
        Survey survey = {facts, function, function->ir->inputs.items[index].value,
                         known->at_depth[0].ways & WAY_WRITTEN, known->taking};
        if (function_at(function->ir, survey.input)->type == TYPE_POINTER)
            follow_address(&survey, survey.input, 0, 0);
        has_changed |= memcmp(&survey.found, &known->taking, sizeof(Taking)) != 0;
        known->taking = survey.found;
    }
    return has_changed;
}
