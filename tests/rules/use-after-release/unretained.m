// flags: -fobjc-arc
#include "Kit.h"

unsigned long unsafe(void)
{
    NSArray *strong = [NSArray new];
    __unsafe_unretained NSArray *list = strong;
    unsigned long count = [list count];
    strong = nil;
    return count + [list count]; // expect: use-after-release
}

unsigned long weak(void)
{
    NSArray *strong = [NSArray new];
    __weak NSArray *list = strong;
    strong = nil;
    return [list count];
}

void bridged(void)
{
    CFTypeRef list = (__bridge CFTypeRef)[NSArray new];
    CFShow(list); // expect: use-after-release
}

@interface Label : NSObject
@property (unsafe_unretained) id source;
@end

@implementation Label
- (void)start
{
    id source = [NSObject new];
    self.source = source; // expect: use-after-release
}
@end
