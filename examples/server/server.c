#include "server.h"

#include "listener.h"
#include "text.h"

static struct listener listener;

void server_start(unsigned short port)
{
    struct listener_config config = {.banner = "ready", .port = port, .backlog = 16};
    listener_init(&listener, &config);
}

int server_accept(int client)
{
    return listener_greet(&listener, client);
}

const char *server_read_command(FILE *client)
{
    char line[256];
    if (!fgets(line, sizeof line, client))
        return NULL;
    return text_trim(line);
}

void server_log_client(const char *name, unsigned address)
{
    if (!name) {
        char number[16];
        snprintf(number, sizeof number, "%08x", address);
        name = number;
    }
    fprintf(stderr, "client %s\n", name);
}
