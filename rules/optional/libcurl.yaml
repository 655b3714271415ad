# libcurl, from its headers and manual pages.
version: 1
for: bugs
models:
  - {function: [curl_easy_init, curl_easy_duphandle], allocates: result, family: curl_easy_init}
  - {function: curl_easy_cleanup, frees: 1, family: curl_easy_init}
  - function: [curl_easy_perform, curl_easy_reset, curl_easy_pause, curl_easy_send, curl_easy_recv]
  - function: curl_easy_getinfo
    cases:
      - stores: {from: 1, at: '*3'}
        when:
          parameter: 2
          is: [0x100001, # CURLINFO_EFFECTIVE_URL
               0x100012, # CURLINFO_CONTENT_TYPE
               0x10001f, # CURLINFO_REDIRECT_URL
               0x100020, # CURLINFO_PRIMARY_IP
               0x100029] # CURLINFO_LOCAL_IP
      - allocates: {at: '*3', if: zero}
        family: curl_slist_append
        when:
          parameter: 2
          is: [0x40001b, # CURLINFO_SSL_ENGINES
               0x40001c] # CURLINFO_COOKIELIST
  - function: curl_easy_setopt
    removes: {of: 1, at: 2}
    keeps:
      - parameter: 3
        in: 1
        when:
          parameter: 2
          is: [10001, # CURLOPT_WRITEDATA
               10009, # CURLOPT_READDATA
               10029, # CURLOPT_HEADERDATA
               10057, # CURLOPT_XFERINFODATA
               10095, # CURLOPT_DEBUGDATA
               10109, # CURLOPT_SSL_CTX_DATA
               10149, # CURLOPT_SOCKOPTDATA
               10164, # CURLOPT_OPENSOCKETDATA
               10168, # CURLOPT_SEEKDATA
               10284] # CURLOPT_TRAILERDATA
        read-by: &transfers [curl_easy_perform, curl_multi_perform, curl_multi_socket_action]
        until: &resets [curl_easy_cleanup, curl_easy_reset, curl_easy_setopt]
      - parameter: 3
        in: 1
        as: lent
        when:
          parameter: 2
          is: [10010, # CURLOPT_ERRORBUFFER
               10015, # CURLOPT_POSTFIELDS
               10023, # CURLOPT_HTTPHEADER
               10028, # CURLOPT_QUOTE
               10039, # CURLOPT_POSTQUOTE
               10070, # CURLOPT_TELNETOPTIONS
               10093, # CURLOPT_PREQUOTE
               10104, # CURLOPT_HTTP200ALIASES
               10187, # CURLOPT_MAIL_RCPT
               10203, # CURLOPT_RESOLVE
               10228, # CURLOPT_PROXYHEADER
               10243, # CURLOPT_CONNECT_TO
               10282] # CURLOPT_CURLU
        read-by: *transfers
        until: *resets
      # Any option but these, which are lent or copied, may keep anything. A MIME form that is freed leaves its handle.
      - parameter: 3
        as: unknown
        unless:
          parameter: 2
          is: [10002, # CURLOPT_URL
               10004, # CURLOPT_PROXY
               10005, # CURLOPT_USERPWD
               10006, # CURLOPT_PROXYUSERPWD
               10007, # CURLOPT_RANGE
               10010, # CURLOPT_ERRORBUFFER
               10015, # CURLOPT_POSTFIELDS
               10016, # CURLOPT_REFERER
               10018, # CURLOPT_USERAGENT
               10022, # CURLOPT_COOKIE
               10023, # CURLOPT_HTTPHEADER
               10025, # CURLOPT_SSLCERT
               10026, # CURLOPT_KEYPASSWD
               10028, # CURLOPT_QUOTE
               10031, # CURLOPT_COOKIEFILE
               10036, # CURLOPT_CUSTOMREQUEST
               10039, # CURLOPT_POSTQUOTE
               10062, # CURLOPT_INTERFACE
               10065, # CURLOPT_CAINFO
               10070, # CURLOPT_TELNETOPTIONS
               10082, # CURLOPT_COOKIEJAR
               10083, # CURLOPT_SSL_CIPHER_LIST
               10086, # CURLOPT_SSLCERTTYPE
               10087, # CURLOPT_SSLKEY
               10088, # CURLOPT_SSLKEYTYPE
               10093, # CURLOPT_PREQUOTE
               10097, # CURLOPT_CAPATH
               10102, # CURLOPT_ACCEPT_ENCODING
               10104, # CURLOPT_HTTP200ALIASES
               10118, # CURLOPT_NETRC_FILE
               10135, # CURLOPT_COOKIELIST
               10152, # CURLOPT_SSH_PUBLIC_KEYFILE
               10153, # CURLOPT_SSH_PRIVATE_KEYFILE
               10165, # CURLOPT_COPYPOSTFIELDS
               10169, # CURLOPT_CRLFILE
               10173, # CURLOPT_USERNAME
               10174, # CURLOPT_PASSWORD
               10175, # CURLOPT_PROXYUSERNAME
               10176, # CURLOPT_PROXYPASSWORD
               10177, # CURLOPT_NOPROXY
               10183, # CURLOPT_SSH_KNOWNHOSTS
               10186, # CURLOPT_MAIL_FROM
               10187, # CURLOPT_MAIL_RCPT
               10203, # CURLOPT_RESOLVE
               10220, # CURLOPT_XOAUTH2_BEARER
               10228, # CURLOPT_PROXYHEADER
               10230, # CURLOPT_PINNEDPUBLICKEY
               10231, # CURLOPT_UNIX_SOCKET_PATH
               10243, # CURLOPT_CONNECT_TO
               10269, # CURLOPT_MIMEPOST
               10282] # CURLOPT_CURLU

  - {function: curl_multi_init, allocates: result, family: curl_multi_init}
  - {function: curl_multi_cleanup, frees: 1, family: curl_multi_init}
  - function: curl_multi_add_handle
    keeps: {parameter: 2, in: 1, read-by: [curl_multi_perform, curl_multi_socket_action],
            until: [curl_multi_remove_handle, curl_multi_cleanup]}
  - function: [curl_multi_remove_handle, curl_multi_perform, curl_multi_socket_action, curl_multi_wait, curl_multi_poll,
               curl_multi_timeout, curl_multi_fdset, curl_multi_info_read]

  - {function: curl_slist_append, returns: 1, result: nullable, allocates: {at: result, without: 1},
     family: curl_slist_append}
  - {function: curl_slist_free_all, frees: 1, parts: [data, next], family: curl_slist_append}

  - {function: curl_mime_init, allocates: result, family: curl_mime_init}
  - {function: curl_mime_free, frees: 1, family: curl_mime_init}
  - {function: curl_mime_addpart, returns: {into: 1}}
  - function: [curl_mime_name, curl_mime_filename, curl_mime_type, curl_mime_data, curl_mime_filedata, curl_mime_encoder]
  - function: curl_mime_headers
    keeps: {parameter: 2, as: unknown}
    cases: {when: {parameter: 3, is: 1}, keeps: {parameter: 2, as: owned, if: zero}}
  - {function: curl_formfree, frees: 1}

  - {function: curl_share_init, allocates: result, family: curl_share_init}
  - {function: curl_share_cleanup, frees: 1, family: curl_share_init, effects: may-refuse}
  - {function: [curl_share_setopt, curl_multi_setopt], keeps: {parameter: 3, as: unknown}}

  - {function: [curl_url, curl_url_dup], allocates: result, family: curl_url}
  - {function: curl_url_cleanup, frees: 1, family: curl_url}
  - {function: curl_url_get, allocates: {at: '*3', if: zero}}
  - function: curl_url_set

  - {function: [curl_easy_escape, curl_easy_unescape, curl_escape, curl_unescape, curl_getenv], allocates: result}
  - {function: curl_maprintf, format: 1, allocates: result}
  - {function: curl_free, frees: 1}
