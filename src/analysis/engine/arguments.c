#include "analysis/engine/arguments.h"

CallArgument arguments_at(const Path *path, uint32_t operand)
{
    const Routine *routine = path->explorer->routine;
    const Argument *written = unit_argument(routine->unit, path_instruction(path), operand);
    const Signature *signature = program_called(routine, path->at);
    bool is_variadic = signature->is_variadic && written->number > signature->parameter_count &&
                       written->number != INPUT_RESULT;
    return (CallArgument){
        operand,
        written->number,
        path_operand(path, operand),
        program_parameter(routine, path->at, operand),
        function_at(routine->function, function_operand(routine->function, path->at, operand))->type ==
            TYPE_POINTER,
        is_variadic,
        is_variadic &&
            (written->flags & (ARGUMENT_STRING | ARGUMENT_VALUE) || signature->promises & PROMISE_FORMAT),
        is_variadic && !(written->flags & ARGUMENT_STRING)};
}

CallArgument arguments_for(const Path *path, uint32_t parameter)
{
    uint32_t operand = program_operand_for(path->explorer->routine, path->at, parameter);
    return operand == NONE ? (CallArgument){.operand = NONE, .value = sval_of(SYM_ID_UNKNOWN)}
                           : arguments_at(path, operand);
}

// The C library's headers also forbid null where a length of zero makes it harmless.
static bool may_have_no_length(const Path *path)
{
    const Function *function = path->explorer->function;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        const Instruction *argument = function_at(function, function_operand(function, path->at, operand));
        if (argument->type == TYPE_INTEGER &&
            argument->bits == 8 * path->explorer->routine->unit->pointer_size &&
            constraints_check(path, path_operand(path, operand), &RANGES_ZERO) != TRUTH_FALSE)
            return true;
    }
    return false;
}

const Declared *arguments_find_nonnull(const Program *program, const Routine *routine, ValueId call,
                                       uint32_t operand, const Unit **unit)
{
    const Declared *declared = program_parameter(routine, call, operand);
    RoutineId body = call_graph_callee(routine->callees[call]);
    *unit = routine->unit;
    if (body != NONE && !(declared->flags & DECLARED_NULLABILITY)) {
        const Routine *callee = &program->routines.items[body];
        *unit = callee->unit;
        declared = unit_parameter(
            *unit, callee->symbol->signature,
            unit_argument(routine->unit, function_at(routine->function, call), operand)->number);
    }
    return declared->flags & (DECLARED_NONNULL | DECLARED_NOT_NULLABLE) ? declared : NULL;
}

bool arguments_check_declared(Path *path, ParameterSet also, ParameterSet freed)
{
    const Routine *routine = path->explorer->routine;
    bool is_library = path_instruction(path)->op == OP_CALL && routine->callees[path->at]->model;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        const Unit *unit = NULL;
        bool is_declared =
            argument.is_pointer &&
            arguments_find_nonnull(path->explorer->engine->program, routine, path->at, operand, &unit) &&
            !(is_library && may_have_no_length(path));
        if ((is_declared || (argument.is_pointer && model_has(also, argument.number))) &&
            !uses_check(path,
                        (Use){USE_NONNULL, uses_pointer(path, operand), operand,
                              .is_free = model_has(freed, argument.number)},
                        NULL))
            return false;
    }
    return true;
}

// A member that is a number, a pointer or an array of those is written alone.
Bytes arguments_extent(const Path *path, const CallArgument *argument)
{
    const Function *function = path->explorer->function;
    const Instruction *address =
        function_at(function, function_operand(function, path->at, argument->operand));
    bool is_member = (address->op == OP_OFFSET || address->op == OP_INDEX) && address->field;
    bool is_array = address->op == OP_INDEX || address->detail == OFFSET_DECAY;
    bool may_be_record =
        argument->declared->type || (argument->declared->flags & DECLARED_VOID_POINTEE && !is_array);
    return (Bytes){argument->value, CELL_ENDLESS, is_member && !may_be_record ? address->field : KEY_ANY};
}

void arguments_conjure_results(Path *path)
{
    path->results[0] = path_instruction(path)->type == TYPE_VOID ? sval_number(0) : path_conjure(path);
    for (uint32_t part = 1; part < MOST_RESULTS; part++)
        path->results[part] = sval_of(SYM_ID_UNKNOWN);
}
