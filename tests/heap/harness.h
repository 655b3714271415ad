// Included ahead of a generated program, to route its calls to the C library through harness.c.
#ifndef HARNESS_H
#define HARNESS_H

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Each of these may fail on purpose.
void *harness_malloc(size_t size);
void *harness_calloc(size_t count, size_t size);
void *harness_realloc(void *block, size_t size);
char *harness_strdup(const char *text);
FILE *harness_fopen(const char *path, const char *mode);
int harness_open(const char *path, int flags);

// Each of these aborts unless the file is open.
int harness_fgetc(FILE *stream);
int harness_fclose(FILE *stream);
off_t harness_lseek(int descriptor, off_t offset, int whence);
int harness_close(int descriptor);

// Ends one run of the program. What it still holds is no leak.
_Noreturn void harness_exit(int status);

int program_main(int count, char **arguments);

#ifndef HARNESS_ITSELF
#define malloc harness_malloc
#define calloc harness_calloc
#define realloc harness_realloc
#define strdup harness_strdup
#define fopen harness_fopen
#define open harness_open
#define fgetc harness_fgetc
#define fclose harness_fclose
#define lseek harness_lseek
#define close harness_close
#define exit harness_exit
#define main program_main
#endif

#endif
