#include "checks/check.h"

static void report(const Checker *checker, const Function *function, const char *attribute, Breach breach)
{
    if (breach.effect)
        findings_add(checker->findings, &attribute_violation.rule, function->name, breach.location,
                     &breach.witness, "'%s' is declared %s, but %s", function->name, attribute, breach.effect)
            ->is_harmless = breach.is_harmless;
}

static void run(const Checker *checker, const Function *function)
{
    Promises *promises = &checker->extras->promises;
    uint32_t declared = program_promises(&checker->facts->program, function);
    if (declared & PROMISES_NO_WRITES)
        report(checker, function, declared & PROMISE_CONST ? "const" : "pure",
               promises_find_effect(promises, function, declared & PROMISE_CONST));
    if (declared & PROMISE_MALLOC)
        report(checker, function, "malloc", promises_find_shared_result(promises, function));
    if (declared & PROMISE_NORETURN)
        report(checker, function, "noreturn", promises_find_return(promises, function));
}

const Check attribute_violation = {{"attribute-violation", "contracts", LEVEL_WARNING}, .run = run};
