#include "checks/methods/aliases.h"

#include "analysis/facts/origins.h"
#include "analysis/program/callees.h"

static bool returns_copy(const Model *model)
{
    return model->keeps.count == 1 && model->keeps.items[0].manner == KEEP_COPY &&
           model->keeps.items[0].in.kind == PLACE_RESULT && model->ownership == OWNERSHIP_OWNED &&
           model->result == RESULT_UNRELATED;
}

ValueId aliases_operand(const Function *function, ValueId value)
{
    const Model *model = program_model_at(function, value);
    if (function_at(function->ir, value)->op == OP_CAST &&
        function_at(function->ir, value)->type == TYPE_POINTER)
        return function_operand(function->ir, value, 0);
    if (model && model_returns_argument(model))
        return program_argument(function, value, model->result_places.items[0].parameter);
    return model && returns_copy(model) ? program_argument(function, value, model->keeps.items[0].parameter)
                                        : NONE;
}

ValueId aliases_source(const Function *function, ValueId value)
{
    for (ValueId inner = value; inner != NONE; inner = aliases_operand(function, value))
        value = inner;
    return value;
}

ValueId aliases_capturing_block(const Function *function, ValueId store)
{
    const IrFunction *ir = function->ir;
    ValueId base = function_base(ir, function_operand(ir, store, 0));
    const Instruction *slot = function_at(ir, base);
    return slot->op == OP_SLOT && ir->slots.items[slot->number].kind == SLOT_BLOCK ? base : NONE;
}

CaptureLoads aliases_captured(Arena *arena, const Program *program, const Function *function, ValueId store)
{
    int64_t offset = 0;
    ValueId block = function_strip_offsets(function->ir, function_operand(function->ir, store, 0), &offset);
    FunctionId id = callees_body_of(program, function, block);
    if (id == NONE)
        return (CaptureLoads){0};
    const Function *body = &program->functions.items[id];
    return (CaptureLoads){body, origins_captured(arena, body, offset)};
}
