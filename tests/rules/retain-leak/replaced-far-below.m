// A summary says nothing of a global's object that only a callee has met. Who counts it must still notice
// that it has been replaced.
#include "Kit.h"

void retire(id object);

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

void forget_to_release(void)
{
    redraw();
    [NSObject new]; // expect: retain-leak
}
