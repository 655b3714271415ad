#include "analysis/facts/accesses.h"

#include "analysis/facts/reaching.h"

#include <string.h>

struct Accesses {
    Arena *arena;
    const Program *program;
    Map indices; // by kind and key
    VECTOR(Points) places;
    Reaching *reaching;
    Queries *queries;
};

PlaceKey accesses_name_key(const char *name)
{
    return (PlaceKey)map_hash(name, strlen(name)) | 1;
}

PlaceKey accesses_key(const Function *function, ValueId access)
{
    const IrFunction *ir = function->ir;
    if (function_at(ir, access)->field)
        return function_at(ir, access)->field;
    EntityId variable = program_entity_of(function, function_base(ir, function_operand(ir, access, 0)));
    return variable == NONE ? 0 : accesses_variable_key(variable);
}

static void add(Accesses *accesses, AccessKind kind, PlaceKey key, Point point)
{
    if (!key)
        return;
    uint32_t *index = map_at(accesses->arena, &accesses->indices, map_pair(kind, key));
    if (*index == NONE)
        *index = vector_push(accesses->arena, &accesses->places, (Points){0});
    vector_push(accesses->arena, &accesses->places.items[*index], point);
}

// Notes what an instruction may do to the variable or the field whose address one of its operands is.
static void add_passed_address(Accesses *accesses, const Function *function, Point point, uint32_t operand)
{
    const IrFunction *ir = function->ir;
    ValueId address = function_operand(ir, point.value, operand);
    const Instruction *computation = function_at(ir, address);
    if (computation->op != OP_OFFSET && computation->op != OP_INDEX && computation->op != OP_SYMBOL)
        return;
    EntityId variable = program_entity_of(function, function_base(ir, address));
    PlaceKey key = computation->op == OP_SYMBOL ? 0 : computation->field;
    if (!key && variable != NONE && accesses->program->entities.items[variable].kind == SYMBOL_VARIABLE)
        key = accesses_variable_key(variable);
    Op op = (Op)function_at(ir, point.value)->op;
    if (op != OP_FILL && !(op == OP_COPY && operand == 0))
        add(accesses, ACCESS_READ, key, point);
    if (op != OP_COPY || operand == 0)
        add(accesses, ACCESS_WRITE, key, point);
}

static void add_instruction(Accesses *accesses, const Function *function, Point point)
{
    const Instruction *instruction = function_at(function->ir, point.value);
    Op op = (Op)instruction->op;
    bool is_access = op == OP_LOAD || op == OP_STORE;
    if (is_access)
        add(accesses, op == OP_LOAD ? ACCESS_READ : ACCESS_WRITE, accesses_key(function, point.value), point);
    const Callee *callee = function->callees[point.value];
    const char *name = callee ? program_callee_name(function, point.value) : NULL;
    if (callee && callee->model && callee->model->jumps)
        add(accesses, ACCESS_CALL, ACCESSES_JUMP_KEY, point);
    if (name)
        add(accesses, ACCESS_CALL, accesses_name_key(name), point);
    for (uint32_t operand = is_access;
         op != OP_OFFSET && op != OP_INDEX && op != OP_COMPARE && operand < instruction->operand_count;
         operand++)
        add_passed_address(accesses, function, point, operand);
}

Accesses *accesses_index(Arena *arena, const Facts *facts)
{
    Accesses *accesses = arena_new(arena, Accesses);
    *accesses =
        (Accesses){.arena = arena, .program = &facts->program, .reaching = reaching_start(arena, facts)};
    map_reserve(arena, &accesses->indices, facts->program.entities.count);
    for (FunctionId id = 0; id < facts->program.functions.count; id++)
        for (ValueId value = 0; value < facts_function(facts, id)->ir->instructions.count; value++)
            add_instruction(accesses, facts_function(facts, id), (Point){id, value});
    return accesses;
}

Accesses *accesses_share(Arena *arena, const Accesses *accesses)
{
    Accesses *copy = arena_new(arena, Accesses);
    *copy = (Accesses){arena, accesses->program, accesses->indices, accesses->places,
                       .reaching = reaching_share(arena, accesses->reaching)};
    return copy;
}

Queries *accesses_record(Accesses *accesses, Queries *queries)
{
    Queries *before = accesses->queries;
    accesses->queries = queries;
    return before;
}

void accesses_note(const Accesses *accesses, Query query)
{
    Queries *queries = accesses->queries;
    if (queries && map_add(&queries->arena, &queries->seen, map_hash(&query, sizeof query)))
        vector_push(&queries->arena, &queries->list, query);
}

Points accesses_points(const Accesses *accesses, AccessKind kind, PlaceKey key)
{
    accesses_note(accesses, (Query){QUERY_POINTS, .access = kind, .key = key});
    uint32_t index = map_get(&accesses->indices, map_pair(kind, key));
    return index == NONE ? (Points){0} : accesses->places.items[index];
}

bool accesses_may(Accesses *accesses, FunctionId function, AccessKind kind, PlaceKey key)
{
    return accesses_may_without(accesses, function, kind, key, NONE);
}

bool accesses_may_without(Accesses *accesses, FunctionId function, AccessKind kind, PlaceKey key,
                          FunctionId left_out)
{
    accesses_note(accesses, (Query){QUERY_REACH, function, kind, key, .left_out = left_out});
    uint32_t place = map_get(&accesses->indices, map_pair(kind, key));
    return place != NONE &&
           reaching_has_way(accesses->reaching, function, place, &accesses->places.items[place], left_out);
}
