// flags: -fobjc-arc
#import <Kit.h>

@interface Parser : NSObject
@property (nonatomic) const char *cursor;
@property (nonatomic, strong) NSData *data;
- (void)remember:(const char *)text;
@end

@implementation Parser
- (void)remember:(const char *)text { _cursor = text; }
- (void)inInstanceVariable { char b[4] = ""; _cursor = b; } // expect: stack-escape
- (void)inProperty { char b[4] = ""; self.cursor = b; } // expect: stack-escape
- (void)bySend:(Parser *)other { char b[4] = ""; [other remember:b]; } // expect: stack-escape
- (void)clearedAgain { char b[4] = ""; self.cursor = b; puts(self.cursor); self.cursor = NULL; }
- (void)wrapped { char b[4] = ""; self.data = [NSData dataWithBytesNoCopy:b length:4 freeWhenDone:0]; } // expect: stack-escape
- (void)copied { char b[4] = ""; self.data = [NSData dataWithBytes:b length:4]; }
- (long)wrappedBriefly { char b[4] = ""; return [NSData dataWithBytesNoCopy:b length:4 freeWhenDone:0].length; }
- (void)inShortLivedObject { char b[4] = ""; Parser *p = [[Parser alloc] init]; [p remember:b]; }
- (Parser *)inReturnedObject { char b[4] = ""; Parser *p = [Parser new]; [p remember:b]; return p; } // expect: stack-escape
@end

void later(Queue q) { char b[4] = "", *p = b; dispatch_async(q, ^{ puts(p); }); } // expect: stack-escape
void named_block(Queue q) { int n, *p = &n; Work w = ^{ ++*p; }; dispatch_async(q, w); } // expect: stack-escape
Work returned_block(void) { int n, *p = &n; return ^{ ++*p; }; } // expect: stack-escape
void as_context(Queue q, void (*f)(void *)) { int n; dispatch_async_f(q, &n, f); } // expect: stack-escape
void via_block_variable(Queue q) { char b[4] = ""; __block char *p = b; dispatch_async(q, ^{ puts(p++); }); } // expect: stack-escape
void at_once(Queue q) { char b[4] = "", *p = b; dispatch_sync(q, ^{ puts(p); }); }
void by_value(Queue q) { struct { int n; } s = {1}; dispatch_async(q, ^{ (void)s.n; }); }
void awaited(Queue q, void *g) { int n, *p = &n; dispatch_group_async(g, q, ^{ ++*p; }); dispatch_group_wait(g, ~0ull); }
void called_here(void) { int n, *p = &n; Work w = ^{ ++*p; }; w(); }
void moves_to_heap(Queue q) { __block int n = 0; dispatch_async(q, ^{ n++; }); }
