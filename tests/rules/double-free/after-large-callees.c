// A summary keeps only some of a callee's paths. The caller goes on even if none of those fits.
#include <stdlib.h>

int ask(void);

#define STEP(bit)             \
    if (flags & 1 << (bit)) { \
        if (ask())            \
            return -1;        \
    } else {                  \
        ++*count;             \
    }

static int configure(int flags, int *count)
{
    STEP(0) STEP(1) STEP(2) STEP(3) STEP(4) STEP(5) STEP(6) STEP(7) STEP(8) STEP(9)
    return 0;
}

void after_success(char *text, int *count)
{
    if (configure(0x2a5, count))
        return;
    free(text);
    free(text); // expect: double-free
}

struct buffer {
    char *bytes;
};

void fill(struct buffer *buffer);

void after_unseen_code(struct buffer *buffer)
{
    fill(buffer);
    if (!buffer->bytes)
        return;
    ask();
    free(buffer->bytes);
    free(buffer->bytes); // expect: double-free
}
