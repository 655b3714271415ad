#pragma once

struct record {
    struct record *next;
    char *key;
    int value;
};
struct record *record_new(const char *key);
void record_free(struct record *record);
void record_print(const struct record *record);
void store_release(void *memory);
