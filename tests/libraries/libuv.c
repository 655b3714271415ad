#include <stdlib.h>
#include <string.h>
#include <uv.h>

void greet(uv_stream_t *stream, uv_write_t *request, uv_write_cb done)
{
    char text[] = "hello";
    uv_buf_t piece = uv_buf_init(text, 5);
    uv_write(request, stream, &piece, 1, done); // expect: stack-escape
}

int send_copy(uv_stream_t *stream, const char *text, uv_write_cb done)
{
    uv_write_t *request = malloc(sizeof *request);
    if (!request)
        return UV_ENOMEM;
    uv_buf_t piece = uv_buf_init(strdup(text), strlen(text));
    int status = uv_write(request, stream, &piece, 1, done);
    if (status < 0) {
        free(piece.base);
        free(request);
    }
    return status;
}

int refused(uv_stream_t *stream, uv_shutdown_cb done)
{
    uv_shutdown_t *request = malloc(sizeof *request); // expect: memory-leak
    if (!request || uv_shutdown(request, stream, done))
        return -1;
    return 0;
}

void start_timer(uv_loop_t *loop, uv_timer_cb tick)
{
    uv_timer_t timer;
    uv_timer_init(loop, &timer); // expect: stack-escape
    uv_timer_start(&timer, tick, 10, 0);
}

void run_timer(uv_loop_t *loop, uv_timer_cb tick)
{
    uv_timer_t timer;
    uv_timer_init(loop, &timer);
    uv_timer_start(&timer, tick, 10, 0);
    uv_run(loop, UV_RUN_DEFAULT);
}

void removed(uv_fs_t *request);

void remove_both(uv_loop_t *loop)
{
    uv_fs_t now, later;
    uv_fs_unlink(loop, &now, "a", NULL);
    uv_fs_req_cleanup(&now);
    uv_fs_unlink(loop, &later, "b", removed); // expect: stack-escape
}

void close_and_free(uv_tcp_t *socket)
{
    uv_close((uv_handle_t *)socket, NULL);
    free(socket); // expect: use-after-free
}

char *resolve(uv_loop_t *loop, const char *path)
{
    uv_fs_t request;
    if (uv_fs_realpath(loop, &request, path, NULL) < 0) // expect: memory-leak
        return NULL;
    return strdup(request.ptr);
}

char *resolve_and_clean(uv_loop_t *loop, const char *path)
{
    uv_fs_t request;
    char *resolved = uv_fs_realpath(loop, &request, path, NULL) ? NULL : strdup(request.ptr);
    uv_fs_req_cleanup(&request);
    return resolved;
}

int count_entries(uv_loop_t *loop, const char *path)
{
    uv_fs_t request;
    return uv_fs_scandir(loop, &request, path, 0, NULL); // expect: memory-leak
}

int count_processors(void)
{
    uv_cpu_info_t *processors;
    int count;
    return uv_cpu_info(&processors, &count) ? 1 : count; // expect: memory-leak
}

char *resolve_by_member(uv_loop_t *loop, const char *path)
{
    uv_fs_t request;
    uv_fs_realpath(loop, &request, path, NULL);
    if (request.result < 0)
        return NULL;
    char *resolved = strdup(request.ptr);
    uv_fs_req_cleanup(&request);
    return resolved;
}

void fill_later(uv_loop_t *loop, uv_random_t *request)
{
    char bytes[16];
    uv_random(loop, request, bytes, sizeof bytes, 0, (uv_random_cb)removed); // expect: stack-escape
}
