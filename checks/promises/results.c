// Finds the results that the `malloc` attribute forbids. Memory that is cut from a pool or taken off a list
// is allowed.
#include "analysis/facts/effects.h"
#include "checks/promises/promises.h"

typedef struct {
    Promises *promises;
    const Function *function;
    const bool *is_completed; // by block
    Map seen;
} Search;

static const char *global_name(const Search *search, ValueId address)
{
    int64_t offset = 0;
    EntityId variable =
        program_entity_of(search->function, function_strip_offsets(search->function->ir, address, &offset));
    return variable == NONE ? NULL : search->promises->facts->program.entities.items[variable].name;
}

// Whether the function may put something else in the place of what it has loaded, as when it pops a list.
static bool may_replace(const Search *search, ValueId load)
{
    const IrFunction *ir = search->function->ir;
    for (ValueId value = load; value < ir->instructions.count; value++) {
        const Callee *callee = search->function->callees[value];
        if ((callee && !callee->model) ||
            (function_at(ir, value)->op == OP_STORE &&
             accesses_key(search->function, value) == accesses_key(search->function, load)))
            return true;
    }
    return false;
}

static const char *find_keeper(const Search *search, ValueId result)
{
    IndexList users = program_users(search->function, result);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(search->function->ir, *user);
        if (function_at(search->function->ir, *user)->op == OP_STORE && operands.items[1] == result &&
            global_name(search, operands.items[0]))
            return global_name(search, operands.items[0]);
    }
    return NULL;
}

static const char *describe_sharing(const Search *search, ValueId result)
{
    Arena *arena = search->promises->arena;
    const Function *function = search->function;
    const Instruction *instruction = function_at(function->ir, result);
    if (global_name(search, result))
        return *global_name(search, result) == '.'
                   ? "returns a constant"
                   : text_format(arena, "returns the address of global '%s'", global_name(search, result));
    if (instruction->op == OP_PARAMETER)
        return text_format(
            arena, "returns its parameter '%s'",
            unit_string(function->unit, program_input(function, (uint32_t)instruction->number)->name));
    const char *source =
        instruction->op == OP_LOAD ? global_name(search, function_operand(function->ir, result, 0)) : NULL;
    const char *keeper = source && !may_replace(search, result) ? source
                         : function->callees[result]            ? find_keeper(search, result)
                                                                : NULL;
    return keeper ? text_format(arena, "returns a pointer that global '%s' keeps", keeper) : NULL;
}

// `end` is the last instruction that is certain to run with this value.
static Breach find_from(Search *search, ValueId result, ValueId end)
{
    const IrFunction *ir = search->function->ir;
    const Instruction *instruction = function_at(ir, result);
    Breach breach = {0};
    if (instruction->op != OP_PHI && instruction->op != OP_SELECT) {
        end -= end && function_at(ir, end - 1)->op == OP_LEAVE;
        return (Breach){.effect = describe_sharing(search, result),
                        .location = program_locate(search->function, end, 0)};
    }
    bool is_new = map_add(search->promises->arena, &search->seen, result);
    for (uint32_t index = instruction->op == OP_SELECT;
         is_new && !breach.effect && index < instruction->operand_count; index++) {
        BlockId before = instruction->op == OP_PHI
                             ? function_predecessors(ir, instruction->block).items[index]
                             : instruction->block;
        ValueId jump = function_terminator(ir, before);
        if (search->is_completed[before])
            breach = find_from(search, function_operand(ir, result, index),
                               function_at(ir, jump - 1)->op == OP_LEAVE ? jump : end);
    }
    return breach;
}

Breach promises_find_shared_result(Promises *promises, const Function *function)
{
    const IrFunction *ir = function->ir;
    Search search = {
        promises, function, effects_completed_blocks(promises->arena, promises->facts, function), {0}};
    Breach breach = {0};
    for (BlockId block = 0; !breach.effect && block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op == OP_RETURN && function_at(ir, end)->operand_count == 1 &&
            search.is_completed[block])
            breach = find_from(&search, function_operand(ir, end, 0), end);
    }
    return breach;
}
