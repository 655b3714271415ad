#include "Kit.h"

int risky(void);

unsigned long plain(void)
{
    NSArray *list = [NSArray new];
    [list release];
    return [list count]; // expect: use-after-release
}

id returned(void)
{
    id item = [NSObject new];
    [item release];
    return item; // expect: use-after-release
}

unsigned long kept_by_collection(NSMutableArray *all)
{
    NSArray *list = [NSArray new];
    [all addObject:list];
    [list release];
    unsigned long count = [list count];
    [all removeAllObjects];
    return count + [list count]; // expect: use-after-release
}

id popped(NSMutableArray *stack)
{
    id top = [stack lastObject];
    [stack removeLastObject];
    return top; // expect: use-after-release
}

id popped_with_care(NSMutableArray *stack)
{
    id top = [[[stack lastObject] retain] autorelease];
    [stack removeLastObject];
    return top;
}

id other_index(NSMutableArray *list)
{
    id first = [list objectAtIndex:0];
    [list removeObjectAtIndex:1];
    return first;
}

char inner_pointer(NSData *data)
{
    NSData *copy = [data copy];
    const char *bytes = [copy bytes];
    [copy release];
    return bytes[0]; // expect: use-after-release
}

id element_kept(NSArray *list)
{
    NSArray *copy = [list copy];
    id first = [[copy objectAtIndex:0] retain];
    [copy release];
    return [first autorelease];
}

void block_variable(Queue queue)
{
    NSArray *list = [NSArray new];
    dispatch_async(queue, ^{ [list count]; });
    [list release];
    __block NSArray *unretained = [NSArray new];
    dispatch_async(queue, ^{ [unretained count]; });
    [unretained release]; // expect: use-after-release
}

@interface Player : NSObject {
    NSArray *_queue, *_history, *_mix;
    int _position;
}
@property (nonatomic, retain) NSArray *queue;
@end

@implementation Player
@synthesize queue = _queue;

- (unsigned long)replace
{
    NSArray *old = self.queue;
    self.queue = nil;
    return [old count]; // expect: use-after-release
}

- (void)setHistory:(NSArray *)history
{
    [_history release];
    _history = [history retain]; // expect: use-after-release
}

- (void)setMix:(NSArray *)mix
{
    if (mix != _mix) {
        [_mix release];
        _mix = [mix retain];
    }
}

- (void)dealloc
{
    [_queue release];
    [_history release];
    [_mix release];
    [super dealloc];
    _position = 0; // expect: use-after-release
}
@end
