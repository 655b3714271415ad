#include "Kit.h"

int risky(void), check(NSError **);
void show(id);

id returned(void)
{
    @autoreleasepool {
        return [NSArray array]; // expect: autorelease-escape
    }
}

id carried_out(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    id list = [[NSArray array] retain];
    [pool release];
    return [list autorelease];
}

void made_before_pool(void)
{
    id list = [NSArray array];
    @autoreleasepool {
        show(list);
    }
    show(list);
}

void previous_turn(void)
{
    id last = nil;
    while (risky()) {
        NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init];
        show(last); // expect: autorelease-escape
        last = [NSArray array];
        [pool drain];
    }
}

void error_from_pool(void)
{
    NSError *error = nil;
    int is_good;
    @autoreleasepool {
        is_good = check(&error);
    }
    if (!is_good)
        show(error); // expect: autorelease-escape
}

id cached(void)
{
    static id cache;
    if (!cache)
        cache = [NSArray array]; // expect: autorelease-escape
    return cache;
}

@interface Deck : NSObject {
    NSArray *_cards;
}
@end

@implementation Deck
- (void)deal
{
    _cards = [NSArray array]; // expect: autorelease-escape
}

- (unsigned long)size
{
    return [_cards count];
}
@end
