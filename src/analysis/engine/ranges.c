#include "analysis/engine/ranges.h"

#include <stddef.h>

const Ranges RANGES_ALL = {1, {{INT64_MIN, INT64_MAX}}};
const Ranges RANGES_ZERO = {1, {{0, 0}}};
const Ranges RANGES_NONZERO = {2, {{INT64_MIN, -1}, {1, INT64_MAX}}};

// Ranges must be appended in the order of their lower bounds.
static void append(Ranges *ranges, int64_t low, int64_t high)
{
    if (low > high)
        return;
    int64_t *last = ranges->count ? &ranges->items[ranges->count - 1].high : NULL;
    if (last && (low <= *last || low - 1 == *last || ranges->count == MOST_RANGES)) {
        *last = high > *last ? high : *last;
        return;
    }
    ranges->items[ranges->count].low = low;
    ranges->items[ranges->count++].high = high;
}

Ranges ranges_intersect(const Ranges *left, const Ranges *right)
{
    Ranges result = ranges_between(1, 0);
    for (uint32_t i = 0, j = 0; i < left->count && j < right->count;) {
        int64_t low = left->items[i].low > right->items[j].low ? left->items[i].low : right->items[j].low;
        append(&result, low,
               left->items[i].high < right->items[j].high ? left->items[i++].high : right->items[j++].high);
    }
    return result;
}

Ranges ranges_unite(const Ranges *left, const Ranges *right)
{
    Ranges result = ranges_between(1, 0);
    for (uint32_t i = 0, j = 0; i < left->count || j < right->count;) {
        bool is_left = j == right->count || (i < left->count && left->items[i].low < right->items[j].low);
        const Ranges *from = is_left ? left : right;
        uint32_t index = is_left ? i++ : j++;
        append(&result, from->items[index].low, from->items[index].high);
    }
    return result;
}

Ranges ranges_complement(const Ranges *ranges)
{
    Ranges result = ranges_between(1, 0);
    int64_t next = INT64_MIN;
    for (uint32_t index = 0; index < ranges->count; index++) {
        if (ranges->items[index].low != INT64_MIN)
            append(&result, next, ranges->items[index].low - 1);
        if (ranges->items[index].high == INT64_MAX)
            return result;
        next = ranges->items[index].high + 1;
    }
    append(&result, next, INT64_MAX);
    return result;
}

static int64_t add_saturating(int64_t bound, int64_t distance)
{
    int64_t sum = 0;
    if (bound == INT64_MIN || bound == INT64_MAX)
        return bound;
    if (__builtin_add_overflow(bound, distance, &sum))
        return distance < 0 ? INT64_MIN : INT64_MAX;
    return sum;
}

Ranges ranges_shift(const Ranges *ranges, int64_t distance)
{
    Ranges result = ranges_between(1, 0);
    for (uint32_t index = 0; index < ranges->count; index++)
        append(&result, add_saturating(ranges->items[index].low, distance),
               add_saturating(ranges->items[index].high, distance));
    return result;
}

Ranges ranges_subtract(const Ranges *left, const Ranges *right)
{
    int64_t most = ranges_high(right);
    int64_t least = ranges_low(right);
    return ranges_between(most == INT64_MAX || most == INT64_MIN ? INT64_MIN
                                                                 : add_saturating(ranges_low(left), -most),
                          least == INT64_MIN ? INT64_MAX : add_saturating(ranges_high(left), -least));
}

bool ranges_overlap(const Ranges *left, const Ranges *right)
{
    for (uint32_t i = 0; i < left->count; i++)
        for (uint32_t j = 0; j < right->count; j++)
            if (left->items[i].low <= right->items[j].high && right->items[j].low <= left->items[i].high)
                return true;
    return false;
}

bool ranges_cover(const Ranges *outer, const Ranges *inner)
{
    uint32_t covered = 0;
    for (uint32_t i = 0; i < outer->count; i++)
        for (uint32_t j = 0; j < inner->count; j++)
            covered +=
                outer->items[i].low <= inner->items[j].low && inner->items[j].high <= outer->items[i].high;
    return covered == inner->count;
}

bool ranges_equal(const Ranges *left, const Ranges *right)
{
    uint32_t index = 0;
    while (index < left->count && index < right->count && left->items[index].low == right->items[index].low &&
           left->items[index].high == right->items[index].high)
        index++;
    return index == left->count && index == right->count;
}

uint32_t ranges_classes(const Ranges *ranges)
{
    uint32_t classes = 0;
    for (uint32_t index = 0; index < ranges->count; index++) {
        int64_t low = ranges->items[index].low;
        int64_t high = ranges->items[index].high;
        int64_t first = low < -2 ? -2 : (low > 2 ? 2 : low);
        int64_t last = high < -2 ? -2 : (high > 2 ? 2 : high);
        classes |= (2U << (last + 2)) - (1U << (first + 2));
    }
    return classes;
}
