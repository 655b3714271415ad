#include "tests/unit/suites.h"

int main(void)
{
    int failures = support_suite();
    failures += project_suite();
    failures += captures_suite();
    failures += ranges_suite();
    failures += constraints_suite();
    failures += store_suite();
    failures += joins_suite();
    failures += summaries_suite();
    failures += limits_suite();
    failures += revision_suite();
    return failures != 0;
}
