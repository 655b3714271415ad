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
