#include <fcntl.h>

struct system { int (*close)(int); } system_calls;
int placeholder_count;

// A placeholder is closed through a pointer; any other descriptor is handed back.
static int retire(int descriptor, int *real)
{
    if (placeholder_count) {
        system_calls.close(descriptor);
        return 1;
    }
    *real = descriptor;
    return 0;
}

static void hand_back(int descriptor, int *real) { *real = descriptor; }

void reserve_and_retire(void)
{
    int real;
    int descriptor = open("/dev/null", O_RDONLY);
    if (descriptor >= 0)
        retire(descriptor, &real);
}

void reserve_and_forget(void)
{
    int real;
    int descriptor = open("/dev/null", O_RDONLY); // expect: resource-leak
    if (descriptor >= 0)
        hand_back(descriptor, &real);
}
