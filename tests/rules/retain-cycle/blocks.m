// flags: -fobjc-arc
#include "Kit.h"

void show(id);

@interface Button : NSObject
@property (copy) Work onTap;
@property (copy) Work onHover;
@property (copy) Work onDone;
@end

@implementation Button
@end

// Its body is not in the program, so it follows its declaration.
@interface Slider : NSObject
@property (copy) Work onSlide;
@end

@interface Panel : NSObject {
    Button *_button;
    Slider *_slider;
    NSMutableArray *_steps, *_pending;
    int _taps;
}
@end

@implementation Panel
- (void)wire:(Queue)queue
{
    _button.onTap = ^{ show(self); }; // expect: retain-cycle
    _slider.onSlide = ^{ _taps++; }; // expect: retain-cycle
    [_steps addObject:^{ show(self); }]; // expect: retain-cycle
    dispatch_async(queue, ^{ show(self); });
}

- (void)wireWeakly
{
    __weak Panel *weak = self;
    __unsafe_unretained Panel *unsafe = self;
    _button.onHover = ^{ Panel *strong = weak; show(strong); show(unsafe); };
    _button.onHover = ^{ show(weak); _taps++; }; // expect: retain-cycle
    Panel *strong = weak;
    _button.onHover = ^{ show(strong); }; // expect: retain-cycle
}

- (void)wireForNow
{
    _button.onDone = ^{ show(self); };
    [_pending addObject:^{ show(self); }];
}

- (void)finish
{
    _button.onDone = nil;
    [_pending removeAllObjects];
}

- (void)dealloc
{
    _button.onTap = nil;
    [_steps removeAllObjects];
}
@end

void recursive(void)
{
    __block Work again;
    again = ^{ again(); }; // expect: retain-cycle
    again();
}

void recursive_and_cleared(void)
{
    __block Work again;
    again = ^{ again(); };
    again();
    again = nil;
}

void either(Button *first, NSMutableArray *list, int is_first)
{
    if (is_first)
        first.onHover = ^{ show(list); };
    else
        [list addObject:first];
}
