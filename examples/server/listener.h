#ifndef LISTENER_H
#define LISTENER_H

struct listener_config {
    const char *banner;
    unsigned short port;
    int backlog;
};

struct listener {
    const struct listener_config *config;
    unsigned accepted;
};

void listener_init(struct listener *listener, const struct listener_config *config);
int listener_greet(struct listener *listener, int client);

#endif
