#include "checks/memory/once.h"

#include "checks/memory/command_line.h"

// A function that is called from no more places than this, which each run once, counts as running once too.
enum { MOST_CALLS = 2, DEEPEST_CALL = 6 };

typedef struct {
    const Facts *facts;
    bool (*is_entry)(const Function *);
    bool has_libraries; // whose functions have callers out of view
} Search;

// As the call that creates a module of an interpreter is made.
static bool makes_unique_call(const Function *function)
{
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op == OP_CALL && function->callees[value]->model &&
            function->callees[value]->model->runs_once)
            return true;
    return false;
}

static bool runs_once(const Search *search, const Function *function, ValueId value, uint32_t depth)
{
    if (function_is_in_loop(function->ir, function_at(function->ir, value)->block))
        return false;
    if (search->is_entry(function))
        return true;
    if (depth == DEEPEST_CALL ||
        program_entity(&search->facts->program, function->entity)->is_address_taken ||
        !function->callers.count || function->callers.count > MOST_CALLS)
        return false;
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(search->facts, call->function);
        if ((search->has_libraries && !program_share_folder(function, caller)) ||
            !runs_once(search, caller, call->value, depth + 1))
            return false;
    }
    return true;
}

// Such a module is loaded by its entry alone, so all the callers of its other functions are in view.
bool once_in_module_setup(const Facts *facts, const Trace *at)
{
    return runs_once(&(Search){facts, makes_unique_call, false}, at->function, at->at, 0);
}

bool once_from_main(const Facts *facts, const Trace *at)
{
    return runs_once(&(Search){facts, program_is_main, true}, at->function, at->at, 0);
}

bool once_per_command_line(const Facts *facts, const Trace *at)
{
    return runs_once(&(Search){facts, command_line_is_given, true}, at->function, at->at, 0);
}
