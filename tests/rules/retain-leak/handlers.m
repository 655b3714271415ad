#include "Kit.h"

static Class cached_class;

@interface Picture : NSObject
@end

@implementation Picture
// To keep the class is not to keep a shared instance.
+ (void)initialize
{
    cached_class = self;
}

- (id)initWithWidth:(int)width // expect: retain-leak
{
    if (width < 0)
        return nil;
    return [super init];
}
@end

void print_somehow(id message);

static void print_plainly(id message)
{
    print_somehow([message description]);
}

void (*log_handler)(id) = print_plainly;

void log_blank(void)
{
    id message = [NSObject new]; // expect: retain-leak
    log_handler(message);
}

id allocate_instance(Class class);

static id table_create(void)
{
    return [NSObject new];
}

@interface Registry : NSObject {
    id _names, _ports;
}
@end

@implementation Registry
+ (id)shared
{
    static Registry *shared;
    if (!shared) {
        Registry *made = allocate_instance(self);
        made->_names = [NSObject new];
        made->_ports = table_create();
        shared = made;
    }
    return shared;
}
@end
