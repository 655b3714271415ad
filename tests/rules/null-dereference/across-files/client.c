#include "registry.h"

int version_of(const char *name)
{
    return plugin_find(name)->version; // expect: null-dereference
}

int through_wrapper(void)
{
    struct plugin *plugin = plugin_default();
    return plugin->version; // expect: null-dereference
}

int status_ignored(const char *name)
{
    struct plugin *plugin;
    plugin_get(name, &plugin);
    return plugin->version; // a known miss: the null is left behind a parameter
}

int wrong_one_tested(const char *a, const char *b)
{
    struct plugin *first = plugin_find(a), *second = plugin_find(b);
    if (!first)
        return 0;
    return first->version - second->version; // a known miss: a test lies between, and others trust the result
}

char unknown_color(void)
{
    return color_name(7)[0]; // expect: null-dereference
}

char known_color(void)
{
    return color_name(1)[0];
}

int required(const char *name)
{
    return plugin_require(name)->version;
}

int status_tested(const char *name)
{
    struct plugin *plugin;
    return plugin_get(name, &plugin) ? 0 : plugin->version;
}

int looked_up_twice(const char *name)
{
    return plugin_find(name) ? plugin_find(name)->version : 0;
}
