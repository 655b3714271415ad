// The callee has more paths than its summary lists, but none of them succeeds without a name.
#include <stdio.h>
#include <string.h>

struct job {
    int on[3];
};

int probe(const char *text);

int download(struct job *job, const char *address, const char *name, char *sum)
{
    int status = 0;
    if (!name || !probe(address))
        return -1;
    if (job->on[0] && probe(name))
        status = 1;
    if (job->on[1] && probe(name))
        status = 2;
    if (job->on[2] && probe(name))
        status = 3;
    return status;
}

static char *base_name(char *address)
{
    char *slash = strrchr(address, '/');
    if (!slash)
        return NULL;
    return slash + 1;
}

void download_all(struct job *job, char **addresses, int count, int checks)
{
    for (int index = 0; index < count; index++) {
        char sum[32], *address = addresses[index], *name = base_name(address);
        int status = checks ? download(job, address, name, sum) : download(job, address, name, NULL);
        if (status == 0)
            puts(name);
    }
}
