// A close that fails has still closed. Only a loop that tries again is let pass.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

void retried(const char *path)
{
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return;
    while (close(descriptor) == -1 && errno == EINTR)
        continue;
}

void retried_and_closed(const char *path)
{
    int status, descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return;
    do
        status = close(descriptor);
    while (status < 0 && errno == EINTR);
    close(descriptor); // expect: double-free
}

int save(int descriptor)
{
    if (write(descriptor, "a", 1) == 1 && close(descriptor) == 0)
        return 0;
    close(descriptor); // expect: double-free
    return -1;
}

int save_stream(FILE *file)
{
    if (fputs("a", file) >= 0 && fclose(file) == 0)
        return 0;
    fclose(file); // expect: double-free
    return -1;
}

// This loop tries nothing again.
int touch_all(char **paths)
{
    int descriptor;
    for (; *paths; paths++) {
        if ((descriptor = open(*paths, O_WRONLY)) < 0)
            return -1;
        if (close(descriptor) < 0)
            goto fail;
    }
    return 0;
fail:
    close(descriptor); // expect: double-free
    return -1;
}
