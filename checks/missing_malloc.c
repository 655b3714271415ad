#include "checks/check.h"

static void run(const Checker *checker, const Function *function)
{
    const Signature *signature = program_own_signature(function);
    if (!check_may_annotate(function) || signature->result.kind != DECLARED_POINTER ||
        signature->promises & PROMISE_MALLOC)
        return;
    const Attributes *attributes = check_attributes(checker, function);
    // One that writes nothing only ever returns null.
    if (attributes->returns_raw && attributes_access(attributes) & WRITES &&
        !(attributes->conduct & MAY_DIFFER) && facts_summary(check_proved(checker), function)->may_return)
        check_suggest(checker, function, &missing_malloc.rule, ANNOTATION_MALLOC, 0, NULL,
                      "'%s' returns fresh memory with no pointer in it, and could be declared malloc",
                      function->name);
}

const Check missing_malloc = {{"missing-malloc", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
