#include "checks/memory/disposals.h"

#include "support/text.h"

// A deallocator may also be given a context or a size.
enum { MOST_ARGUMENTS = 2 };

bool disposals_is_unseen(const Function *function, ValueId call)
{
    const Callee *callee = function->callees[call];
    return !callee->model && !callee->functions.count && program_callee_name(function, call);
}

// Whether a call's last argument is used again where the call has certainly run. A local may be cleared.
static bool is_used_after(const Function *function, ValueId call)
{
    const IrFunction *ir = function->ir;
    ValueId pointer = function_operand(ir, call, function_at(ir, call)->operand_count - 1);
    bool is_local = function_at(ir, pointer)->op == OP_SLOT;
    IndexList users = program_users(function, pointer);
    vector_each (const ValueId, id, &users) {
        const Instruction *user = function_at(ir, *id);
        if (*id > call &&
            (user->op == OP_CALL || (!is_local && (user->op == OP_OFFSET || user->op == OP_RETURN))) &&
            function_dominates(ir, function_at(ir, call)->block, user->block))
            return true;
    }
    return false;
}

// To print or unlock something is often the last thing done with it too.
static bool is_named_as_release(const char *name)
{
    static const char *const verbs[] = {"free",   "destr",  "close",   "release", "unref",
                                        "decref", "del",    "dealloc", "dispose", "clea",
                                        "fini",   "deinit", "done",    "_put",    "_end"};
    for (size_t index = 0; index < COUNT_OF(verbs); index++)
        if (text_contains_in_any_case(name, verbs[index]))
            return true;
    return false;
}

// Whether a function has such a name, and each call is the last thing that is done with its last argument.
static bool seems_to_release(Disposals *disposals, const char *name)
{
    const Checker *checker = disposals->checker;
    PlaceKey key = accesses_name_key(name);
    uint32_t *guess = map_at(checker->arena, &disposals->guesses, key);
    if (*guess != NONE)
        return *guess;
    Points calls = accesses_points(checker->accesses, ACCESS_CALL, key);
    *guess = calls.count >= FEWEST_BELIEVERS && is_named_as_release(name);
    vector_each (const Point, call, &calls) {
        const Function *caller = facts_function(checker->facts, call->function);
        *guess = *guess && function_is_call(caller->ir, call->value) &&
                 !program_users(caller, call->value).count && !is_used_after(caller, call->value);
    }
    return *guess;
}

bool disposals_release(Disposals *disposals, const Function *function, ValueId call, uint32_t operand)
{
    const Facts *facts = disposals->checker->facts;
    const Instruction *instruction = function_at(function->ir, call);
    if (instruction->flags & (IS_IMPLICIT | IS_CLEANUP))
        return false;
    if (takers_is_release(facts, function, call, operand))
        return true;
    if (instruction->op != OP_CALL || instruction->operand_count > MOST_ARGUMENTS + 1 ||
        program_users(function, call).count || function->callees[call]->model)
        return false;
    const Declared *parameter = program_parameter(function, call, operand);
    if (disposals_is_unseen(function, call))
        return operand == instruction->operand_count - 1 && parameter->kind == DECLARED_POINTER &&
               !(parameter->flags & DECLARED_CONST_POINTEE) &&
               seems_to_release(disposals, program_callee_name(function, call));
    const Callee *callee = function->callees[call];
    return call_graph_callee(callee) != NONE &&
           (takers_ways_in_callees(facts, callee, operand) & (WAY_FREED | WAY_STORED)) == WAY_FREED;
}

bool disposals_empty(Disposals *disposals, const Function *function, ValueId call, uint32_t operand)
{
    if (disposals_is_unseen(function, call))
        return disposals_release(disposals, function, call, operand);
    return takers_may_be_disposal(function, call) &&
           takers_of_call(disposals->checker->facts, function, call, operand, 0).freed;
}
