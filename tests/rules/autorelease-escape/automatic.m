// flags: -fobjc-arc
#include "Kit.h"

int check(NSError **);
NSError *explain(int code, int detail);

void written_in_pool(NSError **error)
{
    @autoreleasepool {
        *error = [NSError errorWithCode:1]; // expect: autorelease-escape
    }
}

int passed_on_in_pool(NSError **error)
{
    @autoreleasepool {
        return check(error); // expect: autorelease-escape
    }
}

void written_in_enumeration(NSArray *list, NSError *__autoreleasing *error)
{
    [list enumerateObjectsUsingBlock:^(id item, unsigned long index, signed char *stop) {
        *error = explain(1, 2); // expect: autorelease-escape
    }];
}

int carried_by_strong_local(NSError **error)
{
    NSError *found = nil;
    int is_good;
    @autoreleasepool {
        is_good = check(&found);
    }
    *error = found;
    return is_good;
}

id strong_result(void)
{
    @autoreleasepool {
        return [NSArray array];
    }
}
