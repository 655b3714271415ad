// A caller is not blamed for what a failed callee leaves behind. These paths have seen no failure.
#include <stdio.h>
#include <stdlib.h>

struct line {
    char *text;
};

static int line_read(struct line *line, FILE *file)
{
    if (!(line->text = realloc(line->text, 80)))
        abort();
    return fgets(line->text, 80, file) ? 0 : -1;
}

static void line_clear(struct line *line)
{
    free(line->text);
    line->text = NULL;
}

int skip_header(FILE *file)
{
    struct line line = {0};
    if (line_read(&line, file) < 0) { // expect: memory-leak
        line_clear(&line);
        return -1;
    }
    return 0;
}

int count_lines(FILE *file)
{
    struct line line = {0};
    int count = 0;
    while (line_read(&line, file) != -1) // expect: memory-leak
        count++;
    return count;
}

int count_lines_tidily(FILE *file)
{
    struct line line = {0};
    int count = 0;
    while (line_read(&line, file) != -1)
        count++;
    line_clear(&line);
    return count;
}
