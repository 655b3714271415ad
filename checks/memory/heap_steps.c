#include "checks/memory/heap_steps.h"

const HeapWords *heap_words_for(bool is_resource)
{
    static const HeapWords memory = {"allocates", "allocated", "frees", "freed"};
    static const HeapWords resource = {"opens", "opened", "closes", "closed"};
    return is_resource ? &resource : &memory;
}

const HeapWords *heap_words(const Violation *violation)
{
    return heap_words_for(violation->attribute.flags & HEAP_IS_RESOURCE);
}

const char *heap_subject(Arena *arena, const Violation *violation)
{
    const Trace *traces[] = {violation->at, violation->attribute.event, violation->attribute.origin};
    for (size_t index = 0; index < COUNT_OF(traces); index++)
        if (traces[index] && diagnostic_name(arena, traces[index]))
            return diagnostic_name(arena, traces[index]);
    return violation->attribute.flags & HEAP_IS_RESOURCE ? "the resource" : "the memory";
}

static void add_event(Arena *arena, Witness *witness, const Trace *trace, const char *verb,
                      const char *passive)
{
    const char *name = diagnostic_name(arena, trace);
    diagnostic_add(arena, witness, diagnostic_location(trace), "%s %s %s", diagnostic_callee(arena, trace),
                   verb, name ? name : "it");
    diagnostic_add_callees(arena, witness, trace, verb, passive);
}

void heap_steps_allocation(Arena *arena, Witness *witness, const Violation *violation)
{
    const Trace *origin = violation->attribute.origin;
    if (origin && violation->attribute.flags & HEAP_IS_STATIC)
        diagnostic_add(arena, witness, diagnostic_location(origin), "%s returns the library's own memory",
                       diagnostic_callee(arena, origin));
    else if (origin)
        add_event(arena, witness, origin, heap_words(violation)->allocates, heap_words(violation)->allocated);
}

void heap_steps_free(Arena *arena, Witness *witness, const Violation *violation)
{
    heap_steps_allocation(arena, witness, violation);
    add_event(arena, witness, violation->attribute.event,
              violation->attribute.flags & HEAP_IS_ADOPTED ? "takes over" : heap_words(violation)->frees,
              heap_words(violation)->freed);
    diagnostic_add_guards(arena, witness, violation);
}

uint64_t heap_cause_of_dangling(const Checker *checker, const Violation *violation)
{
    (void)checker;
    return map_mix(path_check_place(trace_owner(violation->attribute.event)),
                   (uintptr_t)trace_owner(violation->at)->function);
}
