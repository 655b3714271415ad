// A member that is only lent is still the destructor's to free.
#include <stdlib.h>
#include <string.h>

struct job { const char *command; };
void job_start(const struct job *job);

struct filter {
    char *name, *command;
};

void filter_configure(struct filter *filter, const char *name, const char *command)
{
    filter->name = strdup(name);
    filter->command = strdup(command);
}

void filter_run(const struct filter *filter)
{
    struct job job = {filter->command};
    job_start(&job);
}

void filter_free(struct filter *filter)
{
    free(filter->name);
    free(filter); // expect: memory-leak
}

// The constructor needs this member only while it runs.
struct plan {
    char *title, *draft;
};

struct plan *plan_new(const char *text)
{
    struct plan *plan = calloc(1, sizeof *plan);
    if (!plan)
        return NULL;
    plan->draft = strdup(text);
    plan->title = strdup(text);
    free(plan->draft);
    return plan;
}

void plan_free(struct plan *plan)
{
    free(plan->title);
    free(plan);
}
