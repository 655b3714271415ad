// A destructor with many paths frees the input only if the reader owns it.
#include <stdlib.h>

struct page { char **rows, **masks, *notes, *title, *label, *style; int height, note_count, has_title, has_label, has_style; };
struct reader { char *input; int owns_input; struct page *current, *previous; int is_logged; };
void trace(const char *event);

static void page_free(struct page *page)
{
    if (page->rows) {
        for (int row = 0; row < page->height; row++)
            free(page->rows[row]);
        free(page->rows);
    }
    if (page->masks) {
        for (int row = 0; row < page->height; row++)
            free(page->masks[row]);
        free(page->masks);
    }
    if (page->note_count > 0)
        free(page->notes);
    if (page->has_title)
        free(page->title);
    if (page->has_label)
        free(page->label);
    if (page->has_style)
        free(page->style);
    free(page);
}

static void reader_close(struct reader *reader)
{
    if (reader->current)
        page_free(reader->current);
    if (reader->previous)
        page_free(reader->previous);
    if (reader->owns_input && reader->input)
        free(reader->input);
    if (reader->is_logged)
        trace("closed");
    free(reader);
}

void read_pages(struct page **current, struct page **previous);

static struct reader *reader_open(char *input, int owns_input)
{
    struct page *current, *previous;
    read_pages(&current, &previous);
    struct reader *reader = malloc(sizeof *reader);
    if (!reader)
        abort();
    *reader = (struct reader){input, owns_input, current, previous, 0};
    return reader;
}

int peek(char *input)
{
    reader_close(reader_open(input, 0));
    return input[0];
}

static void reader_drop(struct reader *reader)
{
    if (reader->owns_input)
        free(reader->input);
    free(reader);
}

int peek_too_late(char *input)
{
    reader_drop(reader_open(input, 1));
    return input[0]; // expect: use-after-free
}
