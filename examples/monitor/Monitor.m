#import "Counters.h"
#import "server.h"

@interface Monitor : NSObject
- (void)startOnPort:(unsigned short)port;
- (void)didReceiveMessage:(NSData *)message;
@end

@implementation Monitor

- (void)startOnPort:(unsigned short)port
{
    server_start(port);
    NSLog(@"listening on port %u", port);
}

- (void)didReceiveMessage:(NSData *)message
{
    [message retain];
    CountMessage(message);
    [message release];
}

@end
