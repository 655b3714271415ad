// Most callers of a lookup delete what it finds, which does not make it an allocator.
#include <stdlib.h>
#include <string.h>

struct channel { int number, bytes; };
struct channel **channels;
char *title;

unsigned read_number(void);

static struct channel *addressed(void) { return channels[read_number()]; }

static void delete_channel(struct channel *channel)
{
    channels[channel->number] = NULL;
    free(channel);
}

void on_close(void) { delete_channel(addressed()); }
void on_error(void) { delete_channel(addressed()); }
void on_data(void) { addressed()->bytes++; }

// The title has pointed into the command line so far.
void own_title(void)
{
    if (title)
        title = strdup(title);
}

void drop_title(void) { free(title); }
