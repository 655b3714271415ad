# libuv, from uv.h and its manual. A function that runs the loop is taken to wait for its own requests and handles.
version: 1
for: bugs
models:
  # The loop has a handle from its initialisation until the callback of uv_close.
  - function: [uv_tcp_init, uv_tcp_init_ex, uv_udp_init, uv_udp_init_ex, uv_pipe_init, uv_tty_init, uv_poll_init,
               uv_poll_init_socket, uv_timer_init, uv_idle_init, uv_prepare_init, uv_check_init, uv_async_init,
               uv_signal_init, uv_fs_event_init, uv_fs_poll_init, uv_queue_work]
    keeps:
      - {parameter: 2, if: zero-not-negative, until: &loop [uv_run, uv_loop_close, uv_loop_delete]}
      - {parameter: 1, as: unknown}
  - {function: uv_spawn, keeps: [{parameter: 2, until: *loop}, {parameter: [1, 3], as: unknown}]}
  - {function: uv_close, keeps: {parameter: 1, until: *loop}}
  # None of these takes the handle out of the loop.
  - function: [uv_timer_start, uv_timer_stop, uv_idle_start, uv_prepare_start, uv_check_start, uv_poll_start,
               uv_signal_start, uv_fs_event_start, uv_fs_poll_start, uv_read_start, uv_udp_recv_start, uv_listen,
               uv_tcp_bind, uv_udp_bind, uv_pipe_bind, uv_tcp_open, uv_pipe_open, uv_tcp_nodelay, uv_async_send, uv_unref]
    keeps: {parameter: 1, as: unknown}
  - {function: uv_accept, keeps: {parameter: [1, 2], as: unknown}}

  # A request lasts until its callback. The array of buffers is copied, but not their bytes.
  - {function: uv_buf_init, returns: 1}
  - function: [uv_write, uv_udp_send]
    keeps:
      - &request {parameter: 1, if: zero-not-negative, until: *loop}
      - &buffers {parameter: 3, as: contents, if: zero-not-negative, until: *loop}
      - &handle {parameter: 2, as: unknown}
  - {function: uv_write2, keeps: [*request, *buffers, {parameter: [2, 5], as: unknown}]}
  - {function: [uv_tcp_connect, uv_shutdown], keeps: [*request, *handle]}
  - {function: uv_pipe_connect, keeps: [{parameter: 1, until: *loop}, *handle]}
  - function: [uv_try_write, uv_udp_try_send, uv_ip4_addr, uv_ip6_addr, uv_ip4_name, uv_ip6_name, uv_inet_ntop, uv_inet_pton]

  # Without a callback these finish before they return.
  - function: [uv_getaddrinfo, uv_getnameinfo]
    keeps: {parameter: 2, if: zero-not-negative, until: *loop, unless: {parameter: 3, is: 0}}
  - function: [uv_fs_close, uv_fs_unlink, uv_fs_rmdir, uv_fs_opendir, uv_fs_stat, uv_fs_fstat, uv_fs_lstat, uv_fs_fsync,
               uv_fs_fdatasync]
    keeps: &fourth {parameter: 2, if: zero-not-negative, until: *loop, unless: {parameter: 4, is: 0}}
  - function: [uv_fs_mkdir, uv_fs_rename, uv_fs_ftruncate, uv_fs_access, uv_fs_chmod, uv_fs_fchmod, uv_fs_link]
    keeps: &fifth {parameter: 2, if: zero-not-negative, until: *loop, unless: {parameter: 5, is: 0}}
  - function: [uv_fs_open, uv_fs_copyfile, uv_fs_utime, uv_fs_futime, uv_fs_symlink, uv_fs_chown, uv_fs_fchown,
               uv_fs_lchown, uv_fs_lutime]
    keeps: {parameter: 2, if: zero-not-negative, until: *loop, unless: {parameter: 6, is: 0}}
  - {function: uv_random, keeps: {parameter: [2, 3], if: zero-not-negative, until: *loop, unless: {parameter: 6, is: 0}}}
  - {function: uv_fs_sendfile, keeps: {parameter: 2, if: zero-not-negative, until: *loop, unless: {parameter: 7, is: 0}}}
  - function: [uv_fs_read, uv_fs_write]
    keeps:
      - {parameter: 2, if: zero-not-negative, until: *loop, unless: {parameter: 7, is: 0}}
      - {parameter: 4, as: contents, if: zero-not-negative, until: *loop, unless: {parameter: 7, is: 0}}
  # Every request should be cleaned up, but on Unix only these still hold memory once they have finished.
  - function: [uv_fs_mkdtemp, uv_fs_statfs, uv_fs_readlink, uv_fs_realpath]
    keeps: *fourth
    cases:
      when: {parameter: 4, is: 0}
      keeps: []
      sets-up: 2
      gives-if: zero-not-negative
      stores: &status {from: result, at: '*2', fields: result}
  - function: uv_fs_mkstemp
    keeps: *fourth
    cases: {when: {parameter: 4, is: 0}, keeps: [], sets-up: 2, gives-if: nonnegative, stores: *status}
  - function: uv_fs_scandir
    keeps: *fifth
    cases: {when: {parameter: 5, is: 0}, keeps: [], sets-up: 2, gives-if: positive, stores: *status}
  - {function: uv_fs_req_cleanup, tears-down: 1}
  - {function: uv_freeaddrinfo, frees: 1, parts: [ai_addr, ai_canonname, ai_next]}

  # The system
  - {function: [uv_cpu_info, uv_interface_addresses, uv_os_environ], allocates: {at: '*1', if: zero-not-negative}}
  - {function: [uv_free_cpu_info, uv_free_interface_addresses, uv_os_free_environ], frees: 1, parts: [model, name, value]}
  - {function: uv_os_get_passwd, sets-up: 1, gives-if: zero-not-negative}
  - {function: uv_os_free_passwd, tears-down: 1, parts: [username, homedir, shell]}

  # Threads
  - function: uv_thread_create
    keeps: {parameter: 3, in: '*1', if: zero-not-negative, until: uv_thread_join}
    effects: synchronizes
  - function: uv_thread_create_ex
    keeps: {parameter: 4, in: '*1', if: zero-not-negative, until: uv_thread_join}
    effects: synchronizes
  - {function: [uv_cond_wait, uv_cond_timedwait, uv_sem_wait, uv_barrier_wait], effects: waits}
