#include "Kit.h"

void shelve(CFDataRef);
int shelve_and_finish(CFDataRef, int room), load(CFDataRef *), risky(void);
CFDataRef blank(void);

void keeps_own_reference(void)
{
    shelve(blank()); // expect: retain-leak
}

void ignores_failure(void)
{
    shelve_and_finish(blank(), risky()); // expect: retain-leak
}

void heeds_failure(void)
{
    CFDataRef data = blank();
    if (shelve_and_finish(data, risky()) < 0)
        CFRelease(data);
}

void from_out_parameter(void)
{
    CFDataRef data;
    if (load(&data)) // expect: retain-leak
        CFShow(data);
}

void copied_block(int number)
{
    Work work = Block_copy(^{ puts(number ? "" : "0"); }); // expect: retain-leak
    work();
}

void released_by_block(Queue queue)
{
    CFDataRef data = blank();
    dispatch_async(queue, ^{ CFRelease(data); });
}

struct note {
    CFDataRef text;
};

void freed_with_holder(void)
{
    struct note *note = malloc(sizeof *note);
    note->text = blank(); // expect: retain-leak
    free(note);
}

struct note *kept_in_holder(void)
{
    struct note *note = malloc(sizeof *note);
    note->text = CFDataCreate(NULL, "", 0);
    return note;
}

void note_free(struct note *note)
{
    free(note); // expect: retain-leak
}

static void show_context(void *data) { CFShow(data); }
static void finish_context(void *data) { CFRelease(data); }

void as_context(Queue queue)
{
    dispatch_async_f(queue, (void *)blank(), finish_context);
    dispatch_async_f(queue, (void *)blank(), show_context); // expect: retain-leak
}

static CFMutableArrayRef bare;

void into_bare_array(void)
{
    if (!bare)
        bare = CFArrayCreateMutable(NULL, 0, NULL);
    CFArrayAppendValue(bare, blank());
}

void out_of_bare_array(void)
{
    CFRelease(CFArrayGetValueAtIndex(bare, 0));
}
