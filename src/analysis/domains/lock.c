#include "analysis/domains/lock.h"

#include "analysis/engine/arguments.h"
#include "analysis/engine/attributes.h"

enum { IS_HELD_ON_ZERO = 1 << 0 }; // the call's result says whether it has locked

// One struct may have several mutexes, so each address gets a symbol of its own.
static SymId mutex_at(Path *path, SVal address)
{
    return path_combine(path, (SymExpr){SYM_OPAQUE, .id = LOCK_HELD, .left = address}).symbol;
}

static void lock(Path *path, SymId mutex, uint32_t operand, const Trace *inner, uint32_t flags)
{
    // If the function has unlocked its caller's mutex and now locks it again, the two cancel out.
    Attribute *known = attribute_find(path, &lock_domain, mutex);
    if (known && !known->origin)
        known->state = 0;
    else
        attribute_set(path, (Attribute){&lock_domain, mutex, LOCK_HELD, flags,
                                        .origin = path_trace(path, operand, inner)});
}

static void forget_held(Path *path)
{
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->domain == &lock_domain && attribute->state == LOCK_HELD)
            attribute->state = 0;
}

// To unlock an unknown mutex forgets all that are held, since it may be one of them under another name.
static void unlock(Path *path, SymId mutex, uint32_t operand, const Trace *inner)
{
    const Attribute *known = attribute_find(path, &lock_domain, mutex);
    if (!known)
        forget_held(path);
    attribute_set(path,
                  (Attribute){&lock_domain, mutex, LOCK_RELEASED, .origin = known ? known->origin : NULL,
                              .event = path_trace(path, operand, inner)});
}

// Code out of view may unlock a mutex that it is given, or one in a struct that it is given.
static void pass_to_unseen(Path *path, SVal argument)
{
    vector_each (Attribute, attribute, &path->attributes)
        if (attribute->domain == &lock_domain && attribute->state == LOCK_HELD &&
            sval_is_symbolic(argument) &&
            path_symbol(path, attribute->symbol)->left.symbol == argument.symbol)
            attribute->state = 0;
}

static void await_result(Path *path)
{
    for (uint32_t index = 0; sval_is_symbolic(path->results[0]) && index < path->attributes.count; index++) {
        Attribute held = path->attributes.items[index];
        if (held.domain == &lock_domain && held.state == LOCK_HELD && held.flags &&
            held.origin->at == path->at)
            attribute_set(
                path, (Attribute){&lock_domain, path->results[0].symbol, LOCK_ATTEMPT, .tag = held.symbol});
    }
}

static void after_instruction(Path *path)
{
    if (!function_is_call(path->explorer->ir, path->at))
        return;
    const Model *model = path->model;
    if (path->applied ? !path->attributes.count : model && !(model->locks | model->unlocks))
        return;
    for (uint32_t operand = 1; !path->applied && operand < path_instruction(path)->operand_count; operand++) {
        CallArgument argument = arguments_at(path, operand);
        if (!model)
            pass_to_unseen(path, argument.value);
        else if (model_has(model->locks, argument.number))
            lock(path, mutex_at(path, argument.value), operand, NULL, IS_HELD_ON_ZERO);
        else if (model_has(model->unlocks, argument.number))
            unlock(path, mutex_at(path, argument.value), operand, NULL);
    }
    await_result(path);
}

static void on_assume(Path *path, Attribute *attempt)
{
    Attribute *held =
        attempt->state == LOCK_ATTEMPT ? attribute_find(path, &lock_domain, attempt->tag) : NULL;
    if (held && constraints_check(path, sval_of(attempt->symbol), &RANGES_ZERO) == TRUTH_FALSE)
        held->state = 0;
}

static bool on_event(Path *path, const Event *event)
{
    for (uint32_t index = 0; event->kind == EVENT_RETURN && index < path->attributes.count; index++) {
        const Attribute *mutex = &path->attributes.items[index];
        if (mutex->domain == &lock_domain && mutex->state && mutex->origin)
            attribute_report(path, mutex->state, mutex,
                             path->leave ? path->leave : path_trace(path, TRACE_RESULT, NULL), mutex->origin);
    }
    return true;
}

// A mutex's symbol is made by mutex_at, and so is never reachable. Its attribute stays all the same.
static void on_unreachable(Path *path, Attribute *attribute)
{
    (void)path;
    attribute->state = attribute->state == LOCK_ATTEMPT ? 0 : attribute->state;
}

// A mutex that the function has both locked and unlocked is no concern of its callers.
static bool on_exit(Path *path, Attribute *mutex)
{
    const Attribute *attempt =
        path->live.count ? attribute_find(path, &lock_domain, path->live.items[0].symbol) : NULL;
    mutex->flags = attempt && attempt->tag == mutex->symbol ? IS_HELD_ON_ZERO : 0;
    return mutex->state == LOCK_HELD ? path_symbol(path, mutex->symbol)->is_input
                                     : mutex->state == LOCK_RELEASED && !mutex->origin;
}

static bool apply(Path *path, SVal mutex, const Attribute *effect, bool is_input,
                  const Application *application)
{
    if (effect->state == LOCK_RELEASED)
        unlock(path, mutex.symbol, TRACE_INDIRECT, effect->event);
    else if (is_input && !application->is_ambiguous)
        lock(path, mutex.symbol, TRACE_INDIRECT, effect->origin, effect->flags);
    return true;
}

static uint32_t join_key(const Attribute *mutex, bool is_live)
{
    (void)is_live;
    return mutex->state == LOCK_ATTEMPT ? 0 : mutex->state + (mutex->origin ? 0U : 4U);
}

const Domain lock_domain = {"lock",
                            .on_event = on_event,
                            .after_instruction = after_instruction,
                            .on_assume = on_assume,
                            .on_unreachable = on_unreachable,
                            .on_exit = on_exit,
                            .apply = apply,
                            .join_key = join_key};
