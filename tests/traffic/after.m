// before.m, with the change that each finding asks for.
#include "Kit.h"

void show(id);

@interface Sheet : NSObject {
    id _font, _cells[64];
}
@property (nonatomic) id style;
@end

__attribute__((objc_externally_retained)) static inline void show_twice(id item)
{
    show(item);
    show(item);
}

@implementation Sheet
- (void)sameVariable:(int)count
{
    id font = _font;
    for (int index = 0; index < count; index++) {
        show(font);
        show(font);
    }
}

- (void)eachCell:(int)count
{
    for (int index = 0; index < count; index++) {
        __unsafe_unretained id cell = _cells[index];
        show(cell);
        show(cell);
    }
}

- (void)sameProperty:(int)count
{
    id style = self.style;
    for (int index = 0; index < count; index++)
        show(style);
}

- (void)eachElement:(NSArray *)list
{
    for (id item in list)
        show(item);
}

- (void)sameWeakReference:(int)count
{
    __weak id weak = _font;
    id strong = weak;
    for (int index = 0; index < count; index++)
        show(strong);
}

- (void)inlinedHelper:(NSArray *)list
{
    for (id item in list)
        show_twice(item);
}
@end
