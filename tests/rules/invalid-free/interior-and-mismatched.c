#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

struct frame {
    int length;
    char bytes[32];
};

void skipped_prefix(void)
{
    char *word = strdup("--help");
    if (!word)
        return;
    word += 2;
    free(word); // expect: invalid-free
}

void trimmed(const char *source)
{
    char *text = strdup(source);
    if (!text)
        return;
    while (*text == ' ')
        text++;
    free(text); // expect: invalid-free
}

void member(void)
{
    struct frame *frame = malloc(sizeof *frame);
    if (!frame)
        return;
    free(frame->bytes); // expect: invalid-free
}

static char *counted_new(size_t size)
{
    size_t *header = malloc(sizeof *header + size);
    if (!header)
        abort();
    *header = size;
    return (char *)(header + 1);
}

void past_header(void)
{
    char *text = counted_new(8);
    free(text); // expect: invalid-free
}

void stream(const char *path)
{
    FILE *file = fopen(path, "r");
    free(file); // expect: invalid-free
}

void directory(const char *path)
{
    DIR *dir = opendir(path);
    free(dir); // expect: invalid-free
}

void process(void)
{
    FILE *output = popen("date", "r");
    if (output)
        fclose(output); // expect: invalid-free
}

void file_as_process(const char *path)
{
    FILE *file = fopen(path, "r");
    if (file)
        pclose(file); // expect: invalid-free
}

void mapping(void)
{
    void *page = mmap(NULL, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page != MAP_FAILED)
        free(page); // expect: invalid-free
}

__attribute__((ownership_returns(slab))) void *slab_get(void);
__attribute__((ownership_takes(slab, 1))) void slab_put(void *);

void declared_family(void)
{
    void *block = slab_get();
    free(block); // expect: invalid-free
}
