#include "Kit.h"

#define RETAIN(object) [(object) retain]
#define DESTROY(object) do { [object release]; object = nil; } while (0)

int statements(NSObject *object, int n)
{
    if (n < 0) {
        // early
        return 0;
    }
    return n + (object != nil);
}

long value(CFDataRef data)
{
    CFDataRef held = data;
    long length = CFDataGetLength(held);
    return length;
}

int branches(NSObject *object, int n)
{
    if (n) {} else (void)object;
    return n;
}

long nested(void)
{
    CFDataRef data = CFDataCreate(NULL, "a", 1);
    CFDataGetLength(data);
    CFRelease(data);
    return 0;
}

int in_macro(NSObject *object, int n)
{
    [object retain];
    DESTROY(object);
    return n;
}

long guards(CFDataRef data, int n)
{
    if (n *= 2, data) {}
    return n + !data;
}
