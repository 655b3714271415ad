#include <dirent.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

int magic(const char *path)
{
    char bytes[4];
    FILE *file = fopen(path, "rb"); // expect: resource-leak
    if (!file)
        return -1;
    if (fread(bytes, 1, 4, file) != 4)
        return -1;
    fclose(file);
    return bytes[0];
}

int copy_file(const char *from, const char *to)
{
    FILE *in = fopen(from, "r"); // expect: resource-leak
    if (!in)
        return -1;
    FILE *out = fopen(to, "w");
    if (!out)
        return -1;
    fclose(out);
    fclose(in);
    return 0;
}

long file_size(const char *path)
{
    struct stat status;
    int fd = open(path, O_RDONLY); // expect: resource-leak
    if (fd < 0 || fstat(fd, &status))
        return -1;
    close(fd);
    return status.st_size;
}

bool has_entry(const char *path, const char *name)
{
    DIR *dir = opendir(path); // expect: resource-leak
    if (!dir)
        return false;
    for (struct dirent *entry; (entry = readdir(dir));)
        if (!strcmp(entry->d_name, name))
            return true;
    closedir(dir);
    return false;
}

int listener(const struct sockaddr *address, socklen_t size)
{
    int fd = socket(AF_INET, SOCK_STREAM, 0); // expect: resource-leak
    if (fd < 0 || bind(fd, address, size) < 0)
        return -1;
    return fd;
}

void serve(int server)
{
    for (;;) {
        char byte;
        int client = accept(server, NULL, NULL); // expect: resource-leak
        if (client < 0)
            return;
        if (read(client, &byte, 1) != 1)
            continue;
        close(client);
    }
}

int one_end(void)
{
    int ends[2];
    if (pipe(ends)) // expect: resource-leak
        return -1;
    return ends[0];
}

bool is_readable(const char *path)
{
    return fopen(path, "r") != NULL; // expect: resource-leak
}

FILE *failed_fdopen(char *pattern)
{
    int fd = mkstemp(pattern); // expect: resource-leak
    if (fd < 0)
        return NULL;
    return fdopen(fd, "w");
}

void redirect(const char *path)
{
    int fd = open(path, O_WRONLY); // expect: resource-leak
    if (fd > 2)
        dup2(fd, 1);
}

static FILE *open_log(void)
{
    return fopen("log", "a");
}

void log_line(const char *line)
{
    FILE *log = open_log(); // expect: resource-leak
    if (log)
        fputs(line, log);
}

int first_byte(const char *command)
{
    FILE *output = popen(command, "r"); // expect: resource-leak
    return output ? fgetc(output) : -1;
}

struct reader {
    FILE *file;
    char *line;
};

struct reader *reader_open(const char *path)
{
    struct reader *reader = malloc(sizeof *reader);
    if (!reader)
        return NULL;
    reader->file = fopen(path, "r");
    reader->line = malloc(80);
    return reader;
}

void reader_close(struct reader *reader)
{
    free(reader->line);
    free(reader); // expect: resource-leak
}
