// flags: -fobjc-arc
#include "Kit.h"

void show(id);

@interface Clock : NSObject {
    NSTimer *_tick, *_alarm;
    CADisplayLink *_link;
    NSURLSession *_session;
    id _observer;
}
@end

@implementation Clock
- (void)start
{
    _tick = [NSTimer scheduledTimerWithTimeInterval:1 repeats:1 block:^(NSTimer *timer) { show(self); }]; // expect: retain-cycle
    _alarm = [NSTimer scheduledTimerWithTimeInterval:1 target:self selector:@selector(start) userInfo:nil repeats:1];
    _link = [CADisplayLink displayLinkWithTarget:self selector:@selector(start)]; // expect: retain-cycle
    _session = [NSURLSession sessionWithConfiguration:nil delegate:self delegateQueue:nil]; // expect: retain-cycle
    _observer = [[NSNotificationCenter defaultCenter] addObserverForName:nil object:nil queue:nil usingBlock:^(id note) { show(self); }]; // expect: retain-cycle
    [NSTimer scheduledTimerWithTimeInterval:1 target:self selector:@selector(start) userInfo:nil repeats:0];
}

- (void)silence
{
    [_alarm invalidate];
    _tick = nil;
}

- (void)dealloc
{
    [_tick invalidate];
    [_link invalidate];
    [_session invalidateAndCancel];
    [[NSNotificationCenter defaultCenter] removeObserver:_observer];
}
@end

@interface Beacon : NSObject
@end

@implementation Beacon
- (void)start
{
    [NSTimer scheduledTimerWithTimeInterval:1 target:self selector:@selector(start) userInfo:nil repeats:1]; // expect: retain-cycle
}
@end
