#include "checks/memory/once.h"

#include "checks/memory/command_line.h"

// A function that is called from no more places than this, which each run once, counts as running once too.
enum { MOST_CALLS = 2, DEEPEST_CALL = 6, DEEPEST_DISPATCH = 3 };

typedef struct {
    const Facts *facts;
    bool (*is_entry)(const Facts *, const Function *);
    bool has_libraries; // whose functions have callers out of view
} Search;

// As the call that creates a module of an interpreter is made.
static bool makes_unique_call(const Facts *facts, const Function *function)
{
    (void)facts;
    for (ValueId value = 0; value < function->ir->instructions.count; value++)
        if (function_at(function->ir, value)->op == OP_CALL && function->callees[value]->model &&
            function->callees[value]->model->runs_once)
            return true;
    return false;
}

static bool is_main(const Facts *facts, const Function *function)
{
    (void)facts;
    return program_is_main(function);
}

// Whether a loop in view leads to a function, as in a shell, or it is a callback and in no table.
static bool may_repeat(const Facts *facts, const Function *function, uint32_t depth)
{
    const Entity *entity = program_entity(&facts->program, function->entity);
    for (uint32_t index = 0; depth < DEEPEST_DISPATCH && index < function->callers.count; index++) {
        Point call = function->callers.items[index];
        const Function *caller = facts_function(facts, call.function);
        if (function_is_in_loop(caller->ir, function_at(caller->ir, call.value)->block) ||
            may_repeat(facts, caller, depth + 1))
            return true;
    }
    return entity->is_address_taken && !entity->is_in_initializer;
}

static bool is_subcommand(const Facts *facts, const Function *function)
{
    return command_line_is_given(function) && !may_repeat(facts, function, 0);
}

static bool runs_once(const Search *search, const Function *function, ValueId value, uint32_t depth)
{
    if (function_is_in_loop(function->ir, function_at(function->ir, value)->block))
        return false;
    if (search->is_entry(search->facts, function))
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
    return runs_once(&(Search){facts, is_main, true}, at->function, at->at, 0);
}

bool once_per_command_line(const Facts *facts, const Trace *at)
{
    return runs_once(&(Search){facts, is_subcommand, true}, at->function, at->at, 0);
}
