// Runs a generated program, and prints each claim on its input that a run contradicts. A claim is a line such
// as "7 1 nocapture": a function, a parameter or 0 for the result, and an attribute.
#include "program.h"

#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PARAMETER_COUNT = 3, CELL_COUNT = 1024, SETTING_COUNT = 4 * 2 * 8 };

// Each parameter has memory of its own, at either of two addresses.
typedef struct {
    int cells[PARAMETER_COUNT][2][CELL_COUNT];
    int *slots[2];
} Memory;

typedef struct {
    unsigned function, parameter;
    char attribute[32];
} Claim;

typedef struct {
    bool has_returned;
    int *result;
    void *arguments[PARAMETER_COUNT];
    World world;
    int *slot; // what the third parameter points at
    bool has_written[PARAMETER_COUNT];
} Run;

static Memory memory;
static sigjmp_buf fault;

static void on_fault(int number)
{
    siglongjmp(
        fault,
        number); // NOLINT(bugprone-signal-handler,cert-msc54-cpp,cert-sig30-c): the fault is the run's own
}

static bool call(unsigned function, int depth, Run *run)
{
    if (sigsetjmp(fault, 1))
        return false;
    run->result = functions[function](run->arguments[0], run->arguments[1], run->arguments[2], depth);
    return true;
}

// A setting is a depth, the world's sum, and which of the parameters are null. `moved` gets its other
// address.
static Run run_once(unsigned function, unsigned setting, unsigned moved)
{
    static const int untouched[CELL_COUNT];
    memset(&memory, 0, sizeof memory);
    memset(&world, 0, sizeof world);
    world.pointer = world.cells;
    world.hook = functions[function / 2];
    world.sum = setting >> 2 & 1;
    world.cells[900] = 9;
    int *cells[] = {memory.cells[0][moved == 1], memory.cells[1][moved == 2]};
    int **slot = &memory.slots[moved == 3];
    *slot = memory.cells[2][0];
    Run run = {.arguments = {cells[0], cells[1], slot}};
    for (unsigned index = 0; index < PARAMETER_COUNT; index++)
        run.arguments[index] = setting >> (3 + index) & 1 ? NULL : run.arguments[index];
    run.has_returned = call(function, (int)(setting & 3), &run);
    memcpy(&run.world, &world, sizeof world);
    run.slot = *slot;
    for (unsigned index = 0; index < 2; index++)
        run.has_written[index] = memcmp(cells[index], untouched, sizeof untouched) != 0;
    run.has_written[2] = *slot != memory.cells[2][0];
    return run;
}

// If no bit of an address gets out, a run at another address leaves the same behind.
static bool depends_on_address(const Claim *claim, unsigned setting, const Run *run)
{
    Run other = run_once(claim->function, setting, claim->parameter);
    return other.has_returned && (other.result != run->result || other.slot != run->slot ||
                                  memcmp(&other.world, &run->world, sizeof world) != 0);
}

static bool contradicts(const Claim *claim, unsigned setting, const Run *run)
{
    const char *attribute = claim->attribute;
    if (!strcmp(attribute, "nonnull"))
        return !(claim->parameter ? run->arguments[claim->parameter - 1] : run->result);
    if (!strcmp(attribute, "returned"))
        return run->result != run->arguments[claim->parameter - 1];
    if (!strcmp(attribute, "nocapture"))
        return depends_on_address(claim, setting, run);
    return run->has_written[claim->parameter - 1]; // readonly or readnone
}

static bool holds(const Claim *claim, unsigned *run_count)
{
    for (unsigned setting = 0; setting < SETTING_COUNT; setting++) {
        Run run = run_once(claim->function, setting, 0);
        *run_count += run.has_returned;
        if (run.has_returned && contradicts(claim, setting, &run))
            return false;
    }
    return true;
}

int main(void)
{
    struct sigaction action = {.sa_handler = on_fault};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    unsigned tried = 0;
    int status = 0;
    for (char line[80]; fgets(line, sizeof line, stdin);) {
        char *rest = line;
        Claim claim = {.function = (unsigned)strtoul(rest, &rest, 10)};
        claim.parameter = (unsigned)strtoul(rest, &rest, 10);
        snprintf(claim.attribute, sizeof claim.attribute, "%.*s", (int)strcspn(rest + 1, "\n"), rest + 1);
        unsigned run_count = 0;
        if (!holds(&claim, &run_count))
            status = printf("contradicted: %s", line) > 0;
        tried += run_count > 0;
    }
    printf("%u claims were tried\n", tried);
    return status;
}
