// A reference that the program counts itself, and an exit that does not give it up.
#include <stdlib.h>

struct session {
    int references, requests;
};

struct session *session_ref(struct session *session)
{
    session->references++;
    return session;
}

void session_unref(struct session *session)
{
    if (--session->references == 0)
        free(session);
}

void session_count(struct session *session)
{
    session->requests++;
}

int send_request(void);
int start_timer(void (*)(struct session *), struct session *);

int run(struct session *session)
{
    session_ref(session); // expect: memory-leak
    if (send_request() < 0)
        return -1;
    session_unref(session);
    return 0;
}

int run_with_copy(struct session *given)
{
    struct session *session = session_ref(given); // expect: memory-leak
    if (send_request() < 0)
        return -1;
    session_unref(session);
    return 0;
}

// The timer has the reference, unless it cannot be started.
int run_later(struct session *session)
{
    session_ref(session);
    if (start_timer(session_unref, session) == 0)
        return 0;
    session_unref(session);
    return -1;
}

int run_last(struct session *session)
{
    session_count(session);
    if (send_request() < 0)
        return -1;
    session_unref(session);
    return 0;
}
