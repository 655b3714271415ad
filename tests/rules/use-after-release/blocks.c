#include "Kit.h"

static void show_later(Queue queue, Work work) { dispatch_async(queue, work); }

void through_helper(Queue queue)
{
    CFDataRef data = CFDataCreate(NULL, "", 0);
    show_later(queue, ^{ CFShow(data); });
    CFRelease(data); // expect: use-after-release
}

void waited_for(Queue queue, void *group)
{
    CFDataRef data = CFDataCreate(NULL, "", 0);
    dispatch_group_async(group, queue, ^{ CFShow(data); });
    dispatch_group_wait(group, ~0ULL);
    CFRelease(data);
}

void run_at_once(Queue queue)
{
    CFDataRef data = CFDataCreate(NULL, "", 0);
    dispatch_sync(queue, ^{ CFShow(data); });
    CFRelease(data);
}

void removed(CFMutableArrayRef list, long index)
{
    CFDataRef data = CFArrayGetValueAtIndex(list, index);
    CFArrayRemoveValueAtIndex(list, index);
    CFShow(data); // expect: use-after-release
}
