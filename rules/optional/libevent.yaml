# libevent 2, from its headers. A function that runs the loop is taken to wait for its own events.
version: 1
for: bugs
models:
  - {function: [event_base_new, event_base_new_with_config], allocates: result, family: event_base_new}
  - {function: event_base_free, frees: 1, family: event_base_new}
  - {function: event_config_new, allocates: result, family: event_config_new}
  - {function: event_config_free, frees: 1, family: event_config_new}
  - function: [event_config_set_flag, event_config_avoid_method, event_config_require_features, event_base_priority_init,
               event_base_loopexit, event_base_loopbreak, event_base_get_method, event_base_get_features]
  - {function: [event_base_dispatch, event_base_loop], effects: waits}

  # An event is a way to its base. Its callback may be all that frees it, once it has been added.
  - function: event_new
    keeps:
      - {parameter: 1, as: unknown}
      - parameter: 5
        in: result
        read-by: &loop [event_base_dispatch, event_base_loop, event_dispatch, event_loop]
        until: [event_del, event_free, event_base_free]
    allocates: result
    family: event_new
  - function: event_assign
    keeps:
      - {parameter: 2, as: unknown}
      - {parameter: 6, in: 1, read-by: *loop, until: [event_del, event_base_free]}
  - function: event_add
    keeps:
      parameter: 1
      if: zero-not-minus-one
      until: [event_del, event_free, event_base_free, event_base_dispatch, event_base_loop, event_dispatch, event_loop]
  - {function: event_free, frees: 1, family: event_new}
  - function: [event_del, event_pending, event_priority_set]
  - function: event_base_once
    keeps:
      - {parameter: 5, if: zero-not-minus-one, until: [event_base_dispatch, event_base_loop, event_base_free]}
      - {parameter: 1, as: unknown}

  # Buffers
  - {function: evbuffer_new, allocates: result, family: evbuffer_new}
  - {function: evbuffer_free, frees: 1, family: evbuffer_new}
  - {function: evbuffer_readln, allocates: result, family: malloc}
  - {function: evbuffer_pullup, returns: {into: 1}, result: part}
  - {function: evbuffer_add_printf, format: 2}
  - function: evbuffer_add_reference
    keeps:
      - parameter: 2
        in: 1
        read-by: [evbuffer_remove, evbuffer_copyout, evbuffer_pullup, evbuffer_write]
        until: [evbuffer_free, evbuffer_drain]
      - {parameter: 5, as: unknown} # for the callback, which may free it
  # As with a pipe, the bytes may be a message to another thread, with pointers in it.
  - {function: [evbuffer_add, evbuffer_prepend, bufferevent_write], exposes: '*2', effects: synchronizes}
  - function: [evbuffer_add_vprintf, evbuffer_add_buffer, evbuffer_remove,
               evbuffer_remove_buffer, evbuffer_copyout, evbuffer_drain, evbuffer_expand, evbuffer_get_length,
               evbuffer_read, evbuffer_write, bufferevent_write_buffer, bufferevent_read,
               bufferevent_read_buffer, evhttp_send_reply, evhttp_send_reply_chunk, evhttp_add_header,
               evbuffer_search, evbuffer_search_eol, evbuffer_add_file, evbuffer_prepend_buffer]

  # A bufferevent counts references of its own, so it may outlast bufferevent_free, and a callback may free it.
  - {function: bufferevent_socket_new, keeps: {parameter: 1, as: unknown}, allocates: result}
  - {function: [bufferevent_get_input, bufferevent_get_output], returns: {into: 1}, result: part}
  - function: bufferevent_setcb
    keeps:
      - {parameter: 1, as: unknown}
      - {parameter: 5, in: 1, read-by: *loop, until: [bufferevent_free, bufferevent_setcb, event_base_free]}

  # Sockets. A listener or a server needs no name to do its work, so neither is called leaked.
  - function: [evconnlistener_new, evconnlistener_new_bind]
    keeps:
      - {parameter: 1, as: unknown}
      - {parameter: 3, in: result, if: nonzero, read-by: *loop,
         until: [evconnlistener_free, evconnlistener_set_cb, event_base_free]}
  - {function: [evconnlistener_free, evhttp_free], frees: 1}
  - {function: evutil_getaddrinfo, allocates: {at: '*4', if: zero}}
  - {function: evutil_freeaddrinfo, frees: 1, parts: [ai_addr, ai_canonname, ai_next]}
  - {function: evutil_closesocket, closes: 1}

  # HTTP
  - {function: [evhttp_parse_query, evhttp_parse_query_str], sets-up: 2}
  - {function: evhttp_find_header, returns: {into: 1}, result: transient}
  - {function: evhttp_clear_headers, tears-down: 1, invalidates: 1}
  - function: evhttp_set_gencb
    keeps: [{parameter: 1, as: unknown}, {parameter: 3, in: 1, read-by: *loop, until: [evhttp_free, evhttp_set_gencb]}]
  - function: evhttp_set_cb
    keeps: [{parameter: 1, as: unknown}, {parameter: 4, in: 1, read-by: *loop, until: [evhttp_free, evhttp_del_cb]}]
  - function: [evhttp_request_get_input_buffer, evhttp_request_get_output_buffer, evhttp_request_get_uri,
               evhttp_request_get_evhttp_uri]
    returns: {into: 1}
    result: part
  - {function: [evhttp_uri_new, evhttp_uri_parse, evhttp_uri_parse_with_flags], allocates: result, family: evhttp_uri_new}
  - {function: evhttp_uri_free, frees: 1, family: evhttp_uri_new}
  - {function: [evhttp_uri_get_scheme, evhttp_uri_get_host, evhttp_uri_get_path, evhttp_uri_get_query], returns: {into: 1},
     result: part}
  - function: evhttp_uri_get_port
  - {function: [evhttp_encode_uri, evhttp_uriencode, evhttp_decode_uri, evhttp_uridecode, evhttp_htmlescape],
     allocates: result, family: malloc}
