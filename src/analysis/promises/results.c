// The results that `malloc` forbids. An allocator may well cut them from a pool or take them off a list.
#include "analysis/effects.h"
#include "analysis/promises/promises.h"

typedef struct {
    Promises *promises;
    const Routine *routine;
    const bool *is_completed; // by block
    Map seen;
} Search;

static const char *global_name(const Search *search, ValueId address)
{
    int64_t offset = 0;
    EntityId variable = program_entity_of(
        search->routine, function_strip_offsets(search->routine->function, address, &offset));
    return variable == NONE ? NULL : search->promises->facts->program.entities.items[variable].name;
}

// Whether the routine may put something else in the place of what it has loaded, as when it pops a list.
static bool may_replace(const Search *search, ValueId load)
{
    const Function *function = search->routine->function;
    for (ValueId value = load; value < function->instructions.count; value++) {
        const Callee *callee = search->routine->callees[value];
        if ((callee && !callee->model) ||
            (function_at(function, value)->op == OP_STORE &&
             accesses_key(search->routine, value) == accesses_key(search->routine, load)))
            return true;
    }
    return false;
}

static const char *find_keeper(const Search *search, ValueId result)
{
    IndexList users = program_users(search->routine, result);
    vector_each (const ValueId, user, &users) {
        IndexList operands = function_operands(search->routine->function, *user);
        if (function_at(search->routine->function, *user)->op == OP_STORE && operands.items[1] == result &&
            global_name(search, operands.items[0]))
            return global_name(search, operands.items[0]);
    }
    return NULL;
}

static const char *describe_sharing(const Search *search, ValueId result)
{
    Arena *arena = search->promises->arena;
    const Routine *routine = search->routine;
    const Instruction *instruction = function_at(routine->function, result);
    if (global_name(search, result))
        return *global_name(search, result) == '.'
                   ? "returns a constant"
                   : text_format(arena, "returns the address of global '%s'", global_name(search, result));
    if (instruction->op == OP_PARAMETER)
        return text_format(
            arena, "returns its parameter '%s'",
            unit_string(routine->unit,
                        unit_parameter(routine->unit, routine->symbol->signature,
                                       routine->function->inputs.items[instruction->number].number)
                            ->name));
    const char *source = instruction->op == OP_LOAD
                             ? global_name(search, function_operand(routine->function, result, 0))
                             : NULL;
    const char *keeper = source && !may_replace(search, result) ? source
                         : routine->callees[result]             ? find_keeper(search, result)
                                                                : NULL;
    return keeper ? text_format(arena, "returns a pointer that global '%s' keeps", keeper) : NULL;
}

// `end` is the last instruction that is certain to run with this value.
static Breach find_from(Search *search, ValueId result, ValueId end)
{
    const Function *function = search->routine->function;
    const Instruction *instruction = function_at(function, result);
    Breach breach = {0};
    if (instruction->op != OP_PHI && instruction->op != OP_SELECT) {
        end -= end && function_at(function, end - 1)->op == OP_LEAVE;
        return (Breach){.deed = describe_sharing(search, result),
                        .location = program_locate(search->routine, end, 0)};
    }
    bool is_new = map_add(search->promises->arena, &search->seen, result);
    for (uint32_t index = instruction->op == OP_SELECT;
         is_new && !breach.deed && index < instruction->operand_count; index++) {
        BlockId before = instruction->op == OP_PHI
                             ? function_predecessors(function, instruction->block).items[index]
                             : instruction->block;
        ValueId jump = function_terminator(function, before);
        if (search->is_completed[before])
            breach = find_from(search, function_operand(function, result, index),
                               function_at(function, jump - 1)->op == OP_LEAVE ? jump : end);
    }
    return breach;
}

Breach promises_find_shared_result(Promises *promises, const Routine *routine)
{
    const Function *function = routine->function;
    Search search = {
        promises, routine, effects_completed_blocks(promises->arena, promises->facts, routine), {0}};
    Breach breach = {0};
    for (BlockId block = 0; !breach.deed && block < function->blocks.count; block++) {
        ValueId end = function_terminator(function, block);
        if (function_at(function, end)->op == OP_RETURN && function_at(function, end)->operand_count == 1 &&
            search.is_completed[block])
            breach = find_from(&search, function_operand(function, end, 0), end);
    }
    return breach;
}
