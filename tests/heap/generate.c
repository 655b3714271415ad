// Writes a random program that allocates, passes, stores and frees: program.h, first.c and second.c.
// Usage: generate SEED correct|wrong
//
// A correct program is correct on every path. A wrong one has one mistake, marked with a comment, which may
// be harmless but is always run: each condition has an input bit of its own, and harness.c fails each
// allocation.
#include "types.h"

#include <stdlib.h>
#include <string.h>

enum { BASIC_TYPE_COUNT = 4, MAX_DEPTH = 3 };

// Ways to be rid of a resource through other functions. A release of `value` follows `body`.
typedef struct {
    const char *call, *signature, *body;
} Sink;

static const Sink SINKS[] = {
    {"drop#($);\n", "void drop#(T# value)", ""},
    {"clear#(&$);\n", "void clear#(T# *place)", "T# value = *place;\n*place = 0;\n"},
    {"{ void (*callback)(T#) = on_done#;\ncallback($); }\n", "void on_done#(T# value)", ""},
    {"pending# = $;\nflush#();\n", "void flush#(void)", "T# value = pending#;\npending# = 0;\n"},
    {"{ struct box# box = {0, $};\nunbox#(&box); }\n", "void unbox#(struct box# *box)",
     "T# value = box->value;\n"},
};
enum { SINK_COUNT = sizeof SINKS / sizeof *SINKS };

// There is a scenario for each type, so that the functions of each are run.
typedef struct {
    Writer writer;
    Type types[SCENARIO_COUNT];
    bool has_sink[SCENARIO_COUNT][SINK_COUNT];
    bool has_offer[SCENARIO_COUNT];
    unsigned bits_used;
} Program;

static void write_block(Program *program, unsigned depth);

static bool has_bit(const Program *program)
{
    return program->bits_used < INPUT_BITS;
}

static Name take_bit(Program *program)
{
    return name_of("input & ", 1U << program->bits_used++);
}

static const Held *find_lender(const Writer *writer, const Type *type)
{
    for (unsigned i = 0; i < writer->held_count; i++)
        if (writer->held[i].type == type && !writer->held[i].is_optional)
            return &writer->held[i];
    return NULL;
}

// Acquires only if a bit is set. Clean-up then goes by the same bit, by a flag, or by the value.
static void hold_sometimes(Program *program, const Type *type, Name name, const Held *lender)
{
    Writer *writer = &program->writer;
    Name bit = take_bit(program);
    Name flag = name_of("owned", ++writer->names);
    fprintf(writer->file, "%s = %s;\nint %s = 0;\nif (%s) {\n", name.text,
            lender ? lender->name.text : type->none, flag.text, bit.text);
    acquire(writer, type, name.text);
    fprintf(writer->file, "%s = 1;\n}\n", flag.text);
    Name by_value;
    snprintf(by_value.text, sizeof by_value.text, "%.8s != %.8s", name.text,
             lender ? lender->name.text : type->none);
    Held *held = hold(writer, type, name, true);
    held->owned_if = (Name[]){bit, flag, by_value}[draw(writer, 3)];
    held->is_borrowed = lender != NULL;
    held->is_optional = lender == NULL;
}

static void begin_holding(Program *program, const Type *type)
{
    Writer *writer = &program->writer;
    Name name = name_of("v", ++writer->names);
    const Held *lender = find_lender(writer, type);
    put(writer, "{\nT# $;\n", type, name.text);
    if (lender && type->share) {
        put(writer, "$ = ", type, name.text);
        put(writer, type->share, type, lender->name.text);
        fputs(";\n", writer->file);
        hold(writer, type, name, true);
    } else if (has_bit(program) && draw(writer, lender ? 2 : 4) == 0) {
        hold_sometimes(program, type, name, lender);
    } else {
        acquire(writer, type, name.text);
        hold(writer, type, name, true);
    }
}

// The callee takes the resource over only if it succeeds.
static void offer(Program *program, const Held *held)
{
    Writer *writer = &program->writer;
    program->has_offer[held->type->number] = true;
    put(writer, "if (offer#($, ", held->type, held->name.text);
    fprintf(writer->file, "%s) != 0) {\n", take_bit(program).text);
    release(writer, held->type, held->name.text);
    fputs("}\n", writer->file);
}

static void end_holding(Program *program)
{
    Writer *writer = &program->writer;
    Held held = pop(writer);
    unsigned choice = draw(writer, 2 * SINK_COUNT);
    if (*held.owned_if.text || choice > SINK_COUNT + 1) {
        clean_up(writer, &held);
    } else if (choice >= SINK_COUNT && has_bit(program)) {
        offer(program, &held);
    } else {
        program->has_sink[held.type->number][choice % SINK_COUNT] = true;
        put(writer, SINKS[choice % SINK_COUNT].call, held.type, held.name.text);
        if (errs(writer, "use after a callee's release"))
            put(writer, held.type->use, held.type, held.name.text);
    }
    put(writer, held.is_label_used ? "if (status != 0) @}\n" : "}\n", held.type, "");
}

static void write_holding(Program *program, const Type *type, unsigned depth)
{
    begin_holding(program, type);
    write_block(program, depth + 1);
    end_holding(program);
}

static void write_use(Writer *writer, const Held *held)
{
    if (held->is_optional)
        fprintf(writer->file, "if (%s) {\n", held->owned_if.text);
    put(writer, held->type->use, held->type, held->name.text);
    if (held->is_optional)
        fputs("}\n", writer->file);
}

// Only the latest variable is sure not to be lent to another.
static void write_change(Writer *writer)
{
    const Held *held = &writer->held[writer->held_count - 1];
    if (*held->owned_if.text) {
        write_use(writer, held);
    } else if (held->type->change && draw(writer, 3)) {
        put(writer, held->type->change, held->type, held->name.text);
    } else {
        put(writer, "{\nT# fresh;\n", held->type, "");
        acquire(writer, held->type, "fresh");
        release(writer, held->type, held->name.text);
        put(writer, "$ = fresh;\n}\n", held->type, held->name.text);
    }
}

static void write_branch(Program *program, unsigned depth)
{
    Writer *writer = &program->writer;
    fprintf(writer->file, "if (%s) ", take_bit(program).text);
    unsigned choice = draw(writer, 4);
    if (choice < 2) {
        put(writer, "@", NULL, "");
    } else if (choice == 2) {
        // Were it to return, the rest of the function would use what has been released.
        const Held *held = &writer->held[writer->held_count - 1];
        fputs("{\n", writer->file);
        if (!*held->owned_if.text)
            put(writer, held->type->release, held->type, held->name.text);
        fputs("die();\n}\n", writer->file);
    } else {
        fputs("{\n", writer->file);
        write_block(program, depth + 1);
        fputs("} else {\n", writer->file);
        write_block(program, depth + 1);
        fputs("}\n", writer->file);
    }
}

static void write_statement(Program *program, unsigned depth)
{
    Writer *writer = &program->writer;
    const Held *held = &writer->held[draw(writer, writer->held_count)];
    unsigned choice = draw(writer, depth < MAX_DEPTH ? 9 : 3);
    if (choice == 0) {
        write_change(writer);
    } else if (choice == 3 || choice == 4) {
        write_holding(program, &program->types[draw(writer, SCENARIO_COUNT)], depth);
    } else if (choice == 5) {
        write_holding(program, held->type, depth);
    } else if (choice == 6) {
        fputs("for (int i = 0; i < 2; i++) {\n", writer->file);
        write_block(program, depth + 1);
        fputs("}\n", writer->file);
    } else if (choice > 6 && has_bit(program)) {
        write_branch(program, depth);
    } else {
        write_use(writer, held);
    }
}

static void write_block(Program *program, unsigned depth)
{
    for (unsigned count = 1 + draw(&program->writer, 3); count > 0; count--)
        write_statement(program, depth);
}

static void write_scenario(Program *program, const Type *type)
{
    Writer *writer = &program->writer;
    program->bits_used = 0;
    begin_function(writer, "int scenario#(unsigned input)", type, "return -1;");
    begin_holding(program, type);
    write_use(writer, &writer->held[0]);
    if (type->share)
        write_holding(program, type, 1);
    write_block(program, 1);
    end_holding(program);
    put(writer, "return 0;\n}\n", type, "");
}

// Writes only the functions that are called: a mistake in another would never be run.
static void write_sinks(Program *program, const Type *type)
{
    Writer *writer = &program->writer;
    declare(writer, "struct box# { int tag; T# value; };\nextern T# pending#;\n", type);
    put(writer, "T# pending#;\n", type, "");
    for (unsigned i = 0; i < SINK_COUNT; i++) {
        if (!program->has_sink[type->number][i])
            continue;
        begin_function(writer, SINKS[i].signature, type, NULL);
        put(writer, SINKS[i].body, type, "");
        release(writer, type, "value");
        fputs("}\n", writer->file);
    }
    if (program->has_offer[type->number]) {
        begin_function(writer, "int offer#(T# value, unsigned is_full)", type, NULL);
        fputs("if (is_full) return -1;\n", writer->file);
        release(writer, type, "value");
        fputs("return 0;\n}\n", writer->file);
    }
}

static void write_main(Writer *writer)
{
    begin_function(writer, "int main(int count, char **arguments)", NULL, NULL);
    fputs("unsigned input = count > 1 ? (unsigned)atoi(arguments[1]) : 0;\n", writer->file);
    for (unsigned i = 0; i < SCENARIO_COUNT; i++)
        fprintf(writer->file, "if (input >> %d == %u) return scenario%u(input);\n", INPUT_BITS, i, i);
    fputs("return 0;\n}\n", writer->file);
}

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(2);
    }
    return file;
}

// Returns the number of places for a mistake.
static unsigned write_program(unsigned long long seed, unsigned wrong_site)
{
    Program program = {.writer = {.header = create("program.h"),
                                  .sources = {create("first.c"), create("second.c")},
                                  .random = seed * 0x9E3779B97F4A7C15U,
                                  .wrong_site = wrong_site}};
    Writer *writer = &program.writer;
    types_write_prelude(writer);
    for (unsigned i = 0; i < SCENARIO_COUNT; i++)
        program.types[i] = i < BASIC_TYPE_COUNT ? types_write_basic(writer, i)
                                                : types_write_record(writer, program.types, i);
    for (unsigned i = 0; i < SCENARIO_COUNT; i++)
        write_scenario(&program, &program.types[i]);
    for (unsigned i = 0; i < SCENARIO_COUNT; i++)
        write_sinks(&program, &program.types[i]);
    write_main(writer);
    fclose(writer->header);
    fclose(writer->sources[0]);
    fclose(writer->sources[1]);
    return writer->sites;
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("Usage: generate SEED correct|wrong\n", stderr);
        return 2;
    }
    unsigned long long seed = strtoull(arguments[1], NULL, 10);
    unsigned sites = write_program(seed, 0);
    if (strcmp(arguments[2], "wrong") == 0)
        write_program(seed, 1 + draw(&(Writer){.random = ~seed * 0x9E3779B97F4A7C15U}, sites));
    return 0;
}
