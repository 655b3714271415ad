# The Zephyr kernel, from zephyr/kernel.h.
version: 1
for: bugs
models:
  - {function: [k_malloc, k_aligned_alloc], allocates: result, family: k_malloc}
  - {function: k_calloc, allocates: result, family: k_malloc, effects: zeroes}
  - {function: k_realloc, frees: 1, allocates: {at: result, if: nonzero, size: 2}, family: k_malloc}
  - {function: k_free, frees: 1, family: k_malloc}
  - {function: [k_heap_alloc, k_heap_aligned_alloc], allocates: result, family: k_heap_alloc}
  - {function: k_heap_calloc, allocates: result, family: k_heap_alloc, effects: zeroes}
  - {function: k_heap_realloc, frees: 2, allocates: {at: result, if: nonzero, size: 3}, family: k_heap_alloc}
  - {function: k_heap_free, frees: 2, family: k_heap_alloc}
  # k_mem_slab_free has no model: it took the block's variable before 3.5, and takes the block since.
  - {function: k_mem_slab_alloc, allocates: {at: '*2', if: zero-not-negative}}

  - function: k_thread_create
    keeps: {parameter: [1, 2, 5, 6, 7], until: [k_thread_join, k_thread_abort]}
    effects: synchronizes
  - function: [k_sem_take, k_condvar_wait, k_msgq_get, k_queue_get, k_event_wait, k_event_wait_all, k_poll]
    effects: waits

  - function: k_timer_start
    keeps: {parameter: 1, until: [k_timer_stop, k_timer_status_sync, k_timer_cleanup]}
    effects: synchronizes
  - function: k_timer_user_data_set
    keeps: {parameter: 2, in: 1, until: [k_timer_stop, k_timer_status_sync, k_timer_cleanup, k_timer_user_data_set]}
    effects: synchronizes
  - {function: k_work_queue_start, keeps: {parameter: [1, 2], until: [k_work_queue_stop, k_thread_abort]},
     effects: synchronizes}
  - function: [k_work_submit, k_work_schedule, k_work_reschedule]
    keeps:
      parameter: 1
      if: nonnegative
      until: &work [k_work_flush, k_work_cancel, k_work_cancel_sync, k_work_flush_delayable, k_work_cancel_delayable,
                    k_work_cancel_delayable_sync, k_work_queue_drain]
    effects: synchronizes
  - function: [k_work_submit_to_queue, k_work_schedule_for_queue, k_work_reschedule_for_queue]
    keeps: {parameter: 2, if: nonnegative, until: *work}
    effects: synchronizes

  # A message is copied, with the pointers in it. A queue, which k_fifo and k_lifo are, links the item itself.
  - function: k_msgq_put
    keeps: {parameter: 2, as: contents, if: zero-not-negative, until: k_msgq_purge}
    effects: synchronizes
  - {function: [k_queue_append, k_queue_prepend], keeps: {parameter: 2, until: k_queue_remove}, effects: synchronizes}
  - {function: k_queue_insert, keeps: {parameter: 3, until: k_queue_remove}, effects: synchronizes}
  - function: [k_queue_alloc_append, k_queue_alloc_prepend]
    keeps: {parameter: 2, if: zero-not-negative, until: k_queue_remove}
    effects: synchronizes

  # The object goes on using the buffer that it is set up with.
  - {function: [k_msgq_init, k_stack_init], keeps: {parameter: 2, in: 1}}

  # A callback's struct is linked into a list, and is not copied.
  - function: [gpio_add_callback, gpio_add_callback_dt]
    keeps: {parameter: 2, if: zero-not-negative, until: [gpio_remove_callback, gpio_remove_callback_dt]}
  - {function: net_mgmt_add_event_callback, keeps: {parameter: 1, until: net_mgmt_del_event_callback}}
