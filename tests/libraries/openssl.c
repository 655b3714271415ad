#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/ssl.h>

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
