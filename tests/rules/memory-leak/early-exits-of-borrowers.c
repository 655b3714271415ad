// What looks like a skipped clean-up, in functions that lose nothing.
#include <stdlib.h>
#include <string.h>

struct device {
    int id;
};

struct device *device_at(int index);
void device_lock(struct device *device), device_unlock(struct device *device);
int step(void), is_busy(int id);

int bump(int index)
{
    struct device *device = device_at(index);
    if (!device)
        return -1;
    if (step() < 0)
        return -1;
    device_lock(device);
    device->id++;
    device_unlock(device);
    return 0;
}

void reset(struct device *device)
{
    device_lock(device);
    device->id = 0;
    device_unlock(device);
}

int remove_unless_busy(int index)
{
    struct device *device = device_at(index);
    if (!device)
        return -1;
    if (is_busy(device->id))
        return -2;
    free(device);
    return 0;
}

static char *room_for(char *small, size_t size) { return size <= 64 ? small : malloc(size); }

void fill(size_t size)
{
    char small[64];
    char *room = room_for(small, size);
    if (!room)
        return;
    memset(room, 0, size);
    if (size <= 64)
        return;
    free(room);
}

int free_under_another_name(void)
{
    char *block = malloc(9);
    if (!block)
        return -1;
    char *text = strcpy(block, "a");
    if (step() < 0) {
        free(text);
        return -1;
    }
    free(block);
    return 0;
}
