#include "Kit.h"

@interface Application : NSObject
@end

static Application *application;

@implementation Application
+ (void)start
{
    if (!application)
        application = [[Application alloc] init];
}

- (void)becomeShared
{
    application = self;
}
@end

void stop(void)
{
    [application release];
    application = 0;
}
