#include <stdlib.h>

int find_hash(void *session, const char *user, const char **entry, char **hash);

int verify(void *session)
{
    const char *entry = NULL;
    char *hash = NULL;
    int status = find_hash(session, "root", &entry, &hash);
    free(hash);
    return status;
}
