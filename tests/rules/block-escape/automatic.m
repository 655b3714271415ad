// flags: -fobjc-arc
#import <Kit.h>

Work handler;
__unsafe_unretained Work unretained;
void *opaque;

void strong_global(id o) { handler = ^{ (void)o; }; }
Work returned(id o) { return ^{ (void)o; }; }
void in_array(NSMutableArray *a, id o) { [a addObject:^{ (void)o; }]; }
void out_of_scope(id o) { Work w = ^{}; if (o) { w = ^{ (void)o; }; } w(); }
int early_return(Queue q, id o) { if (o) { dispatch_sync(q, ^{ (void)o; }); if (q) return 1; } return 0; }
static void keep(Work w) { handler = w; }
void through_callee(id o) { keep(^{ (void)o; }); }
static void keep_unretained(Work w) { opaque = (__bridge void *)w; }
void bridged(id o) { keep_unretained(^{ (void)o; }); } // expect: block-escape
