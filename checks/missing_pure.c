#include "checks/check.h"

static void run(const Checker *checker, const Function *function)
{
    if (check_may_be_pure(checker, function) &&
        attributes_access(check_attributes(checker, function)) == READS &&
        !(program_own_signature(function)->promises & PROMISE_PURE))
        check_suggest(checker, function, &missing_pure.rule, ANNOTATION_PURE, 0,
                      check_pure_obstacle(checker, function),
                      "'%s' only reads memory, and could be declared pure", function->name);
}

const Check missing_pure = {{"missing-pure", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
