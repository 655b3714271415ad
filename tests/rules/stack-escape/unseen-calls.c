// Neither a logger nor a table whose entries can be seen is taken to clear a holder.
struct request;
struct handlers { int (*send)(struct request *); };
struct request { const struct handlers *handlers; const char *body; };
void request_log(struct request *, const char *format, ...);

void logged(struct request *request)
{
    char body[8] = "";
    request->body = body; // expect: stack-escape
    request_log(request, "sending");
}

static int send_plain(struct request *request) { return *request->body; }
const struct handlers plain = {send_plain};
static int send(struct request *request) { return request->handlers->send(request); }

int sent(struct request *request)
{
    char body[8] = "";
    request->body = body; // expect: stack-escape
    return send(request);
}

struct upload;
struct methods { void (*finish)(struct upload *); };
struct upload { const struct methods *methods; const char *data; };
static void finish_by_clearing(struct upload *upload) { upload->data = 0; }
static void finish_by_reading(struct upload *upload) { (void)*upload->data; }
const struct methods clearing = {finish_by_clearing}, reading = {finish_by_reading};
static void finish(struct upload *upload) { upload->methods->finish(upload); }

void finished(struct upload *upload)
{
    char data[8] = "";
    upload->data = data;
    finish(upload);
}

_Noreturn void request_fail(struct request *);
static void check(struct request *request) { if (!request->handlers) request_fail(request); }

void checked(struct request *request)
{
    char body[8] = "";
    request->body = body; // expect: stack-escape
    check(request);
}

void request_trace(struct request *, const char *event);
void trace_end(struct request *, const char *reason);

void traced(struct request *request)
{
    char body[8] = "";
    request->body = body; // expect: stack-escape
    request_trace(request, "sending");
}

void finished_out_of_view(struct request *request)
{
    char body[8] = "";
    request->body = body;
    trace_end(request, "sent");
}
