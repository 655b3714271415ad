#include "Kit.h"

@interface Album : NSObject {
    id _title, _cover, _tracks, _notes, _cache, _view, _maybe;
    int _ownsMaybe;
}
@property (retain) id title;
@property (assign) id cover;
@end

@implementation Album
@synthesize title = _title, cover = _cover;

- (instancetype)initWithList:(NSMutableArray *)list
{
    if ((self = [super init])) {
        _tracks = [NSMutableArray new];
        // The list owns it; the variable only borrows.
        _view = [NSObject new];
        [list addObject:_view];
        [_view release];
    }
    return self;
}

- (void)fill
{
    self.title = [NSObject new]; // expect: retain-leak
    self.title = [[NSObject new] autorelease];
    self.cover = [NSObject new]; // expect: retain-leak
}

- (void)setNotes:(id)notes
{
    _notes = [notes retain]; // expect: retain-leak
}

- (void)refreshNotes
{
    _notes = [NSObject new]; // expect: retain-leak
}

- (void)awakeFromNib
{
    _notes = [NSObject new];
}

- (id)cache
{
    if (!_cache)
        _cache = [NSObject new];
    return _cache;
}

- (void)forget
{
    [_cache release];
    _cache = nil;
}

- (void)useMaybe:(id)maybe owning:(int)owns
{
    if (_ownsMaybe)
        [_maybe autorelease];
    _maybe = owns ? [maybe retain] : maybe;
    _ownsMaybe = owns;
}

- (void)dealloc // expect: retain-leak
{
    self.title = nil;
    [_notes release];
    [self forget];
    if (_ownsMaybe)
        [_maybe release];
    [super dealloc];
}
@end

@interface Album (Sorting)
@end

@implementation Album (Sorting)
- (void)shuffle
{
    _tracks = [NSMutableArray new]; // expect: retain-leak
}
@end

@interface Sleeve : NSObject {
    id _art;
}
@end

@implementation Sleeve
- (instancetype)init
{
    if ((self = [super init]))
        _art = [NSObject new]; // expect: retain-leak
    return self;
}
@end

@interface Library : NSObject {
    id _index;
}
@end

@implementation Library
+ (instancetype)shared
{
    static Library *shared;
    if (!shared)
        shared = [[self alloc] init];
    return shared;
}

- (instancetype)init
{
    if ((self = [super init]))
        _index = [NSObject new];
    return self;
}
@end
