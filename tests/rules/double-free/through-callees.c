#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct packet {
    char *payload;
    int size;
};

static void packet_clear(struct packet *packet)
{
    free(packet->payload);
}

static void packet_free(struct packet *packet)
{
    packet_clear(packet);
    free(packet);
}

void field_then_destructor(struct packet *packet)
{
    free(packet->payload);
    packet_free(packet); // expect: double-free
}

void destructor_then_free(struct packet *packet)
{
    packet_free(packet);
    free(packet); // expect: double-free
}

void cleared_twice(struct packet *packet)
{
    packet_clear(packet);
    packet_clear(packet); // expect: double-free
}

static int transmit(char *frame)
{
    int status = puts(frame);
    free(frame);
    return status;
}

void always_consumed(void)
{
    char *frame = strdup("ping");
    if (frame && transmit(frame) < 0)
        free(frame); // expect: double-free
}

static int load(char **out)
{
    *out = malloc(64);
    if (!*out)
        return -1;
    if (!fgets(*out, 64, stdin)) {
        free(*out);
        return -1;
    }
    return 0;
}

void dangling_out_parameter(void)
{
    char *line = NULL;
    if (load(&line) == 0)
        puts(line);
    free(line); // expect: double-free
}

static void free_text(char **text)
{
    free(*text);
}

void with_cleanup(void)
{
    __attribute__((cleanup(free_text))) char *text = strdup("x");
    free(text);
} // expect: double-free

static char *cache;

static void cache_drop(void)
{
    free(cache);
}

void shutdown_cache(void)
{
    cache_drop();
    free(cache); // expect: double-free
}

static void finish_report(FILE *out)
{
    fputs("end\n", out);
    fclose(out);
}

void report(FILE *out)
{
    finish_report(out);
    fclose(out); // expect: double-free
}

void __attribute__((ownership_takes(malloc, 1))) give_back(void *);

void declared_taker(void)
{
    void *block = malloc(8);
    give_back(block);
    free(block); // expect: double-free
}
struct image;
void image_close(struct image *);
__attribute__((malloc(image_close))) struct image *image_open(const char *);

void declared_pair(void)
{
    struct image *image = image_open("a.png");
    if (!image)
        return;
    image_close(image);
    image_close(image); // expect: double-free
}
