#include "Kit.h"

CFMutableArrayRef shelf;

void shelve(CFDataRef data) { CFArrayAppendValue(shelf, data); }

int shelve_and_finish(CFDataRef data, int room)
{
    if (!room)
        return -1;
    shelve(data);
    CFRelease(data);
    return 0;
}

CFDataRef blank(void) { return CFDataCreate(NULL, "", 0); }

int load(CFDataRef *into)
{
    *into = blank();
    return 1;
}
