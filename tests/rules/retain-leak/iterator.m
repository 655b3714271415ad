#include "Kit.h"

unsigned long fetch(id source, unsigned long *state);
id make_path(void);

// The two calls of `fetch` differ in what `state` holds, so they may well give different answers.
void index_all(id source, NSMutableArray *index)
{
    unsigned long state = 0;
    if (fetch(source, &state)) {
        do {
            if ([index count] < 10)
                [index addObject:[make_path() retain]]; // expect: retain-leak
        } while (fetch(source, &state));
    }
}
