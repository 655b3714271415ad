#include "checks/methods/block_escapes.h"
#include "checks/methods/suggestions.h"

// Up to version 22, Clang also takes the attribute to mean that nothing is learnt of the address.
static bool stays_private(Usage usage)
{
    return !(usage.ways & (WAYS_ESCAPED | WAY_IDENTIFIED)) && !usage.peers;
}

// A block that no body calls is there for overrides that are yet to be written.
static bool is_only_called(const Checker *checker, const OverrideSet *set, uint32_t number)
{
    bool is_called = false;
    vector_each (const Method *const, method, &set->definitions) {
        BlockFate fate = block_escapes_fate(check_proved(checker), suggestions_overrides(checker),
                                            (*method)->body, number);
        if (fate == BLOCK_ESCAPES)
            return false;
        is_called |= fate == BLOCK_CALLED;
    }
    return is_called;
}

static bool is_declared_everywhere(const OverrideSet *set, uint32_t number)
{
    vector_each (const Method *const, method, &set->declarations)
        if (!(overrides_declared(*method, number)->flags & DECLARED_NOESCAPE))
            return false;
    return true;
}

static void run_on_methods(const Checker *checker, const OverrideSet *set, const Function *first)
{
    for (uint32_t number = 1; number <= program_own_signature(first)->parameter_count; number++)
        if (overrides_declared(set->definitions.items[0], number)->kind == DECLARED_BLOCK &&
            !suggestions_property(set) && !is_declared_everywhere(set, number) &&
            is_only_called(checker, set, number))
            suggestions_add(checker, &missing_nocapture.rule, set, number, ANNOTATION_NOESCAPE,
                            "'%s' does not keep '%s', which could be declared NS_NOESCAPE", first->name,
                            suggestions_parameter_name(set, number));
}

static void run(const Checker *checker, const Function *function)
{
    const OverrideSet *set = suggestions_set_led_by(checker, function);
    if (set)
        run_on_methods(checker, set, function);
    const Summary *summary = facts_summary(check_proved(checker), function);
    // Checks of indirect calls, as by -fsanitize=function, tell the two types apart.
    const char *obstacle = checker->facts->program.entities.items[function->entity].is_address_taken
                               ? "its address is taken, and noescape would change its type"
                               : NULL;
    for (uint32_t input = 0; check_may_annotate(function) && input < function->ir->inputs.count; input++) {
        const Declared *parameter = program_input(function, input);
        bool is_eligible = parameter->kind == DECLARED_POINTER || parameter->kind == DECLARED_BLOCK ||
                           parameter->kind == DECLARED_CF_OBJECT;
        if (is_eligible && !(parameter->flags & DECLARED_NOESCAPE) &&
            stays_private(summary->inputs[input].at_depth[0]))
            check_suggest(checker, function, &missing_nocapture.rule, ANNOTATION_NOESCAPE,
                          function->ir->inputs.items[input].number, obstacle,
                          "'%s' does not keep '%s', which could be declared noescape", function->name,
                          unit_string(function->unit, parameter->name));
    }
}

const Check missing_nocapture = {
    {"missing-nocapture", "suggestions", LEVEL_NOTE}, .run = run, .is_proved = true};
