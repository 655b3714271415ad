#include "analysis/program/callees.h"

#include "analysis/program/classes.h"

typedef struct {
    Program *program;
    Classes classes;
    Map stored_indices;               // by field, or by variable
    VECTOR(Indices) stored_functions; // the functions that the program puts there
    const Callee **by_entity;         // for the direct calls whose target is the same everywhere
    Map send_indices;                 // by selector, receiver's class and kind of send
    VECTOR(const Callee *) sends;
} Resolver;

// The functions that a pointer may hold.
typedef struct {
    const Resolver *resolver;
    const Function *function;
    Indices functions;
    bool is_complete;
    uint32_t merges;
} Targets;

static bool is_function(const Program *program, EntityId entity)
{
    return entity != NONE && program->entities.items[entity].kind == SYMBOL_FUNCTION;
}

static void add_once(Arena *arena, Indices *set, uint32_t item)
{
    if (vector_has(set, item))
        return;
    vector_push(arena, set, item);
}

static uint64_t place_key(FieldKey field, EntityId variable)
{
    return field ? map_pair(field, NONE) : map_pair(0, variable);
}

static void note_stored(Resolver *resolver, FieldKey field, EntityId variable, EntityId target)
{
    Arena *arena = resolver->program->arena;
    if (!is_function(resolver->program, target) || (!field && variable == NONE))
        return;
    uint32_t *index = map_at(arena, &resolver->stored_indices, place_key(field, variable));
    if (*index == NONE)
        *index = vector_push(arena, &resolver->stored_functions, (Indices){0});
    if (resolver->stored_functions.items[*index].count <= MOST_TARGETS)
        add_once(arena, &resolver->stored_functions.items[*index], target);
}

static void find_stored_functions(Resolver *resolver)
{
    const Program *program = resolver->program;
    for (EntityId id = 0; id < program->entities.count; id++) {
        Initializers initializers = program_initializers(program, id);
        vector_each (const Initializer, initializer, &initializers)
            note_stored(resolver, initializer->field, id,
                        program->entities_by_symbol[program->entities.items[id].unit][initializer->target]);
    }
    vector_each (const Function, function, &program->functions) {
        const IrFunction *ir = function->ir;
        for (ValueId value = 0; value < ir->instructions.count; value++) {
            if (function_at(ir, value)->op != OP_STORE)
                continue;
            EntityId variable =
                program_entity_of(function, function_base(ir, function_operand(ir, value, 0)));
            note_stored(resolver, function_at(ir, value)->field, variable,
                        program_entity_of(function, function_operand(ir, value, 1)));
        }
    }
}

// With an index in the address, any row of the table may be meant.
static void add_from_table(Targets *targets, EntityId table, ValueId load)
{
    const Program *program = targets->resolver->program;
    const IrFunction *ir = targets->function->ir;
    int64_t offset = 0;
    ValueId base = function_strip_offsets(ir, function_operand(ir, load, 0), &offset);
    bool is_indexed = function_at(ir, base)->op == OP_INDEX;
    FieldKey field = function_at(ir, load)->field;
    Initializers initializers = program_initializers(program, table);
    vector_each (const Initializer, initializer, &initializers) {
        EntityId target =
            program->entities_by_symbol[program->entities.items[table].unit][initializer->target];
        bool is_meant = is_indexed ? !field || !initializer->field || field == initializer->field
                                   : initializer->offset == offset;
        if (is_meant && is_function(program, target))
            add_once(program->arena, &targets->functions, target);
    }
}

static void add_loaded(Targets *targets, ValueId load)
{
    const Program *program = targets->resolver->program;
    const IrFunction *ir = targets->function->ir;
    EntityId variable =
        program_entity_of(targets->function, function_base(ir, function_operand(ir, load, 0)));
    const Entity *entity = variable == NONE ? NULL : &program->entities.items[variable];
    if (entity && entity->symbol && entity->symbol->is_constant && entity->symbol->linkage != LINKAGE_WEAK &&
        !entity->is_ambiguous) {
        add_from_table(targets, variable, load);
        return;
    }
    targets->is_complete = false;
    uint32_t index =
        map_get(&targets->resolver->stored_indices, place_key(function_at(ir, load)->field, variable));
    if (index != NONE)
        vector_each (const EntityId, stored, &targets->resolver->stored_functions.items[index])
            add_once(program->arena, &targets->functions, *stored);
}

static void add_targets(Targets *targets, ValueId value)
{
    const Program *program = targets->resolver->program;
    const Instruction *instruction = function_at(targets->function->ir, value);
    EntityId entity = program_entity_of(targets->function, value);
    if (is_function(program, entity)) {
        add_once(program->arena, &targets->functions, entity);
    } else if (instruction->op == OP_LOAD) {
        add_loaded(targets, value);
    } else if ((instruction->op == OP_PHI || instruction->op == OP_SELECT) &&
               targets->merges++ < MOST_MERGES) {
        for (uint32_t index = instruction->op == OP_SELECT; index < instruction->operand_count; index++)
            add_targets(targets, function_operand(targets->function->ir, value, index));
    } else if (!function_is_constant(targets->function->ir, value, 0)) {
        targets->is_complete = false;
    }
}

Callee callees_of_entity(const Program *program, const Function *caller, EntityId id)
{
    const Entity *entity = &program->entities.items[id];
    if (entity->model)
        return (Callee){.model = entity->model, .contract = entity->model, .is_complete = true};
    if (entity->is_stub)
        return (Callee){0};
    Callee callee = {.functions = entity->functions,
                     .is_complete = entity->functions.count && entity->symbol->linkage != LINKAGE_WEAK};
    // If two executables each define the function, a caller in the same file as one definition means that
    // one.
    for (uint32_t index = 0; entity->is_ambiguous && index < entity->functions.count; index++)
        if (program->functions.items[entity->functions.items[index]].unit == caller->unit)
            callee.functions = (Indices){&entity->functions.items[index], 1, 1};
    return callee;
}

// Returns the model of a function pointer that a library declares, as a variable or as a member; or null.
static const Model *model_of_pointer(const Program *program, const Function *function, ValueId pointer)
{
    const Instruction *load = function_at(function->ir, pointer);
    if (load->op != OP_LOAD)
        return NULL;
    const Unit *unit = function->unit;
    const FieldName *field = unit_find_field(unit, load->field);
    if (field)
        return models_find_member(program->models, unit_string(unit, field->tag),
                                  unit_string(unit, field->name));
    EntityId variable = program_entity_of(function, function_operand(function->ir, pointer, 0));
    const Entity *entity = variable == NONE ? NULL : program_entity(program, variable);
    return entity && !entity->symbol ? models_find_function(program->models, entity->name) : NULL;
}

static Callee resolve_pointer(const Resolver *resolver, const Function *function, ValueId pointer)
{
    const Program *program = resolver->program;
    const Model *model = model_of_pointer(program, function, pointer);
    if (model)
        return (Callee){.model = model, .contract = model, .is_complete = true};
    Targets targets = {.resolver = resolver, .function = function, .is_complete = true};
    add_targets(&targets, pointer);
    if (targets.functions.count == 1 && targets.is_complete)
        return callees_of_entity(program, function, targets.functions.items[0]);
    Callee callee = {.is_complete = targets.is_complete && targets.functions.count};
    vector_each (const EntityId, id, &targets.functions) {
        Callee one = callees_of_entity(program, function, *id);
        callee.is_complete &= one.is_complete && !one.model;
        vector_each (const FunctionId, body, &one.functions)
            vector_push(program->arena, &callee.functions, *body);
    }
    return callee;
}

static FunctionId only_body(const Program *program, EntityId entity)
{
    const Entity *known = is_function(program, entity) ? &program->entities.items[entity] : NULL;
    bool is_certain = known && known->functions.count == 1 && known->symbol->linkage != LINKAGE_WEAK;
    return is_certain ? known->functions.items[0] : NONE;
}

static FunctionId block_body(const Program *program, EntityId entity)
{
    FunctionId body = only_body(program, entity);
    return body != NONE && program->functions.items[body].ir->head.kind == FUNCTION_BLOCK ? body : NONE;
}

// A block literal is a struct with the address of its body in one field.
static FunctionId body_stored_in(const Program *program, const Function *function, ValueId address)
{
    const IrFunction *ir = function->ir;
    IndexList users = program_users(function, address);
    FunctionId body = NONE;
    for (uint32_t index = 0; index < users.count && body == NONE; index++) {
        ValueId user = users.items[index];
        if (function_at(ir, user)->op == OP_OFFSET)
            body = body_stored_in(program, function, user);
        else if (function_at(ir, user)->op == OP_STORE)
            body = block_body(program, program_entity_of(function, function_operand(ir, user, 1)));
    }
    return body;
}

FunctionId callees_body_of(const Program *program, const Function *function, ValueId value)
{
    value = function_base(function->ir, value);
    const Instruction *instruction = function_at(function->ir, value);
    if (instruction->op == OP_SLOT && function->ir->slots.items[instruction->number].kind == SLOT_BLOCK)
        return body_stored_in(program, function, value);
    EntityId entity = program_entity_of(function, value);
    return entity == NONE ? NONE : program_entity(program, entity)->body;
}

static FunctionId body_of_entity(const Program *program, EntityId entity)
{
    if (is_function(program, entity))
        return only_body(program, entity);
    // A block that captures nothing is a constant.
    Initializers initializers = program_initializers(program, entity);
    FunctionId body = NONE;
    for (uint32_t index = 0; index < initializers.count && body == NONE; index++)
        body = block_body(program, program->entities_by_symbol[program->entities.items[entity].unit]
                                                              [initializers.items[index].target]);
    return body;
}

static Callee resolve_block_call(const Program *program, const Function *function, ValueId call)
{
    ValueId block = program_argument(function, call, INPUT_SELF);
    FunctionId body = block == NONE ? NONE : callees_body_of(program, function, block);
    Callee callee = {.is_complete = body != NONE};
    if (body != NONE)
        vector_push(program->arena, &callee.functions, body);
    return callee;
}

static const Callee *resolve_send(Resolver *resolver, const Function *function, ValueId send)
{
    const Program *program = resolver->program;
    const Instruction *instruction = function_at(function->ir, send);
    const char *selector = program_callee_name(function, send);
    const char *class_name = unit_string(function->unit, function->unit->sites.items[instruction->site].text);
    uint64_t key = map_mix_string(
        map_mix_string(instruction->flags & (IS_TO_CLASS | IS_TO_SUPER), class_name), selector);
    uint32_t *index = map_at(program->arena, &resolver->send_indices, key);
    if (*index == NONE) {
        Callee callee = classes_resolve_send(&resolver->classes, function, send);
        callee.words = models_word_convention(program->models, selector);
        *index = vector_push(program->arena, &resolver->sends,
                             arena_copy(program->arena, &callee, 1, sizeof callee));
    }
    return resolver->sends.items[*index];
}

static bool returns_only_null(const Function *function)
{
    const IrFunction *ir = function->ir;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        ValueId end = function_terminator(ir, block);
        if (function_at(ir, end)->op == OP_RETURN &&
            !(function_at(ir, end)->operand_count &&
              function_is_constant(ir, function_operand(ir, end, 0), 0)))
            return false;
    }
    return true;
}

static const Callee *resolve_call(Resolver *resolver, const Function *function, ValueId call)
{
    const Program *program = resolver->program;
    const Instruction *instruction = function_at(function->ir, call);
    ValueId target = function_operand(function->ir, call, 0);
    EntityId entity = program_entity_of(function, target);
    bool is_shared = is_function(program, entity) && !program->entities.items[entity].is_ambiguous;
    if (is_shared && resolver->by_entity[entity])
        return resolver->by_entity[entity];
    Callee *callee = arena_new(program->arena, Callee);
    if (instruction->flags & IS_BLOCK_CALL)
        *callee = resolve_block_call(program, function, call);
    else
        *callee = resolve_pointer(resolver, function, target);
    if (is_function(program, entity) && !callee->model)
        callee->words = models_word_convention(program->models, program_entity(program, entity)->name);
    callee->returns_null = instruction->type == TYPE_POINTER && callee->is_complete &&
                           callee->functions.count == 1 &&
                           returns_only_null(&program->functions.items[callee->functions.items[0]]);
    if (is_shared)
        resolver->by_entity[entity] = callee;
    return callee;
}

// Returns the callee with the case of its model that the constants among a call's arguments choose.
static const Callee *choose_case(Arena *arena, const Function *function, ValueId call, const Callee *callee)
{
    for (uint32_t index = 0; callee->model && index < callee->model->cases.count; index++) {
        const Model *one = &callee->model->cases.items[index];
        ValueId argument = program_argument(function, call, one->when.parameter);
        const Instruction *given = argument == NONE ? NULL : function_at(function->ir, argument);
        if (given && given->op == OP_CONSTANT && model_names_number(&one->when, given->number))
            return arena_copy(arena, &(Callee){.model = one, .contract = one, .is_complete = true}, 1,
                              sizeof *callee);
    }
    return callee;
}

static void add_dependency(Program *program, FunctionId from, FunctionId to)
{
    Indices *dependents = &program->functions.items[to].dependents;
    if (dependents->count && vector_last(dependents) == from)
        return;
    vector_push(program->arena, dependents, from);
    vector_push(program->arena, &program->functions.items[from].dependencies, to);
}

static void resolve_function(Resolver *resolver, FunctionId id)
{
    Program *program = resolver->program;
    Function *function = &program->functions.items[id];
    function->callees = arena_array(program->arena, const Callee *, function->ir->instructions.count);
    for (ValueId value = 0; value < function->ir->instructions.count; value++) {
        FunctionId named =
            program_entity_of(function, value) == NONE ? NONE : callees_body_of(program, function, value);
        if (named != NONE)
            add_dependency(program, id, named);
        if (!function_is_call(function->ir, value))
            continue;
        function->callees[value] =
            function_at(function->ir, value)->op == OP_SEND
                ? resolve_send(resolver, function, value)
                : choose_case(program->arena, function, value, resolve_call(resolver, function, value));
        vector_each (const FunctionId, target, &function->callees[value]->functions) {
            add_dependency(program, id, *target);
            vector_push(program->arena, &program->functions.items[*target].callers, (Point){id, value});
        }
    }
}

void callees_resolve(Program *program)
{
    Resolver resolver = {.program = program,
                         .classes = classes_collect(program->arena, program),
                         .by_entity = arena_array(program->arena, const Callee *, program->entities.count)};
    for (EntityId id = 0; id < program->entities.count; id++)
        program->entities.items[id].body = body_of_entity(program, id);
    find_stored_functions(&resolver);
    for (FunctionId id = 0; id < program->functions.count; id++)
        resolve_function(&resolver, id);
    program->arena = NULL;
}

bool callees_may_do_anything(const Function *function, ValueId call)
{
    const Signature *signature = program_called(function, call);
    const Callee *callee = function->callees[call];
    bool is_logger =
        (signature->is_variadic || callee->words.logs) &&
        unit_parameter(function->unit, program_signature(function, call), signature->parameter_count)->flags &
            DECLARED_CONST_POINTEE;
    return !callee->functions.count && !is_logger;
}

Access callees_model_access(const Function *function, ValueId call, uint32_t parameter)
{
    const Model *model = function->callees[call]->model;
    const Declared *declared = unit_parameter(function->unit, program_signature(function, call), parameter);
    Access access = model->memory[REGION_ARGUMENTS];
    if (model_has(model->frees | model->retains | model_consumed(model), parameter))
        return READS | WRITES;
    if (model_has(model->fills, parameter))
        return WRITES;
    return declared->flags & DECLARED_CONST_POINTEE ? access & READS : access;
}

uint64_t callees_model_identity(const Model *model)
{
    uint64_t hash = model ? model->case_number : 0;
    for (; model; model = model->earlier)
        hash = map_mix_string(hash, model->name);
    return hash;
}
