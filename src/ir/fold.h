// The pointer IR's arithmetic on constants.
#ifndef PTRLINT_IR_FOLD_H
#define PTRLINT_IR_FOLD_H

#include "ir/function.h"

// Returns a number as it reads when only its lowest bits count.
int64_t fold_wrap(int64_t number, uint32_t bits, bool is_signed);

// Returns false when C leaves the result undefined.
bool fold_operation(Operator operation, int64_t left, int64_t right, uint32_t bits, int64_t *result);

#endif
