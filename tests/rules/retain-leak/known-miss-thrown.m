// flags: -fexceptions -fobjc-exceptions
#include "Kit.h"

// An exception that leaves the function is taken to be fatal.
void check(int is_bad, id error)
{
    id item = [NSObject new];
    if (is_bad)
        @throw error;
    [item release];
}
