// Real escapes that are not reported. The rule's page says why.
#include <stddef.h>

struct context { const char *name; int is_done; };
void process(struct context *);

void holder_given_to_unseen_code(struct context *c) { char b[4] = ""; c->name = b; process(c); }

static void finish(struct context *c) { if (c->is_done) c->name = NULL; }
void callee_clears_on_some_paths(struct context *c) { char b[4] = ""; c->name = b; finish(c); }

struct context *find(const char *);
void holder_from_unseen_code(void) { char b[4] = ""; find("x")->name = b; }
