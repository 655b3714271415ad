// Two structs without a tag, of one layout.
struct tables {
    struct { void (*run)(void *); void *data; } hook;
    struct { char *key; char *value; } pair;
};

void rename_all(char *value);
void unhook_all(void);
