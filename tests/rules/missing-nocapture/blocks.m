// flags: -fobjc-arc
#import <Kit.h>

Work kept;
const int *kept_value;

void called(Work w) { if (w) w(); } // expect: missing-nocapture
void run_at_once(Work w) { dispatch_sync(NULL, ^{ w(); }); } // expect: missing-nocapture
void read_in_block(const int *p) { called(^{ (void)*p; }); } // expect: missing-nocapture
void stored(Work w) { kept = w; }
void run_later(Work w) { dispatch_async(NULL, w); }
void kept_by_block(const int *p) { called(^{ kept_value = p; }); }

@interface Reader : NSObject
@end

@implementation Reader
- (int)overridable:(const int *)p { return *p; }
@end

int through_method(Reader *r, const int *p) { return [r overridable:p]; }
