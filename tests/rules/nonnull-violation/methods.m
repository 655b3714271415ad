#include "Kit.h"

#pragma clang assume_nonnull begin
@interface Shelf : NSObject
- (void)add:(id)item;
- (void)addIfAny:(nullable id)item;
- (id)first;
- (instancetype)initWithSize:(int)size;
@end
#pragma clang assume_nonnull end

@implementation Shelf
- (void)add:(id)item {}
- (void)addIfAny:(id)item { if (!item) [self add:item]; } // expect: nonnull-violation
- (id)first { return nil; } // expect: nonnull-violation
- (instancetype)initWithSize:(int)size { if (size < 0) { [self release]; return nil; } return self; }
@end

void fill(Shelf *shelf) {
    [shelf addIfAny:nil];
    [shelf add:nil]; // expect: nonnull-violation
}
