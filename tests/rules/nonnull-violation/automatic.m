// flags: -fobjc-arc
#include "Kit.h"

@interface Shelf : NSObject
- (void)add:(nonnull id)item;
- (id)any;
@end

void tested_result(Shelf *shelf) {
    id item = [shelf any];
    if (!item)
        [shelf add:item]; // expect: nonnull-violation
}
