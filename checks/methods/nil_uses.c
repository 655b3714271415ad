#include "checks/methods/nil_uses.h"

#include "analysis/facts/effects.h"
#include "analysis/facts/null_tests.h"
#include "checks/methods/aliases.h"

typedef struct {
    Arena arena;
    const NilContext *context;
    KnownUses recursive; // of the calls that are under way, or that have led back to one
    uint32_t recursions; // so far
} Search;

// Follows the paths through one function on which some values are nil.
typedef struct {
    Search *search;
    const Function *function;
    Map nil_values;
    const bool *is_returning; // by block
    NilUses uses;
} Walk;

static NilUses walk_function(Search *search, const Function *function, const Indices *values);

static bool find_known(const KnownUses *known, uint64_t key, NilUses *uses)
{
    uint32_t index = map_get(&known->indices, key);
    if (index < known->list.count)
        *uses = known->list.items[index];
    return index < known->list.count;
}

static void add_known(KnownUses *known, uint64_t key, NilUses uses)
{
    uint32_t index = vector_push(known->arena, &known->list, uses);
    *map_at(known->arena, &known->indices, key) = index;
}

static NilUses walk_parameter(Search *search, const Function *function, ValueId parameter)
{
    const NilContext *context = search->context;
    NilUses uses = walk_function(search, function, &(Indices){&parameter, 1, 1});
    // In another configuration a macro may test it, or dereference it.
    if (map_get(&context->proved->variants[facts_id(context->facts, function)].redirected, parameter) !=
        NONE) {
        uses.may_fail = true;
        uses.always_fails = false;
    }
    return uses;
}

// A recursive call adds nothing to what its outer call finds, so what rests on one holds for this search
// alone.
static NilUses uses_of_parameter(Search *search, const Function *function, uint32_t number)
{
    uint32_t input = program_input_for(function, number);
    if (input == NONE)
        return (NilUses){.may_fail = true};
    uint64_t key = map_pair(facts_id(search->context->facts, function), number);
    NilUses uses = {0};
    if (find_known(search->context->uses, key, &uses))
        return uses;
    if (find_known(&search->recursive, key, &uses)) {
        search->recursions++;
        return uses;
    }
    uint32_t before = search->recursions;
    add_known(&search->recursive, key, (NilUses){0});
    uses = walk_parameter(search, function, function->ir->inputs.items[input].value);
    add_known(search->recursions == before ? search->context->uses : &search->recursive, key, uses);
    return uses;
}

static bool is_nil(const Walk *walk, ValueId value)
{
    const Function *function = walk->function;
    return map_get(&walk->nil_values, aliases_source(function, function_base(function->ir, value))) != NONE;
}

// Returns whether the path goes on, as do `pass`, `use` and `walk_block`.
static bool pass_to_bodies(Walk *walk, ValueId call, uint32_t number)
{
    const NilContext *context = walk->search->context;
    bool all_fail = true;
    vector_each (const FunctionId, body, &walk->function->callees[call]->functions) {
        NilUses inner = uses_of_parameter(walk->search, facts_function(context->facts, *body), number);
        walk->uses.is_passed_on |= nil_uses_expect_nil(inner);
        walk->uses.is_asserted |= inner.is_asserted;
        walk->uses.may_fail |= inner.may_fail;
        all_fail &= inner.always_fails;
    }
    return !all_fail;
}

static bool pass(Walk *walk, ValueId call, uint32_t operand)
{
    const NilContext *context = walk->search->context;
    const Function *function = walk->function;
    const Instruction *instruction = function_at(function->ir, call);
    const Model *model = function->callees[call]->model;
    uint32_t number = operand ? unit_argument(function->unit, instruction, operand)->number : NONE;
    if (operand && instruction->op == OP_SEND && number == INPUT_SELF)
        return true;
    uint32_t flags = operand ? program_parameter(function, call, operand)->flags : 0;
    if (!operand || flags & (DECLARED_NONNULL | DECLARED_NOT_NULLABLE) ||
        (model && model_has(model->dereferences, number)))
        return false;
    if (flags & DECLARED_NULLABLE)
        walk->uses.is_passed_on |=
            !unit_is_system(function->unit, program_parameter(function, call, operand)->span);
    else if (overrides_knows_callees(context->proved, context->overrides, function, call))
        return pass_to_bodies(walk, call, number);
    else
        walk->uses.may_fail |= !model || !(model->has_arc_kind || aliases_operand(function, call) != NONE);
    return true;
}

// A block may never run, and so ends no path.
static void store(Walk *walk, ValueId user)
{
    const NilContext *context = walk->search->context;
    const Function *function = walk->function;
    if (aliases_capturing_block(function, user) == NONE) {
        uint32_t variable = nil_variables_accessed(&context->variables, function, user);
        walk->uses.is_passed_on |= variable != NONE && context->variables.list.items[variable].is_tested;
        walk->uses.may_fail |= variable == NONE;
        return;
    }
    CaptureLoads captured = aliases_captured(&walk->search->arena, &context->facts->program, function, user);
    NilUses inner = captured.body ? walk_function(walk->search, captured.body, &captured.loads)
                                  : (NilUses){.may_fail = true};
    walk->uses.is_tested |= inner.is_tested;
    walk->uses.is_passed_on |= inner.is_passed_on;
    walk->uses.is_asserted |= inner.is_asserted;
    walk->uses.may_fail |= inner.may_fail;
}

static void compare(Walk *walk, ValueId user, uint32_t operand)
{
    const IrFunction *ir = walk->function->ir;
    if (!function_is_constant(ir, function_operand(ir, user, 1 - operand), 0))
        return;
    BlockId if_nil = NONE;
    BlockId block = function_at(ir, user)->block;
    bool is_assertion = null_tests_subject(ir, block, &if_nil) == function_operand(ir, user, operand) &&
                        !walk->is_returning[if_nil];
    walk->uses.is_asserted |= is_assertion;
    walk->uses.is_tested |= !is_assertion;
}

static bool use(Walk *walk, ValueId user, uint32_t operand)
{
    const Instruction *instruction = function_at(walk->function->ir, user);
    Op op = (Op)instruction->op;
    if (function_is_call(walk->function->ir, user))
        return pass(walk, user, operand);
    walk->uses.always_fails &= op != OP_HIDDEN_USE;
    if (op == OP_COMPARE)
        compare(walk, user, operand);
    else if (op == OP_STORE && operand)
        store(walk, user);
    else if (op == OP_LOAD || op == OP_STORE)
        return instruction->flags & IS_VOLATILE;
    else
        walk->uses.may_fail |= op != OP_OFFSET && op != OP_INDEX && op != OP_CAST && op != OP_RETURN;
    return true;
}

static bool walk_block(Walk *walk, BlockId block)
{
    const IrFunction *ir = walk->function->ir;
    for (ValueId value = ir->blocks.items[block].first; value < ir->blocks.items[block].end; value++) {
        IndexList operands = function_operands(ir, value);
        for (uint32_t index = 0; function_at(ir, value)->op != OP_PHI && index < operands.count; index++) {
            if (is_nil(walk, operands.items[index]) && !use(walk, value, index)) {
                walk->uses.may_fail = true;
                return false;
            }
        }
    }
    return effects_passes_through(walk->search->context->facts, walk->function, block);
}

// What a phi makes of nil is not followed, unless it is only returned or released.
static void enter(Walk *walk, BlockId from, BlockId to)
{
    const IrFunction *ir = walk->function->ir;
    uint32_t index = function_predecessor_index(ir, to, from);
    for (ValueId phi = ir->blocks.items[to].first; function_at(ir, phi)->op == OP_PHI; phi++) {
        IndexList users = program_users(walk->function, phi);
        for (uint32_t user = 0; is_nil(walk, function_operand(ir, phi, index)) && user < users.count; user++)
            walk->uses.may_fail |= function_at(ir, users.items[user])->op != OP_RETURN &&
                                   !(function_at(ir, users.items[user])->flags & IS_IMPLICIT);
    }
}

static void push_successors(Walk *walk, BlockId block, Indices *pending)
{
    BlockId if_nil = NONE;
    ValueId tested = null_tests_subject(walk->function->ir, block, &if_nil);
    IndexList successors = function_successors(walk->function->ir, block);
    vector_each (const BlockId, next, &successors) {
        if (tested != NONE && is_nil(walk, tested) && *next != if_nil)
            continue;
        enter(walk, block, *next);
        vector_push(&walk->search->arena, pending, *next);
    }
}

static NilUses walk_function(Search *search, const Function *function, const Indices *values)
{
    Arena *arena = &search->arena;
    Walk walk = {search, function,
                 .is_returning = passages_of(&search->context->passages, function)->is_returning};
    vector_each (const ValueId, value, values)
        map_add(arena, &walk.nil_values, *value);
    walk.uses.always_fails = walk.is_returning[0] && !function->ir->head.has_hidden_exit;
    Map seen = {0};
    Indices pending = {0};
    vector_push(arena, &pending, 0);
    while (pending.count) {
        BlockId block = vector_pop(&pending);
        if (!map_add(arena, &seen, block) || !walk_block(&walk, block))
            continue;
        walk.uses.always_fails &=
            function_at(function->ir, function_terminator(function->ir, block))->op != OP_RETURN;
        push_successors(&walk, block, &pending);
    }
    walk.uses.may_fail |= walk.uses.is_asserted;
    return walk.uses;
}

NilUses nil_uses_of(const NilContext *context, const Function *function, uint32_t parameter)
{
    Search search = {.context = context, .recursive = {.arena = &search.arena}};
    NilUses uses = uses_of_parameter(&search, function, parameter);
    arena_free(&search.arena);
    return uses;
}
