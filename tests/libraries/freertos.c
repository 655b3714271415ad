// Debian has no FreeRTOS, so this also shows that a function is known without its header.
#include <stddef.h>

typedef struct Queue *Queue;
long xTaskCreate(void (*)(void *), const char *, unsigned, void *, unsigned long, void **);
long xQueueGenericSend(Queue, const void *, unsigned, long);
long xQueueSemaphoreTake(Queue, unsigned);
void *pvPortMalloc(size_t);
void vPortFree(void *);
void work(void *);

void start(void)
{
    int pin = 13;
    xTaskCreate(work, "work", 128, &pin, 1, NULL); // expect: stack-escape
}

int start_and_wait(Queue done)
{
    char name[] = "work";
    int pin = 13;
    if (xTaskCreate(work, name, 128, &pin, 1, NULL) != 1)
        return -1;
    xQueueSemaphoreTake(done, -1);
    return pin;
}

int start_with_memory(void)
{
    int *pin = pvPortMalloc(sizeof *pin); // expect: memory-leak
    if (!pin || xTaskCreate(work, "work", 128, pin, 1, NULL) != 1)
        return -1;
    return 0;
}

void post(Queue queue)
{
    int reading = 1, copied = 2;
    int *address = &reading;
    xQueueGenericSend(queue, &address, 0, 0); // expect: stack-escape
    xQueueGenericSend(queue, &copied, 0, 0);
    int *block = pvPortMalloc(sizeof *block);
    if (xQueueGenericSend(queue, &block, 0, 0) != 1)
        vPortFree(block);
}

void free_on_shortage(void)
{
    int *pin = pvPortMalloc(sizeof *pin);
    if (xTaskCreate(work, "work", 128, pin, 1, NULL) == -1)
        vPortFree(pin);
}

// A failure is not 0.
void free_never(void)
{
    int *pin = pvPortMalloc(sizeof *pin); // expect: memory-leak
    if (!xTaskCreate(work, "work", 128, pin, 1, NULL))
        vPortFree(pin);
}
