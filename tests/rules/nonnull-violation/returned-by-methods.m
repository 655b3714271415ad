#include "Kit.h"

@interface Catalog : NSObject {
    NSArray *items;
}
- (void)show:(nonnull id)item;
- (nonnull id)front;
@end

static id first_of(NSArray *items)
{
    if ([items count] == 0)
        return nil;
    return [items objectAtIndex:0];
}

@implementation Catalog

- (void)show:(id)item
{
}

- (id)itemAt:(unsigned long)index
{
    if (index >= [items count])
        return nil;
    return [items objectAtIndex:index];
}

- (void)showAt:(unsigned long)index
{
    [self show:[self itemAt:index]]; // expect: nonnull-violation
}

- (void)showFirst
{
    id item = first_of(items);
    [self show:item]; // expect: nonnull-violation
}

- (id)lastItem
{
    return [items count] ? [items objectAtIndex:[items count] - 1] : nil;
}

- (id)front
{
    return [self lastItem]; // expect: nonnull-violation
}

- (void)showIfAny:(unsigned long)index
{
    id item = [self itemAt:index];
    if (item)
        [self show:item];
}

- (id)middleItem
{
    return [items count] ? [items objectAtIndex:[items count] / 2] : nil;
}

- (unsigned long)middleLength
{
    return [(NSData *)[self middleItem] length];
}

@end

@interface Shelf : NSObject {
  @public
    int width;
}
@end

@implementation Shelf

- (id)init
{
    if (!(self = [super init]))
        return nil;
    width = 1;
    return self;
}

- (int)width
{
    return width;
}

- (id)label
{
    return nil;
}

@end

static Shelf *shelf_if(int is_wanted, Shelf *shelf)
{
    return is_wanted ? shelf : nil;
}

int sent_to_nil(Shelf *shelf)
{
    return [shelf_if(0, shelf) width];
}

void for_subclasses(Catalog *catalog, Shelf *shelf)
{
    [catalog show:[shelf label]];
}

Shelf *newShelf(void) __attribute__((ns_returns_retained));
Shelf *newShelf(void)
{
    Shelf *shelf = [[Shelf alloc] init];
    shelf->width = 2;
    return shelf;
}
