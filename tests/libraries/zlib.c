#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

int first_bytes(const char *path, char *bytes)
{
    gzFile file = gzopen(path, "rb"); // expect: resource-leak
    if (!file || gzread(file, bytes, 4) < 0)
        return -1;
    return gzclose(file);
}

int by_descriptor(const char *path)
{
    gzFile file = gzdopen(open(path, O_WRONLY), "wb");
    if (!file)
        return -1;
    gzputs(file, "text");
    return gzclose(file);
}

void name_stream(z_stream *stream)
{
    gz_header header = {.os = 3};
    deflateSetHeader(stream, &header); // expect: stack-escape
}

int write_header(z_stream *stream)
{
    gz_header header = {.os = 3};
    deflateSetHeader(stream, &header);
    return deflate(stream, Z_FINISH);
}

int unpack(z_const Bytef *from, uInt size, Bytef *to)
{
    z_stream stream = {.next_in = from, .avail_in = size, .next_out = to, .avail_out = 64};
    if (inflateInit(&stream) != Z_OK) // expect: memory-leak
        return -1;
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END)
        return -1;
    return inflateEnd(&stream);
}

int pack(z_const Bytef *from, uInt size, Bytef *to)
{
    z_stream stream = {.next_in = from, .avail_in = size, .next_out = to, .avail_out = 64};
    if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK)
        return -1;
    int status = deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return status;
}

int never_ended(void)
{
    z_stream stream = {0};
    if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK) // expect: memory-leak
        return -1;
    return deflate(&stream, Z_FINISH);
}

void closed_twice(const char *path)
{
    int descriptor = open(path, O_RDONLY);
    gzFile file = gzdopen(descriptor, "rb");
    if (file)
        gzclose(file);
    close(descriptor); // expect: double-free
}

int start_backwards(unsigned char *window)
{
    z_stream stream = {0};
    return inflateBackInit(&stream, 15, window); // expect: memory-leak
}
