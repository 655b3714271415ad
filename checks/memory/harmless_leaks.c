#include "checks/memory/harmless_leaks.h"

#include "analysis/domains/heap.h"
#include "checks/memory/command_line.h"
#include "checks/memory/habits.h"
#include "checks/memory/once.h"
#include "checks/repeats.h"

// As in `text = append(text, word);` or `return wrap(copy(item));`, which test nothing at all.
static bool is_failure_untested(const Violation *leak)
{
    const Trace *call = leak->attribute.event;
    if (!(leak->attribute.flags & HEAP_DECLINED) || trace_instruction(call)->type != TYPE_POINTER ||
        leak->since)
        return false;
    IndexList users = program_users(call->function, call->at);
    vector_each (const ValueId, user, &users)
        if (function_at(call->function->ir, *user)->op == OP_COMPARE)
            return false;
    return true;
}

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
    if (habits_is_once_in_command(checker, leak))
        return (Excuse){true, ending, COMMAND_NOTE};
    if (is_failure_untested(leak))
        return (Excuse){true, ending, "this takes a failure that the caller does not test for"};
    if (leak->is_rare && habits_of(checker)->ignores_shortage)
        return (Excuse){true, ending, "the program often exits or crashes when an allocation fails"};
    if (leak->is_rare && habits_is_in_command(checker, leak->at->function))
        return (Excuse){true, ending, "a command seldom outlives a shortage of memory"};
    if (command_line_causes(leak, leak->attribute.origin))
        return (Excuse){true, ending, COMMAND_LINE_NOTE};
    if (!(leak->attribute.flags & HEAP_IS_RESOURCE) && repeats_need_same_key(leak, leak->attribute.origin))
        return (Excuse){true, ending, REPEATED_KEY_NOTE};
    return (Excuse){false, ending, NULL};
}

uint32_t harmless_rank(const Checker *checker, const Violation *leak)
{
    return (harmless_excuse(checker, leak).is_harmless ? 2U : 0U) + leak->is_rare;
}
