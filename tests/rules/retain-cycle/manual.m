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

// Its owner takes the ring apart.
@interface Worker : NSObject {
@public
    Task *task;
}
@end

@implementation Worker
@end

@interface Session : NSObject {
    Worker *_worker;
}
@end

@implementation Session
- (instancetype)init
{
    _worker = [Worker new];
    _worker->task = [Task new];
    _worker->task.delegate = _worker;
    return self;
}

- (void)dealloc
{
    [_worker->task release];
    [_worker release];
    [super dealloc];
}
@end
