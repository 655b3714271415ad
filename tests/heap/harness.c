// Runs a generated program on every input, with each of its allocations failing in turn. The sanitizers watch
// the memory, and this file watches the open files. All runs share one process, since starting ASan is slow.
#define HARNESS_ITSELF
#include "harness.h"
#include "writer.h"

#include <sanitizer/lsan_interface.h>
#include <setjmp.h>

enum { MAX_BLOCKS = 4096, MAX_DESCRIPTORS = 256 };

static struct {
    int calls_until_failure;
    void *blocks[MAX_BLOCKS];
    size_t block_count;
    bool is_open[MAX_DESCRIPTORS];
    FILE *streams[MAX_DESCRIPTORS];
} run;
static jmp_buf exited;

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        (void)fprintf(stderr, "harness: %s\n", complaint);
        abort();
    }
}

static bool fails(void)
{
    return run.calls_until_failure-- == 0;
}

static void *allocated(void *block)
{
    require(run.block_count < MAX_BLOCKS, "too many blocks");
    return run.blocks[run.block_count++] = block;
}

void *harness_malloc(size_t size)
{
    return fails() ? NULL : allocated(malloc(size));
}

void *harness_calloc(size_t count, size_t size)
{
    return fails() ? NULL : allocated(calloc(count, size));
}

void *harness_realloc(void *block, size_t size)
{
    return fails() ? NULL : allocated(realloc(block, size));
}

char *harness_strdup(const char *text)
{
    return fails() ? NULL : allocated(strdup(text));
}

static int opened(int descriptor)
{
    require(descriptor >= 0 && descriptor < MAX_DESCRIPTORS, "a file could not be opened");
    run.is_open[descriptor] = true;
    return descriptor;
}

FILE *harness_fopen(const char *path, const char *mode)
{
    if (fails())
        return NULL;
    FILE *stream = fopen(path, mode);
    return run.streams[opened(stream ? fileno(stream) : -1)] = stream;
}

int harness_open(const char *path, int flags)
{
    return fails() ? -1 : opened(open(path, flags));
}

static int checked(int descriptor)
{
    require(descriptor >= 0 && descriptor < MAX_DESCRIPTORS && run.is_open[descriptor],
            "a closed file is used");
    return descriptor;
}

static int descriptor_of(const FILE *stream)
{
    for (int descriptor = 0; descriptor < MAX_DESCRIPTORS; descriptor++)
        if (run.streams[descriptor] == stream)
            return descriptor;
    return -1;
}

int harness_fgetc(FILE *stream)
{
    checked(descriptor_of(stream));
    return fgetc(stream);
}

off_t harness_lseek(int descriptor, off_t offset, int whence)
{
    return lseek(checked(descriptor), offset, whence);
}

int harness_close(int descriptor)
{
    FILE *stream = run.streams[checked(descriptor)];
    run.is_open[descriptor] = false;
    run.streams[descriptor] = NULL;
    return stream ? fclose(stream) : close(descriptor);
}

int harness_fclose(FILE *stream)
{
    return harness_close(descriptor_of(stream));
}

void harness_exit(int status)
{
    (void)status;
    for (size_t i = 0; i < run.block_count; i++)
        __lsan_ignore_object(run.blocks[i]);
    for (int descriptor = 0; descriptor < MAX_DESCRIPTORS; descriptor++)
        if (run.is_open[descriptor])
            harness_close(descriptor);
    longjmp(exited, 1);
}

// Returns whether the program made enough calls to meet the failure.
static bool run_once(int input, int failing_call)
{
    char text[16];
    (void)snprintf(text, sizeof text, "%d", input);
    run.calls_until_failure = failing_call;
    if (setjmp(exited) == 0)
        program_main(2, (char *[]){"program", text, NULL});
    require(!memchr(run.is_open, true, sizeof run.is_open), "a file is left open");
    // LeakSanitizer would take these for references.
    while (run.block_count > 0)
        run.blocks[--run.block_count] = NULL;
    return run.calls_until_failure < 0;
}

int main(void)
{
    for (int input = 0; input < SCENARIO_COUNT << INPUT_BITS; input++)
        for (int failing_call = 0; run_once(input, failing_call); failing_call++)
            continue;
    return 0;
}
