// The command line as data.
#ifndef PTRLINT_CLI_OPTIONS_H
#define PTRLINT_CLI_OPTIONS_H

#include "driver/driver.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_SARIF,
    FORMAT_JSON,
    FORMAT_GITHUB,
    FORMAT_GITLAB,
    FORMAT_XCODE,
    FORMAT_HTML
} Format;
typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } Color;

typedef struct {
    DriverRequest request;
    uint32_t format;  // a Format
    uint32_t color;   // a Color
    uint32_t fail_on; // a Level; "never" is above them all
    uint32_t dump;    // a Dump, or NONE
    const char *output;
    const char *explain;
    const char *written_baseline;
    bool shows_all_suggestions;
    bool fixes, shows_diff;
    bool is_quiet, is_verbose, shows_stats;
    bool shows_help, shows_version, lists_rules, serves_editor;
} Options;

// Returns false, with the cause in `error`, on bad usage.
bool options_parse(Arena *arena, int count, char **arguments, Options *options, const char **error);

void options_print_help(FILE *output);

#endif
