#include "Kit.h"

@interface Stream : NSObject {
    Stream *_sibling;
}
@end

// Whichever of the two goes first tells the other.
@implementation Stream
- (void)setSibling:(Stream *)sibling
{
    _sibling = sibling;
}

- (void)pair
{
    [self setSibling:[[Stream new] autorelease]];
}

- (void)dealloc
{
    [_sibling setSibling:0];
    [super dealloc];
}
@end
