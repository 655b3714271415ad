#include "writer.h"

#include <assert.h>

unsigned draw(Writer *writer, unsigned count)
{
    assert(count > 0);
    writer->random = writer->random * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((writer->random >> 33) % count);
}

Name name_of(const char *prefix, unsigned number)
{
    Name name;
    (void)snprintf(name.text, sizeof name.text, "%s%u", prefix, number);
    return name;
}

bool errs(Writer *writer, const char *mistake)
{
    if (++writer->sites != writer->wrong_site)
        return false;
    fprintf(writer->file, "/* MISTAKE: %s */\n", mistake);
    return true;
}

// Releases what is held, latest first, as far as a label that does the rest.
static void fail(Writer *writer)
{
    fputs("{\n", writer->file);
    for (unsigned i = writer->held_count; i-- > 0;) {
        Held *held = &writer->held[i];
        if (held->label) {
            held->is_label_used = true;
            fprintf(writer->file, "status = -1; goto out%u; }\n", held->label);
            return;
        }
        clean_up(writer, held);
    }
    fprintf(writer->file, "%s }\n", writer->failure);
}

void put(Writer *writer, const char *pattern, const Type *type, const char *variable)
{
    for (; *pattern; pattern++) {
        if (*pattern == '$')
            fputs(variable, writer->file);
        else if (*pattern == '#')
            fprintf(writer->file, "%u", type->number);
        else if (*pattern == '@')
            fail(writer);
        else
            fputc(*pattern, writer->file);
    }
}

void declare(Writer *writer, const char *pattern, const Type *type)
{
    FILE *file = writer->file;
    writer->file = writer->header;
    put(writer, pattern, type, "");
    writer->file = file;
}

void begin_function(Writer *writer, const char *signature, const Type *type, const char *failure)
{
    assert(writer->held_count == 0);
    declare(writer, signature, type);
    declare(writer, ";\n", type);
    writer->file = writer->sources[draw(writer, 2)];
    writer->failure = failure;
    put(writer, signature, type, "");
    fputs(failure ? " {\nint status = 0;\n" : " {\n", writer->file);
}

void acquire(Writer *writer, const Type *type, const char *variable)
{
    put(writer, type->acquire, type, variable);
    if (!type->failed)
        return;
    // Not testing what the C library returns is no bug of the group `memory`.
    if (type->weight > 1 && *type->acquire && errs(writer, "null test deleted")) {
        put(writer, type->use, type, variable);
        return;
    }
    fputs("if (", writer->file);
    put(writer, type->failed, type, variable);
    put(writer, ") @", type, variable);
}

void release(Writer *writer, const Type *type, const char *variable)
{
    if (errs(writer, "release deleted"))
        return;
    bool is_wrong = type->wrong_release && errs(writer, "wrong release");
    put(writer, is_wrong ? type->wrong_release : type->release, type, variable);
    if (errs(writer, "release doubled"))
        put(writer, type->release, type, variable);
    if (errs(writer, "use after release"))
        put(writer, type->use, type, variable);
}

Held *hold(Writer *writer, const Type *type, Name name, bool may_use_label)
{
    assert(writer->held_count < MAX_HELD);
    Held *held = &writer->held[writer->held_count++];
    *held =
        (Held){.type = type, .name = name, .label = may_use_label && draw(writer, 2) ? ++writer->names : 0};
    return held;
}

void clean_up(Writer *writer, const Held *held)
{
    if (*held->owned_if.text)
        fprintf(writer->file, "if (%s) {\n", held->owned_if.text);
    release(writer, held->type, held->name.text);
    if (*held->owned_if.text)
        fputs("}\n", writer->file);
}

Held pop(Writer *writer)
{
    Held held = writer->held[--writer->held_count];
    if (held.is_label_used)
        fprintf(writer->file, "out%u:;\n", held.label);
    return held;
}
