#include "Kit.h"

// The methods of a class cluster say nothing of what its subclasses, which are out of view, will do.
@interface NSObject (Abstract)
- (void)doesNotRecognizeSelector:(SEL)selector;
@end

struct area { double x, y, width, height; };

@interface Server : NSObject
- (void)show:(id)image;
- (id)snapshotOf:(struct area)area;
@end

@implementation Server
- (void)show:(id)image { [self doesNotRecognizeSelector:_cmd]; }
- (id)snapshotOf:(struct area)area { return 0; }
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
    if ([server snapshotOf:(struct area){0}])
        [color release]; // expect: over-release
}
