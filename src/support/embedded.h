// The files of rules/, which build-aux/embed compiles into the program.
#ifndef PTRLINT_SUPPORT_EMBEDDED_H
#define PTRLINT_SUPPORT_EMBEDDED_H

typedef struct {
    const char *path; // from the top of the source tree, such as "rules/libc.yaml"
    const char *contents;
} EmbeddedFile;

// Ends with an entry whose path is null.
extern const EmbeddedFile embedded_files[];

// Differs between any two builds from different sources.
extern const char embedded_build_id[];

#endif
