#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
#include "checks/memory/command_line.h"
#include "checks/memory/habits.h"
#include "checks/memory/once.h"

// What rests on a count of other leaks does not change the message, so that a baseline still matches when
// that count does.
Excuse harmless_excuse(const Checker *checker, const Violation *leak)
{
    const char *ending = leak->is_rare ? ", if another allocation fails" : "";
    if (trace_instruction(leak->at)->flags & IS_IN_ASSERTION)
        return (Excuse){true, ", if an assertion fails", NULL};
    if (habits_is_before_exit(checker, leak) && !habits_of(checker)->is_tidy)
        return (Excuse){true, ", though the process then ends", NULL};
    if (once_from_main(checker->facts, leak->attribute.origin) && habits_of(checker)->leaves_to_exit)
        return (Excuse){true, ending,
                        "this happens only once, and the program often leaves such memory to its exit"};
    if (leak->is_rare && habits_of(checker)->ignores_shortage)
        return (Excuse){true, ending, "the program often exits or crashes when an allocation fails"};
    if (command_line_causes(leak, leak->attribute.origin) && !habits_of(checker)->is_tidy)
        return (Excuse){true, ending, COMMAND_LINE_NOTE};
    return (Excuse){false, ending, NULL};
}

uint32_t harmless_rank(const Checker *checker, const Violation *leak)
{
    return (harmless_excuse(checker, leak).is_harmless ? 2U : 0U) + leak->is_rare;
}
