#include "driver/deep_stack.h"

#include <pthread.h>
#include <stdbool.h>

// Only the pages that are touched take memory.
static const size_t STACK_BYTES = (size_t)512 << 20;

void deep_stack_run(void *(*function)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_t thread;
    bool has_started = false;
    if (pthread_attr_init(&attributes) == 0) {
        has_started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                      pthread_create(&thread, &attributes, function, argument) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (has_started)
        pthread_join(thread, NULL);
    else
        function(argument);
}
