#include <stdlib.h>

char *gettext(const char *message);

struct widget { int is_button; const void *callback; };

int widget_new(int is_button, const char *label, struct widget **widget)
{
    if (!label)
        return -1;
    *widget = calloc(1, sizeof **widget);
    if (*widget)
        (*widget)->is_button = is_button;
    return 0;
}

void widget_set(struct widget *widget, const void *value)
{
    if (widget && widget->is_button)
        widget->callback = value;
}

// A translation is never null, so the widget is new, and no button.
void describe(struct widget **widget)
{
    char text[] = "ready";
    widget_new(0, gettext("State"), widget);
    widget_set(*widget, text);
}
