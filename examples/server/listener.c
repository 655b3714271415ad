#include "listener.h"

#include <stdio.h>

void listener_init(struct listener *listener, const struct listener_config *config)
{
    listener->config = config;
    listener->accepted = 0;
}

int listener_greet(struct listener *listener, int client)
{
    listener->accepted++;
    return dprintf(client, "%s\r\n", listener->config->banner);
}
