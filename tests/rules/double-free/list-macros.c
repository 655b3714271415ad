// A macro moves the head of a list only if the node says that it is the first, which the head's node is.
#include <stdlib.h>

struct job { struct job *before, *after; };
struct queue { struct job *first; };

#define UNLINK(head, node)                        \
    do {                                          \
        if ((node)->before)                       \
            (node)->before->after = (node)->after; \
        else                                      \
            (head) = NULL;                        \
    } while (0)

void drop_only_job(struct queue *queue)
{
    struct job *job = queue->first;
    UNLINK(queue->first, job);
    free(job);
    free(queue->first);
}

void drop_without_unlinking(struct queue *queue)
{
    struct job *job = queue->first;
    free(job);
    free(queue->first); // expect: double-free
}
