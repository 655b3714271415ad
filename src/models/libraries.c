#include "models/libraries.h"

#include <string.h>

const Library libraries[] = {
    {"cpython", {"Python.h"}, {NULL}, false},
    {"freertos",
     {"FreeRTOS.h"},
     {"xTask", "vTask", "ulTask", "xQueue", "vQueue", "xTimer", "xEventGroup", "vEventGroup", "pvPort",
      "vPortFree"},
     true},
    {"glib", {"glib/gtypes.h"}, {NULL}, false},
    {"libcurl", {"curl/curl.h"}, {"curl_"}, false},
    {"libevent",
     {"event2/event-config.h"},
     {"event_base_", "evbuffer_", "bufferevent_", "evconnlistener_", "evhttp_"},
     false},
    {"libuv", {"uv.h"}, {"uv_"}, false},
    {"libxml2", {"libxml/xmlversion.h"}, {NULL}, false},
    {"openssl", {"openssl/opensslv.h", "openssl/base.h"}, {"SSL_", "EVP_", "X509_", "BIO_", "BN_"}, false},
    {"sqlite", {"sqlite3.h"}, {"sqlite3_"}, false},
    {"zephyr",
     {"zephyr/kernel.h"},
     {"k_thread_", "k_timer_", "k_work_", "k_sem_", "k_msgq_", "k_queue_", "k_mem_slab_", "k_heap_",
      "k_poll"},
     true},
    {"zlib", {"zlib.h"}, {NULL}, false},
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
