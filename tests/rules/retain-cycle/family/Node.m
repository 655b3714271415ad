// flags: -fobjc-arc
#include "Node.h"

@implementation Node {
    id _owner;
    Node *_parent, *_next, *_first;
    NSMutableArray *_children, *_listeners;
}

- (instancetype)initWithOwner:(id)owner
{
    if ((self = [super init]))
        _owner = owner;
    return self;
}

- (void)whenChanged:(Work)work
{
    [_listeners addObject:[work copy]];
}

- (void)runNow:(Work)work
{
    work();
}

- (void)adopt:(Node *)child
{
    [_children addObject:child];
    child->_parent = self; // expect: retain-cycle
}

- (void)adoptTwice:(Node *)child
{
    [self adopt:child];
}

- (void)push:(Node *)node
{
    node->_next = _first;
    _first = node;
}
@end
