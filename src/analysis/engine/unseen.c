#include "analysis/engine/unseen.h"

#include "analysis/engine/allocations.h"

// GCC's attribute names a deallocator, and may name several, of which only one is known. So only one that
// has a model makes a family.
static Allocator allocator_of(const Path *path, const Declared *declared, bool names_deallocator)
{
    const char *name = unit_string(path->explorer->function->unit, declared->family);
    const Model *model =
        names_deallocator ? models_find_function(path->explorer->engine->program->models, name) : NULL;
    const char *family = model && model->family ? model->family : name;
    return (Allocator){(uint32_t)map_mix_string(0, family), .is_resource = model && model->closes};
}

// Returns the parameter that the callee frees because some `malloc` attribute says so, or NONE.
static uint32_t deallocated_parameter(const Path *path)
{
    const char *name = program_callee_name(path->explorer->function, path->at);
    return name ? name_map_get(&path->explorer->engine->graph.deallocators, name) : NONE;
}

static bool pass(Path *path, const CallArgument *argument, const Function *body, bool is_own)
{
    if (argument->declared->flags & DECLARED_FREED)
        return attribute_notify_event(path,
                                      (Event){EVENT_FREE, argument->value, argument->operand,
                                              .allocator = allocator_of(path, argument->declared, false)});
    if (!is_own && argument->number == deallocated_parameter(path))
        return attribute_notify_event(path,
                                      (Event){EVENT_FREE, argument->value, .operand = argument->operand});
    // A `void *` may be a mere key.
    bool is_used = argument->is_pointer && !argument->is_unread && !is_own &&
                   !(argument->declared->flags & DECLARED_VOID_POINTEE);
    if (is_used && !uses_check(path, (Use){USE_PASS, argument->value, .operand = argument->operand}, NULL))
        return false;
    if (!argument->is_printed)
        arguments_escape(path, body, argument->operand);
    return true;
}

bool unseen_execute(Path *path, const Function *body, bool is_own)
{
    const Signature *signature = program_called(path->explorer->function, path->at);
    bool is_pure = signature->promises & PROMISES_NO_WRITES;
    for (uint32_t operand = 1; operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        if ((!is_pure || path_instruction(path)->type == TYPE_POINTER) &&
            !pass(path, &argument, body, is_own))
            return false;
    }
    if (!is_pure)
        escapes_run_unseen(path, is_own);
    arguments_conjure_results(path);
    if (signature->result.flags & DECLARED_ALLOCATED)
        path->results[0] =
            allocations_make(path, allocator_of(path, &signature->result, signature->deallocator_parameter),
                             true, !(signature->result.flags & DECLARED_NONNULL), NONE);
    return !(signature->promises & PROMISE_NORETURN);
}
