#include "Kit.h"

// The methods of a class cluster say nothing of what its subclasses, which are out of view, will do.
@interface NSObject (Abstract)
- (void)doesNotRecognizeSelector:(SEL)selector;
@end

@interface Server : NSObject
- (void)show:(id)image;
- (id)snapshot;
@end

@implementation Server
- (void)show:(id)image { [self doesNotRecognizeSelector:_cmd]; }
- (id)snapshot { return 0; }
@end

void show_blank(Server *server)
{
    id image = [NSObject new];
    [server show:image];
    [image release];
    [image release]; // expect: over-release
}

void sample(Server *server, id color)
{
    if ([server snapshot])
        [color release]; // expect: over-release
}
