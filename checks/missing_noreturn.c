#include "checks/check.h"

static void run(const Checker *checker, const Function *function)
{
    if (check_may_annotate(function) && !facts_summary(check_proved(checker), function)->may_return &&
        !(program_own_signature(function)->promises & PROMISE_NORETURN))
        check_suggest(checker, function, &missing_noreturn.rule, ANNOTATION_NORETURN, 0, NULL,
                      "'%s' never returns, and could be declared noreturn", function->name);
}

const Check missing_noreturn = {{"missing-noreturn", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
