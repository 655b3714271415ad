// Signed arithmetic that wraps around, for numbers that come from the program under analysis.
#ifndef PTRLINT_SUPPORT_WRAPPING_H
#define PTRLINT_SUPPORT_WRAPPING_H

#include <stdint.h>

static inline int64_t wrapping_add(int64_t left, int64_t right)
{
    return (int64_t)((uint64_t)left + (uint64_t)right);
}

static inline int64_t wrapping_subtract(int64_t left, int64_t right)
{
    return (int64_t)((uint64_t)left - (uint64_t)right);
}

static inline int64_t wrapping_multiply(int64_t left, int64_t right)
{
    return (int64_t)((uint64_t)left * (uint64_t)right);
}

#endif
