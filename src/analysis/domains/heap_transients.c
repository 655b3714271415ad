#include "analysis/domains/heap_transients.h"

#include "analysis/domains/heap.h"
#include "analysis/engine/arguments.h"
#include "analysis/engine/attributes.h"

// The attribute is on the pointer, since the object that it leads into lives on.
static void invalidate(Path *path, const CallArgument *owner)
{
    vector_each (Attribute, part, &path->attributes) {
        if (part->domain != &heap_domain || part->state != HEAP_TRANSIENT ||
            !sval_equal(path_symbol(path, part->symbol)->left, owner->value))
            continue;
        Trace *call = path_trace(path, TRACE_INDIRECT, NULL);
        call->holder = owner->operand;
        part->state = HEAP_FREED;
        part->event = call;
    }
}

void heap_transients_update(Path *path)
{
    model_each (parameter, path->model->invalidates) {
        CallArgument owner = arguments_for(path, parameter);
        invalidate(path, &owner);
    }
    if (path->model->is_transient && path_kind(path, path->results[0].symbol) == SYM_INTERIOR)
        attribute_set(path, (Attribute){&heap_domain, path->results[0].symbol, .state = HEAP_TRANSIENT});
}
