#include "checks/check.h"

#include "checks/methods/suggestions.h"

// A method may be overridden, and a weak function replaced, by one that breaks the promise.
bool check_may_annotate(const Function *function)
{
    const FunctionHead *head = &function->ir->head;
    Linkage linkage = (Linkage)function->symbol->linkage;
    if (head->kind != FUNCTION_PLAIN)
        return head->is_direct && !head->is_synthesized;
    return (linkage == LINKAGE_EXTERNAL || linkage == LINKAGE_INLINE) && !program_is_main(function);
}

void check_note_inherited(Arena *arena, Witness *witness, const Unit *unit, const Declared *declared)
{
    if (declared->inherited && !unit_is_system(unit, declared->inherited))
        vector_push(
            arena, witness,
            (Step){unit_location(unit, declared->inherited), "the annotation is inherited from here"});
}

const Facts *check_proved(const Checker *checker)
{
    if (!checker->extras->proved)
        checker->extras->proved = analysis_prove(checker->arena, checker->facts);
    return checker->extras->proved;
}

const Attributes *check_attributes(const Checker *checker, const Function *function)
{
    if (!checker->extras->inference)
        checker->extras->inference = attributes_infer(checker->arena, check_proved(checker));
    return attributes_of(checker->extras->inference, function);
}

void check_suggest(const Checker *checker, const Function *function, const Rule *rule, Annotation annotation,
                   uint32_t parameter, const char *obstacle, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(checker->arena, format, arguments);
    va_end(arguments);
    SpanId span = parameter ? unit_parameter(function->unit, function->symbol->signature, parameter)->span
                            : function->symbol->span;
    Finding *finding = findings_add(checker->findings, rule, function->name,
                                    unit_location(function->unit, span), NULL, "%s", message);
    if (checker->facts->program.entities.items[function->entity].is_ambiguous)
        obstacle = "it is defined more than once, and a declaration may be meant for the other";
    finding->remedy = (Remedy){.annotation = annotation, .parameter = parameter, .obstacle = obstacle};
    if (function->ir->head.selector && annotation <= ANNOTATION_NULLABLE)
        suggestions_mark_direct(checker, function, &finding->remedy);
}

const char *check_pure_obstacle(const Checker *checker, const Function *function)
{
    if (program_own_signature(function)->promises & PROMISE_PURE)
        return "its 'pure' would have to go";
    vector_each (const Point, call, &function->callers) {
        const Function *caller = facts_function(checker->facts, call->function);
        if (!program_users(caller, call->value).count &&
            program_own_signature(function)->result.kind != DECLARED_RECORD)
            return "a caller ignores the result, which compilers would warn of";
    }
    return NULL;
}

// Whether a function's calls can be dropped or merged when their results allow it.
static bool is_removable(const Attributes *attributes)
{
    return !(attributes_access(attributes) & WRITES) && !attributes->conduct;
}

bool check_may_be_pure(const Checker *checker, const Function *function)
{
    return check_may_annotate(function) && !(program_own_signature(function)->promises & PROMISE_CONST) &&
           program_returns_value(function) && facts_summary(check_proved(checker), function)->may_return &&
           is_removable(check_attributes(checker, function));
}
