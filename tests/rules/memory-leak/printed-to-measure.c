// A text that has been measured can be printed, unless the function that prints it allows for a failure.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static int print_new(char **text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0 || !(*text = malloc(length + 1)))
        return -1;
    return vsprintf(*text, format, arguments);
}

static int format_new(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = print_new(text, format, arguments);
    va_end(arguments);
    return length == -1 ? 1 : 0;
}

int greet(const char *name)
{
    char *text = NULL;
    int status = format_new(&text, "hello, %s", name);
    if (status)
        perror(name);
    if (status)
        return status;
    puts(text);
    free(text);
    return 0;
}

char *print_short(const char *format, va_list arguments)
{
    char *text = malloc(80); // expect: memory-leak
    if (!text || vsnprintf(text, 80, format, arguments) < 0)
        return NULL;
    return text;
}
