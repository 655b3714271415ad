#include "Kit.h"

@interface Ticket : NSObject {
    id _owner, _seat, _stub, _price, _gate;
}
@property (assign) id owner;
@property (retain) id price;
@property (retain) id gate;
@end

@implementation Ticket
@synthesize owner = _owner, price = _price, gate = _gate;

- (instancetype)initWithSeat:(id)seat
{
    if ((self = [super init])) {
        _seat = seat; // expect: over-release
        _stub = [NSArray array];
        [_stub retain];
    }
    return self;
}

- (void)tear
{
    [_stub release]; // expect: over-release
}

- (void)leave
{
    [self.gate release]; // expect: over-release
}

- (void)refund
{
    [_price release];
    self.price = nil; // expect: over-release
}

- (void)dealloc
{
    [_owner release]; // expect: over-release
    [_seat release];
    [_stub release];
    [_price release];
    [self.gate release];
    [super dealloc];
}
@end
