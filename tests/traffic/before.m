#include "Kit.h"

void show(id);

@interface Sheet : NSObject {
    id _font, _cells[64];
}
@property (nonatomic) id style;
@end

static inline void show_twice(id item)
{
    show(item);
    show(item);
}

@implementation Sheet
- (void)sameVariable:(int)count
{
    for (int index = 0; index < count; index++) {
        id font = _font; // expect: arc-traffic
        show(font);
        show(font);
    }
}

- (void)eachCell:(int)count
{
    for (int index = 0; index < count; index++) {
        id cell = _cells[index]; // expect: arc-traffic
        show(cell);
        show(cell);
    }
}

- (void)sameProperty:(int)count
{
    for (int index = 0; index < count; index++)
        show(self.style); // expect: arc-traffic
}

- (void)eachElement:(NSArray *)list
{
    for (unsigned long index = 0; index < [list count]; index++)
        show([list objectAtIndex:index]); // expect: arc-traffic
}

- (void)sameWeakReference:(int)count
{
    __weak id weak = _font;
    for (int index = 0; index < count; index++)
        show(weak); // expect: arc-traffic
}

- (void)inlinedHelper:(NSArray *)list
{
    for (id item in list) // expect: arc-traffic
        show_twice(item);
}
@end
