// Runs code on threads with stacks that deeply nested input cannot overflow.
#ifndef PTRLINT_DRIVER_DEEP_STACK_H
#define PTRLINT_DRIVER_DEEP_STACK_H

#include <stdint.h>

// Runs a function on up to `count` threads at once, and waits for them. Where none can be made, it is called.
void deep_stack_run_many(void *(*function)(void *), void *argument, uint32_t count);

static inline void deep_stack_run(void *(*function)(void *), void *argument)
{
    deep_stack_run_many(function, argument, 1);
}

#endif
