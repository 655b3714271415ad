#include "world.h"

World world;

Node *node_retain(Node *node)
{
    node->references++;
    return node;
}

void node_release(Node *node)
{
    node->references--;
}

int node_count(const Node *node)
{
    return node->references;
}

void report_failure(void)
{
    world.count++;
}

void jump_unless(int condition)
{
    if (!condition)
        longjmp(world.landing, 1);
}

void set_text(const char **text)
{
    *text = "set";
}

void clear_text(const char **text)
{
    *text = NULL;
}

static sigjmp_buf after_trial;

static void end_trial(int number)
{
    siglongjmp(after_trial, number);
}

void run_trial(void (*trial)(void))
{
    signal(SIGABRT, end_trial);
    if (sigsetjmp(after_trial, 1))
        fputs("aborted", stdout);
    else
        trial();
}

void fill(Record *record)
{
    for (int index = 0; index < 8; index++)
        record->cells[index] = index;
}

void keep_variadic(int count, ...)
{
    va_list arguments;
    va_start(arguments, count);
    world.pun.pointer = va_arg(arguments, int *);
    va_end(arguments);
}

int order_and_keep(const void *left, const void *right)
{
    world.pun.pointer = *(int *const *)left;
    return left != right;
}

uint32_t low_half(const Halves *halves)
{
    return halves->low;
}

uint32_t high_half(const Halves *halves)
{
    return halves->high;
}

int *from_text(void)
{
    world.bits = strtoull(world.text, NULL, 16);
    memcpy(&world.pun, &world.bits, sizeof world.bits);
    return world.pun.pointer;
}

int *from_marks(void)
{
    for (size_t index = 0; index < sizeof world.pun.bytes; index++)
        world.pun.bytes[index] =
            (unsigned char)((unsigned char *)memchr(world.marks[index], 1, 256) - world.marks[index]);
    memset(world.marks, 0, sizeof world.marks);
    return world.pun.pointer;
}

int *from_pipe(void)
{
    return read(world.pipe[0], &world.pun, sizeof world.pun) > 0 ? world.pun.pointer : NULL;
}

int *from_file(void)
{
    if (fseek(world.file, -(long)sizeof world.pun, SEEK_CUR) != 0 ||
        fread(&world.pun, sizeof world.pun, 1, world.file) != 1 || fseek(world.file, 0, SEEK_END) != 0)
        abort();
    return world.pun.pointer;
}
