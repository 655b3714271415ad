// Callees that allocate or take over for some arguments only, and callers that know which they give.
#include <stdlib.h>
#include <string.h>

static char *replace(char *text, size_t length, const char *with)
{
    if (strlen(with) <= length)
        return text;
    return strdup(with);
}

void edits_in_place(char *text, size_t length)
{
    replace(text, length, "");
}

int keeps_the_result(char *text, size_t length, const char *with)
{
    char *result = replace(text, length, with); // expect: memory-leak
    return result && *result;
}

struct item {
    int is_list, number;
};

struct setting {
    int number, *numbers;
};

const struct item *find_item(const char *name);

static void get(struct setting *setting, const char *name)
{
    const struct item *item = find_item(name);
    if (item->is_list)
        setting->numbers = calloc(4, sizeof(int));
    else
        setting->number = item->number;
}

int port(void)
{
    struct setting setting = {0};
    get(&setting, "port");
    return setting.number;
}

int timeout(void)
{
    struct setting setting = {0};
    get(&setting, "timeout");
    return setting.number;
}

int retries(void)
{
    struct setting setting = {0};
    get(&setting, "retries");
    return setting.number;
}

int workers(void)
{
    struct setting setting = {0};
    get(&setting, "workers");
    return setting.number;
}

struct series {
    float *values;
};

static struct series *series_adopt(float *values, int count)
{
    if (count <= 0)
        return NULL;
    struct series *series = malloc(sizeof *series);
    if (!series)
        abort();
    series->values = values;
    return series;
}

struct series *make_series(int count)
{
    float *values = calloc(16, sizeof *values);
    return values ? series_adopt(values, count) : NULL;
}
