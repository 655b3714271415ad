#include "driver/deep_stack.h"

#include <pthread.h>

// Only the pages that are touched take memory.
static const size_t STACK_BYTES = (size_t)512 << 20;

void deep_stack_run_many(void *(*function)(void *), void *argument, uint32_t count)
{
    enum { MOST_THREADS = 256 };
    pthread_attr_t attributes;
    pthread_t threads[MOST_THREADS];
    uint32_t started = 0;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        while (started < count && started < MOST_THREADS &&
               pthread_create(&threads[started], &attributes, function, argument) == 0)
            started++;
        pthread_attr_destroy(&attributes);
    }
    if (!started)
        function(argument);
    while (started)
        pthread_join(threads[--started], NULL);
}
