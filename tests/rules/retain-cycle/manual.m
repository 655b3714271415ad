#include "Kit.h"

@interface Task : NSObject {
    Work _work;
    id _delegate, _helper;
}
@property (copy) Work work;
@property (retain) id delegate;
@property (assign) id helper;
@end

@implementation Task
@synthesize work = _work, delegate = _delegate, helper = _helper;

- (void)pair:(Task *)other
{
    self.delegate = other;
    other.helper = self;
    other.delegate = self; // expect: retain-cycle
}

- (void)prepare
{
    __block Task *unretained = self;
    self.work = ^{ [unretained prepare]; };
    self.work = ^{ [self prepare]; }; // expect: retain-cycle
}

- (void)dealloc
{
    [_work release];
    [_delegate release];
    [super dealloc];
}
@end
