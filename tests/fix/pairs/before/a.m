#include "Kit.h"

#define RETAIN(object) [(object) retain]
#define DESTROY(object) do { [object release]; object = nil; } while (0)

int statements(NSObject *object, int n)
{
    [object retain];
    if (n < 0) {
        [object release]; // early
        return 0;
    }
    [object release];
    return n + (object != nil);
}

long value(CFDataRef data)
{
    CFDataRef held = CFRetain(data);
    long length = CFDataGetLength(held);
    if (held) CFRelease(held);
    return length;
}

int branches(NSObject *object, int n)
{
    RETAIN(object);
    if (n) [object release]; else [object release];
    return n;
}

long nested(void)
{
    CFDataRef data = CFDataCreate(NULL, "a", 1);
    CFRetain(data);
    CFRetain(data);
    CFDataGetLength(data);
    CFRelease(data);
    CFRelease(data);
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
    CFRetain(data);
    if (n *= 2, data) CFRelease(data);
    return n + !data;
}
