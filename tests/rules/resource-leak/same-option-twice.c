#include <fcntl.h>
#include <string.h>
#include <unistd.h>

struct options { const char *output; int level; };
void parse_options(struct options *options);
int produce(int level);

int dump(void)
{
    struct options options;
    options.output = "";
    parse_options(&options);
    int out = 1;
    if (strlen(options.output)) {
        out = open(options.output, O_WRONLY);
        if (out < 0)
            return -1;
    }
    int status = produce(options.level);
    if (strlen(options.output))
        close(out);
    return status;
}

// The options are read anew between the tests.
int dump_and_reload(void)
{
    struct options options;
    options.output = "";
    parse_options(&options);
    int out = 1;
    if (strlen(options.output)) {
        out = open(options.output, O_WRONLY); // expect: resource-leak
        if (out < 0)
            return -1;
    }
    parse_options(&options);
    if (strlen(options.output))
        close(out);
    return 0;
}
