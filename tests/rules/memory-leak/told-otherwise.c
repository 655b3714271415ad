// Code that learns of a failure, or of who frees a block, by other means than a result.
#define _GNU_SOURCE
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

struct error {
    int code;
};

struct parser {
    struct error *error;
    int depth;
};

struct command {
    struct parser *parser;
    struct error *error;
};

static void describe(struct parser *parser, char **text)
{
    *text = malloc(16);
    if (!*text)
        parser->error->code = 1;
}

void error_is_shared(struct command *command)
{
    char *text;
    describe(command->parser, &text);
    if (command->error->code != 0)
        return;
    free(text);
}

void depth_is_no_error(struct command *command)
{
    char *text;
    describe(command->parser, &text); // expect: memory-leak
    if (command->parser->depth != 0)
        return;
    free(text);
}

int empty_text_is_a_failure(const char *name)
{
    char *text;
    if (asprintf(&text, "%s", name) <= 0)
        return -1;
    puts(text);
    free(text);
    return 0;
}

struct node {
    unsigned count;
    int kind;
};

#define PINNED (~0U)
#define DROP(node) \
    do { \
        if ((node) && (node)->count != PINNED) { \
            assert((node)->count > 0); \
            if (--(node)->count == 0) \
                free_node(node); \
        } \
    } while (0)

int is_known(int kind);

static void free_node(struct node *node)
{
    free(node);
}

void count_decides(unsigned count)
{
    struct node *node = malloc(sizeof *node);
    if (!node)
        return;
    node->count = count;
    DROP(node);
}

struct stream {
    void (*close)(struct stream *);
};

struct options {
    struct stream *stream;
};

int library_open(const struct options *options);

static void close_stream(struct stream *stream)
{
    free(stream);
}

int library_closes_it(void)
{
    struct stream *stream = malloc(sizeof *stream);
    if (!stream)
        return -1;
    stream->close = close_stream;
    struct options options = {stream};
    return library_open(&options) ? -1 : 0;
}

static void *pending[8];
static int pending_count;

static void defer(void *block)
{
    pending[pending_count++] = block;
}

static void unwind_to(void *last)
{
    void *block;
    do {
        block = pending[--pending_count];
        free(block);
    } while (block != last);
}

int unwinds(int kind)
{
    char *word = calloc(1, 8);
    if (!word)
        return -1;
    defer(word);
    if (is_known(kind) < 0) {
        unwind_to(word);
        return -1;
    }
    word[0] = 'a';
    pending_count--;
    free(word);
    return 0;
}

struct request {
    int status, socket;
};

int send_request(void (*done)(void *), void *request);
int wait_for_reply(void);

int leaves_it_to_the_callback(void)
{
    struct request *request = calloc(1, sizeof *request);
    if (!request)
        return -1;
    int status = send_request(free, request);
    if (status >= 0 && wait_for_reply() < 0) {
        request->status = -1;
        return -1;
    }
    status = request->status;
    free(request);
    return status;
}

static void make_text(char **text)
{
    if (text)
        *text = NULL;
    char *own = malloc(8);
    if (text)
        *text = own;
}

void gives_a_place(void)
{
    char *text;
    make_text(&text);
    free(text);
}

static void describe_next(struct parser *parser, char **text)
{
    parser->depth++;
    *text = malloc(16);
}

void a_bound_is_no_error(struct parser *parser)
{
    char *text;
    describe_next(parser, &text); // expect: memory-leak
    if (parser->depth > 100)
        return;
    free(text);
}

int transmit(struct request *request);

int has_no_callback(void)
{
    struct request *request = calloc(1, sizeof *request); // expect: memory-leak
    if (!request)
        return -1;
    if (transmit(request) < 0) {
        request->status = -1;
        return -1;
    }
    free(request);
    return 0;
}
