// A negative number in a pointer is an error code, which the caller's test recognises.
#include <stdint.h>
#include <unistd.h>
#include <fcntl.h>
static void *as_ptr(int e) { return (void *)(intptr_t)e; }
static int as_err(const void *p) { return (uintptr_t)p >= (uintptr_t)-4095 ? (int)(intptr_t)p : 0; }
int configure(int fd);
static int session;
static void *attach(int fd) {
    int rc = configure(fd);
    if (rc >= 0) return &session;
    close(fd);
    return as_ptr(rc);
}
int probe(const char *path) {
    int fd = open(path, O_RDONLY);
    if (fd < 0) return -1;
    int rc = as_err(attach(fd));
    if (rc) return rc;
    return close(fd);
}
