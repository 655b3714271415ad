#include "session.h"

#include <stdio.h>

void greet(struct session *session)
{
    if (!session_send(session, "hello\n"))
        fprintf(stderr, "lost session %u\n", session->id);
}
