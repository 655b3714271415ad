#include "Node.h"

@interface Tree : NSObject
@property Node *root;
@property Node *spare;
@end

@implementation Tree
- (void)plant
{
    self.root.delegate = self; // expect: retain-cycle
    self.root.observer = self;
    [self.root whenChanged:^{ [self plant]; }]; // expect: retain-cycle
    [self.root runNow:^{ [self plant]; }];
}

- (void)graft
{
    self.spare = [[Node alloc] initWithOwner:self]; // expect: retain-cycle
}

- (void)sketch
{
    [[[Node alloc] initWithOwner:self] runNow:^{}];
}
@end
