// Only a later free shows that a callee has not taken the pointer over.
#include <stdlib.h>

struct page { char text[64]; };
struct reply;

int page_add(struct page *page, int character);
int flush_output(void);
void *find_device(void);
struct reply *send_page(struct page *page);
struct reply *open_stream(void *context);

// The path goes round a call that may keep it, but round no free.
int print(const char *text)
{
    struct page *page = malloc(sizeof *page); // expect: memory-leak
    if (!page)
        return -1;
    page_add(page, '>');
    for (; *text; text++)
        page_add(page, *text);
    if (flush_output() < 0)
        return -1;
    free(page);
    return 0;
}

// A function without a result fails when it gives up on a call.
void print_prompt(void)
{
    struct page *page = malloc(sizeof *page); // expect: memory-leak
    if (!page)
        return;
    page_add(page, '>');
    if (!find_device())
        return;
    free(page);
}

// It may also return because the callee has use for the page.
void print_or_queue(int is_queued)
{
    struct page *page = malloc(sizeof *page);
    if (!page)
        return;
    page_add(page, '>');
    if (is_queued)
        return;
    free(page);
}

// The result could be the page under another name, but the page is freed under its own.
int send(struct reply **reply)
{
    struct page *page = malloc(sizeof *page); // expect: memory-leak
    if (!page)
        return -1;
    *reply = send_page(page);
    if (flush_output() < 0)
        return -1;
    free(page);
    return 0;
}

// A stream owns its context, once it is open.
int open_page(struct reply **reply)
{
    struct page *page = malloc(sizeof *page);
    if (!page)
        return -1;
    struct reply *stream = open_stream(page);
    *reply = stream;
    if (stream && flush_output() < 0)
        return -1;
    if (!stream)
        free(page);
    return 0;
}
