#include "Kit.h"

int risky(void);

void twice(void)
{
    id item = [NSObject new];
    if (risky())
        [item release];
    [item release]; // expect: over-release
}

void after_autorelease(void)
{
    id item = [[NSObject new] autorelease];
    [item release]; // expect: over-release
}

id autoreleased_twice(void)
{
    return [[NSArray array] autorelease]; // expect: over-release
}

void element(NSArray *list)
{
    [[list objectAtIndex:0] release]; // expect: over-release
    for (id item in list)
        [item release]; // expect: over-release
}

void in_loop(void)
{
    id item = [NSObject new];
    do
        [item release]; // expect: over-release
    while (risky());
}

static void finish(id item) { [item release]; }

void after_helper(void)
{
    id item = [NSObject new];
    finish(item);
    [item release]; // expect: over-release
    finish([NSObject new]);
    finish([NSArray array]); // expect: over-release
}

@interface Press : NSObject
@end

@implementation Press
- (void)print:(id)page
{
    [page release]; // expect: over-release
}

- (void)shred:(id) __attribute__((ns_consumed)) page
{
    [page release];
}

- (id)newPage
{
    return [NSArray array]; // expect: over-release
}

// The name misleads, but its caller knows better.
- (id)makePage
{
    return [NSObject new];
}

- (void)run
{
    [[self makePage] release];
}
@end
