// flags: -fobjc-arc
#include "Kit.h"

@interface Door : NSObject
@property (copy) Work onKnock;
@end

// What may be either of two objects is taken for neither.
@implementation Door
- (void)arm:(int)is_loud
{
    self.onKnock = is_loud ? ^{ [self arm:0]; } : ^{ [self arm:1]; };
}
@end
