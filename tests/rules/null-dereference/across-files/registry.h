#pragma once

struct plugin {
    struct plugin *next;
    const char *name;
    int version;
};
struct plugin *plugin_find(const char *name);
struct plugin *plugin_require(const char *name);
struct plugin *plugin_default(void);
int plugin_get(const char *name, struct plugin **out);
const char *color_name(int color);
