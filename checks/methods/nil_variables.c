#include "checks/methods/nil_variables.h"

#include "analysis/facts/conventions.h"
#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "checks/methods/aliases.h"

typedef struct {
    Arena *arena;
    const Facts *facts, *proved;
    const Overrides *overrides;
    const Passages *passages;
    NilVariables variables;
} Finder;

uint32_t nil_variables_accessed(const NilVariables *variables, const Function *function, ValueId access)
{
    ValueId address = function_operand(function->ir, access, 0);
    const Instruction *instruction = function_at(function->ir, address);
    if (instruction->op == OP_OFFSET)
        return map_get(&variables->of_field, instruction->field);
    EntityId global = program_entity_of(function, address);
    return global == NONE ? NONE : variables->of_entity[global];
}

bool nil_variables_is_teardown(const Function *function)
{
    return conventions_is_destructor(function) || function->ir->head.kind == FUNCTION_GENERATED;
}

static bool always_sets(const Finder *finder, const Function *function, uint32_t variable, uint32_t depth);

static bool sets(const Finder *finder, const Function *function, ValueId value, uint32_t variable,
                 uint32_t depth)
{
    if (function_at(function->ir, value)->op == OP_STORE)
        return nil_variables_accessed(&finder->variables, function, value) == variable;
    const Callee *callee = function->callees[value];
    if (!callee || !callee->functions.count || depth == DEEPEST_HELPER ||
        !(callee->is_inherited || callee->is_complete))
        return false;
    return always_sets(finder, facts_function(finder->facts, callee->functions.items[0]), variable,
                       depth + 1);
}

static bool block_sets(const Finder *finder, const Function *function, BlockId block, uint32_t variable,
                       uint32_t depth)
{
    const Block *range = &function->ir->blocks.items[block];
    for (ValueId value = range->first; value < range->end; value++)
        if (sets(finder, function, value, variable, depth))
            return true;
    return false;
}

// Whether an edge is one by which an initializer fails: `self` is nil, or nil is to be returned.
static bool is_failure(const Finder *finder, const Function *function, BlockId from, BlockId to)
{
    const IrFunction *ir = function->ir;
    BlockId if_nil = NONE;
    ValueId tested = null_tests_subject(ir, from, &if_nil);
    if (tested != NONE && if_nil == to &&
        conventions_is_initialization(finder->facts, function, aliases_source(function, tested)))
        return true;
    ValueId end = function_terminator(ir, to);
    if (function_at(ir, end)->op != OP_RETURN || !function_at(ir, end)->operand_count ||
        !conventions_is_initializer(finder->facts, function))
        return false;
    ValueId result = aliases_source(function, function_operand(ir, end, 0));
    return function_at(ir, result)->op == OP_PHI && function_at(ir, result)->block == to &&
           function_is_constant(ir, function_operand(ir, result, function_predecessor_index(ir, to, from)),
                                0);
}

static bool always_sets(const Finder *finder, const Function *function, uint32_t variable, uint32_t depth)
{
    const IrFunction *ir = function->ir;
    Arena arena = {0};
    Map seen = {0};
    Indices pending = {0};
    vector_push(&arena, &pending, 0);
    bool is_set = true;
    while (is_set && pending.count) {
        BlockId block = vector_pop(&pending);
        if (!map_add(&arena, &seen, block) || !effects_passes_through(finder->facts, function, block) ||
            block_sets(finder, function, block, variable, depth))
            continue;
        is_set = function_at(ir, function_terminator(ir, block))->op != OP_RETURN;
        IndexList successors = function_successors(ir, block);
        vector_each (const BlockId, next, &successors)
            if (!is_failure(finder, function, block, *next))
                vector_push(&arena, &pending, *next);
    }
    arena_free(&arena);
    return is_set;
}

// Any other initializer hands over to one of these.
static bool is_designated(const Finder *finder, const Function *function)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->flags & IS_TO_SUPER &&
            conventions_is_initialization(finder->facts, function, value))
            return conventions_is_initializer(finder->facts, function);
    return false;
}

// A root class has no initializer but `init`.
static bool inherits_initializer(const Finder *finder, const char *class_name)
{
    Arena arena = {0};
    Strings lineage = hierarchy_lineage(&arena, &finder->overrides->hierarchy, class_name);
    uint32_t class_count = 0;
    vector_each (const char *const, name, &lineage)
        class_count += !hierarchy_is_protocol(*name);
    arena_free(&arena);
    return class_count > 2 || !overrides_body_for(finder->overrides, class_name, "init");
}

// What holds for all the variables of a class.
typedef struct {
    Indices initializers; // the designated ones
    Start start;          // of a variable that they all set
} Setup;

// Text that was compiled out of any of the class's methods may set a variable to nil.
static Setup find_setup(const Finder *finder, const Unit *unit, StringId class_name)
{
    Setup setup = {.start = inherits_initializer(finder, unit_string(unit, class_name)) ? START_SET_BY_OWN
                                                                                        : START_SET};
    FunctionRange range = program_functions_of(&finder->facts->program, unit);
    for (FunctionId id = range.first; id < range.end; id++) {
        const Function *function = facts_function(finder->facts, id);
        if (function->ir->head.class_name != class_name)
            continue;
        if (facts_varies(finder->proved, function))
            setup.start = START_SET_BY_OWN;
        if (is_designated(finder, function))
            vector_push(finder->arena, &setup.initializers, id);
    }
    return setup;
}

static Start find_start(const Finder *finder, const Setup *setup, uint32_t variable)
{
    vector_each (const FunctionId, initializer, &setup->initializers)
        if (!always_sets(finder, facts_function(finder->facts, *initializer), variable, 0))
            return START_NIL;
    return setup->initializers.count ? setup->start : START_NIL;
}

static void add_globals(Finder *finder)
{
    const Program *program = &finder->facts->program;
    finder->variables.of_entity = vector_of_none(finder->arena, program->entities.count);
    for (EntityId id = 0; id < program->entities.count; id++) {
        const Symbol *symbol = program_entity(program, id)->symbol;
        if (!symbol || symbol->kind != SYMBOL_VARIABLE)
            continue;
        Start start = symbol->initializer_count || symbol->scalar_count ? START_SET : START_UNKNOWN;
        finder->variables.of_entity[id] =
            vector_push(finder->arena, &finder->variables.list, (NilVariable){.start = start});
    }
}

static void add_instance_variables(Finder *finder, const Unit *unit)
{
    Setup setup = {0};
    vector_each (const InstanceVariable, variable, &unit->instance_variables) {
        if (variable == unit->instance_variables.items || variable->class_name != variable[-1].class_name)
            setup = find_setup(finder, unit, variable->class_name);
        bool is_weak = variable->grip == GRIP_WEAK && variable->declared.kind == DECLARED_OBJECT;
        uint32_t index =
            vector_push(finder->arena, &finder->variables.list, (NilVariable){.is_weak = is_weak});
        *map_at(finder->arena, &finder->variables.of_field, variable->key) = index;
        finder->variables.list.items[index].start = find_start(finder, &setup, index);
    }
}

// Returns the variable that a value is loaded from, here or by a synthesized getter; or NONE.
static uint32_t variable_behind(const Finder *finder, const Function *function, ValueId value)
{
    value = aliases_source(function, value);
    if (function_at(function->ir, value)->op == OP_LOAD)
        return nil_variables_accessed(&finder->variables, function, value);
    const Callee *callee = function->callees[value];
    const Function *getter =
        callee && callee->is_inherited ? facts_function(finder->facts, callee->functions.items[0]) : NULL;
    if (!getter || !getter->ir->head.is_synthesized)
        return NONE;
    IndexList results = function_operands(getter->ir, function_terminator(getter->ir, 0));
    return results.count ? variable_behind(finder, getter, results.items[0]) : NONE;
}

static void note_tests(Finder *finder, const Function *function)
{
    const IrFunction *ir = function->ir;
    const bool *is_returning = passages_of(finder->passages, function)->is_returning;
    for (BlockId block = 0; block < ir->blocks.count; block++) {
        BlockId if_nil = NONE;
        ValueId tested = null_tests_subject(ir, block, &if_nil);
        uint32_t variable = tested == NONE ? NONE : variable_behind(finder, function, tested);
        if (variable < finder->variables.list.count && is_returning[if_nil] &&
            !block_sets(finder, function, if_nil, variable, 0))
            finder->variables.list.items[variable].is_tested = true;
    }
}

NilVariables nil_variables_find(Arena *arena, const Passages *passages, const Facts *proved,
                                const Overrides *overrides)
{
    const Program *program = &passages->facts->program;
    Finder finder = {arena, passages->facts, proved, overrides, .passages = passages};
    add_globals(&finder);
    for (const Unit *unit = program->units; unit < program->units + program->unit_count; unit++)
        add_instance_variables(&finder, unit);
    vector_each (const Function, function, &program->functions)
        if (function->unit->classes.count && !nil_variables_is_teardown(function))
            note_tests(&finder, function);
    return finder.variables;
}
