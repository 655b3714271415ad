// A helper, or every caller, may have tested the same variable.
#include <stdlib.h>

static int has_window(void)
{
    return getenv("DISPLAY") && getenv("WINDOWID");
}

int window_number(void)
{
    return has_window() ? atoi(getenv("WINDOWID")) : 0;
}

int screen_number(void)
{
    return has_window() ? atoi(getenv("SCREEN")) : 0; // expect: null-dereference
}

static int read_lines(void)
{
    return atoi(getenv("LINES"));
}

int lines(void)
{
    return getenv("LINES") ? read_lines() : 24;
}

static int read_columns(void)
{
    return atoi(getenv("COLUMNS")); // expect: null-dereference
}

int columns(void)
{
    return getenv("COLUMNS") ? read_columns() : 80;
}

int half_width(void)
{
    return read_columns() / 2;
}
