// Blocks that are freed while a list, a library or the caller still points at them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct device {
    struct device *next;
    char *name;
};

int probe(void);

int attach(struct device **devices)
{
    struct device *device = calloc(1, sizeof *device);
    if (!device)
        return -1;
    device->next = *devices;
    *devices = device;
    if (probe() < 0) {
        free(device); // expect: use-after-free
        return -1;
    }
    return 0;
}

int attach_or_undo(struct device **devices)
{
    struct device *device = calloc(1, sizeof *device);
    if (!device)
        return -1;
    device->next = *devices;
    *devices = device;
    if (probe() < 0) {
        *devices = device->next;
        free(device);
        return -1;
    }
    return 0;
}

struct bus {
    struct device *devices;
};

static void detach(struct bus *bus, struct device *device)
{
    struct device **link = &bus->devices;
    while (*link && *link != device)
        link = &(*link)->next;
    if (*link)
        *link = device->next;
    if (bus->devices == device)
        bus->devices = NULL;
}

int attach_or_detach(struct bus *bus)
{
    struct device *device = calloc(1, sizeof *device);
    if (!device)
        return -1;
    device->next = bus->devices;
    bus->devices = device;
    if (probe() < 0) {
        detach(bus, device);
        free(device);
        return -1;
    }
    return 0;
}

// The caller gives the struct up.
int device_init(struct device *device)
{
    device->name = strdup("eth0");
    if (probe() < 0) {
        free(device->name);
        return -1;
    }
    return 0;
}

static void free_variable(void *variable)
{
    free(*(void **)variable);
}

int get_name(char **result)
{
    __attribute__((cleanup(free_variable))) char *name = strdup("eth0");
    if (!name)
        return -1;
    *result = name;
    return 0;
} // expect: use-after-free

int get_name_or_fail(char **result)
{
    *result = strdup("eth0");
    if (probe() < 0) {
        free(*result);
        return -1;
    }
    return 0;
}

void buffered(FILE *stream)
{
    char *buffer = malloc(BUFSIZ);
    setvbuf(stream, buffer, _IOFBF, BUFSIZ);
    free(buffer);
    fclose(stream); // expect: use-after-free
}

void buffered_until_closed(FILE *stream)
{
    char *buffer = malloc(BUFSIZ);
    setvbuf(stream, buffer, _IOFBF, BUFSIZ);
    fclose(stream);
    free(buffer);
}

void close_stream(FILE *stream);

void buffered_until_closed_elsewhere(FILE *stream)
{
    char *buffer = malloc(BUFSIZ);
    if (setvbuf(stream, buffer, _IOFBF, BUFSIZ) == 0)
        close_stream(stream);
    free(buffer);
}

// With 0 there is no line.
int next_line(FILE *stream, char **result)
{
    char *line = malloc(80);
    if (!line)
        return -1;
    *result = line;
    if (fgets(line, 80, stream))
        return 1;
    free(line);
    return 0;
}
