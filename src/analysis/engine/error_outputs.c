#include "analysis/engine/error_outputs.h"

#include "analysis/engine/allocations.h"
#include "analysis/engine/attributes.h"
#include "analysis/engine/links.h"
#include "analysis/engine/places.h"

uint32_t error_outputs_find(const Program *program, const Function *function, ValueId call)
{
    for (uint32_t operand = 1; operand < function_at(function->ir, call)->operand_count; operand++) {
        StringId type = program_parameter(function, call, operand)->inner_type;
        if (type && models_is_error_type(program->models, unit_string(function->unit, type)))
            return unit_argument(function->unit, function_at(function->ir, call), operand)->number;
    }
    return 0;
}

bool error_outputs_is_set(const Path *path, uint32_t parameter)
{
    SVal error = store_peek(path, places_pointer(path, parameter));
    return attribute_exists(path, error) && !constraints_is_zero(path, error);
}

// Any other value is what a callee has really left there.
static bool is_made_up(const Path *path, SVal error)
{
    const SymExpr *symbol = path_symbol(path, error.symbol);
    return symbol->kind == SYM_CONJURED && symbol->id == path->at;
}

// A number may be a truth value, a count or a descriptor. Only a positive one is a success for all three.
static bool has_positive_result(const Path *path)
{
    return constraints_check(path, path->results[0], &(Ranges){1, {{1, INT64_MAX}}}) == TRUTH_TRUE;
}

void error_outputs_assume(Path *path, uint32_t parameter, const Ranges *ranges)
{
    SVal address = arguments_for(path, parameter).value;
    if (!sval_is_symbolic(address) || constraints_is_zero(path, address))
        return;
    SVal error = store_load(path, places_pointer(path, parameter));
    if (is_made_up(path, error) && constraints_check(path, error, ranges) == TRUTH_UNKNOWN)
        constraints_assume(path, error, ranges);
}

static void assume_result(Path *path, const Ranges *ranges)
{
    constraints_assume(path, path->results[0], ranges);
    attribute_notify_assume(path, path->results[0].symbol);
}

// Nothing follows from the null of a callee that is out of view: it may only mean that nothing was found.
static void relate_pointer(Path *path, uint32_t parameter, PathList *after)
{
    Truth is_null = constraints_check(path, path->results[0], &RANGES_ZERO);
    if (is_null == TRUTH_UNKNOWN) {
        Path *failed = path_copy(path);
        // A summary may have hung allocations below a result that it does not know to be there.
        escapes_contents(failed, failed->results[0].symbol, KEY_ANY);
        assume_result(failed, &RANGES_ZERO);
        // Or else the null would be counted like an object, and stand for the real one where paths join.
        if (!attribute_exists(failed, failed->results[0]))
            failed->results[0] = path_make(failed, SYM_NULL, sval_number(0));
        vector_push(path->explorer->arena, after, failed);
        assume_result(path, &RANGES_ADDRESS);
    }
    error_outputs_assume(path, parameter, is_null == TRUTH_TRUE ? &RANGES_ADDRESS : &RANGES_ZERO);
}

void error_outputs_relate(Path *path, uint32_t parameter, PathList *after)
{
    if (path_instruction(path)->type == TYPE_POINTER && path->results[0].symbol != SYM_ID_UNKNOWN)
        relate_pointer(path, parameter, after);
    else if (path_instruction(path)->type == TYPE_INTEGER && has_positive_result(path))
        error_outputs_assume(path, parameter, &RANGES_ZERO);
}

void error_outputs_allocate(Path *path, uint32_t parameter)
{
    CallArgument address = arguments_for(path, parameter);
    if (!links_slot(path, address.value.symbol))
        return;
    // No callee keeps the address of its caller's error.
    escapes_revoke(path, address.value.symbol);
    // A callee that succeeds, or says that there was an error, leaves no new one.
    if (has_positive_result(path))
        return;
    Bytes place = places_pointer(path, parameter);
    SVal left = store_peek(path, place);
    bool is_known = left.symbol != SYM_ID_UNKNOWN;
    if (is_known && (!is_made_up(path, left) || constraints_is_zero(path, left)))
        return;
    bool is_set = is_known && constraints_check(path, left, &RANGES_ZERO) == TRUTH_FALSE;
    store_write(path, place,
                allocations_make(path, (Allocator){.is_error = true}, true, !is_set, address.operand), 0);
}
