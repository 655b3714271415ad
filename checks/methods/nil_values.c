#include "checks/methods/nil_values.h"

#include "analysis/facts/conventions.h"
#include "analysis/facts/null_tests.h"
#include "analysis/program/callees.h"
#include "checks/methods/aliases.h"
#include "checks/methods/nil_results.h"

typedef struct {
    Arena arena;
    const NilFacts *nil;
    const Function *function;
    const bool *is_completed;
    bool is_local; // calls and loads are not looked into
    bool may_rise;
    Map seen; // what has been counted in already
} Query;

// The end of a block, on the way to another or, with NONE, to any.
typedef struct {
    BlockId from, to;
} Edge;

static Nilness evaluate(Query *query, ValueId value, Edge edge);

// Returns the value that an edge has found to be nil, or not to be; or NONE.
static ValueId tested_on(const Query *query, Edge edge, bool as_nil)
{
    BlockId if_nil = NONE;
    ValueId tested = edge.to == NONE ? NONE : null_tests_subject(query->function->ir, edge.from, &if_nil);
    return tested != NONE && (if_nil == edge.to) == as_nil ? aliases_source(query->function, tested) : NONE;
}

// Returns the last edge that every path to a block has taken. A failed assertion leads nowhere.
static Edge edge_before(const Query *query, BlockId block)
{
    const IrFunction *ir = query->function->ir;
    IndexList predecessors = function_predecessors(ir, block);
    Edge only = {NONE, block};
    uint32_t count = 0;
    vector_each (const BlockId, before, &predecessors) {
        count += query->is_completed[*before];
        only.from = query->is_completed[*before] ? *before : only.from;
    }
    return count == 1 && only.from < block ? only : (Edge){ir->blocks.items[block].dominator, NONE};
}

static bool has_passed_test(const Query *query, ValueId value, Edge edge)
{
    for (; edge.from != NONE; edge = edge_before(query, edge.from))
        if (tested_on(query, edge, false) == value)
            return true;
    return false;
}

// In `if (!(self = [super init])) return nil;` the nil is the superclass's, if it ever comes.
static Nilness of_written_nil(Query *query, Edge edge)
{
    for (; edge.from != NONE; edge = edge_before(query, edge.from)) {
        ValueId tested = tested_on(query, edge, true);
        if (tested != NONE &&
            conventions_is_initialization(query->nil->context.facts, query->function, tested))
            return evaluate(query, tested, (Edge){function_at(query->function->ir, tested)->block, NONE});
    }
    return NIL_POSSIBLE;
}

static Nilness of_phi(Query *query, ValueId phi)
{
    const IrFunction *ir = query->function->ir;
    BlockId block = function_at(ir, phi)->block;
    IndexList predecessors = function_predecessors(ir, block);
    Nilness nilness = NIL_NO_VALUE;
    for (uint32_t index = 0; index < predecessors.count; index++)
        if (query->is_completed[predecessors.items[index]])
            nilness = nilness_join(nilness, evaluate(query, function_operand(ir, phi, index),
                                                     (Edge){predecessors.items[index], block}));
    return nilness;
}

// A message to nil gives nil. The receiver has no place if it is `super` or a class's name, or a literal's
// class.
static Nilness of_call(Query *query, ValueId call)
{
    const Function *function = query->function;
    const Instruction *instruction = function_at(function->ir, call);
    Nilness result = nil_results_of_call(query->nil, function, call);
    uint32_t operand = instruction->op == OP_SEND ? program_operand_for(function, call, INPUT_SELF) : NONE;
    if (operand == NONE || !unit_argument(function->unit, instruction, operand)->span)
        return result;
    return nilness_join(result, evaluate(query, function_operand(function->ir, call, operand),
                                         (Edge){instruction->block, NONE}));
}

static Nilness of_variable(const NilFacts *nil, uint32_t index)
{
    static const Nilness starts[] = {[START_SET] = NIL_NEVER,
                                     [START_SET_BY_OWN] = NIL_NOT_EXPECTED,
                                     [START_UNKNOWN] = NIL_UNKNOWN,
                                     [START_NIL] = NIL_POSSIBLE};
    const NilVariable *variable = &nil->context.variables.list.items[index];
    Nilness nilness = nilness_join(starts[variable->start], nil->stored[index]);
    return variable->is_weak || (variable->is_tested && nilness != NIL_NEVER) ? NIL_POSSIBLE : nilness;
}

// Whether a value is a load or a store of the same variable as a load, and of the same object's.
static bool accesses_same(const Query *query, ValueId value, Op op, ValueId load)
{
    const Function *function = query->function;
    const IrFunction *ir = function->ir;
    const NilVariables *variables = &query->nil->context.variables;
    if (value == NONE || function_at(ir, value)->op != op ||
        nil_variables_accessed(variables, function, value) !=
            nil_variables_accessed(variables, function, load))
        return false;
    ValueId object = aliases_source(function, function_base(ir, function_operand(ir, load, 0)));
    return function_at(ir, object)->op == OP_SYMBOL ||
           object == aliases_source(function, function_base(ir, function_operand(ir, value, 0)));
}

static bool stores_to(const NilFacts *nil, const Function *function, uint32_t variable)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op == OP_STORE &&
            nil_variables_accessed(&nil->context.variables, function, value) == variable)
            return true;
    return false;
}

// As `dispatch_once` is.
static bool is_given_block_that_sets(const Query *query, ValueId call, uint32_t variable)
{
    const Facts *facts = query->nil->context.facts;
    IndexList operands = function_operands(query->function->ir, call);
    const Model *model = query->function->callees[call]->model;
    for (uint32_t index = 1; index < operands.count; index++) {
        FunctionId body = callees_body_of(&facts->program, query->function, operands.items[index]);
        bool is_run_now = (model && model->calls.count) ||
                          program_parameter(query->function, call, index)->flags & DECLARED_NOESCAPE;
        if (body != NONE && is_run_now && stores_to(query->nil, facts_function(facts, body), variable))
            return true;
    }
    return false;
}

// Looks back from the instruction `end` of a block for what a load will find, as in a lazy getter.
static Nilness look_back(Query *query, ValueId load, BlockId block, ValueId end)
{
    const IrFunction *ir = query->function->ir;
    uint32_t variable = nil_variables_accessed(&query->nil->context.variables, query->function, load);
    Nilness stored = query->nil->stored[variable];
    Nilness found = NIL_NO_VALUE;
    for (ValueId value = end; value-- > ir->blocks.items[block].first;) {
        if (accesses_same(query, value, OP_STORE, load))
            return nilness_join(found, evaluate(query, function_operand(ir, value, 1), (Edge){block, NONE}));
        if (!function_is_call(ir, value) || function_at(ir, value)->flags & IS_IMPLICIT)
            continue;
        if (is_given_block_that_sets(query, value, variable))
            return nilness_join(NIL_NOT_EXPECTED, stored);
        found = stored > NIL_NEVER ? NIL_NOT_EXPECTED : found;
    }
    IndexList predecessors = function_predecessors(ir, block);
    vector_each (const BlockId, before, &predecessors) {
        if (accesses_same(query, tested_on(query, (Edge){*before, block}, false), OP_LOAD, load))
            found = nilness_join(found, NIL_NEVER);
        else if (query->is_completed[*before] &&
                 map_add(&query->arena, &query->seen, map_pair(load + 1, *before)))
            found = nilness_join(found, look_back(query, load, *before, ir->blocks.items[*before].end));
    }
    return predecessors.count ? found : of_variable(query->nil, variable);
}

static Nilness of_load(Query *query, ValueId load)
{
    const Function *function = query->function;
    if (nil_variables_accessed(&query->nil->context.variables, function, load) != NONE)
        return look_back(query, load, function_at(function->ir, load)->block, load);
    const Instruction *address = function_at(function->ir, function_operand(function->ir, load, 0));
    int64_t offset = 0;
    const Instruction *base = function_at(
        function->ir, function_strip_offsets(function->ir, function_operand(function->ir, load, 0), &offset));
    if (function->ir->head.kind == FUNCTION_BLOCK && base->op == OP_PARAMETER &&
        function->ir->inputs.items[base->number].number == INPUT_SELF)
        return nilness_join(NIL_NOT_EXPECTED, nilness_captured(query->nil, function, offset));
    // A library's constant, such as a key or the name of a notification.
    return address->op == OP_SYMBOL && function->unit->symbols.items[address->number].is_constant
               ? NIL_NOT_EXPECTED
               : NIL_UNKNOWN;
}

static Nilness of_origin(Query *query, ValueId value, Edge edge)
{
    const Function *function = query->function;
    const Instruction *instruction = function_at(function->ir, value);
    IndexList operands = function_operands(function->ir, value);
    if (instruction->op == OP_PARAMETER) {
        uint32_t number = function->ir->inputs.items[instruction->number].number;
        query->may_rise |= number != INPUT_SELF;
        return number == INPUT_SELF ? NIL_NEVER : nilness_of_parameter(query->nil, function, number);
    }
    if (instruction->op == OP_SYMBOL || instruction->op == OP_SLOT)
        return NIL_NEVER;
    if (instruction->op == OP_PHI)
        return of_phi(query, value);
    if (instruction->op == OP_SELECT)
        return nilness_join(evaluate(query, operands.items[1], edge),
                            evaluate(query, operands.items[2], edge));
    query->may_rise |= !query->is_local;
    if (!query->is_local && instruction->op == OP_LOAD)
        return of_load(query, value);
    return !query->is_local && function_is_call(function->ir, value) ? of_call(query, value) : NIL_UNKNOWN;
}

// All that a query finds is joined, so a value that comes up again adds nothing.
static Nilness evaluate(Query *query, ValueId value, Edge edge)
{
    value = aliases_source(query->function, value);
    const Instruction *instruction = function_at(query->function->ir, value);
    if (instruction->op == OP_CONSTANT)
        return instruction->number ? NIL_NEVER : of_written_nil(query, edge);
    if (has_passed_test(query, value, edge))
        return NIL_NEVER;
    return map_add(&query->arena, &query->seen, value) ? of_origin(query, value, edge) : NIL_NO_VALUE;
}

static NilValue ask(const Evaluator *evaluator, ValueId user, uint32_t operand, bool is_local)
{
    const IrFunction *ir = evaluator->function->ir;
    Query query = {.nil = evaluator->nil,
                   .function = evaluator->function,
                   .is_completed = evaluator->is_completed,
                   .is_local = is_local};
    Nilness nilness =
        evaluate(&query, function_operand(ir, user, operand), (Edge){function_at(ir, user)->block, NONE});
    arena_free(&query.arena);
    return (NilValue){nilness, query.may_rise};
}

NilValue nil_values_of_operand(const Evaluator *evaluator, ValueId user, uint32_t operand)
{
    return ask(evaluator, user, operand, false);
}

NilValue nil_values_as_written(const Evaluator *evaluator, ValueId user, uint32_t operand)
{
    NilValue value = ask(evaluator, user, operand, true);
    return (NilValue){value.nilness == NIL_POSSIBLE ? NIL_POSSIBLE : NIL_NOT_EXPECTED, value.may_rise};
}
