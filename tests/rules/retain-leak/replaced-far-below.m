// Who counts a global's object must notice that code several calls down has replaced it, or handed it on.
#include "Kit.h"

void retire(id object), submit(void *context);

static id theme;

static void replace_theme(void)
{
    retire(theme);
    theme = [[NSObject alloc] init];
}

static void reload(void) { replace_theme(); }
static void refresh(void) { reload(); }
static void redraw(void) { refresh(); }

void set_theme(id other)
{
    [other retain];
    [theme release];
    theme = other;
}

void hold_while_redrawing(void)
{
    id held = [theme retain];
    redraw();
    [held release];
}

void install_and_redraw(void)
{
    [theme release];
    theme = [[NSObject alloc] init];
    redraw();
}

static void submit_theme(void) { submit(theme); }
static void stop(void) { submit_theme(); }
static void finish(void) { stop(); }

void install_and_finish(void)
{
    [theme release];
    theme = [NSObject new];
    finish();
    theme = nil;
}

static NSMutableArray *history;

static void remember(void) { [history addObject:theme]; }
static void save(void) { remember(); }
static void checkpoint(void) { save(); }

id close_theme(void)
{
    id last = theme;
    checkpoint();
    [theme release];
    theme = nil;
    return last;
}

void forget_to_release(void)
{
    redraw();
    [NSObject new]; // expect: retain-leak
}
