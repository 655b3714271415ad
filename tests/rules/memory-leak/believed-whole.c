// Streams come from a table, so the engine has not seen that each is made with its methods.
#include <stdlib.h>

struct stream {
    const struct methods *methods;
};

extern struct stream *(*converters[])(void);
int is_cancelled(void);
void copy_into(const struct stream *stream);

static struct stream *stream_for(int format)
{
    return converters[format]();
}

void show(int format)
{
    struct stream *stream = stream_for(format);
    copy_into(stream);
    free(stream);
}

void save(int format)
{
    struct stream *stream = stream_for(format);
    copy_into(stream);
    free(stream);
}

void print(int format)
{
    struct stream *stream = stream_for(format);
    copy_into(stream);
    free(stream);
}

void mail(int format)
{
    struct stream *stream = stream_for(format);
    copy_into(stream);
    free(stream);
}

int parse(int format)
{
    struct stream *stream = stream_for(format);
    if (!stream || !stream->methods)
        return -1;
    copy_into(stream);
    free(stream);
    return 0;
}

int parse_unless_cancelled(int format)
{
    struct stream *stream = stream_for(format); // expect: memory-leak
    if (!stream || is_cancelled())
        return -1;
    copy_into(stream);
    free(stream);
    return 0;
}
