# OpenSSL, from its headers and manual pages. What has a count of references, or is often handed over, is a counted
# object, so that a free after a set0 is found. The rest is plain memory.
version: 1
for: bugs
models:
  # Memory. OPENSSL_malloc and its kin are macros for these.
  - {function: [CRYPTO_malloc, CRYPTO_strdup, CRYPTO_strndup, CRYPTO_memdup, BN_bn2hex, BN_bn2dec, OPENSSL_hexstr2buf,
                OPENSSL_buf2hexstr], allocates: result}
  - {function: CRYPTO_zalloc, allocates: result, effects: zeroes}
  - {function: CRYPTO_realloc, frees: 1, allocates: {at: result, if: nonzero}}
  - {function: [CRYPTO_free, CRYPTO_clear_free], frees: 1}
  - {function: ASN1_STRING_to_UTF8, allocates: {at: '*1', if: positive}}
  # Given a variable that is null, these allocate. Otherwise they fill what it points at.
  - function: [i2d_X509, i2d_X509_REQ, i2d_X509_CRL, i2d_X509_NAME, i2d_PUBKEY, i2d_PrivateKey, i2d_ECDSA_SIG,
               i2d_SSL_SESSION]
    allocates: {at: '*2', without: '*2', if: positive}
  - {function: [EVP_PKEY_keygen, EVP_PKEY_paramgen, EVP_PKEY_generate, EVP_PKEY_fromdata],
     allocates: {at: '*2', without: '*2', if: one-not-zero}}
  - {function: [BN_hex2bn, BN_dec2bn], allocates: {at: '*1', without: '*1', if: nonzero}}
  - {function: EVP_PKEY_get_bn_param, allocates: {at: '*3', without: '*3', if: one-not-zero}}
  - {function: X509_NAME_oneline, returns: 2, result: nullable, allocates: {at: result, without: 2}}
  - function: [OPENSSL_cleanse, CRYPTO_memcmp, RAND_bytes, RAND_priv_bytes, PKCS5_PBKDF2_HMAC, EVP_Digest,
               EVP_EncodeBlock, EVP_DecodeBlock]

  # Contexts
  - {function: EVP_MD_CTX_new, allocates: result, family: EVP_MD_CTX_new}
  - {function: EVP_MD_CTX_free, frees: 1, family: EVP_MD_CTX_new}
  - {function: EVP_CIPHER_CTX_new, allocates: result, family: EVP_CIPHER_CTX_new}
  - {function: EVP_CIPHER_CTX_free, frees: 1, family: EVP_CIPHER_CTX_new}
  - {function: [EVP_PKEY_CTX_new_id, EVP_PKEY_CTX_dup], allocates: result, family: EVP_PKEY_CTX_new}
  - {function: EVP_PKEY_CTX_new_from_name, keeps: {parameter: 2, in: result}, allocates: result, family: EVP_PKEY_CTX_new}
  - {function: EVP_PKEY_CTX_new_from_pkey, keeps: {parameter: 2, as: shared}, allocates: result, family: EVP_PKEY_CTX_new}
  - {function: EVP_PKEY_CTX_new, keeps: {parameter: 1, as: shared}, allocates: result, family: EVP_PKEY_CTX_new}
  - {function: EVP_PKEY_CTX_free, frees: 1, family: EVP_PKEY_CTX_new}
  - {function: HMAC_CTX_new, allocates: result, family: HMAC_CTX_new}
  - {function: HMAC_CTX_free, frees: 1, family: HMAC_CTX_new}
  - {function: EVP_MAC_CTX_new, keeps: {parameter: 1, as: shared}, allocates: result, family: EVP_MAC_CTX_new}
  - {function: EVP_MAC_CTX_free, frees: 1, family: EVP_MAC_CTX_new}
  - {function: EVP_KDF_CTX_new, keeps: {parameter: 1, as: shared}, allocates: result, family: EVP_KDF_CTX_new}
  - {function: EVP_KDF_CTX_free, frees: 1, family: EVP_KDF_CTX_new}
  - {function: OSSL_PARAM_BLD_new, allocates: result, family: OSSL_PARAM_BLD_new}
  - {function: OSSL_PARAM_BLD_free, frees: 1, family: OSSL_PARAM_BLD_new}
  - {function: OSSL_PARAM_BLD_to_param, allocates: result}
  - {function: OSSL_PARAM_free, frees: 1}
  - {function: [EC_GROUP_new_by_curve_name, EC_GROUP_dup], allocates: result, family: EC_GROUP_new}
  - {function: EC_GROUP_free, frees: 1, family: EC_GROUP_new}
  - {function: [EC_POINT_new, EC_POINT_dup], allocates: result, family: EC_POINT_new}
  - {function: [EC_POINT_free, EC_POINT_clear_free], frees: 1, family: EC_POINT_new}
  - {function: [BN_CTX_new, BN_CTX_secure_new], allocates: result, family: BN_CTX_new}
  - {function: BN_CTX_free, frees: 1, family: BN_CTX_new}
  - {function: [X509_get_ext_d2i, X509_CRL_get_ext_d2i, X509V3_EXT_d2i], allocates: result}
  - {function: X509_STORE_CTX_new, allocates: result, family: X509_STORE_CTX_new}
  - {function: X509_STORE_CTX_free, frees: 1, family: X509_STORE_CTX_new}
  - {function: X509_STORE_CTX_init, keeps: {parameter: [2, 3, 4], as: unknown}}
  - {function: [EVP_DigestSignInit, EVP_DigestVerifyInit], keeps: {parameter: 5, as: shared}}
  - function: [EVP_DigestInit, EVP_DigestInit_ex, EVP_DigestUpdate, EVP_DigestFinal, EVP_DigestFinal_ex, EVP_DigestSign,
               EVP_DigestSignUpdate, EVP_DigestSignFinal, EVP_DigestVerify, EVP_DigestVerifyUpdate,
               EVP_DigestVerifyFinal, EVP_SignFinal, EVP_VerifyFinal, EVP_MD_CTX_reset, EVP_MD_CTX_copy_ex,
               EVP_EncryptInit, EVP_EncryptInit_ex, EVP_EncryptUpdate, EVP_EncryptFinal, EVP_EncryptFinal_ex,
               EVP_DecryptInit, EVP_DecryptInit_ex, EVP_DecryptUpdate, EVP_DecryptFinal, EVP_DecryptFinal_ex,
               EVP_CipherInit, EVP_CipherInit_ex, EVP_CipherUpdate, EVP_CipherFinal, EVP_CipherFinal_ex,
               EVP_CIPHER_CTX_ctrl, EVP_CIPHER_CTX_reset, EVP_CIPHER_CTX_set_padding, EVP_CIPHER_CTX_set_key_length,
               EVP_PKEY_keygen_init, EVP_PKEY_derive_init, EVP_PKEY_derive, EVP_PKEY_sign_init, EVP_PKEY_sign,
               EVP_PKEY_verify_init, EVP_PKEY_verify, EVP_PKEY_encrypt_init, EVP_PKEY_encrypt, EVP_PKEY_decrypt_init,
               EVP_PKEY_decrypt, EVP_PKEY_CTX_set_rsa_padding, HMAC_Init_ex, HMAC_Update, HMAC_Final, BN_CTX_start,
               BN_CTX_end, X509_verify_cert, X509_STORE_CTX_get_error, EVP_MAC_init, EVP_MAC_update, EVP_MAC_final,
               EVP_KDF_derive, EVP_PKEY_fromdata_init, EC_POINT_mul, EC_POINT_oct2point, EC_POINT_point2oct,
               EC_POINT_get_affine_coordinates, EC_POINT_set_affine_coordinates, EC_KEY_set_group, EC_KEY_set_public_key]

  # Stacks. The sk_ macros come down to these.
  - {function: [OPENSSL_sk_new_null, OPENSSL_sk_new], allocates: result}
  - {function: [OPENSSL_sk_free, OPENSSL_sk_pop_free], frees: 1}
  - {function: [OPENSSL_sk_push, OPENSSL_sk_unshift, OPENSSL_sk_insert], keeps: {parameter: 2, as: unknown}}
  - function: [OPENSSL_sk_num, OPENSSL_sk_value, OPENSSL_sk_pop, OPENSSL_sk_shift]
  - {function: [SSL_get_peer_cert_chain, SSL_get0_verified_chain, X509_STORE_CTX_get0_chain], returns: {into: 1}, result: part}

  # Counted objects
  - function: [SSL_CTX_new, SSL_get1_session, SSL_get1_peer_certificate, BIO_new, BIO_new_file, BIO_new_socket, BIO_new_fd,
               BIO_new_connect, X509_new, X509_dup, X509_CRL_new, X509_REQ_new, X509_NAME_new, X509_NAME_dup,
               X509_STORE_new, X509_REVOKED_new, X509_get_pubkey, X509_REQ_get_pubkey, X509V3_EXT_conf_nid, EVP_PKEY_new,
               EVP_PKEY_new_raw_private_key, EVP_PKEY_new_raw_public_key, RSA_new, DSA_new, DH_new, EC_KEY_new,
               EC_KEY_new_by_curve_name, ECDSA_SIG_new, ECDSA_do_sign, DSA_SIG_new, BN_new, BN_secure_new, BN_dup,
               EVP_PKEY_dup, EVP_PKEY_Q_keygen, EVP_MD_fetch, EVP_CIPHER_fetch, EVP_MAC_fetch, EVP_KDF_fetch,
               X509_CRL_dup, X509_REQ_dup, ASN1_INTEGER_new]
    result: owned
  - function: [SSL_new, BIO_new_ssl_connect, EVP_PKEY_get1_RSA, EVP_PKEY_get1_DSA, EVP_PKEY_get1_DH, EVP_PKEY_get1_EC_KEY]
    keeps: {parameter: 1, as: shared}
    result: owned
  - {function: BIO_new_fp, keeps: {parameter: 1, as: unknown}, result: owned}
  - function: BIO_new_mem_buf
    keeps: {parameter: 1, in: result, read-by: [BIO_read, BIO_gets], until: [BIO_free, BIO_free_all, BIO_vfree]}
    result: owned
  # Given an object or a variable to fill, these return that.
  - function: [d2i_X509, d2i_X509_CRL, d2i_X509_REQ, d2i_PUBKEY, d2i_AutoPrivateKey, d2i_ECDSA_SIG, d2i_SSL_SESSION]
    keeps: {parameter: 1, as: unknown}
    owned-without: 1
  - function: [d2i_X509_bio, d2i_X509_fp, d2i_PrivateKey, d2i_PKCS12_bio, d2i_PKCS12_fp, d2i_PKCS7_bio,
               d2i_PrivateKey_bio, d2i_PUBKEY_bio, d2i_X509_CRL_bio, d2i_X509_REQ_bio, ASN1_INTEGER_to_BN,
               BN_to_ASN1_INTEGER]
    keeps: {parameter: 2, as: unknown}
    owned-without: 2
  - function: [PEM_read_bio_X509, PEM_read_bio_X509_AUX, PEM_read_bio_X509_CRL, PEM_read_bio_X509_REQ,
               PEM_read_bio_PrivateKey, PEM_read_bio_PUBKEY, PEM_read_bio_RSAPrivateKey, PEM_read_bio_RSA_PUBKEY,
               PEM_read_bio_DHparams, PEM_read_X509, PEM_read_PrivateKey, PEM_read_PUBKEY, PEM_read_RSAPrivateKey,
               PEM_read_DHparams]
    keeps: {parameter: [2, 4], as: unknown}
    owned-without: 2
  - {function: [BN_bin2bn, BN_lebin2bn, BN_mpi2bn], keeps: {parameter: 3, as: unknown}, owned-without: 3}
  - function: [SSL_free, SSL_CTX_free, SSL_SESSION_free, BIO_free, BIO_vfree, X509_free, X509_CRL_free,
               X509_REQ_free, X509_NAME_free, X509_STORE_free, X509_REVOKED_free, X509_EXTENSION_free, EVP_PKEY_free,
               RSA_free, DSA_free, DH_free, EC_KEY_free, ECDSA_SIG_free, DSA_SIG_free, BN_free, BN_clear_free, EVP_MD_free,
               EVP_CIPHER_free, EVP_MAC_free, EVP_KDF_free, PKCS12_free, PKCS7_free, ASN1_INTEGER_free]
    releases: 1
  - {function: PKCS12_parse, gives: [3, 4], gives-if: one-not-zero, keeps: {parameter: 5, as: unknown}}
  # These live as long as their owner.
  - function: [X509_get0_pubkey, X509_get_subject_name, X509_get_issuer_name, X509_REQ_get_subject_name]
    element: {of: 1}
  - function: [X509_get_serialNumber, X509_get0_serialNumber, X509_getm_notBefore, X509_getm_notAfter, X509_get0_notBefore,
               X509_get0_notAfter]
    returns: {into: 1}
  - function: [SSL_get_certificate, SSL_get_privatekey, BN_CTX_get,
               SSL_CTX_get0_certificate, SSL_CTX_get0_privatekey, SSL_CTX_get_cert_store, SSL_get_session,
               X509_STORE_CTX_get_current_cert, X509_STORE_CTX_get0_cert, EVP_PKEY_get0_RSA, EVP_PKEY_get0_EC_KEY,
               SSL_get0_peer_certificate]
    result: borrowed

  # These can fail, so they end the counting.
  - {function: [X509_up_ref, EVP_PKEY_up_ref], keeps: {parameter: 1, as: unknown}}

  # These take over, most of them only on success.
  - {function: [SSL_set0_rbio, SSL_set0_wbio, SSL_CTX_set_cert_store], keeps: {parameter: 2, as: adopted}}
  - function: [SSL_set0_tmp_dh_pkey, SSL_CTX_set0_tmp_dh_pkey, X509_CRL_add0_revoked]
    keeps: {parameter: 2, as: adopted, if: one-not-zero}
  - function: [RSA_set0_factors, DSA_set0_key, DH_set0_key, ECDSA_SIG_set0, DSA_SIG_set0]
    keeps: {parameter: [2, 3], as: adopted, if: one-not-zero}
  - function: [RSA_set0_key, RSA_set0_crt_params, DSA_set0_pqg, DH_set0_pqg]
    keeps: {parameter: [2, 3, 4], as: adopted, if: one-not-zero}
  - {function: EVP_PKEY_assign, keeps: {parameter: 3, as: adopted, if: one-not-zero}}
  - function: SSL_set_bio
    keeps: [{parameter: 2, as: adopted-once}, {parameter: 3, as: adopted-once, unless: {parameter: 3, same-as: 2}}]

  # BIO_free leaves the rest of a chain alone.
  - {function: BIO_push, keeps: {parameter: 2, in: 1, as: chained, until: [BIO_pop, BIO_set_next]}, returns: 1}
  - {function: BIO_free_all, releases: 1, effects: releases-chain}

  # Many macros come down to these, with a command that decides.
  - function: [SSL_ctrl, SSL_CTX_ctrl]
    keeps: {parameter: 4, as: unknown}
    cases:
      # SSL_CTRL_SET_TMP_DH, SSL_CTRL_SET_TMP_ECDH and SSL_CTRL_SET_TLSEXT_HOSTNAME
      - {when: {parameter: 2, is: [3, 4, 55]}, keeps: {parameter: 4, as: shared}}
      # SSL_CTRL_EXTRA_CHAIN_CERT
      - {when: {parameter: 2, is: 14}, keeps: {parameter: 4, as: adopted, if: one-not-zero}}
  - function: BIO_ctrl
    keeps: {parameter: 4, as: unknown}
    cases:
      - {when: {parameter: 2, is: [3, 115]}, keeps: [], stores: {from: 1, at: '*4'}} # BIO_get_mem_data, BIO_get_mem_ptr
      - {when: {parameter: 2, is: 9}, keeps: {parameter: 1, as: unknown}} # BIO_set_close, after which that may outlive it
  - {function: BIO_set_flags, cases: {when: {parameter: 2, is: 0x200}, keeps: {parameter: 1, as: unknown}}} # likewise

  # These take a reference of their own.
  - function: [SSL_CTX_use_certificate, SSL_CTX_use_PrivateKey, SSL_use_certificate, SSL_use_PrivateKey, SSL_set_session,
               X509_STORE_add_cert, X509_STORE_add_crl, X509_set_pubkey, X509_REQ_set_pubkey, EVP_PKEY_set1_RSA,
               EVP_PKEY_set1_DSA, EVP_PKEY_set1_DH, EVP_PKEY_set1_EC_KEY, EVP_PKEY_derive_set_peer]
    keeps: {parameter: 2, as: shared}

  # These keep nothing.
  - {function: BIO_printf, format: 2}
  - function: [SSL_CTX_use_certificate_file, SSL_CTX_use_certificate_chain_file, SSL_CTX_use_PrivateKey_file,
               SSL_CTX_check_private_key, SSL_CTX_load_verify_locations, SSL_CTX_set_default_verify_paths,
               SSL_CTX_set_cipher_list, SSL_CTX_set_ciphersuites, SSL_CTX_set_options, SSL_CTX_set_verify,
               SSL_CTX_set_verify_depth, SSL_CTX_set_alpn_protos, SSL_set_fd, SSL_set1_host, SSL_set_verify,
               SSL_set_connect_state, SSL_set_accept_state, SSL_connect, SSL_accept, SSL_do_handshake, SSL_read,
               SSL_read_ex, SSL_write, SSL_write_ex, SSL_pending, SSL_shutdown, SSL_get_error, SSL_get_verify_result,
               BIO_read, BIO_write, BIO_gets, BIO_puts, BIO_test_flags, BIO_ctrl_pending,
               X509_set_version, X509_set_subject_name, X509_set_issuer_name, X509_add_ext, X509_sign, X509_gmtime_adj,
               X509_cmp_current_time, ASN1_INTEGER_set, ASN1_TIME_print, ASN1_TIME_diff,
               X509_verify, X509_digest, X509_cmp, X509_check_host, X509_check_private_key, X509_print,
               X509_NAME_add_entry_by_txt, X509_NAME_get_text_by_NID, X509_NAME_get_index_by_NID, X509_NAME_print_ex,
               X509_STORE_set_flags, X509_STORE_load_locations, X509_STORE_set_default_paths,
               PEM_write_bio_X509, PEM_write_bio_PUBKEY, PEM_write_bio_PrivateKey,
               PEM_write_X509, PEM_write_PrivateKey, EVP_PKEY_get_id, EVP_PKEY_get_base_id, EVP_PKEY_get_bits,
               EVP_PKEY_get_size, RSA_generate_key_ex, RSA_size, RSA_sign, RSA_verify, RSA_public_encrypt,
               RSA_private_decrypt, DH_generate_key, DH_compute_key, DH_size, EC_KEY_generate_key, ECDSA_do_verify,
               BN_set_word, BN_num_bits, BN_bn2bin, BN_bn2binpad, BN_cmp, BN_is_zero, BN_add, BN_sub, BN_mul, BN_div,
               BN_mod_exp, BN_mod_mul, BN_rand]
  - function: [SSL_CTX_set_default_passwd_cb, SSL_CTX_set_timeout, SSL_CTX_load_verify_file, SSL_CTX_load_verify_dir,
               SSL_CTX_set_session_id_context, SSL_CTX_set_info_callback, SSL_CTX_clear_options, SSL_set_options,
               SSL_set_cipher_list, SSL_set_alpn_protos, SSL_get_version, SSL_get_fd, SSL_peek, SSL_session_reused,
               X509_get_version, X509_get_ext_count, X509_get_ext_by_NID, X509_get_signature_nid, X509_set_serialNumber,
               X509_set1_notBefore, X509_set1_notAfter, X509_check_ca, X509_check_issued, X509_check_ip_asc, X509_print_fp,
               X509_REQ_set_version, X509_REQ_set_subject_name, X509_REQ_sign, X509_REQ_verify, X509_CRL_verify,
               PEM_write_bio_X509_REQ, PEM_write_bio_X509_CRL, PEM_write_X509_REQ, PEM_write_PUBKEY, i2d_X509_bio,
               i2d_PUBKEY_bio, i2d_PrivateKey_bio, EVP_PKEY_CTX_set_rsa_keygen_bits, EVP_PKEY_CTX_set_signature_md,
               EVP_PKEY_CTX_set_ec_paramgen_curve_nid, EVP_PKEY_paramgen_init, EVP_PKEY_get_raw_public_key,
               EVP_PKEY_get_raw_private_key, EVP_PKEY_eq, EVP_PKEY_is_a, ASN1_INTEGER_get, BN_get_word]
