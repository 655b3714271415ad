#include <fcntl.h>
#include <unistd.h>

int detach(void)
{
    close(STDIN_FILENO);
    return open("/dev/null", O_RDONLY) < 0 ? -1 : 0;
}

int exists(const char *path)
{
    return open(path, O_RDONLY) >= 0; // expect: resource-leak
}

static void shut(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

void read_from(int source)
{
    shut(0);
    int input = dup(source);
    if (input != 0)
        _exit(1);
}

int redirect(const char *path)
{
    shut(1);
    return open(path, O_WRONLY) == -1;
}

void keep_only_streams(void)
{
    dup2(open("/dev/null", O_RDONLY), 0);
    for (int number = 3; number < 256; number++)
        close(number);
}

// Only the child closes by number.
int spawn(const char *path)
{
    int input = open(path, O_RDONLY); // expect: resource-leak
    if (input < 0)
        return -1;
    if (fork() == 0) {
        dup2(input, 0);
        for (int number = 3; number < 256; number++)
            close(number);
        _exit(0);
    }
    return 0;
}

int first_byte_after_closing_the_rest(const char *path)
{
    for (int number = 3; number < 256; number++)
        close(number);
    char byte = 0;
    int input = open(path, O_RDONLY); // expect: resource-leak
    return input >= 0 && read(input, &byte, 1) == 1 ? byte : -1;
}
