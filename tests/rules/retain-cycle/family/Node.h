#include "Kit.h"

@interface Node : NSObject
@property (strong) id delegate;
@property (weak) id observer;
- (instancetype)initWithOwner:(id)owner;
- (void)whenChanged:(Work)work;
- (void)runNow:(Work)work;
@end
