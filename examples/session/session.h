#ifndef SESSION_H
#define SESSION_H

#include <stdbool.h>

struct session {
    int socket;
    unsigned id;
};

bool session_send(struct session *session, const char *text);

#endif
