#include "ir/fold.h"

int64_t fold_wrap(int64_t number, uint32_t bits, bool is_signed)
{
    if (bits == 0 || bits >= 64)
        return number;
    uint64_t sign = (uint64_t)1 << (bits - 1);
    uint64_t low = (uint64_t)number & (2 * sign - 1);
    return (int64_t)(is_signed ? (low ^ sign) - sign : low);
}

bool fold_operation(Operator operation, int64_t left, int64_t right, uint32_t bits, int64_t *result)
{
    uint64_t plain_left = (uint64_t)fold_wrap(left, bits, false);
    uint64_t plain_right = (uint64_t)fold_wrap(right, bits, false);
    bool is_shift = operation >= OPERATOR_SHIFT_LEFT && operation <= OPERATOR_SHIFT_RIGHT_SIGNED;
    if ((is_shift && plain_right >= bits) || (operation >= OPERATOR_DIVIDE && (!plain_right || right == -1)))
        return false;
    switch (operation) {
    case OPERATOR_ADD:
        *result = wrapping_add(left, right);
        break;
    case OPERATOR_SUBTRACT:
        *result = wrapping_subtract(left, right);
        break;
    case OPERATOR_MULTIPLY:
        *result = wrapping_multiply(left, right);
        break;
    case OPERATOR_AND:
        *result = left & right;
        break;
    case OPERATOR_OR:
        *result = left | right;
        break;
    case OPERATOR_XOR:
        *result = left ^ right;
        break;
    case OPERATOR_SHIFT_LEFT:
        *result = (int64_t)(plain_left << plain_right);
        break;
    case OPERATOR_SHIFT_RIGHT:
        *result = (int64_t)(plain_left >> plain_right);
        break;
    case OPERATOR_SHIFT_RIGHT_SIGNED:
        *result = left >> plain_right;
        break;
    case OPERATOR_DIVIDE:
        *result = (int64_t)(plain_left / plain_right);
        break;
    case OPERATOR_DIVIDE_SIGNED:
        *result = left / right;
        break;
    case OPERATOR_REMAINDER:
        *result = (int64_t)(plain_left % plain_right);
        break;
    case OPERATOR_REMAINDER_SIGNED:
        *result = left % right;
        break;
    }
    *result = fold_wrap(*result, bits, bits > 1);
    return true;
}
