// Debian has no Zephyr, so this also shows that a function is known without its header.
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    long ticks;
} Timeout;
struct k_work {
    void *node[4];
};
struct k_thread;
int k_work_submit(struct k_work *);
bool k_work_flush(struct k_work *, void *);
struct k_thread *k_thread_create(struct k_thread *, void *, size_t, void (*)(void *, void *, void *), void *, void *,
                                 void *, int, unsigned, Timeout);
int k_thread_join(struct k_thread *, Timeout);
struct k_heap;
void *k_heap_calloc(struct k_heap *, size_t, size_t, Timeout);
void *k_heap_realloc(struct k_heap *, void *, size_t, Timeout);
void k_heap_free(struct k_heap *, void *);
void run(void *, void *, void *);

void submit(void)
{
    struct k_work work = {0};
    k_work_submit(&work); // expect: stack-escape
}

void submit_and_flush(void *sync)
{
    struct k_work work = {0};
    k_work_submit(&work);
    k_work_flush(&work, sync);
}

void start(struct k_thread *thread, void *stack, bool waits)
{
    int pin = 13;
    k_thread_create(thread, stack, 512, run, NULL, &pin, NULL, 1, 0, (Timeout){0}); // expect: stack-escape
    if (waits)
        k_thread_join(thread, (Timeout){-1});
}

void start_and_join(struct k_thread *thread, void *stack)
{
    int pin = 13;
    k_thread_create(thread, stack, 512, run, &pin, NULL, NULL, 1, 0, (Timeout){0});
    k_thread_join(thread, (Timeout){-1});
}

char *grow(struct k_heap *heap, char *text)
{
    char *longer = k_heap_realloc(heap, text, 64, (Timeout){0});
    if (longer)
        text[63] = 0; // expect: use-after-free
    return longer;
}

bool has_room(struct k_heap *heap)
{
    void *block = k_heap_calloc(heap, 4, 16, (Timeout){0}); // expect: memory-leak
    return block != NULL;
}

void resize(struct k_heap *heap)
{
    void *block = k_heap_calloc(heap, 4, 16, (Timeout){0});
    void *larger = k_heap_realloc(heap, block, 128, (Timeout){0});
    k_heap_free(heap, larger ? larger : block);
}

struct k_timer;
struct k_poll_event;
void k_timer_user_data_set(struct k_timer *, void *);
int k_poll(struct k_poll_event *, int, Timeout);

void set_context(struct k_timer *timer)
{
    int count = 0;
    k_timer_user_data_set(timer, &count); // expect: stack-escape
}

void submit_and_poll(struct k_poll_event *done)
{
    struct k_work work = {0};
    k_work_submit(&work);
    k_poll(done, 1, (Timeout){-1});
}

struct k_msgq;
void k_msgq_init(struct k_msgq *, char *, size_t, unsigned);

void make_queue(struct k_msgq *queue)
{
    char slots[64];
    k_msgq_init(queue, slots, 8, 8); // expect: stack-escape
}
