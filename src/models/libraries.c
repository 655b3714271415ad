#include "models/libraries.h"

#include <string.h>

const Library libraries[] = {
    {"cpython", .headers = {"Python.h"}},
    {"freertos",
     {"FreeRTOS.h"},
     .prefixes = {"xTask", "vTask", "ulTask", "xQueue", "vQueue", "xTimer", "xEventGroup", "vEventGroup",
                  "pvPort", "vPortFree"},
     .is_kernel = true},
    {"glib", {"glib/gtypes.h"}, .aborts_on_shortage = true},
    {"libcurl", {"curl/curl.h"}, .prefixes = {"curl_"}},
    {"libevent",
     {"event2/event-config.h"},
     .prefixes = {"event_base_", "evbuffer_", "bufferevent_", "evconnlistener_", "evhttp_"}},
    {"libuv", {"uv.h"}, .prefixes = {"uv_"}},
    {"libxml2", .headers = {"libxml/xmlversion.h"}},
    {"openssl",
     {"openssl/opensslv.h", "openssl/base.h"},
     .prefixes = {"SSL_", "EVP_", "X509_", "BIO_", "BN_"}},
    {"sqlite", {"sqlite3.h"}, .prefixes = {"sqlite3_"}},
    {"zephyr",
     {"zephyr/kernel.h"},
     .prefixes = {"k_thread_", "k_timer_", "k_work_", "k_sem_", "k_msgq_", "k_queue_", "k_mem_slab_",
                  "k_heap_", "k_poll"},
     .is_kernel = true},
    {"zlib", .headers = {"zlib.h"}},
    {0},
};

static bool is_path_of(const char *path, size_t length, const char *header)
{
    size_t start = length - strlen(header);
    return start <= length && (!start || path[start - 1] == '/') && text_equal(path + start, header);
}

bool libraries_has_header(const Library *library, const char *path)
{
    size_t length = strlen(path);
    for (const char *const *header = library->headers; *header; header++)
        if (is_path_of(path, length, *header))
            return true;
    return false;
}

const SourceFile *libraries_find_header(const Library *library, const Unit *unit)
{
    vector_each (const SourceFile, file, &unit->files)
        if (libraries_has_header(library, unit_string(unit, file->path)))
            return file;
    return NULL;
}

bool libraries_has_prefix(const Library *library, const char *name)
{
    for (const char *const *prefix = library->prefixes; *prefix; prefix++)
        if (text_starts_with(name, *prefix))
            return true;
    return false;
}
