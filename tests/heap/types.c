#include "types.h"

#include <string.h>

enum { MAX_MEMBERS = 3, MAX_MEMBER_WEIGHT = 5 };

static const char DECLARATIONS[] =
    "#include <fcntl.h>\n#include <stddef.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "#include <unistd.h>\n"
    "#define container_of(p, type, member) ((type *)((char *)(p) - offsetof(type, member)))\n"
    "struct link { struct link *next; };\n"
    "struct arena { struct link *chunks; };\n"
    "extern struct hooks { void *(*allocate)(size_t); void (*release)(void *); } hooks;\n"
    "void die(void);\nvoid *xmalloc(size_t size);\n"
    "char *arena_allocate(struct arena *arena);\nvoid arena_free(struct arena *arena);\n";

static const char DEFINITIONS[] =
    "struct hooks hooks = {malloc, free};\n"
    "void die(void) { exit(1); }\n"
    "void *xmalloc(size_t size) {\nvoid *block = malloc(size);\nif (!block) die();\nreturn block;\n}\n"
    "char *arena_allocate(struct arena *arena) {\nstruct link *chunk = malloc(sizeof *chunk + 8);\n"
    "if (!chunk) return NULL;\nchunk->next = arena->chunks;\narena->chunks = chunk;\n"
    "return (char *)(chunk + 1);\n}\n"
    "void arena_free(struct arena *arena) {\nwhile (arena->chunks) {\nstruct link *chunk = arena->chunks;\n"
    "arena->chunks = chunk->next;\nfree(chunk);\n}\nfree(arena);\n}\n";

#define POINTER(type) .weight = 1, .spelling = (type), .none = "NULL"
#define BYTES POINTER("char *"), .use = "$[0] = 1;\n"

static const Type BASIC_TYPES[] = {
    {BYTES, .acquire = "$ = malloc(8);\n", .failed = "!$", .release = "free($);\n",
     .change = "{ char *bigger = realloc($, 64);\nif (!bigger) @$ = bigger; }\n",
     .wrong_release = "free($ + 1);\n"},
    {BYTES, .acquire = "", .failed = "($ = strdup(\"text\")) == NULL", .release = "free($);\n",
     .change = "{ char *smaller = realloc($, 2);\nif (smaller) $ = smaller; }\n"},
    {BYTES, .acquire = "$ = xmalloc(8);\n", .release = "free($);\n",
     .change = "$ = realloc($, 32);\nif (!$) die();\n", .wrong_release = "free(&$);\n"},
    {BYTES, .acquire = "$ = hooks.allocate(8);\n", .failed = "!$", .release = "hooks.release($);\n"},
    {POINTER("struct arena *"), .acquire = "$ = calloc(1, sizeof(struct arena));\n", .failed = "!$",
     .use = "if ($->chunks) *(char *)($->chunks + 1) = 2;\n", .release = "arena_free($);\n",
     .change = "{ char *piece = arena_allocate($);\nif (!piece) @piece[0] = 1; }\n"},
    {POINTER("FILE *"), .acquire = "$ = fopen(\"/dev/null\", \"r\");\n", .failed = "!$", .use = "fgetc($);\n",
     .release = "fclose($);\n"},
    {.weight = 1,
     .spelling = "int",
     .none = "-1",
     .acquire = "$ = open(\"/dev/null\", O_RDONLY);\n",
     .failed = "$ < 0",
     .use = "lseek($, 0, SEEK_SET);\n",
     .release = "close($);\n"}};

// Where records and nodes come from.
static const Type STORAGE[] = {
    {.acquire = "$ = malloc(sizeof *$);\n", .failed = "!$", .use = "$->key = 0;\n", .release = "free($);\n"},
    {.acquire = "$ = hooks.allocate(sizeof *$);\n",
     .failed = "$ == NULL",
     .use = "$->key = 0;\n",
     .release = "hooks.release($);\n"}};

// A way to keep two items in a record. Here # is the record's number, and Item# the type of its items.
typedef struct {
    const char *fields, *start;
    const char *add;  // Takes over `item`, and `node` if it has nodes.
    const char *each; // Opens a loop.
    const char *item;
    const char *finish;
    bool has_nodes;
} Collection;

static const Collection COLLECTIONS[] = {
    {.fields = "struct node# *first;\n",
     .start = "self->first = NULL;\n",
     .add = "node->next = self->first;\nself->first = node;\n",
     .each = "for (struct node# *node = self->first, *next; node; node = next) {\nnext = node->next;\n",
     .item = "node->item",
     .finish = "",
     .has_nodes = true},
    {.fields = "struct link ring;\n",
     .start = "self->ring.next = &self->ring;\n",
     .add = "node->link.next = self->ring.next;\nself->ring.next = &node->link;\n",
     .each = "for (struct link *link = self->ring.next; link != &self->ring;) {\n"
             "struct node# *node = container_of(link, struct node#, link);\nlink = link->next;\n",
     .item = "node->item",
     .finish = "",
     .has_nodes = true},
    {.fields = "Item# items[2];\nint count;\n",
     .start = "self->count = 0;\n",
     .add = "self->items[self->count++] = item;\n",
     .each = "for (int i = 0; i < self->count; i++) {\n",
     .item = "self->items[i]",
     .finish = ""},
    {.fields = "Item# *items;\nint count;\n",
     .start = "self->items = NULL;\nself->count = 0;\n",
     .add = "Item# *items = realloc(self->items, (self->count + 1) * sizeof *items);\nif (!items) @"
            "self->items = items;\nitems[self->count++] = item;\n",
     .each = "for (int i = self->count; i-- > 0;) {\n",
     .item = "self->items[i]",
     .finish = "free(self->items);\n"}};

#define PICK(writer, choices) (&(choices)[draw(writer, sizeof(choices) / sizeof *(choices))])

typedef struct {
    Type type;
    const Type *storage;
    const Type *members[MAX_MEMBERS];
    unsigned member_count;
    const Collection *collection; // Optional.
    const Type *item;
    bool is_counted;
    bool is_embedded; // Its users have a pointer to a field.
    bool has_table;
    bool has_out_parameter;
} Record;

void types_write_prelude(Writer *writer)
{
    fputs(DECLARATIONS, writer->header);
    fputs("#include \"program.h\"\n", writer->sources[0]);
    fputs("#include \"program.h\"\n", writer->sources[1]);
    fputs(DEFINITIONS, writer->sources[draw(writer, 2)]);
}

Type types_write_basic(Writer *writer, unsigned number)
{
    Type type = *PICK(writer, BASIC_TYPES);
    type.number = number;
    fprintf(writer->header, "typedef %s T%u;\n", type.spelling, number);
    return type;
}

static const Type *draw_member(Writer *writer, const Type *earlier, unsigned count)
{
    const Type *type = &earlier[draw(writer, count)];
    return type->weight <= MAX_MEMBER_WEIGHT ? type : draw_member(writer, earlier, count);
}

static Type type_of(const Record *record, unsigned number)
{
    Type type = {.number = number, .weight = 1, .none = "NULL", .use = "use#($);\n"};
    for (unsigned i = 0; i < record->member_count; i++)
        type.weight += record->members[i]->weight;
    if (record->collection) {
        type.weight += 2 * (record->item->weight + 1);
        type.change = record->collection->has_nodes ? "touch#($, 0);\ntouch#($, 7);\n" : NULL;
    }
    type.acquire = record->has_out_parameter ? "" : "$ = new#();\n";
    type.failed = record->has_out_parameter ? "new#(&$) != 0" : "!$";
    type.release = record->has_table ? "$->table->destroy($);\n" : "free#($);\n";
    type.share = record->is_counted ? "share#($)" : NULL;
    return type;
}

static Record draw_record(Writer *writer, const Type *earlier, unsigned number)
{
    Record record = {.storage = PICK(writer, STORAGE)};
    record.member_count = 1 + draw(writer, MAX_MEMBERS);
    for (unsigned i = 0; i < record.member_count; i++)
        record.members[i] = draw_member(writer, earlier, number);
    record.collection = draw(writer, 2) ? PICK(writer, COLLECTIONS) : NULL;
    record.item = draw_member(writer, earlier, number);
    record.is_counted = draw(writer, 4) == 0;
    record.is_embedded = draw(writer, 4) == 0;
    record.has_table = draw(writer, 4) == 0;
    record.has_out_parameter = draw(writer, 3) == 0;
    record.type = type_of(&record, number);
    return record;
}

static void declare_record(Writer *writer, const Record *record)
{
    const Type *type = &record->type;
    declare(writer, record->is_embedded ? "typedef struct base# *T#;\n" : "typedef struct record# *T#;\n",
            type);
    fprintf(writer->header, "typedef T%u Item%u;\n", record->item->number, type->number);
    declare(writer,
            "struct node# { int key; Item# item; struct node# *next; struct link link; };\n"
            "struct table# { void (*destroy)(T#); };\n"
            "struct base# { const struct table# *table; };\n"
            "struct record# {\nint key, references;\nconst struct table# *table;\nstruct base# base;\n",
            type);
    for (unsigned i = 0; i < record->member_count; i++)
        fprintf(writer->header, "T%u m%u;\n", record->members[i]->number, i);
    declare(writer, record->collection ? record->collection->fields : "", type);
    declare(writer, "};\n", type);
}

static void say(Writer *writer, const Record *record, const char *pattern)
{
    put(writer, pattern, &record->type, record->is_embedded ? "(&self->base)" : "self");
}

static void begin_method(Writer *writer, const Record *record, const char *signature)
{
    begin_function(writer, signature, &record->type, NULL);
    say(writer, record,
        record->is_embedded ? "struct record# *self = container_of(handle, struct record#, base);\n"
                            : "struct record# *self = handle;\n");
}

static void write_use(Writer *writer, const Record *record)
{
    begin_method(writer, record, "void use#(T# handle)");
    say(writer, record, "self->key++;\n");
    for (unsigned i = 0; i < record->member_count; i++)
        put(writer, record->members[i]->use, record->members[i], name_of("self->m", i).text);
    if (record->collection) {
        say(writer, record, record->collection->each);
        put(writer, record->item->use, record->item, record->collection->item);
        say(writer, record, "}\n");
    }
    say(writer, record, "}\n");
}

static void write_destructor(Writer *writer, const Record *record)
{
    begin_method(writer, record, "void free#(T# handle)");
    if (record->is_counted)
        say(writer, record, "if (--self->references > 0) return;\n");
    for (unsigned i = 0; i < record->member_count; i++)
        release(writer, record->members[i], name_of("self->m", i).text);
    if (record->collection) {
        say(writer, record, record->collection->each);
        release(writer, record->item, record->collection->item);
        if (record->collection->has_nodes)
            release(writer, record->storage, "node");
        say(writer, record, "}\n");
        say(writer, record, record->collection->finish);
    }
    release(writer, record->storage, "self");
    say(writer, record, "}\n");
}

static void write_add(Writer *writer, const Record *record)
{
    begin_function(writer, "int add#(struct record# *self, int key)", &record->type, "return -1;");
    say(writer, record, "Item# item;\n");
    acquire(writer, record->item, "item");
    hold(writer, record->item, (Name){"item"}, false);
    if (record->collection->has_nodes) {
        say(writer, record, "struct node# *node;\n");
        acquire(writer, record->storage, "node");
        say(writer, record, "node->key = key;\nnode->item = item;\n");
    }
    say(writer, record, record->collection->add);
    pop(writer);
    say(writer, record, "return 0;\n}\n");
}

// Each constructor looks for a key that is there and one that is not, so that both paths are run.
static void write_lookup(Writer *writer, const Record *record)
{
    begin_method(writer, record, "struct node# *find#(T# handle, int key)");
    say(writer, record, record->collection->each);
    say(writer, record, "if (node->key == key) return node;\n}\nreturn NULL;\n}\n");
    begin_function(writer, "void touch#(T# handle, int key)", &record->type, NULL);
    say(writer, record, "struct node# *node = find#(handle, key);\n");
    if (!errs(writer, "null test deleted"))
        say(writer, record, "if (!node) return;\n");
    say(writer, record, "node->key = key;\n}\n");
}

// Acquires the members straight into the record, or into locals before there is a record.
static void acquire_parts(Writer *writer, const Record *record)
{
    bool is_record_first = draw(writer, 2);
    say(writer, record, "struct record# *self;\n");
    if (is_record_first) {
        acquire(writer, record->storage, "self");
        hold(writer, record->storage, (Name){"self"}, true);
    }
    for (unsigned i = 0; i < record->member_count; i++) {
        Name name = name_of(is_record_first ? "self->m" : "m", i);
        put(writer, is_record_first ? "" : "T# $;\n", record->members[i], name.text);
        acquire(writer, record->members[i], name.text);
        hold(writer, record->members[i], name, true);
    }
    if (is_record_first)
        return;
    acquire(writer, record->storage, "self");
    for (unsigned i = 0; i < record->member_count; i++)
        fprintf(writer->file, "self->m%u = m%u;\n", i, i);
}

// By now the destructor can do the cleaning up.
static void fill_collection(Writer *writer, const Record *record)
{
    say(writer, record, record->collection->start);
    say(writer, record, "for (int key = 0; key < 2; key++)\n");
    if (!record->item->failed && !record->collection->has_nodes && !strchr(record->collection->add, '@')) {
        say(writer, record, "add#(self, key);\n"); // It cannot fail.
        return;
    }
    say(writer, record, "if (add#(self, key) != 0) {\n");
    release(writer, &record->type, record->is_embedded ? "(&self->base)" : "self");
    fprintf(writer->file, "%s }\n", writer->failure);
    if (record->collection->has_nodes)
        say(writer, record, record->type.change);
}

static void write_constructor(Writer *writer, const Record *record)
{
    if (record->has_out_parameter)
        begin_function(writer, "int new#(T# *result)", &record->type, "return -1;");
    else
        begin_function(writer, "T# new#(void)", &record->type, "return NULL;");
    acquire_parts(writer, record);
    say(writer, record, "self->key = 0;\n");
    if (record->is_counted)
        say(writer, record, "self->references = 1;\n");
    if (record->has_table)
        say(writer, record, "static const struct table# table = {free#};\n$->table = &table;\n");
    if (record->collection)
        fill_collection(writer, record);
    say(writer, record, record->has_out_parameter ? "*result = $;\nreturn 0;\n" : "return $;\n");
    while (writer->held_count > 0) {
        Held held = pop(writer);
        if (held.is_label_used) {
            clean_up(writer, &held);
            say(writer, record, "@");
        }
    }
    say(writer, record, "}\n");
}

Type types_write_record(Writer *writer, const Type *earlier, unsigned number)
{
    Record record = draw_record(writer, earlier, number);
    declare_record(writer, &record);
    write_use(writer, &record);
    write_destructor(writer, &record);
    if (record.collection)
        write_add(writer, &record);
    if (record.collection && record.collection->has_nodes)
        write_lookup(writer, &record);
    if (record.is_counted) {
        begin_method(writer, &record, "T# share#(T# handle)");
        say(writer, &record, "self->references++;\nreturn handle;\n}\n");
    }
    write_constructor(writer, &record);
    return record.type;
}
