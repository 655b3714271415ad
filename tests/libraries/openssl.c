#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/pkcs12.h>
#include <openssl/ssl.h>
#include <string.h>

int digest(const void *bytes, size_t size, unsigned char *out)
{
    EVP_MD_CTX *context = EVP_MD_CTX_new(); // expect: memory-leak
    if (!context || !EVP_DigestInit_ex(context, EVP_sha256(), NULL))
        return 0;
    int status = EVP_DigestUpdate(context, bytes, size) && EVP_DigestFinal_ex(context, out, NULL);
    EVP_MD_CTX_free(context);
    return status;
}

int handed_over(RSA *key, const unsigned char *bytes)
{
    BIGNUM *modulus = BN_bin2bn(bytes, 256, NULL), *exponent = BN_new();
    if (modulus && exponent && RSA_set0_key(key, modulus, exponent, NULL) == 1)
        return 1;
    BN_free(modulus);
    BN_free(exponent);
    return 0;
}

void handed_over_and_freed(EVP_PKEY *key)
{
    RSA *inner = RSA_new();
    EVP_PKEY_assign_RSA(key, inner);
    RSA_free(inner); // expect: over-release
}

int shared(SSL_CTX *context, BIO *input)
{
    X509 *certificate = PEM_read_bio_X509(input, NULL, NULL, NULL); // expect: retain-leak
    return certificate && SSL_CTX_use_certificate(context, certificate) == 1;
}

X509 *filled(BIO *input)
{
    X509 *certificate = NULL;
    return PEM_read_bio_X509(input, &certificate, NULL, NULL) ? certificate : NULL;
}

void counted_twice(STACK_OF(X509) *chain, SSL *connection, int socket)
{
    X509 *certificate = X509_new();
    if (X509_up_ref(certificate) && !sk_X509_push(chain, certificate))
        X509_free(certificate);
    X509_free(certificate);
    BIO *both = BIO_new_socket(socket, BIO_NOCLOSE);
    SSL_set_bio(connection, both, both);
}

EVP_PKEY_CTX *context_by_name(void)
{
    char name[] = "RSA";
    return EVP_PKEY_CTX_new_from_name(NULL, name, NULL); // expect: stack-escape
}

int can_sign(EVP_PKEY *key)
{
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL); // expect: memory-leak
    return context && EVP_PKEY_sign_init(context) > 0;
}

int start_digest(EVP_MD_CTX *context)
{
    EVP_MD *method = EVP_MD_fetch(NULL, "SHA256", NULL); // expect: retain-leak
    if (!method || !EVP_DigestInit_ex(context, method, NULL))
        return 0;
    EVP_MD_free(method);
    return 1;
}

void attach_and_free(SSL *connection, int socket)
{
    BIO *both = BIO_new_socket(socket, BIO_NOCLOSE);
    SSL_set_bio(connection, both, both);
    BIO_free(both); // expect: over-release
}

static void attach(SSL *connection, BIO *input, BIO *output)
{
    SSL_set_bio(connection, input, output);
}

void attach_in_callee(SSL *first, SSL *second)
{
    BIO *both = BIO_new(BIO_s_mem());
    attach(first, both, both);
    attach(second, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
}

int add_to_chain(SSL_CTX *context, BIO *input)
{
    X509 *certificate = PEM_read_bio_X509(input, NULL, NULL, NULL);
    if (!certificate)
        return 0;
    long status = SSL_CTX_add_extra_chain_cert(context, certificate);
    X509_free(certificate); // expect: over-release
    return status == 1;
}

int add_all_to_chain(SSL_CTX *context, BIO *input)
{
    for (X509 *certificate; (certificate = PEM_read_bio_X509(input, NULL, NULL, NULL));)
        if (!SSL_CTX_add_extra_chain_cert(context, certificate)) {
            X509_free(certificate);
            return 0;
        }
    return 1;
}

int common_name(SSL *connection, char *name, int size)
{
    X509 *certificate = SSL_get1_peer_certificate(connection);
    if (!certificate)
        return -1;
    X509_NAME *subject = X509_get_subject_name(certificate);
    X509_free(certificate);
    return X509_NAME_get_text_by_NID(subject, NID_commonName, name, size); // expect: use-after-release
}

EVP_PKEY *key_of(BIO *input)
{
    X509 *certificate = PEM_read_bio_X509(input, NULL, NULL, NULL);
    if (!certificate)
        return NULL;
    EVP_PKEY *key = X509_get0_pubkey(certificate);
    if (key)
        EVP_PKEY_up_ref(key);
    X509_free(certificate);
    return key;
}

char *as_text(X509 *certificate)
{
    BIO *memory = BIO_new(BIO_s_mem());
    char *text;
    PEM_write_bio_X509(memory, certificate);
    long size = BIO_get_mem_data(memory, &text);
    BIO_free(memory);
    return strndup(text, size); // expect: use-after-release
}

char *detached_text(X509 *certificate)
{
    BIO *memory = BIO_new(BIO_s_mem());
    char *text;
    PEM_write_bio_X509(memory, certificate);
    BIO_get_mem_data(memory, &text);
    BIO_set_flags(memory, BIO_FLAGS_MEM_RDONLY);
    BIO_free(memory);
    return text;
}

int send_encoded(X509 *certificate, BIO *output)
{
    unsigned char *bytes = NULL;
    int size = i2d_X509(certificate, &bytes); // expect: memory-leak
    return size > 0 && BIO_write(output, bytes, size) == size;
}

int encode_into(X509 *certificate, unsigned char *buffer)
{
    return i2d_X509(certificate, &buffer);
}

EVP_PKEY *generate(EVP_PKEY_CTX *context)
{
    EVP_PKEY *key = NULL;
    return EVP_PKEY_keygen(context, &key) == 1 ? key : NULL;
}

int use_bundle(SSL_CTX *context, PKCS12 *bundle)
{
    EVP_PKEY *key;
    if (!PKCS12_parse(bundle, "", &key, NULL, NULL)) // expect: retain-leak
        return 0;
    return SSL_CTX_use_PrivateKey(context, key);
}

void attach_again(SSL *connection, int socket, int other)
{
    BIO *both = BIO_new_socket(socket, BIO_NOCLOSE);
    SSL_set_bio(connection, both, both);
    SSL_set_bio(connection, both, BIO_new_socket(other, BIO_NOCLOSE));
}

void attach_each_side(SSL *connection, int socket)
{
    BIO *both = BIO_new_socket(socket, BIO_NOCLOSE);
    SSL_set0_rbio(connection, both);
    SSL_set0_wbio(connection, both); // expect: over-release
}

void encode(const char *text)
{
    BIO *chain = BIO_push(BIO_new(BIO_f_base64()), BIO_new(BIO_s_mem()));
    BIO_puts(chain, text);
    BIO_free_all(chain);
}

void encode_and_free_each(const char *text)
{
    BIO *filter = BIO_new(BIO_f_base64()), *sink = BIO_new(BIO_s_mem());
    BIO_puts(BIO_push(filter, sink), text);
    BIO_free(filter);
    BIO_free(sink);
}

void encode_and_pop(const char *text)
{
    BIO *filter = BIO_new(BIO_f_base64()), *sink = BIO_new(BIO_s_mem());
    BIO_puts(BIO_push(filter, sink), text);
    BIO_pop(filter);
    BIO_free_all(filter);
    BIO_free(sink);
}

void encode_and_free_twice(const char *text)
{
    BIO *filter = BIO_new(BIO_f_base64()), *sink = BIO_new(BIO_s_mem());
    BIO_puts(BIO_push(filter, sink), text);
    BIO_free_all(filter);
    BIO_free(sink); // expect: over-release
}

int count_certificates(BIO *input)
{
    STACK_OF(X509) *all = sk_X509_new_null(); // expect: memory-leak
    X509 *one;
    while (all && (one = PEM_read_bio_X509(input, NULL, NULL, NULL)))
        sk_X509_push(all, one);
    return sk_X509_num(all);
}

BUF_MEM *encode_and_keep(const char *text)
{
    BIO *filter = BIO_new(BIO_f_base64()), *sink = BIO_new(BIO_s_mem());
    BUF_MEM *encoded;
    BIO_puts(BIO_push(filter, sink), text);
    BIO_get_mem_ptr(sink, &encoded);
    BIO_set_close(filter, BIO_NOCLOSE);
    BIO_free_all(filter);
    return encoded;
}
