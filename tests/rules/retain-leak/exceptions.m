// flags: -fexceptions -fobjc-exceptions
#include "Kit.h"

void parse(id);

int handler_forgets(void)
{
    id parser = [NSObject new]; // expect: retain-leak
    @try {
        parse(parser);
    } @catch (id error) {
        return 0;
    }
    [parser release];
    return 1;
}

int finally_releases(void)
{
    id parser = [NSObject new];
    @try {
        parse(parser);
    } @catch (id error) {
        return 0;
    } @finally {
        [parser release];
    }
    return 1;
}
