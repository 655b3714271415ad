#include "analysis/facts/arc.h"

#include "analysis/facts/effects.h"

static bool may_be_object(const IrFunction *ir, ValueId value)
{
    const Instruction *instruction = function_at(ir, value);
    Op base = (Op)function_at(ir, function_base(ir, value))->op;
    if (instruction->op == OP_PARAMETER && ir->inputs.items[instruction->number].number == INPUT_RESULT)
        return false;
    return instruction->type == TYPE_POINTER && base != OP_CONSTANT && base != OP_UNDEFINED &&
           base != OP_SYMBOL && base != OP_SLOT;
}

static bool uses_object(const IrFunction *ir, ValueId value, uint32_t first_operand)
{
    IndexList operands = function_operands(ir, value);
    for (uint32_t index = first_operand; index < operands.count; index++)
        if (may_be_object(ir, operands.items[index]))
            return true;
    return false;
}

static ArcKind classify_call(const Facts *facts, const Function *function, ValueId call)
{
    const Model *model = function->callees[call]->model;
    if (model && model->has_arc_kind)
        return model->arc_kind;
    bool only_reads = !effects_of_instruction(facts, function, call).writes;
    if (uses_object(function->ir, call, 1))
        return only_reads ? ARC_USER : ARC_CALL_OR_USER;
    return only_reads ? ARC_NONE : ARC_CALL;
}

ArcKind arc_classify(const Facts *facts, const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    switch ((Op)function_at(ir, value)->op) {
    case OP_CALL:
    case OP_SEND:
        return classify_call(facts, function, value);
    case OP_COPY:
    case OP_FILL:
        return ARC_USER;
    case OP_COMPARE: // a test against null does not need the object alive
        return uses_object(ir, value, 1) ? ARC_USER : ARC_NONE;
    case OP_LOAD:
    case OP_STORE:
    case OP_CAST:
    case OP_OPAQUE:
        return uses_object(ir, value, 0) ? ARC_USER : ARC_NONE;
    case OP_PARAMETER:
    case OP_CONSTANT:
    case OP_UNDEFINED:
    case OP_SYMBOL:
    case OP_SLOT:
    case OP_OFFSET:
    case OP_INDEX:
    case OP_ARITHMETIC:
    case OP_DISTANCE:
    case OP_SELECT:
    case OP_PHI:
    case OP_RESULT:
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
    return ARC_NONE;
}

ValueId arc_object(const Function *function, ValueId value)
{
    const Model *model = program_model_at(function, value);
    if (!model || !model_returns_argument(model))
        return value;
    ValueId argument = program_argument(function, value, model->result_places.items[0].parameter);
    return argument == NONE ? value : arc_object(function, argument);
}
