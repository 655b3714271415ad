// Its callers show that the result is new, but only if a flag that it also gives says so.
#include <stdlib.h>
#include <string.h>

struct label { int is_wide; char *text; };
struct label *find_label(int id);

static char *label_text(struct label *label, int *is_copy)
{
    *is_copy = 0;
    if (!label->is_wide)
        return label->text;
    *is_copy = 1;
    return strdup(label->text);
}

int first_of_title(int id)
{
    int is_copy;
    char *text = label_text(find_label(id), &is_copy);
    int first = text ? text[0] : 0;
    if (is_copy)
        free(text);
    return first;
}

// These labels are always wide.
void touch_north(void) { int is_copy; free(label_text(find_label(0), &is_copy)); }
void touch_south(void) { int is_copy; free(label_text(find_label(1), &is_copy)); }
void touch_east(void) { int is_copy; free(label_text(find_label(2), &is_copy)); }
void touch_west(void) { int is_copy; free(label_text(find_label(3), &is_copy)); }
void touch_up(void) { int is_copy; free(label_text(find_label(4), &is_copy)); }
void touch_down(void) { int is_copy; free(label_text(find_label(5), &is_copy)); }
void touch_left(void) { int is_copy; free(label_text(find_label(6), &is_copy)); }
void touch_right(void) { int is_copy; free(label_text(find_label(7), &is_copy)); }

int first_of_heading(int id)
{
    int is_copy;
    char *text = label_text(find_label(id), &is_copy); // expect: memory-leak
    int first = text ? text[0] : 0;
    if (first == '#')
        return 0;
    if (is_copy)
        free(text);
    return first;
}
