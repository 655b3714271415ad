#include "analysis/program/program.h"

#include "analysis/program/stubs.h"
#include "ir/copies.h"
#include "ir/digests.h"
#include "support/path.h"

#include <string.h>

// Of several definitions, the one with the highest rank counts.
static int rank_of(const Symbol *symbol)
{
    if (!symbol)
        return 0;
    switch ((Linkage)symbol->linkage) {
    case LINKAGE_UNDEFINED:
    case LINKAGE_OPTIONAL:
        return 0;
    case LINKAGE_WEAK:
        return 1;
    case LINKAGE_INLINE:
        return 2;
    case LINKAGE_INTERNAL:
    case LINKAGE_EXTERNAL:
        break;
    }
    return 3;
}

static EntityId link_symbol(Program *program, NameMap *by_name, uint32_t unit_index, const Symbol *symbol)
{
    const Unit *unit = &program->units[unit_index];
    bool is_internal = symbol->linkage == LINKAGE_INTERNAL;
    EntityId own = NONE;
    EntityId *id = is_internal || symbol->kind == SYMBOL_SELECTOR
                       ? &own
                       : name_map_at(program->arena, by_name, unit_string(unit, symbol->link_name));
    if (*id == NONE) {
        Entity added = {.name = unit_string(unit, symbol->name),
                        .label = digests_label(unit, symbol),
                        .kind = (SymbolKind)symbol->kind,
                        .is_internal = is_internal};
        *id = vector_push(program->arena, &program->entities, added);
    }
    Entity *entity = &program->entities.items[*id];
    entity->is_optional |= symbol->linkage == LINKAGE_OPTIONAL;
    entity->promises |= unit->signatures.items[symbol->signature].promises;
    entity->is_ambiguous |= symbol->linkage == LINKAGE_EXTERNAL && rank_of(entity->symbol) == rank_of(symbol);
    if (rank_of(symbol) > rank_of(entity->symbol)) {
        entity->symbol = symbol;
        entity->unit = unit_index;
    }
    if (!entity->model && symbol->kind == SYMBOL_FUNCTION)
        entity->model = models_find_symbol(program->models, unit, symbol);
    return *id;
}

static bool is_first_use(const IrFunction *ir, ValueId user, uint32_t index, ValueId *last_users)
{
    ValueId *last = &last_users[function_operand(ir, user, index)];
    bool is_first = *last != user;
    *last = user;
    return is_first;
}

// A counting sort: one pass counts the users of each value, and the next files them.
static void find_users(Arena *arena, Function *function)
{
    const IrFunction *ir = function->ir;
    uint32_t count = ir->instructions.count;
    Arena scratch = {0};
    uint32_t *first = arena_array(arena, uint32_t, count + 2);
    ValueId *last_users = vector_of_none(&scratch, count);
    for (ValueId user = 0; user < count; user++)
        for (uint32_t index = 0; index < function_at(ir, user)->operand_count; index++)
            first[function_operand(ir, user, index) + 2] += is_first_use(ir, user, index, last_users);
    for (ValueId value = 0; value < count; value++)
        first[value + 2] += first[value + 1];
    function->users = arena_array(arena, ValueId, first[count + 1]);
    last_users = vector_of_none(&scratch, count);
    for (ValueId user = 0; user < count; user++)
        for (uint32_t index = 0; index < function_at(ir, user)->operand_count; index++)
            if (is_first_use(ir, user, index, last_users))
                function->users[first[function_operand(ir, user, index) + 1]++] = user;
    function->first_users = first;
    arena_free(&scratch);
}

static void find_taken_addresses(Program *program, const Function *function)
{
    const IrFunction *ir = function->ir;
    for (ValueId user = 0; user < ir->instructions.count; user++) {
        IndexList operands = function_operands(ir, user);
        for (uint32_t index = function_is_call(ir, user); index < operands.count; index++)
            if (program_entity_of(function, operands.items[index]) != NONE)
                program->entities.items[program_entity_of(function, operands.items[index])].is_address_taken =
                    true;
    }
}

static void add_function(Program *program, uint32_t unit_index, const IrFunction *ir)
{
    const Unit *unit = &program->units[unit_index];
    const Symbol *symbol = &unit->symbols.items[ir->head.symbol];
    Function function = {.name = unit_string(unit, symbol->name),
                         .unit = unit,
                         .ir = ir,
                         .symbol = symbol,
                         .entity = program->entities_by_symbol[unit_index][ir->head.symbol],
                         .entities = program->entities_by_symbol[unit_index]};
    if (ir->head.kind == FUNCTION_BLOCK)
        function.name =
            text_format(program->arena, "block at line %u", unit_location(unit, symbol->span).line);
    find_users(program->arena, &function);
    find_taken_addresses(program, &function);
    FunctionId id = vector_push(program->arena, &program->functions, function);
    Entity *entity = &program->entities.items[function.entity];
    // The runtime has a table of each class's methods.
    if (ir->head.selector && !ir->head.is_direct)
        entity->is_in_initializer = entity->is_address_taken = true;
    if (symbol == entity->symbol ||
        (symbol->linkage != LINKAGE_INLINE && rank_of(symbol) == rank_of(entity->symbol)))
        vector_push(program->arena, &entity->functions, id);
    if (entity->model && models_yield_to(entity->model, unit, symbol))
        entity->model = NULL;
}

static void add_functions(Program *program)
{
    Arena scratch = {0};
    Map copies = {0};
    for (uint32_t index = 0; index < program->unit_count; index++) {
        const Unit *unit = &program->units[index];
        const bool *is_spare = copies_find_spare(&scratch, unit, &copies);
        for (uint32_t body = 0; body < unit->functions.count; body++)
            if (!is_spare[body])
                add_function(program, index, &unit->functions.items[body]);
        program->first_functions[index + 1] = program->functions.count;
    }
    arena_free(&scratch);
}

Program program_link(Arena *arena, const Unit *units, uint32_t unit_count, const Models *models)
{
    Program program = {.arena = arena,
                       .models = models,
                       .units = units,
                       .unit_count = unit_count,
                       .entities_by_symbol = arena_array(arena, EntityId *, unit_count),
                       .first_functions = arena_array(arena, FunctionId, unit_count + 1)};
    NameMap by_name = {0};
    for (uint32_t index = 0; index < unit_count; index++)
        program.entities.capacity += units[index].symbols.count;
    program.entities.items = arena_array(arena, Entity, program.entities.capacity);
    for (uint32_t index = 0; index < unit_count; index++) {
        const Unit *unit = &units[index];
        program.entities_by_symbol[index] = arena_array(arena, EntityId, unit->symbols.count);
        for (SymbolId id = 0; id < unit->symbols.count; id++)
            program.entities_by_symbol[index][id] =
                link_symbol(&program, &by_name, index, &unit->symbols.items[id]);
        vector_each (const Initializer, initializer, &unit->initializers) {
            Entity *target = &program.entities.items[program.entities_by_symbol[index][initializer->target]];
            target->is_in_initializer = target->is_address_taken = true;
        }
    }
    add_functions(&program);
    stubs_mark(&program);
    return program;
}

Initializers program_initializers(const Program *program, EntityId variable)
{
    const Entity *entity = program_entity(program, variable);
    if (!entity->symbol || !entity->symbol->initializer_count)
        return (Initializers){0};
    const Initializer *all = program->units[entity->unit].initializers.items;
    return (Initializers){all + entity->symbol->first_initializer, entity->symbol->initializer_count};
}

uint32_t program_operand_for(const Function *function, ValueId call, uint32_t parameter)
{
    const Instruction *instruction = function_at(function->ir, call);
    for (uint32_t index = 1; index < instruction->operand_count; index++)
        if (unit_argument(function->unit, instruction, index)->number == parameter)
            return index;
    return NONE;
}

ValueId program_argument(const Function *function, ValueId call, uint32_t parameter)
{
    uint32_t index = program_operand_for(function, call, parameter);
    return index == NONE ? NONE : function_operand(function->ir, call, index);
}

uint32_t program_input_for(const Function *function, uint32_t parameter)
{
    for (uint32_t input = 0; input < function->ir->inputs.count; input++)
        if (function->ir->inputs.items[input].number == parameter)
            return input;
    return NONE;
}

Location program_locate(const Function *function, ValueId value, uint32_t operand)
{
    SpanId span = unit_argument(function->unit, function_at(function->ir, value), operand)->span;
    for (; !span && value < function->ir->instructions.count; value++)
        span = function_at(function->ir, value)->span;
    return unit_location(function->unit, span ? span : function->symbol->span);
}

bool program_returns_value(const Function *function)
{
    const IrFunction *ir = function->ir;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        const Instruction *end = function_at(ir, function_terminator(ir, block));
        if (end->op == OP_RETURN && end->operand_count)
            return true;
    }
    return program_input_for(function, INPUT_RESULT) != NONE;
}

bool program_share_folder(const Function *first, const Function *second)
{
    const char *own = unit_string(first->unit, first->unit->source);
    const char *other = unit_string(second->unit, second->unit->source);
    ptrdiff_t length = path_name(own) - own;
    return length == path_name(other) - other && !memcmp(own, other, (size_t)length);
}
