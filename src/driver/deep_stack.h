// Runs a function on a stack that is deep enough for generated code, which nests by the ten thousand.
#ifndef PTRLINT_DRIVER_DEEP_STACK_H
#define PTRLINT_DRIVER_DEEP_STACK_H

// Returns when the function has. Where the system refuses such a stack, the function runs on this one.
void deep_stack_run(void *(*function)(void *), void *argument);

#endif
