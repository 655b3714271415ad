#include "lsp/waiting.h"

#include "lsp/framing.h"

static void refuse(cJSON *request, ErrorCode code)
{
    framing_send(protocol_error(protocol_get(request, "id"), code, "cancelled"));
    cJSON_Delete(request);
}

void waiting_add(Waiting *waiting, const cJSON *request)
{
    if (waiting->count == MOST_WAITING)
        refuse(waiting_take(waiting), ERROR_CANCELLED);
    waiting->requests[waiting->count++] = cJSON_Duplicate(request, true);
}

cJSON *waiting_take(Waiting *waiting)
{
    if (!waiting->count)
        return NULL;
    cJSON *oldest = waiting->requests[0];
    waiting->count--;
    for (uint32_t index = 0; index < waiting->count; index++)
        waiting->requests[index] = waiting->requests[index + 1];
    return oldest;
}

void waiting_cancel(Waiting *waiting, const cJSON *id, ErrorCode code)
{
    uint32_t kept = 0;
    for (uint32_t index = 0; index < waiting->count; index++) {
        cJSON *request = waiting->requests[index];
        if (!id || cJSON_Compare(protocol_get(request, "id"), id, true))
            refuse(request, code);
        else
            waiting->requests[kept++] = request;
    }
    waiting->count = kept;
}
