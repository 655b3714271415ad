// Writes a random program into the current folder. Usage: generate SEED COUNT
//
// Each case is a chain of functions, of which the innermost may do something that rules out a fix of the
// others. It may do so only in a second configuration: with -DOTHER and -DNDEBUG, and with other.c
// in place of port.c.
#include "kinds.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum {
    NEVER,
    ALWAYS,
    IN_OTHER_SECTION,
    IN_OTHER_BRANCH,
    IN_OTHER_BODY,
    IN_OTHER_MACRO,
    IN_OTHER_PORT,
    OCCASION_COUNT
} Occasion;

typedef struct {
    FILE *header, *library, *port, *other, *main;
    uint64_t state;
    unsigned number; // of the case at hand
} Writer;

typedef struct {
    const Kind *kind;
    const Offence *offence;
    const char *innocence;
    Occasion occasion;
    bool is_static; // the innermost function
} Case;

static unsigned draw(Writer *writer, unsigned bound)
{
    writer->state = writer->state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(writer->state >> 33) % bound;
}

static const char *pick(Writer *writer, const char *const *texts)
{
    unsigned count = 1;
    while (texts[count])
        count++;
    return texts[draw(writer, count)];
}

static const Offence *pick_offence(Writer *writer, const Kind *kind)
{
    unsigned count = 1;
    while (kind->offences[count].statements)
        count++;
    return &kind->offences[draw(writer, count)];
}

// The function at level 0 is the innermost.
static void expand(const Writer *writer, FILE *file, const char *text, unsigned level)
{
    for (; *text; text++) {
        if (*text == '@')
            fprintf(file, "%u", writer->number);
        else if (*text == '$')
            fprintf(file, "f%u_%u", writer->number, level);
        else
            fputc(*text, file);
    }
}

static void write_statements(FILE *file, const Case *chosen, bool offends)
{
    fprintf(file, "{ %s%s }\n", offends ? chosen->offence->statements : chosen->innocence,
            offends && chosen->offence->recovery ? " world.is_armed = 1;" : "");
}

static void write_both(FILE *file, const Case *chosen, const char *before, const char *between,
                       const char *after)
{
    fputs(before, file);
    write_statements(file, chosen, true);
    fputs(between, file);
    write_statements(file, chosen, false);
    fputs(after, file);
}

static void write_innermost(const Writer *writer, FILE *file, const Case *chosen, Occasion occasion)
{
    const Kind *kind = chosen->kind;
    if (occasion == IN_OTHER_MACRO)
        write_both(file, chosen, "#undef WORK\n#ifdef OTHER\n#define WORK ", "#else\n#define WORK ",
                   "#endif\n");
    fprintf(file, "%s%s f%u_0(%s) {\n%s\n", chosen->is_static ? "static " : "", kind->result, writer->number,
            kind->parameters, kind->opening ? kind->opening : "");
    if (occasion == IN_OTHER_SECTION)
        write_both(file, chosen, "#ifdef OTHER\n", "#else\n", "#endif\n");
    else if (occasion == IN_OTHER_BRANCH)
        write_both(file, chosen, "if (is_other) ", "else ", "");
    else if (occasion == IN_OTHER_MACRO)
        fputs("WORK\n", file);
    else
        write_statements(file, chosen, occasion == ALWAYS);
    fprintf(file, "%s\n}\n", kind->ending);
}

static void write_versions(const Writer *writer, const Case *chosen)
{
    if (!chosen->is_static)
        fprintf(writer->header, "%s f%u_0(%s);\n", chosen->kind->result, writer->number,
                chosen->kind->parameters);
    if (chosen->occasion == IN_OTHER_BODY) {
        fputs("#ifdef OTHER\n", writer->library);
        write_innermost(writer, writer->library, chosen, ALWAYS);
        fputs("#else\n", writer->library);
        write_innermost(writer, writer->library, chosen, NEVER);
        fputs("#endif\n", writer->library);
    } else if (chosen->occasion == IN_OTHER_PORT) {
        write_innermost(writer, writer->other, chosen, ALWAYS);
        write_innermost(writer, writer->port, chosen, NEVER);
    } else {
        write_innermost(writer, writer->library, chosen, chosen->occasion);
    }
}

static void write_relays(Writer *writer, const Kind *kind)
{
    for (unsigned level = 0, last = draw(writer, 3); level <= last; level++) {
        char name[32];
        snprintf(name, sizeof name, level == last ? "f%u" : "f%u_%u", writer->number, level + 1);
        fprintf(writer->header, "%s %s(%s);\n", kind->result, name, kind->parameters);
        fprintf(writer->library, "%s %s(%s) { ", kind->result, name, kind->parameters);
        expand(writer, writer->library, pick(writer, kind->relays), level);
        fputs(" }\n", writer->library);
    }
}

static void write_trial(const Writer *writer, const Case *chosen)
{
    const char *recovery = chosen->offence->recovery;
    if (recovery) {
        fprintf(writer->header, "void drain%u(void);\n", writer->number);
        fprintf(writer->library, "void drain%u(void) { if (world.is_armed) *%s = 42; world.is_armed = 0; }\n",
                writer->number, recovery);
    }
    fprintf(writer->main, "static void try%u(void) { int offends = %s; ", writer->number,
            chosen->occasion == NEVER    ? "0"
            : chosen->occasion == ALWAYS ? "1"
                                         : "is_other");
    expand(writer, writer->main, chosen->kind->trial, 0);
    fputs(" }\n", writer->main);
}

static void write_case(Writer *writer, const Kind *kind, const Offence *offence, Occasion occasion)
{
    Case chosen = {kind, offence, pick(writer, kind->innocences), occasion,
                   occasion != IN_OTHER_PORT && writer->number % 2};
    write_versions(writer, &chosen);
    write_relays(writer, kind);
    write_trial(writer, &chosen);
    writer->number++;
}

// Every program has each offence, and each kind on each occasion. Chance decides the rest.
static void write_cases(Writer *writer, unsigned extra_count)
{
    unsigned kind_count = 0;
    for (const Kind *kind = kinds; kind->result; kind++, kind_count++) {
        for (const Offence *offence = kind->offences; offence->statements; offence++)
            write_case(writer, kind, offence, ALWAYS);
        for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++)
            write_case(writer, kind, pick_offence(writer, kind), occasion == ALWAYS ? NEVER : occasion);
    }
    for (unsigned index = 0; kind_count && index < extra_count; index++) {
        const Kind *kind = &kinds[draw(writer, kind_count)];
        const Offence *offence = pick_offence(writer, kind);
        write_case(writer, kind, offence, draw(writer, 2) ? NEVER : (Occasion)draw(writer, OCCASION_COUNT));
    }
}

static void write_main(const Writer *writer)
{
    fputs("static void (*const volatile trials[])(void) = {", writer->main);
    for (unsigned number = 0; number < writer->number; number++)
        fprintf(writer->main, "try%u,\n", number);
    fputs("};\n"
          "int main(void) {\n"
          "    if (pipe(world.pipe) || !(world.file = tmpfile())) return 1;\n"
          "    for (size_t number = 0; number < sizeof trials / sizeof *trials; number++) {\n"
          "        printf(\"f%zu: \", number); run_trial(trials[number]); puts(\"\"); fflush(stdout);\n"
          "    }\n"
          "}\n",
          writer->main);
}

static FILE *start_file(const char *path, const char *opening)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(1);
    }
    fputs(opening, file);
    return file;
}

int main(int count, char **arguments)
{
    if (count != 3)
        return 2;
    const char *include = "#include \"library.h\"\n";
    Writer writer = {start_file("library.h",
                                "#include \"world.h\"\n#ifdef OTHER\nstatic const int is_other = 1;\n"
                                "#else\nstatic const int is_other = 0;\n#endif\n"),
                     start_file("library.c", include),
                     start_file("port.c", include),
                     start_file("other.c", include),
                     start_file("main.c", include),
                     .state = strtoull(arguments[1], NULL, 10)};
    write_cases(&writer, (unsigned)strtoul(arguments[2], NULL, 10));
    write_main(&writer);
    int status = fclose(writer.header) | fclose(writer.library) | fclose(writer.port) | fclose(writer.other) |
                 fclose(writer.main);
    return status != 0;
}
