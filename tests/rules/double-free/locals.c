#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct message {
    char *subject, *body;
};

int send_text(const char *text);

void error_path(char *text)
{
    if (send_text(text) < 0)
        free(text);
    free(text); // expect: double-free
}

void alias(void)
{
    char *line = malloc(80);
    char *start = line;
    free(line);
    free(start); // expect: double-free
}

int before_goto(const char *text)
{
    int status = 0;
    char *copy = strdup(text);
    if (!copy)
        return -1;
    if (send_text(copy)) {
        free(copy);
        status = -1;
        goto out;
    }
    puts("sent");
out:
    free(copy); // expect: double-free
    return status;
}

void pasted_field(struct message *message)
{
    free(message->subject);
    free(message->subject); // expect: double-free
}

void shared_fields(struct message *message)
{
    message->subject = message->body = strdup("");
    free(message->subject);
    free(message->body); // expect: double-free
}

void after_realloc(char *text)
{
    char *longer = realloc(text, 200);
    if (!longer)
        return;
    free(text); // expect: double-free
    free(longer);
}

char *realloc_of_freed(char *text)
{
    free(text);
    return realloc(text, 200); // expect: double-free
}

void in_loop(char *scratch, int count)
{
    for (int i = 0; i < count; i++)
        free(scratch); // expect: double-free
}

void missing_break(char *text, int kind)
{
    switch (kind) {
    case 1:
        free(text);
    default:
        free(text); // expect: double-free
    }
}

void closed_twice(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return;
    if (fputs("x", file) < 0)
        fclose(file);
    fclose(file); // expect: double-free
}

void descriptor_twice(const char *path)
{
    char byte;
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return;
    if (read(fd, &byte, 1) != 1)
        close(fd);
    close(fd); // expect: double-free
}

void directory_twice(DIR *dir)
{
    closedir(dir);
    closedir(dir); // expect: double-free
}

void same_slot(char **slots, int index)
{
    free(slots[index]);
    free(slots[index]); // expect: double-free
}

void stream_and_descriptor(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return;
    FILE *file = fdopen(fd, "r");
    if (file)
        fclose(file);
    close(fd); // expect: double-free
}
