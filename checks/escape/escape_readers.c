#include "checks/escape/escape_readers.h"

#include "analysis/domains/stack.h"
#include "analysis/facts/effects.h"
#include "checks/escape/leftovers.h"
#include "checks/repeats.h"

static bool is_last_call(const Facts *facts, Point call)
{
    const Function *caller = facts_function(facts, call.function);
    const IrFunction *ir = caller->ir;
    for (ValueId value = call.value + 1; value < ir->instructions.count; value++) {
        const Instruction *instruction = function_at(ir, value);
        IndexList successors = function_successors(ir, instruction->block);
        bool loops_back = successors.count && successors.items[0] <= function_at(ir, call.value)->block;
        if (loops_back || instruction->op == OP_LOAD ||
            (caller->callees[value] && !effects_never_returns(facts, caller, value)))
            return false;
    }
    return true;
}

// Nothing runs after `main`, or after a function whose result `main` just passes on.
static bool ends_program(const Facts *facts, const Function *function)
{
    if (program_is_main(function) || facts_summary(facts, function)->is_recursive)
        return program_is_main(function);
    vector_each (const Point, call, &function->callers)
        if (!is_last_call(facts, *call) || !ends_program(facts, facts_function(facts, call->function)))
            return false;
    return function->callers.count;
}

// A pointer that the program loads only to compare or subtract it marks a depth of the stack, or is a token.
static bool is_only_a_mark(const Checker *checker, const Holding *holding)
{
    const Instruction *store = trace_instruction(trace_innermost(holding->link->trace));
    bool is_number =
        store->op == OP_STORE && store->type != TYPE_POINTER && !(store->flags & IS_ATOMIC) && store->site;
    return (is_number || accesses_points(checker->accesses, ACCESS_READ, holding->key).count) &&
           !leftovers_are_used(checker->facts, checker->accesses, holding->key);
}

static bool may_replace(const Checker *checker, const Holding *holding, FunctionId function, FunctionId owner)
{
    PlaceKey keys[] = {holding->key, holding->first_key, accesses_variable_key(holding->root),
                       readers_guard(checker->facts, checker->accesses, holding->key)};
    bool may_replace = holding->link->counter || (holding->outer && holding->outer->counter);
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        may_replace |= accesses_may_without(checker->accesses, function, ACCESS_WRITE, keys[index], owner);
    return may_replace;
}

// Whether any function on the way up from this one can take the pointer out of a global again.
static bool callers_may_replace(const Checker *checker, const Holding *holding, const Function *function,
                                FunctionId owner, Map *seen)
{
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        if (map_add(checker->arena, seen, call->function) &&
            (may_replace(checker, holding, call->function, owner) ||
             (!leftovers_is_entry(checker->facts, caller) &&
              callers_may_replace(checker, holding, caller, owner, seen))))
            return true;
    }
    return false;
}

static bool overwrites(const PathSummary *summary, const SummaryCase *one, const Holding *holding)
{
    vector_each (const Cell, write, &one->writes) {
        const SymExpr *object = &summary->symbols.items[write->object];
        bool is_zero_fill = write->flags & CELL_FILL && write->value.symbol == SYM_ID_ZERO;
        if (object->kind == SYM_GLOBAL && object->id == holding->root &&
            write->address.symbol == write->object &&
            (is_zero_fill || (write->key == holding->first_key && write->value.symbol != SYM_ID_UNKNOWN)))
            return true;
    }
    return false;
}

// Returns the functions whose summaries replace the pointer in every case.
static Indices find_overwriters(const Checker *checker, const Holding *holding, const Function *owner)
{
    Indices functions = {0};
    for (FunctionId id = 0; id < checker->facts->program.functions.count; id++) {
        const PathSummary *summary = checker->engine->summaries[0][id];
        bool always = summary && summary->cases.count && id != facts_id(checker->facts, owner);
        for (uint32_t index = 0; always && index < summary->cases.count; index++)
            always = overwrites(summary, &summary->cases.items[index], holding);
        if (always)
            vector_push(checker->arena, &functions, id);
    }
    return functions;
}

const Function *escape_find_exit_handler(const Checker *checker, const Violation *violation)
{
    const Holding *holding = &violation->holding;
    if (holding->root_kind != ROOT_GLOBAL ||
        !ends_program(checker->facts, trace_innermost(violation->attribute.origin)->function))
        return NULL;
    FunctionId handler = leftovers_find_exit_handler(checker->facts, checker->accesses, holding->first_key);
    return handler == NONE || is_only_a_mark(checker, holding) ? NULL
                                                               : facts_function(checker->facts, handler);
}

// As the argument of an `on_exit` handler is, or the buffer of a stream.
static bool is_used_at_exit(const Link *link)
{
    const Model *model = link->keep ? trace_model(trace_innermost(link->trace)) : NULL;
    return model && model->runs_at_exit;
}

// Whether code that no path follows may use the pointer.
static bool counts_as_read(const Checker *checker, const Violation *violation)
{
    const Facts *facts = checker->facts;
    const Holding *holding = &violation->holding;
    const Function *function = violation->at->function;
    const Function *owner = trace_innermost(violation->attribute.origin)->function;
    if (!holding->link || holding->root_kind == ROOT_RESULT)
        return program_own_signature(function)->result.kind != DECLARED_INTEGER;
    if (ends_program(facts, owner))
        return is_used_at_exit(holding->link) || escape_find_exit_handler(checker, violation);
    // A library may use the pointer at any moment, so no caller can be in time to take it back.
    if (holding->root_kind == ROOT_LIBRARY || is_only_a_mark(checker, holding))
        return holding->root_kind == ROOT_LIBRARY;
    bool is_entry = leftovers_is_entry(facts, function);
    if (holding->root_kind == ROOT_PARAMETER)
        return is_entry && !program_is_main(function);
    Indices overwriters = find_overwriters(checker, holding, owner);
    Leftover leftover = {holding->root, holding->first_key, holding->key, facts_id(facts, owner),
                         &overwriters};
    return (is_entry || !callers_may_replace(checker, holding, function, leftover.culprit, &(Map){0})) &&
           (!program_entity(&facts->program, holding->root)->is_internal ||
            leftovers_are_exposed(facts, checker->accesses, &leftover));
}

static const Violation *find_reader(const Checker *checker, const Violation *violation, Map *seen)
{
    if (violation->kind == STACK_USED || counts_as_read(checker, violation))
        return violation;
    uint64_t slot = path_check_place(trace_innermost(violation->attribute.origin));
    vector_each (const Point, call, &violation->at->function->callers) {
        vector_each (const Violation, later, &checker->engine->outcomes[call->function].violations) {
            bool is_sequel = later->domain == &stack_domain && later->attribute.state == STACK_LEFT_BEHIND &&
                             path_check_place(trace_innermost(later->attribute.origin)) == slot &&
                             map_add(checker->arena, seen, (uintptr_t)later);
            const Violation *reader = is_sequel ? find_reader(checker, later, seen) : NULL;
            if (reader)
                return reader;
        }
    }
    return NULL;
}

const Violation *escape_find_reader(const Checker *checker, const Violation *violation)
{
    if (violation->holding.link && repeats_change_answer(checker, violation, violation->holding.link->trace))
        return NULL;
    return find_reader(checker, violation, &(Map){0});
}

bool escape_is_left_unread(const Checker *checker, const Violation *violation)
{
    const Holding *holding = &violation->holding;
    return (holding->root_kind == ROOT_GLOBAL || holding->root_kind == ROOT_PARAMETER) &&
           !ends_program(checker->facts, violation->at->function) &&
           !repeats_change_answer(checker, violation, holding->link->trace) &&
           !find_reader(checker, violation, &(Map){0});
}
