#include "analysis/engine/constraints.h"

#include <assert.h>
#include <string.h>

enum { LOWEST_ADDRESS = 1 << 20 };

const Ranges RANGES_ADDRESS = {1, {{LOWEST_ADDRESS, INT64_MAX}}};

// mmap says with -1 that it has failed.
static const Ranges RANGES_ADDRESS_OR_FAILURE = {2, {{-1, 0}, {LOWEST_ADDRESS, INT64_MAX}}};

static uint32_t position_of(const Path *path, SymId symbol)
{
    uint32_t first = 0;
    uint32_t count = path->constraints.count;
    for (; count > 1; count -= count / 2)
        first += path->constraints.items[first + count / 2 - 1].symbol < symbol ? count / 2 : 0;
    return first + (count && path->constraints.items[first].symbol < symbol);
}

const Constraint *constraints_find(const Path *path, SymId symbol)
{
    if (!path_symbol(path, symbol)->was_constrained)
        return NULL;
    uint32_t index = position_of(path, symbol);
    bool is_there = index < path->constraints.count && path->constraints.items[index].symbol == symbol;
    return is_there ? &path->constraints.items[index] : NULL;
}

static Constraint *find_or_add(Path *path, SymId symbol)
{
    assert(symbol > SYM_ID_UNKNOWN);
    Constraints *list = &path->constraints;
    uint32_t index = position_of(path, symbol);
    if (index == list->count || list->items[index].symbol != symbol) {
        vector_reserve(path->explorer->arena, list, 1);
        memmove(list->items + index + 1, list->items + index, (list->count++ - index) * sizeof *list->items);
        list->items[index] = (Constraint){symbol, false, &RANGES_ALL};
        path->explorer->symbols.list.items[symbol].was_constrained = true;
    }
    return &list->items[index];
}

// Memory that is the function's own is none that was there before, or that it got from elsewhere.
static bool are_distinct(const Path *path, SymId left, SymId right)
{
    const SymExpr *first = path_symbol(path, left);
    const SymExpr *second = path_symbol(path, right);
    bool is_own = first->kind == SYM_SLOT || first->kind == SYM_NEW;
    return (first->kind == SYM_GLOBAL && second->kind == SYM_GLOBAL) ||
           (is_own && (second->is_input || second->kind == SYM_SLOT || second->kind == SYM_NEW ||
                       !path_has_escaped(path, left)));
}

static Ranges ranges_of_difference(const Path *path, const SymExpr *difference)
{
    SymId first = path_object(path, difference->left);
    SymId second = path_object(path, difference->right);
    if (first != second && (are_distinct(path, first, second) || are_distinct(path, second, first)))
        return (Ranges){2, {{INT64_MIN, -LOWEST_ADDRESS}, {LOWEST_ADDRESS, INT64_MAX}}};
    Ranges left = constraints_ranges(path, difference->left);
    Ranges right = constraints_ranges(path, difference->right);
    if (ranges_is_number(&right))
        return ranges_shift(&left, wrapping_subtract(0, ranges_low(&right)));
    Ranges bounds = ranges_subtract(&left, &right);
    return ranges_equal(&left, &RANGES_ZERO) && !ranges_overlap(&right, &RANGES_ZERO)
               ? ranges_intersect(&bounds, &RANGES_NONZERO)
               : bounds;
}

static Ranges ranges_of_test(const Path *path, const SymExpr *test)
{
    Ranges tested = ranges_between(test->left.offset, test->right.offset);
    Truth truth = constraints_check(path, sval_of(test->left.symbol), &tested);
    int64_t number = (truth == TRUTH_TRUE) != test->detail;
    return truth == TRUTH_UNKNOWN ? ranges_between(0, 1) : ranges_between(number, number);
}

static Ranges ranges_of_operation(const SymExpr *operation)
{
    int64_t number = operation->right.symbol == SYM_ID_ZERO ? operation->right.offset : 0;
    if (operation->detail == OPERATOR_AND && number > 0)
        return ranges_between(0, number);
    if (operation->detail == OPERATOR_REMAINDER && number > 0)
        return ranges_between(0, number - 1);
    return operation->detail == OPERATOR_OR && number ? RANGES_NONZERO : RANGES_ALL;
}

// What a symbol's definition alone says.
static Ranges natural_ranges(const Path *path, SymId id)
{
    const SymExpr *symbol = path_symbol(path, id);
    switch ((SymKind)symbol->kind) {
    case SYM_NULL:
        return RANGES_ZERO;
    case SYM_SLOT:
        return RANGES_ADDRESS;
    case SYM_GLOBAL:
        return path->explorer->engine->program->entities.items[symbol->id].is_optional ? RANGES_ALL
                                                                                       : RANGES_ADDRESS;
    case SYM_NEW:
        return RANGES_ADDRESS_OR_FAILURE;
    case SYM_ELEMENT:
        return constraints_check(path, symbol->left, &RANGES_ZERO) == TRUTH_FALSE ? RANGES_ADDRESS
                                                                                  : RANGES_ALL;
    case SYM_OPERATION:
        return ranges_of_operation(symbol);
    case SYM_DIFFERENCE:
        return ranges_of_difference(path, symbol);
    case SYM_TEST:
        return ranges_of_test(path, symbol);
    case SYM_CONSTANT:
    case SYM_PARAMETER:
    case SYM_INITIAL:
    case SYM_CONJURED:
    case SYM_INTERIOR:
    case SYM_QUERY:
    case SYM_OPAQUE:
        break;
    }
    return RANGES_ALL;
}

// Whether a symbol is of the common kinds whose definition says nothing.
static bool is_free(const Path *path, SymId symbol)
{
    SymKind kind = path_kind(path, symbol);
    return kind == SYM_INITIAL || kind == SYM_CONJURED || kind == SYM_PARAMETER;
}

// Constraints that have come to contradict each other leave the newer one, so the result is never empty.
static Ranges narrowed(Ranges ranges, const Ranges *by)
{
    Ranges both = ranges_intersect(&ranges, by);
    return both.count ? both : *by;
}

Ranges constraints_ranges(const Path *path, SVal value)
{
    if (value.symbol == SYM_ID_ZERO)
        return ranges_between(value.offset, value.offset);
    const Constraint *constraint = constraints_find(path, value.symbol);
    const Ranges *assumed = constraint ? constraint->ranges : &RANGES_ALL;
    if (is_free(path, value.symbol) && !value.offset &&
        (assumed == &RANGES_ALL || !constraint->is_dereferenced))
        return constraint && constraint->is_dereferenced ? RANGES_ADDRESS : *assumed;
    Ranges ranges = natural_ranges(path, value.symbol);
    if (assumed != &RANGES_ALL)
        ranges = narrowed(ranges, assumed);
    if (constraint && constraint->is_dereferenced)
        ranges = narrowed(ranges, &RANGES_ADDRESS);
    assert(ranges.count);
    return value.offset ? ranges_shift(&ranges, value.offset) : ranges;
}

Truth constraints_check(const Path *path, SVal value, const Ranges *ranges)
{
    Ranges known = constraints_ranges(path, value);
    if (!ranges_overlap(&known, ranges))
        return TRUTH_FALSE;
    return ranges_cover(ranges, &known) ? TRUTH_TRUE : TRUTH_UNKNOWN;
}

const Ranges *const COMMON_RANGES[] = {&RANGES_ZERO, &RANGES_NONZERO, &RANGES_ALL, &RANGES_ADDRESS};

uint32_t constraints_find_common(const Ranges *ranges)
{
    uint32_t index = 0;
    while (index < COMMON_RANGES_COUNT && !ranges_equal(ranges, COMMON_RANGES[index]))
        index++;
    return index;
}

const Ranges *constraints_keep(Arena *arena, const Ranges *ranges)
{
    assert(ranges->count);
    uint32_t index = constraints_find_common(ranges);
    return index < COMMON_RANGES_COUNT ? COMMON_RANGES[index] : arena_copy(arena, ranges, 1, sizeof *ranges);
}

static bool assume_test(Path *path, const SymExpr *test, bool is_one)
{
    Ranges tested = ranges_between(test->left.offset, test->right.offset);
    if (is_one == test->detail)
        tested = ranges_complement(&tested);
    return constraints_assume(path, sval_of(test->left.symbol), &tested);
}

// A product that is not 0 has no such factor. A message to nil yields 0, so any other answer comes from an
// object, as does a field that a getter has read.
static bool assume_nonzero_source(Path *path, SymId id)
{
    SymExpr symbol = *path_symbol(path, id);
    if (symbol.kind == SYM_OPERATION && symbol.detail == OPERATOR_MULTIPLY)
        return constraints_assume(path, symbol.left, &RANGES_NONZERO) &&
               constraints_assume(path, symbol.right, &RANGES_NONZERO);
    bool is_answer = symbol.kind == SYM_CONJURED ||
                     (symbol.kind == SYM_INITIAL && symbol.left.offset == unit_variable_offset(symbol.key));
    return !is_answer || !symbol.left.symbol ||
           constraints_assume(path, sval_of(symbol.left.symbol), &RANGES_NONZERO);
}

bool constraints_assume(Path *path, SVal value, const Ranges *ranges)
{
    Truth truth = constraints_check(path, value, ranges);
    if (truth != TRUTH_UNKNOWN || value.symbol == SYM_ID_UNKNOWN)
        return truth != TRUTH_FALSE;
    Ranges own = value.offset ? ranges_shift(ranges, wrapping_subtract(0, value.offset)) : *ranges;
    if (path_kind(path, value.symbol) == SYM_TEST)
        return assume_test(path, path_symbol(path, value.symbol), !ranges_overlap(&own, &RANGES_ZERO));
    path->has_guessed |= !path_symbol(path, value.symbol)->is_input;
    Constraint *constraint = find_or_add(path, value.symbol);
    own = ranges_intersect(&own, constraint->ranges);
    if (own.count)
        constraint->ranges = constraints_keep(path->explorer->arena, &own);
    return own.count && (ranges_overlap(&own, &RANGES_ZERO) || assume_nonzero_source(path, value.symbol));
}

void constraints_set(Path *path, SymId symbol, const Ranges *ranges)
{
    *find_or_add(path, symbol) = (Constraint){symbol, false, constraints_keep(path->explorer->arena, ranges)};
}

void constraints_note_dereference(Path *path, SymId pointer)
{
    SymKind kind = path_kind(path, pointer);
    if (kind != SYM_CONSTANT && kind != SYM_SLOT && kind != SYM_GLOBAL)
        find_or_add(path, pointer)->is_dereferenced = true;
}

SVal constraints_resolve(const Path *path, SVal value)
{
    if (!sval_is_symbolic(value) || (is_free(path, value.symbol) && !constraints_find(path, value.symbol)))
        return value;
    Ranges ranges = constraints_ranges(path, value);
    return ranges_is_number(&ranges) ? sval_number(ranges_low(&ranges)) : value;
}

SymId constraints_subject(const Path *path, SVal condition)
{
    const SymExpr *symbol = path_symbol(path, condition.symbol);
    return symbol->kind == SYM_TEST ? symbol->left.symbol : condition.symbol;
}

static int64_t scaled(int64_t bound, uint32_t stride, int64_t otherwise)
{
    int64_t product = 0;
    bool is_finite = bound != INT64_MIN && bound != INT64_MAX;
    return is_finite && !__builtin_mul_overflow(bound, -(int64_t)stride, &product) ? product : otherwise;
}

Ranges constraints_offset(const Path *path, SVal pointer)
{
    const SymExpr *symbol = path_symbol(path, pointer.symbol);
    if (symbol->object == pointer.symbol)
        return ranges_between(pointer.offset, pointer.offset);
    Ranges start = constraints_offset(path, sval_plus(symbol->left, pointer.offset));
    if (symbol->kind != SYM_ELEMENT)
        return ranges_between(ranges_low(&start), INT64_MAX);
    Ranges index = constraints_ranges(path, symbol->right);
    Ranges negated = ranges_between(scaled(ranges_high(&index), symbol->id, INT64_MIN),
                                    scaled(ranges_low(&index), symbol->id, INT64_MAX));
    return ranges_subtract(&start, &negated);
}
