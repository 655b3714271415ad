#include <stdlib.h>
#include <string.h>

#include "registry.h"

struct plugin *plugins;

struct plugin *plugin_find(const char *name)
{
    for (struct plugin *plugin = plugins; plugin; plugin = plugin->next)
        if (!strcmp(plugin->name, name))
            return plugin;
    return NULL;
}

struct plugin *plugin_require(const char *name)
{
    struct plugin *plugin = plugin_find(name);
    if (!plugin)
        exit(1);
    return plugin;
}

struct plugin *plugin_default(void)
{
    return plugin_find("default");
}

int plugin_get(const char *name, struct plugin **out)
{
    *out = plugin_find(name);
    return *out ? 0 : -1;
}

const char *color_name(int color)
{
    switch (color) {
    case 0:
        return "red";
    case 1:
        return "green";
    }
    return NULL;
}
