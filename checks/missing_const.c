#include "checks/check.h"

static void run(const Checker *checker, const Function *function)
{
    if (check_may_be_pure(checker, function) && !attributes_access(check_attributes(checker, function)))
        check_suggest(checker, function, &missing_const.rule, ANNOTATION_CONST, 0,
                      check_pure_obstacle(checker, function),
                      "'%s' depends only on its arguments, and could be declared const", function->name);
}

const Check missing_const = {{"missing-const", "extra", LEVEL_NOTE}, .run = run, .is_proved = true};
