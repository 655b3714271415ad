#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

struct channel {
    int fd;
    FILE *log;
};

int standard_input_or_file(const char *path)
{
    FILE *in = path ? fopen(path, "r") : stdin;
    if (!in)
        return -1;
    int byte = fgetc(in);
    if (in != stdin)
        fclose(in);
    return byte;
}

int closed_if_named(const char *path)
{
    char byte;
    int fd = path ? open(path, O_RDONLY) : 0;
    if (fd == -1)
        return -1;
    int got = read(fd, &byte, 1);
    if (path)
        close(fd);
    return got;
}

FILE *adopted(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return NULL;
    FILE *file = fdopen(fd, "r");
    if (!file)
        close(fd);
    return file;
}

void adopted_by_directory(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return;
    DIR *dir = fdopendir(fd);
    if (dir)
        closedir(dir);
    else
        close(fd);
}

int kept_in_field(struct channel *channel, const char *path)
{
    channel->fd = open(path, O_RDWR);
    return channel->fd < 0 ? -1 : 0;
}

int one_exit(const char *a, const char *b)
{
    int status = -1, in = -1, out = -1;
    if ((in = open(a, O_RDONLY)) < 0)
        goto done;
    if ((out = creat(b, 0600)) < 0)
        goto done;
    status = 0;
done:
    if (in >= 0)
        close(in);
    if (out != -1)
        close(out);
    return status;
}

int retried(const char *path)
{
    int fd;
    do
        fd = open(path, O_RDONLY);
    while (fd < 0 && errno == EINTR);
    return fd;
}

void detach(void)
{
    int fd = open("/dev/null", O_RDWR);
    if (fd < 0)
        return;
    dup2(fd, 0);
    dup2(fd, 1);
    if (fd > 2)
        close(fd);
}

int child_output(char **argv)
{
    int ends[2];
    if (pipe(ends))
        return -1;
    if (fork() == 0) {
        dup2(ends[1], 1);
        execvp(argv[0], argv);
        _exit(127);
    }
    close(ends[1]);
    return ends[0];
}

static void close_file(FILE **file)
{
    if (*file)
        fclose(*file);
}

int with_cleanup(const char *path)
{
    __attribute__((cleanup(close_file))) FILE *file = fopen(path, "r");
    return file ? fgetc(file) : -1;
}

static void close_keeping_errno(int fd)
{
    int saved = errno;
    close(fd);
    errno = saved;
}

int through_wrapper(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return -1;
    close_keeping_errno(fd);
    return 0;
}

int close_checked(const char *path)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return -1;
    int failed = fputs("x", out) < 0;
    return fclose(out) || failed;
}

void reopened_standard_stream(const char *path)
{
    if (!freopen(path, "w", stdout))
        perror(path);
}

FILE *first_that_opens(const char **paths)
{
    FILE *file = NULL;
    while (*paths && !file)
        file = fopen(*paths++, "r");
    return file;
}

static int lock_fd = -1;

void held_in_global(void)
{
    if (lock_fd < 0)
        lock_fd = open("lock", O_RDWR);
}

void *descriptor_as_context(const char *path)
{
    return (void *)(intptr_t)open(path, O_RDONLY);
}

int borrowed_descriptor(FILE *file)
{
    struct stat status;
    int fd = fileno(file);
    return fstat(fd, &status);
}
