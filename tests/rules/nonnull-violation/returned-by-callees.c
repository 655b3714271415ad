#include <string.h>

struct setting {
    const char *key, *value;
};

static const char *lookup(const struct setting *settings, const char *key)
{
    for (; settings->key; settings++)
        if (!strcmp(settings->key, key))
            return settings->value;
    return NULL;
}

__attribute__((nonnull)) void set_title(const char *title);

size_t to_library(const struct setting *settings)
{
    return strlen(lookup(settings, "name")); // expect: nonnull-violation
}

void to_declared(const struct setting *settings)
{
    const char *title = lookup(settings, "title");
    set_title(title); // expect: nonnull-violation
}

static char initial(const char *word)
{
    return word[0];
}

char to_inferred(const struct setting *settings)
{
    return initial(lookup(settings, "name")); // expect: nonnull-violation
}

__attribute__((returns_nonnull)) const char *as_result(const struct setting *settings)
{
    return lookup(settings, "shell"); // expect: nonnull-violation
}

void tested(const struct setting *settings)
{
    const char *title = lookup(settings, "title");
    if (title)
        set_title(title);
}

static const char *lookup_or(const struct setting *settings, const char *key, const char *fallback)
{
    const char *value = lookup(settings, key);
    return value ? value : fallback;
}

void with_fallback(const struct setting *settings)
{
    set_title(lookup_or(settings, "title", "untitled"));
}
