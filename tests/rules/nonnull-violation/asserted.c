// A callee that asserts its argument does not accept null, although it tests for that.
#include <assert.h>
#include <stdlib.h>

struct job { char *name; };

int is_busy(void);
void job_start(struct job *job);

static void job_free(struct job *job)
{
    assert(job != NULL);
    free(job->name);
    free(job);
}

static void job_free_if_any(struct job *job)
{
    if (!job)
        return;
    free(job->name);
    free(job);
}

void submit(void)
{
    struct job *job = NULL;
    if (is_busy() || !(job = calloc(1, sizeof *job)))
        goto fail;
    job_start(job);
    return;
fail:
    job_free(job); // expect: nonnull-violation
}

void submit_with_care(void)
{
    struct job *job = NULL;
    if (is_busy() || !(job = calloc(1, sizeof *job)))
        goto fail;
    job_start(job);
    return;
fail:
    job_free_if_any(job);
}
