// What the unit tests share.
#ifndef PTRLINT_TESTS_UNIT_SUITES_H
#define PTRLINT_TESTS_UNIT_SUITES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Each returns how many of its tests failed.
int captures_suite(void);
int constraints_suite(void);
int joins_suite(void);
int limits_suite(void);
int project_suite(void);
int ranges_suite(void);
int revision_suite(void);
int store_suite(void);
int summaries_suite(void);
int support_suite(void);

// Returns a number below `limit`, from a sequence that the seed fixes.
static inline uint32_t random_below(uint64_t *seed, uint32_t limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33) % limit;
}

// Likewise for a number from `-reach` to `reach`.
static inline int64_t random_around_zero(uint64_t *seed, uint32_t reach)
{
    return (int64_t)random_below(seed, 2 * reach + 1) - reach;
}

#endif
