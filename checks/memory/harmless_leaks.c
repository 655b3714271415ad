#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
#include "checks/memory/process_exit.h"

// A function that is called from no more places than this, which each run once, counts as running once too.
enum { MOST_CALLS = 2, DEEPEST_CALL = 6 };

// A program means to free everything if it frees so much where that makes no difference, and so many times as
// much as it leaks there.
enum { FEWEST_FREES = 100, FREES_FOR_EACH_LEAK = 20 };

// As the call that creates a module of an interpreter is made.
static bool makes_unique_call(const Function *function)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op == OP_CALL && function->callees[value]->model &&
            function->callees[value]->model->runs_once)
            return true;
    return false;
}

// Such a module is loaded by its entry alone, so all the callers of its other functions are in view.
static bool runs_once(const Facts *facts, const Function *function, uint32_t depth)
{
    const Entity *entity = program_entity(&facts->program, function->entity);
    if (makes_unique_call(function))
        return true;
    if (depth == DEEPEST_CALL || entity->is_address_taken || !function->callers.count ||
        function->callers.count > MOST_CALLS)
        return false;
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(facts, call->function);
        if (function_is_in_loop(caller->ir, function_at(caller->ir, call->value)->block) ||
            !runs_once(facts, caller, depth + 1))
            return false;
    }
    return true;
}

bool harmless_is_in_module_setup(const Facts *facts, const Function *function, ValueId value)
{
    return runs_once(facts, function, 0) &&
           !function_is_in_loop(function->ir, function_at(function->ir, value)->block);
}

static bool is_before_exit(const Facts *facts, const Violation *violation)
{
    const Function *function = violation->at->function;
    return violation->kind == HEAP_LEAK_AT_RETURN &&
           process_exit_follows(facts, function, &violation->results);
}

static uint32_t count_frees(const Takers *takers, const Function *function)
{
    uint32_t count = 0;
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op == OP_CALL &&
            function_at(function->ir, value)->operand_count == 2)
            count += takers_is_release(takers->facts, function, value, 1) ||
                     takers_of_call(takers, function, value, 1, 0).freed;
    return count;
}

static bool leaks_before_exit(const Checker *checker, FunctionId function)
{
    vector_each (const Violation, violation, &checker->engine->outcomes[function].violations)
        if (violation->domain == &heap_domain && is_before_exit(checker->facts, violation))
            return true;
    return false;
}

static bool is_tidy(const Checker *checker)
{
    const Facts *facts = checker->facts;
    uint32_t frees = 0;
    uint32_t leaks = 0;
    vector_each (const Function, function, &facts->program.functions) {
        uint32_t own = count_frees(&checker->engine->graph.takers, function);
        if (own && (program_is_main(function) || process_exit_follows(facts, function, &RANGES_ZERO)))
            frees += own;
        leaks += leaks_before_exit(checker, facts_id(facts, function));
    }
    return frees >= FEWEST_FREES && frees >= FREES_FOR_EACH_LEAK * leaks;
}

const char *harmless_reason(const Checker *checker, const Violation *leak)
{
    if (trace_instruction(leak->at)->flags & IS_IN_ASSERTION)
        return ", if an assertion fails";
    if (!is_before_exit(checker->facts, leak))
        return NULL;
    Extras *extras = checker->extras;
    if (!extras->knows_tidiness)
        extras->is_tidy = is_tidy(checker);
    extras->knows_tidiness = true;
    return extras->is_tidy ? NULL : ", though the process then ends";
}
