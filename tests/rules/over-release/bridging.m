// flags: -fobjc-arc
#include "Kit.h"

void show(id);

void casts(id item, CFMutableArrayRef list)
{
    CFRelease((__bridge CFTypeRef)item); // expect: over-release
    show((__bridge_transfer id)CFArrayGetValueAtIndex(list, 0)); // expect: over-release
    CFDataRef data = CFDataCreate(NULL, "", 0);
    show((__bridge_transfer id)data);
    CFRelease(data); // expect: over-release
}

CFTypeRef CopyValue(id item)
{
    return (__bridge CFTypeRef)item; // expect: over-release
}

static void finish(void *context) { show((__bridge_transfer id)context); }

void as_context(Queue queue, id item)
{
    dispatch_async_f(queue, (__bridge_retained void *)item, finish);
    dispatch_async_f(queue, (__bridge void *)item, finish); // expect: over-release
}
