// An initializer that gives up must release `self`, although another of its paths returns nil with nothing to
// release.
#include "Kit.h"

int load(const char *name);

@interface Panel : NSObject
@end

@implementation Panel
- (id)init // expect: retain-leak
{
    if ((self = [super init]) == nil)
        return nil;
    if (!load("panel"))
        return nil;
    return self;
}

- (id)initWithName:(const char *)name
{
    if ((self = [super init]) == nil)
        return nil;
    if (!load(name)) {
        [self release];
        return nil;
    }
    return self;
}

- (id)giveUp
{
    [self release];
    return nil;
}

- (id)initWithTitle:(const char *)title
{
    if ((self = [super init]) == nil)
        return nil;
    return load(title) ? self : [self giveUp];
}
@end
