#include "analysis/engine/arguments.h"

#include <string.h>

CallArgument arguments_at(const Path *path, uint32_t operand)
{
    const Function *function = path->explorer->function;
    const Argument *written = unit_argument(function->unit, path_instruction(path), operand);
    const Signature *signature = program_called(function, path->at);
    bool is_variadic = signature->is_variadic && written->number > signature->parameter_count &&
                       written->number != INPUT_RESULT;
    return (CallArgument){
        operand,
        written->number,
        path_operand(path, operand),
        program_parameter(function, path->at, operand),
        function_at(function->ir, function_operand(function->ir, path->at, operand))->type == TYPE_POINTER,
        is_variadic,
        is_variadic &&
            (written->flags & (ARGUMENT_STRING | ARGUMENT_VALUE) || signature->promises & PROMISE_FORMAT),
        is_variadic && !(written->flags & ARGUMENT_STRING)};
}

CallArgument arguments_for(const Path *path, uint32_t parameter)
{
    uint32_t operand = program_operand_for(path->explorer->function, path->at, parameter);
    return operand == NONE ? (CallArgument){.operand = NONE, .value = sval_of(SYM_ID_UNKNOWN)}
                           : arguments_at(path, operand);
}

static Truth has_letter(const Path *path, const ArgumentTest *test)
{
    const Function *function = path->explorer->function;
    ValueId argument = program_argument(function, path->at, test->parameter);
    const Instruction *address = argument == NONE ? NULL : function_at(function->ir, argument);
    const Symbol *symbol =
        address && address->op == OP_SYMBOL ? &function->unit->symbols.items[address->number] : NULL;
    if (!symbol || !symbol->contents || !symbol->format)
        return TRUTH_UNKNOWN;
    return (strpbrk(unit_string(function->unit, symbol->format), test->letters) != NULL) != test->is_negated
               ? TRUTH_TRUE
               : TRUTH_FALSE;
}

// Only the callers know whether two of their values are the same.
static Truth is_twin(const Path *path, const ArgumentTest *test, SVal argument)
{
    SVal other = arguments_for(path, test->twin).value;
    bool is_same = sval_equal(argument, other);
    if (!is_same && path_symbol(path, argument.symbol)->is_input && path_symbol(path, other.symbol)->is_input)
        return TRUTH_UNKNOWN;
    return is_same != test->is_negated ? TRUTH_TRUE : TRUTH_FALSE;
}

Truth arguments_meet(const Path *path, const ArgumentTest *test)
{
    if (!test->parameter)
        return TRUTH_TRUE;
    if (test->letters)
        return has_letter(path, test);
    SVal argument = arguments_for(path, test->parameter).value;
    if (test->twin)
        return is_twin(path, test, argument);
    bool is_known = true;
    vector_each (const int64_t, number, &test->numbers) {
        Ranges only = ranges_between(*number, *number);
        Truth is_equal = constraints_check(path, argument, &only);
        if (is_equal == TRUTH_TRUE)
            return test->is_negated ? TRUTH_FALSE : TRUTH_TRUE;
        is_known &= is_equal == TRUTH_FALSE;
    }
    if (!is_known)
        return TRUTH_UNKNOWN;
    return test->is_negated ? TRUTH_TRUE : TRUTH_FALSE;
}

bool arguments_is_output(const Path *path, const Model *model, uint32_t operand, OutputKind kind)
{
    const Unit *unit = path->explorer->function->unit;
    const Argument *written = unit_argument(unit, path_instruction(path), operand);
    vector_each (const Output, output, &model->outputs)
        if (output->kind == kind && (model_has(output->parameters, written->number) ||
                                     model_lists(&output->types, unit_string(unit, written->place_type))))
            return arguments_meet(path, &output->when) == TRUTH_TRUE;
    return false;
}

// The C library's headers also forbid null where a length of zero makes it harmless.
static bool may_have_no_length(const Path *path)
{
    const IrFunction *ir = path->explorer->ir;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        const Instruction *argument = function_at(ir, function_operand(ir, path->at, operand));
        if (argument->type == TYPE_INTEGER &&
            argument->bits == 8 * path->explorer->function->unit->pointer_size &&
            constraints_check(path, path_operand(path, operand), &RANGES_ZERO) != TRUTH_FALSE)
            return true;
    }
    return false;
}

const Declared *arguments_find_nonnull(const Program *program, const Function *function, ValueId call,
                                       uint32_t operand, const Unit **unit)
{
    const Declared *declared = program_parameter(function, call, operand);
    FunctionId body = call_graph_callee(function->callees[call]);
    *unit = function->unit;
    if (body != NONE && !(declared->flags & DECLARED_NULLABILITY)) {
        const Function *callee = &program->functions.items[body];
        *unit = callee->unit;
        declared =
            unit_parameter(*unit, callee->symbol->signature,
                           unit_argument(function->unit, function_at(function->ir, call), operand)->number);
    }
    return declared->flags & (DECLARED_NONNULL | DECLARED_NOT_NULLABLE) ? declared : NULL;
}

// A pointer that a library has dereferenced is not null afterwards.
static void note_survival(Path *path, SVal pointer)
{
    SymId base = path_base(path, pointer.symbol);
    if (sval_is_symbolic(pointer) && !constraints_is_zero(path, sval_of(base)))
        constraints_note_dereference(path, base);
}

bool arguments_check_declared(Path *path, ParameterSet also, ParameterSet freed)
{
    const Function *function = path->explorer->function;
    bool is_library = path_instruction(path)->op == OP_CALL && function->callees[path->at]->model;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        const Unit *unit = NULL;
        bool is_declared =
            argument.is_pointer &&
            arguments_find_nonnull(path->explorer->engine->program, function, path->at, operand, &unit) &&
            !(is_library && may_have_no_length(path));
        bool is_dereferenced = argument.is_pointer && model_has(also, argument.number);
        if ((is_declared || is_dereferenced) &&
            !uses_check(path,
                        (Use){USE_NONNULL, uses_pointer(path, operand), operand,
                              .is_free = model_has(freed, argument.number)},
                        NULL))
            return false;
        if (is_library && is_dereferenced)
            note_survival(path, argument.value);
    }
    return true;
}

// A member that is a number, a pointer or an array of those is written alone.
Bytes arguments_extent(const Path *path, const CallArgument *argument)
{
    const IrFunction *ir = path->explorer->ir;
    const Instruction *address = function_at(ir, function_operand(ir, path->at, argument->operand));
    bool is_member = (address->op == OP_OFFSET || address->op == OP_INDEX) && address->field;
    bool is_array = address->op == OP_INDEX || address->detail == OFFSET_DECAY;
    bool may_be_record =
        argument->declared->type || (argument->declared->flags & DECLARED_VOID_POINTEE && !is_array);
    return (Bytes){argument->value, CELL_ENDLESS, is_member && !may_be_record ? address->field : KEY_ANY};
}

static uint32_t ways_at(const Path *path, const Function *callee, uint32_t operand, uint32_t depth)
{
    if (!callee || operand - 1 >= callee->ir->inputs.count ||
        function_at(callee->ir, callee->ir->inputs.items[operand - 1].value)->type != TYPE_POINTER)
        return WAY_UNSEEN;
    return facts_summary(path->explorer->engine->graph.facts, callee)
        ->inputs[operand - 1]
        .at_depth[depth]
        .ways;
}

bool arguments_may_be_touched(const Path *path, const Function *callee, uint32_t operand, uint32_t depth)
{
    uint32_t ways = ways_at(path, callee, operand, DEPTH_COUNT - 1);
    for (; depth < DEPTH_COUNT - 1; depth++)
        ways |= ways_at(path, callee, operand, depth);
    return ways & (WAYS_ESCAPED | WAY_WRITTEN);
}

void arguments_escape(Path *path, const Function *callee, uint32_t operand)
{
    CallArgument argument = arguments_at(path, operand);
    uint32_t ways = ways_at(path, callee, operand, 0);
    if (ways & WAYS_ESCAPED && !(argument.declared->flags & DECLARED_NOESCAPE)) {
        escapes_value(path, argument.value);
        return;
    }
    if (arguments_may_be_touched(path, callee, operand, 1))
        escapes_contents(path, path_object(path, argument.value), KEY_ANY);
    if (ways & (WAYS_ESCAPED | WAY_WRITTEN))
        store_forget(path, arguments_extent(path, &argument));
}

SVal arguments_conjure_answer(Path *path)
{
    SVal receiver =
        path_instruction(path)->op == OP_SEND ? arguments_for(path, INPUT_SELF).value : sval_number(0);
    bool may_be_nil = sval_is_symbolic(receiver) && !receiver.offset &&
                      constraints_check(path, receiver, &RANGES_ZERO) == TRUTH_UNKNOWN;
    return path_make(path, SYM_CONJURED, may_be_nil ? receiver : sval_number(0));
}

void arguments_conjure_results(Path *path)
{
    path->results[0] =
        path_instruction(path)->type == TYPE_VOID ? sval_number(0) : arguments_conjure_answer(path);
    for (uint32_t part = 1; part < MOST_RESULTS; part++)
        path->results[part] = sval_of(SYM_ID_UNKNOWN);
}
