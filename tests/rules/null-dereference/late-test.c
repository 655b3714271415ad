// The result is tested, but only after a use that nothing guards, or an older flag.
#include <stdlib.h>

struct entry { int flags, is_named; };
struct entry *entries[3], spare;
int reserve(void), all_went_well(void);

static struct entry *take_entry(void)
{
    if (reserve() < 0)
        return NULL;
    return &spare;
}

static struct entry *take_other(void)
{
    if (reserve() < 0)
        return NULL;
    return &spare;
}

void add_taken(const int *options)
{
    int wants_name = *options & 4;
    struct entry *entry = take_entry();
    if (wants_name)
        entry->is_named = 1; // expect: null-dereference
    if (entry)
        entries[0] = entry;
}

// This guard may know of the failure.
void add_other(void)
{
    struct entry *entry = take_other();
    if (all_went_well())
        entry->is_named = 1;
    if (entry)
        entries[1] = entry;
}

void add_new(void)
{
    struct entry *entry = malloc(sizeof *entry);
    entry->flags = 0; // expect: null-dereference
    if (entry)
        entries[2] = entry;
}
