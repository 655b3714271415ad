#include <string.h>

// As a separate program builds it, with one parameter fewer.
int find_hash(const char *user, const char **entry, char **hash)
{
    *entry = user;
    *hash = strdup(user);
    return !*hash;
}
