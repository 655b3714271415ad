#include "checks/check.h"

static void run(const Checker *checker, const Function *function)
{
    // A compiler already takes a call that never returns to be cold.
    if (check_may_annotate(function) &&
        !(program_own_signature(function)->promises & (PROMISE_COLD | PROMISE_NORETURN)) &&
        check_attributes(checker, function)->is_cold)
        check_suggest(checker, function, &missing_cold.rule, ANNOTATION_COLD, 0, NULL,
                      "every path through '%s' makes a cold call, so it could be declared cold",
                      function->name);
}

const Check missing_cold = {{"missing-cold", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
