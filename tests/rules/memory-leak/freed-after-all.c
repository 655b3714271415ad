#include <stdlib.h>
#include <string.h>

// The function that fills a member is also the one that frees its struct.
struct word { char *text; struct word *next; };

int count_words(const char *const *texts)
{
    struct word *words = NULL;
    int count = 0;
    for (; texts[count]; count++) {
        struct word *word = malloc(sizeof *word);
        if (!word)
            break;
        word->text = strdup(texts[count]);
        word->next = words;
        words = word;
    }
    while (words) {
        struct word *word = words;
        words = word->next;
        free(word->text);
        free(word);
    }
    return count;
}

// A callee that runs a callback has only lost sight of the member.
struct bitmap { int width, *bits; };
struct output { void (*put)(struct output *, int); };

static void put_bit(int bit, void *output) { ((struct output *)output)->put(output, bit); }

int bitmap_write(struct bitmap *bitmap, void (*emit)(int, void *), void *output)
{
    emit(bitmap->width, output);
    for (int index = 0; index < bitmap->width; index++)
        emit(bitmap->bits[index] == 1, output);
    return 0;
}

static struct bitmap *bitmap_new(int width)
{
    struct bitmap *bitmap = malloc(sizeof *bitmap);
    if (!bitmap || !(bitmap->bits = malloc(width * sizeof(int))))
        abort();
    bitmap->width = width;
    for (int index = 0; index < width; bitmap->bits[index++] = 0)
        ;
    return bitmap;
}

static void bitmap_free(struct bitmap *bitmap)
{
    free(bitmap->bits);
    free(bitmap);
}

int save_noise(int width, void *output)
{
    struct bitmap *bitmap = bitmap_new(width);
    for (int index = 0; index < width; index++)
        if (rand())
            bitmap->bits[index] = 1;
    if (bitmap_write(bitmap, put_bit, output)) {
        bitmap_free(bitmap);
        return 1;
    }
    bitmap_free(bitmap);
    return 0;
}

// The constructor links the node to its parent, unless that is null.
struct node { struct node *children, *sibling; char *text; };
struct writer { struct node *current; };

static struct node *node_new(struct node *parent)
{
    struct node *node = calloc(1, sizeof *node);
    if (!node)
        abort();
    if (parent) {
        node->sibling = parent->children;
        parent->children = node;
    }
    return node;
}

void write_text(struct writer *writer, const char *text) { node_new(writer->current)->text = strdup(text); }

// A destructor whose result nobody reads declines only what is not the caller's to free.
struct bag { int references, size; };
int more(void);

static int bag_free(struct bag *bag)
{
    if (!bag->references)
        return -2;
    free(bag);
    return 0;
}

static int bag_fill(struct bag *bag)
{
    while (more())
        bag->size++;
    return bag->references ? 0 : -2;
}

int survey(int references)
{
    struct bag *bag = calloc(1, sizeof *bag);
    if (!bag)
        return -1;
    bag->references = references;
    int status = bag_fill(bag);
    bag_free(bag);
    return status;
}

// The length that says whether there is a buffer goes through a member.
static size_t decode(const char *text, char **bytes)
{
    if (!*text)
        return 0;
    char *end = *bytes = malloc(strlen(text));
    if (!end)
        abort();
    for (; *text; text++) {
        if (*text == '!') {
            free(*bytes);
            return 0;
        }
        *end++ = *text;
    }
    return end - *bytes;
}

int check_token(const char *text)
{
    struct { size_t length; void *value; } token = {0, NULL};
    char *bytes = NULL;
    token.length = decode(text, &bytes);
    if (token.length == 0)
        return -1;
    free(bytes);
    return 0;
}

// The member only borrows what the table keeps.
struct table { char **cache; };
struct options { struct table *table; char **names, *title; };

int table_list(struct table *table, char ***list, int is_merged)
{
    char **names = calloc(4, sizeof *names);
    if (!names)
        return -1;
    if (!is_merged)
        table->cache = names;
    *list = names;
    return 0;
}

int options_load(struct options *options) { return table_list(options->table, &options->names, 0); }

void options_free(struct options *options)
{
    free(options->title);
    free(options);
}
