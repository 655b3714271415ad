#include <alloca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct options {
    char *output;
    char inline_name[16];
};

void local_array(void)
{
    char line[80] = "";
    puts(line);
    free(line); // expect: invalid-free
}

void local_struct(void)
{
    struct options options = {0}, *pointer = &options;
    free(pointer); // expect: invalid-free
}

void literal_default(const char *given)
{
    char *name = given ? strdup(given) : "default";
    free(name); // expect: invalid-free
}

static char shared[64];

static char *describe(int code)
{
    snprintf(shared, sizeof shared, "code %d", code);
    return shared;
}

void static_result(void)
{
    char *text = describe(1);
    free(text); // expect: invalid-free
}

void small_buffer(size_t size)
{
    char small[32];
    char *buffer = size > sizeof small ? malloc(size) : small;
    free(buffer); // expect: invalid-free
}

void from_alloca(size_t size)
{
    char *scratch = alloca(size);
    free(scratch); // expect: invalid-free
}

void from_environment(void)
{
    char *home = getenv("HOME");
    free(home); // expect: invalid-free
}

static void options_free(struct options *options)
{
    free(options->output);
    free(options);
}

void destructor_on_local(void)
{
    struct options options = {0};
    options_free(&options); // expect: invalid-free
}

static void options_clear(struct options *options)
{
    free(options->output);
}

void literal_in_field(void)
{
    struct options options = {.output = "a.out"};
    options_clear(&options); // expect: invalid-free
}

char *grow_local(void)
{
    char small[16] = "";
    return realloc(small, 64); // expect: invalid-free
}

static char *editor(void)
{
    char *chosen = getenv("EDITOR");
    return chosen ? chosen : strdup("vi");
}

void from_environment_through_callee(void)
{
    free(editor()); // expect: invalid-free
}
