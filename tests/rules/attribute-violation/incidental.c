// Effects that make no difference to a caller.
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

struct once { pthread_mutex_t mutex; int is_done; };

int log_level, calls;
static int factor;

static void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (log_level)
        vfprintf(stderr, format, arguments);
    va_end(arguments);
}

static void set_each(int *target, ...)
{
    *target = 1;
}

static int is_first(struct once *once)
{
    pthread_mutex_lock(&once->mutex);
    int count = once->is_done++;
    pthread_mutex_unlock(&once->mutex);
    return !count;
}

__attribute__((const)) int halve(int number)
{
    if (number % 2)
        complain("%d is odd", number);
    return number / 2;
}

// The effect that matters is the one to show.
__attribute__((pure)) int halve_and_count(int number)
{
    complain("halving %d", number);
    calls++; // expect: attribute-violation
    return number / 2;
}

__attribute__((pure)) int writes_argument(int *number)
{
    set_each(number, NULL); // expect: attribute-violation
    return 0;
}

__attribute__((pure)) int scale(int number)
{
    static struct once once = {PTHREAD_MUTEX_INITIALIZER, 0};
    if (is_first(&once))
        factor = 3;
    return factor * number;
}

enum { HAS_WIDTH = 4 };

struct label {
    unsigned flags;
    int length, width;
};

__attribute__((pure)) int width_of(struct label *label)
{
    if (!(label->flags & HAS_WIDTH)) {
        label->width = 8 * label->length;
        label->flags |= HAS_WIDTH;
    }
    return label->width;
}
