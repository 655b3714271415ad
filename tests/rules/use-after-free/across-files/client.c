#include "store.h"

void print_late(void)
{
    struct record *record = record_new("late");
    record_free(record);
    record_print(record); // expect: use-after-free
}

void drop_zeroes(struct record **link)
{
    while (*link) {
        struct record *record = *link;
        if (record->value) {
            link = &record->next;
            continue;
        }
        record_free(record);
        *link = record->next; // expect: use-after-free
    }
}

int through_hook(int *counter)
{
    store_release(counter);
    return *counter; // expect: use-after-free
}

void print_in_time(void)
{
    struct record *record = record_new("early");
    record_print(record);
    record_free(record);
}
