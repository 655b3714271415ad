#include "session.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Ends the session if its peer has gone.
bool session_send(struct session *session, const char *text)
{
    if (write(session->socket, text, strlen(text)) < 0) {
        close(session->socket);
        free(session);
        return false;
    }
    return true;
}
