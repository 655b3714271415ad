// flags: -fobjc-arc
#include "Kit.h"

void show(id);
void call_later(void *context);

void casts(id item)
{
    show((__bridge id)CFDataCreate(NULL, "", 0)); // expect: retain-leak
    show((__bridge_transfer id)CFDataCreate(NULL, "", 0));
    CFShow((__bridge_retained CFTypeRef)item); // expect: retain-leak
    CFShow((__bridge CFTypeRef)item);
}

void as_context(id item)
{
    call_later((__bridge_retained void *)item);
}

@interface Image : NSObject {
    CFDataRef _pixels, _mask;
    id _name;
}
@end

@implementation Image
- (instancetype)init
{
    if ((self = [super init])) {
        _pixels = CFDataCreate(NULL, "", 0);
        _mask = CFDataCreate(NULL, "", 0);
        _name = [NSObject new];
    }
    return self;
}

- (void)dealloc // expect: retain-leak
{
    CFRelease(_mask);
}
@end
