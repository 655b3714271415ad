// flags: -fobjc-arc
#import <Kit.h>

@interface Runner : NSObject
@property (copy) Work last;
- (void)keep:(NOESCAPE Work)work;
@end

@implementation Runner
- (void)keep:(Work)work { _last = work; } // expect: noescape-violation
- (void)set:(NOESCAPE Work)work { self.last = work; } // expect: noescape-violation
- (void)wrap:(NOESCAPE Work)work { self.last = ^{ work(); }; } // expect: noescape-violation
- (void)collect:(NOESCAPE Work)work in:(NSMutableArray *)all { [all addObject:work]; } // expect: noescape-violation
- (void)call:(NOESCAPE Work)work { Work same = work; same(); }
@end

void dispatched(Queue q, NOESCAPE Work work) { dispatch_async(q, work); } // expect: noescape-violation
Work returned(NOESCAPE Work work) { return work; } // expect: noescape-violation
void enumerated(NSArray *a, NOESCAPE Work work) { [a enumerateObjectsUsingBlock:^(id o, unsigned long i, signed char *s) { work(); }]; }
void awaited(Queue q, void *g, NOESCAPE Work work) { dispatch_group_async(g, q, work); dispatch_group_wait(g, ~0ull); }
