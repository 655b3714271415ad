// The streams are flushed after `main` has returned.
#include <stdio.h>

int main(int count, char **words)
{
    char buffer[BUFSIZ];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer); // expect: stack-escape
    return puts(words[count - 1]) < 0;
}
