#include "Kit.h"

void forget_file(id name);

@interface Palette : NSObject {
@public
    id _name, _style, _link;
}
@end

@implementation Palette
- (void)setName:(id)name
{
    [name retain];
    [_name release];
    _name = name;
}

- (void)removeFile
{
    if (_name) {
        forget_file(_name);
        _name = 0; // expect: retain-leak
    }
}

- (void)borrowStyle
{
    [_link release];
    _link = [_style retain]; // expect: retain-leak
    _link = 0;
}

// After a bitwise copy, each variable needs one more reference.
- (void)finishCopy
{
    _style = [_style retain];
}

- (void)dealloc
{
    [_name release];
    [_style release];
    [_link release];
    [super dealloc];
}
@end

// This only tells a compiler that the reference is given up.
static inline void consumed(__attribute__((ns_consumed)) id object) {}

void pretend(void)
{
    consumed([NSObject new]);
}
