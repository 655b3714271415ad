#include "Kit.h"

int risky(void);
void show(id);

@interface Shop : NSObject
- (id)newBasket;
- (id)newsletter;
- (id)borrowBasket __attribute__((ns_returns_retained));
- (id)copyright;
- (id)newSharedBasket __attribute__((ns_returns_not_retained));
- (void)swallow:(id) __attribute__((ns_consumed)) item;
@end

void by_family(Shop *shop)
{
    show([shop newBasket]); // expect: retain-leak
    show([shop borrowBasket]); // expect: retain-leak
    show([shop newsletter]);
    show([shop copyright]);
    show([shop newSharedBasket]);
    [shop swallow:[NSObject new]];
}

void into_collection(NSMutableArray *list)
{
    [list addObject:[NSObject new]]; // expect: retain-leak
    [list addObject:[[NSObject new] autorelease]];
}

void skipped_by_continue(int count)
{
    for (int index = 0; index < count; index++) {
        id item = [NSObject new]; // expect: retain-leak
        if (risky())
            continue;
        [item release];
    }
}

void overwritten(void)
{
    id item = [NSObject new]; // expect: retain-leak
    item = [NSObject new];
    [item release];
}

void overwritten_by_loop(void)
{
    id last = nil;
    while (risky())
        last = [NSObject new]; // expect: retain-leak
    [last release];
}

void handed_on_by_loop(void)
{
    id last = nil;
    while (risky()) {
        [last release];
        last = [NSObject new];
    }
    [last release];
}

void under_one_flag(int is_private, id shared)
{
    id item = is_private ? [shared copy] : shared;
    show(item);
    if (is_private)
        [item release];
}

void message_to_nil(id wanted)
{
    id copy = [wanted copy];
    if (!wanted)
        return;
    [copy release];
}

void aborts(void)
{
    id item = [NSObject new];
    if (risky())
        abort();
    [item release];
}

void retained_parameter(id item)
{
    [item retain]; // expect: retain-leak
    if (risky())
        return;
    [item release];
}

void array_of_locals(int count)
{
    id items[8];
    for (int index = 0; index < count; index++)
        items[index] = [NSObject new];
    for (int index = 0; index < count; index++)
        [items[index] release];
}

@interface Cart : NSObject
@end

@implementation Cart
- (id)summary
{
    return [NSObject new]; // expect: retain-leak
}

- (id)newSummary
{
    return [NSObject new];
}

- (instancetype)initWithSize:(int)size // expect: retain-leak
{
    self = [super init];
    return size < 0 ? nil : self;
}

- (instancetype)initWithWeight:(int)weight
{
    if ((self = [super init]) && weight < 0) {
        [self release];
        return nil;
    }
    return self;
}
@end

typedef struct { double x, y, width, height; } Frame;

@interface Easel : NSObject {
    id _canvas;
}
- (Frame)frame;
@end

// For a struct result, the compiler tests the receiver for nil. That is no hint that it may be.
@implementation Easel
- (void)place
{
    if ([self frame].x > 0 && !_canvas)
        _canvas = [NSObject new];
}

- (void)dealloc
{
    [_canvas release];
    [super dealloc];
}
@end
