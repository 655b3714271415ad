#include <curl/curl.h>

void prepare(CURL *transfer, int number)
{
    char address[64], body[64];
    snprintf(address, sizeof address, "file:///%d", number);
    snprintf(body, sizeof body, "number=%d", number);
    curl_easy_setopt(transfer, CURLOPT_URL, address);
    curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, body); // expect: stack-escape
}

int fetch(CURL *transfer, const char *address)
{
    char message[CURL_ERROR_SIZE];
    curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, message);
    if (curl_easy_setopt(transfer, CURLOPT_URL, address))
        return -1;
    struct curl_slist *headers = curl_slist_append(NULL, "Accept: */*");
    headers = curl_slist_append(headers, "Connection: close");
    curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers);
    CURLcode status = curl_easy_perform(transfer);
    curl_slist_free_all(headers);
    return status;
}

int forgotten(const char *address)
{
    CURL *transfer = curl_easy_init(); // expect: memory-leak
    curl_easy_setopt(transfer, CURLOPT_URL, address);
    if (curl_easy_perform(transfer) != CURLE_OK)
        return -1;
    curl_easy_cleanup(transfer);
    return 0;
}

void name_too_late(CURL *transfer)
{
    curl_mime *form = curl_mime_init(transfer);
    curl_mimepart *part = curl_mime_addpart(form);
    curl_mime_free(form);
    curl_mime_name(part, "file"); // expect: use-after-free
}

void lend_buffer(CURL *transfer, void (*run)(void))
{
    char message[CURL_ERROR_SIZE];
    curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, message);
    run();
    curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, NULL);
}

static void set_body(CURL *transfer, const char *body)
{
    curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, body);
}

void reset_in_callee(CURL *transfer)
{
    char body[] = "a=1";
    set_body(transfer, body);
    set_body(transfer, NULL);
}

void reset_another(CURL *transfer)
{
    char body[] = "a=1";
    set_body(transfer, body); // expect: stack-escape
    curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, NULL);
}

int keeps_headers(CURL *transfer)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Accept: */*"); // expect: memory-leak
    curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers);
    CURLcode status = curl_easy_perform(transfer);
    curl_easy_cleanup(transfer);
    return status;
}

char *final_address(CURL *transfer)
{
    char *address = NULL;
    curl_easy_getinfo(transfer, CURLINFO_EFFECTIVE_URL, &address);
    curl_easy_cleanup(transfer);
    return address; // expect: use-after-free
}

void *own_context(CURL *transfer)
{
    char *context = NULL;
    curl_easy_getinfo(transfer, CURLINFO_PRIVATE, &context);
    curl_easy_cleanup(transfer);
    return context;
}

int has_cookies(CURL *transfer)
{
    struct curl_slist *cookies = NULL;
    return !curl_easy_getinfo(transfer, CURLINFO_COOKIELIST, &cookies) && cookies; // expect: memory-leak
}

int mail_too_late(CURL *transfer, const char *recipient)
{
    struct curl_slist *recipients = curl_slist_append(NULL, recipient);
    curl_easy_setopt(transfer, CURLOPT_MAIL_RCPT, recipients);
    curl_slist_free_all(recipients);
    return curl_easy_perform(transfer); // expect: use-after-free
}

// The library fills in the node that it makes.
struct curl_slist *one_header(const char *text)
{
    struct curl_slist *headers = curl_slist_append(NULL, text);
    if (!headers || !headers->data)
        return NULL;
    return headers;
}

// A form that is freed takes itself off its handle.
void drop_form(CURL *transfer)
{
    curl_mime *form = curl_mime_init(transfer);
    curl_easy_setopt(transfer, CURLOPT_MIMEPOST, form);
    curl_mime_free(form);
}

int keeps_form(CURL *transfer)
{
    curl_mime *form = curl_mime_init(transfer); // expect: memory-leak
    curl_easy_setopt(transfer, CURLOPT_MIMEPOST, form);
    return curl_easy_perform(transfer);
}

void give_headers(curl_mimepart *part)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Content-ID: 1");
    curl_mime_headers(part, headers, 1);
    curl_slist_free_all(headers); // expect: double-free
}

void offer_headers(curl_mimepart *part)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Content-ID: 1");
    if (curl_mime_headers(part, headers, 1) != CURLE_OK)
        curl_slist_free_all(headers);
}
