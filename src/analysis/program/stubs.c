#include "analysis/program/stubs.h"

enum { FEWEST_STUBS = 3 };

// Whether a value is an argument that is used, a result that is no constant, or a part of the program.
static bool matters(const Program *program, const Function *function, ValueId value)
{
    const IrFunction *ir = function->ir;
    const Instruction *instruction = function_at(ir, value);
    if (instruction->op == OP_PARAMETER)
        return program_users(function, value).count;
    if (instruction->op == OP_RETURN && instruction->operand_count)
        return function_at(ir, function_operand(ir, value, 0))->op != OP_CONSTANT;
    EntityId id = program_entity_of(function, value);
    const Entity *entity = id == NONE ? NULL : program_entity(program, id);
    return entity && !entity->model && !(entity->symbol && entity->symbol->is_constant);
}

static bool are_stubs(const Program *program, FunctionRange range)
{
    uint32_t count = 0;
    for (FunctionId id = range.first; id < range.end; id++) {
        const Function *function = &program->functions.items[id];
        if (function->symbol->linkage != LINKAGE_EXTERNAL)
            continue;
        for (ValueId value = 0; value < function->ir->instructions.count; value++)
            if (matters(program, function, value))
                return false;
        count++;
    }
    return count >= FEWEST_STUBS;
}

void stubs_mark(Program *program)
{
    for (uint32_t index = 0; index < program->unit_count; index++) {
        FunctionRange range = program_functions_of(program, &program->units[index]);
        if (!are_stubs(program, range))
            continue;
        for (FunctionId id = range.first; id < range.end; id++) {
            const Function *function = &program->functions.items[id];
            Entity *entity = &program->entities.items[function->entity];
            // One without parameters may be a constant of the configuration, such as `has_threads()`.
            entity->is_stub |= function->symbol->linkage == LINKAGE_EXTERNAL && !entity->is_ambiguous &&
                               function->ir->inputs.count;
        }
    }
}
