#include "Kit.h"

// The table retains by a callback, if its maker has given it one.
struct table {
    void (*keep)(struct table *, const void *);
    const void *value;
};

void table_set(struct table *table, const void *value)
{
    if (table->keep)
        table->keep(table, value);
    else
        table->value = value;
}

unsigned long add_entry(struct table *table)
{
    NSArray *entry = [NSArray new];
    table_set(table, entry);
    [entry release];
    return [entry count];
}
