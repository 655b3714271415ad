#include "analysis/ownership/handling.h"

#include "analysis/facts/origins.h"
#include "analysis/facts/takers.h"
#include "analysis/ownership/adoption.h"

enum { WAYS_TELLING = (WAYS_ESCAPED | WAY_COUNTED) & ~WAY_HIDDEN };

// One argument of a call.
typedef struct {
    const Facts *facts;
    const Declared *parameter;
    uint32_t input;
    bool is_receiver, is_initialized; // the latter is the receiver of an `init`
    bool is_complete;
    bool is_open;     // other bodies than the known ones may run, all of which are held to one declaration
    bool is_instance; // the first, typed argument of a C function that does more than dispose of it
    Handling declared;
} Passing;

// A body that releases or stores a parameter without retaining it departs from its declaration, or may.
static Handling handling_by_body(const Passing *passing, const Function *body)
{
    // A C function may hand its variable arguments to one that takes them over, as a format may tell it to.
    if (passing->input >= body->ir->inputs.count)
        return body->ir->head.kind == FUNCTION_PLAIN &&
                       !(program_own_signature(body)->promises & PROMISE_FORMAT)
                   ? HANDLING_UNKNOWN
                   : passing->declared;
    uint32_t ways = facts_summary(passing->facts, body)->inputs[passing->input].at_depth[0].ways;
    if (!(ways & WAYS_TELLING))
        return passing->is_open || passing->is_complete ? HANDLING_USED : passing->declared;
    if (passing->is_receiver)
        return ways & (passing->is_initialized ? WAY_STORED : WAY_STORED | WAY_COPIED | WAY_COUNTED)
                   ? HANDLING_KEPT
                   : passing->declared;
    if (passing->is_open)
        return !conventions_is_managed(body->unit, passing->parameter) &&
                       adoption_takes_without_retain(passing->facts, body, passing->input)
                   ? HANDLING_UNKNOWN
                   : HANDLING_KEPT;
    // A virtual function borrows its instance, as those of a GObject do.
    if (passing->is_instance && (ways & WAYS_TELLING) == WAY_INDIRECT)
        return HANDLING_KEPT;
    uint32_t flows = origins_flows(passing->facts, body, body->ir->inputs.items[passing->input].value);
    return (flows & (FLOW_RETAINED | FLOW_GIVEN_UP)) == FLOW_RETAINED ? HANDLING_KEPT : HANDLING_UNKNOWN;
}

static Passing describe(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Instruction *instruction = function_at(function->ir, call);
    Passing passing = {facts, program_parameter(function, call, operand), operand - 1,
                       unit_argument(function->unit, instruction, operand)->number == INPUT_SELF,
                       .is_complete = function->callees[call]->is_complete};
    passing.is_initialized = passing.is_receiver && conventions_is_initialization(facts, function, call);
    passing.is_instance = operand == 1 && passing.parameter->kind == DECLARED_POINTER &&
                          passing.parameter->record && !takers_may_be_disposal(function, call);
    passing.declared =
        passing.is_initialized ? HANDLING_USED : conventions_handling(facts, function, call, operand);
    passing.is_open =
        passing.declared != HANDLING_UNKNOWN &&
        (instruction->op == OP_SEND || (!passing.is_complete && !program_callee_name(function, call)));
    return passing;
}

Handling handling_by_bodies(const Facts *facts, const Function *function, ValueId call, uint32_t operand)
{
    const Indices *bodies = &function->callees[call]->functions;
    Passing passing = describe(facts, function, call, operand);
    if (!bodies->count || passing.declared == HANDLING_CONSUMED)
        return passing.declared;
    Handling most = HANDLING_USED;
    for (uint32_t index = 0; index < bodies->count && most != HANDLING_UNKNOWN; index++) {
        Handling own = handling_by_body(&passing, facts_function(facts, bodies->items[index]));
        if (own > most)
            most = own;
    }
    return most;
}
