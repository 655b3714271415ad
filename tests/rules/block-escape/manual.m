#import <Kit.h>

struct task { Work work; };
Work handler;

@interface Button : NSObject { Work _assigned, _copied, _retained; }
@property (assign) Work assigned;
@property (copy) Work copied;
@property (retain) Work retained;
@end

@implementation Button
@synthesize assigned = _assigned, copied = _copied, retained = _retained;
- (void)assign:(const char *)s { self.assigned = ^{ puts(s); }; } // expect: block-escape
- (void)retain:(const char *)s { self.retained = ^{ puts(s); }; } // expect: block-escape
- (void)copy:(const char *)s { self.copied = ^{ puts(s); }; }
- (void)copyByHand:(const char *)s { _assigned = [^{ puts(s); } copy]; }
- (void)borrow:(const char *)s { _assigned = ^{ puts(s); }; _assigned(); _assigned = nil; }
@end

Work returned(const char *s) { Work w = ^{ puts(s); }; return w; } // expect: block-escape
Work autoreleased(const char *s) { Work w = ^{ puts(s); }; return [[w retain] autorelease]; } // expect: block-escape
void in_global(const char *s) { handler = ^{ puts(s); }; } // expect: block-escape
void in_struct(struct task *t, const char *s) { t->work = ^{ puts(s); }; } // expect: block-escape
void in_array(NSMutableArray *a, const char *s) { [a addObject:^{ puts(s); }]; } // expect: block-escape
id in_literal(const char *s) { return @[^{ puts(s); }]; } // expect: block-escape
void copy_discarded(const char *s) { Work w = ^{ puts(s); }; Block_copy(w); handler = w; } // expect: block-escape

void out_of_scope(const char *s) {
    Work w = ^{};
    if (s) { w = ^{ puts(s); }; }
    w(); // expect: block-escape
}

void captures_nothing(void) { handler = ^{ puts(""); }; }
void copied(const char *s) { handler = Block_copy(^{ puts(s); }); }
void dispatched(Queue q, const char *s) { Work inner = ^{ puts(s); }; dispatch_async(q, ^{ inner(); }); }
void taken_out_again(NSMutableArray *a, const char *s) { [a addObject:^{ puts(s); }]; [a removeLastObject]; }
void in_local_array(const char *s) { NSMutableArray *a = [NSMutableArray new]; [a addObject:^{ puts(s); }]; [a release]; }
