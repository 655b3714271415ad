# GLib, GObject and GIO: what generated/glib.yaml lacks or has wrong, and the entries that proofs rely on.
version: 1
models:
  # For a function without a model, transfer none is the rule, and a gpointer is somebody's context.
  - function-prefix: g_

  # Errors
  - error-type: GError
  - {function: g_error_free, for: bugs, frees: 1, parts: message}
  - {function: g_error_matches, for: bugs, zero-without: 1}
  - {function: g_clear_error, for: bugs, keeps: {parameter: 1, as: unknown}, error: 1}
  - {function: [g_propagate_error, g_task_return_error], for: bugs, frees: 2} # or move it, which ends its use too
  - {function: g_propagate_prefixed_error, for: bugs, frees: 2, format: 3}

  # References
  - function: [g_object_ref, g_variant_ref, g_bytes_ref, g_hash_table_ref, g_ptr_array_ref, g_array_ref,
               g_byte_array_ref, g_main_loop_ref, g_main_context_ref, g_source_ref, g_key_file_ref, g_regex_ref,
               g_date_time_ref, g_time_zone_ref, g_uri_ref, g_async_queue_ref, g_mapped_file_ref, g_io_channel_ref]
    retains: 1
    returns: 1
  - function: [g_object_unref, g_variant_unref, g_bytes_unref, g_hash_table_unref, g_ptr_array_unref, g_array_unref,
               g_byte_array_unref, g_main_loop_unref, g_main_context_unref, g_source_unref, g_key_file_unref,
               g_regex_unref, g_date_time_unref, g_time_zone_unref, g_uri_unref, g_async_queue_unref,
               g_mapped_file_unref, g_io_channel_unref]
    releases: 1
  - {function: [g_hash_table_destroy, g_key_file_free, g_match_info_free, g_mapped_file_free], for: bugs, releases: 1}
  # A floating reference may be the caller's or not.
  - {function: [g_object_ref_sink, g_object_take_ref, g_variant_ref_sink, g_variant_take_ref], for: bugs,
     keeps: {parameter: 1, as: unknown}, returns: 1}
  - function: [g_array_free, g_byte_array_free, g_ptr_array_free]
    for: bugs
    releases: 1
    keeps: {parameter: 1, as: contents}
    cases: &segment {when: {parameter: 2, is: 0}, allocates: result, result: nonnull, effects: may-be-ignored}
  # These may free more or less than a reference, or leave it to be released later.
  - function: [g_object_force_floating, g_object_add_toggle_ref, g_object_remove_toggle_ref, g_object_run_dispose,
               g_object_weak_ref, g_object_add_weak_pointer, g_binding_group_dup_source]
    for: bugs
    keeps: {parameter: 1..., as: unknown}
  - {function: g_once_init_leave, for: bugs, keeps: {parameter: [1, 2], as: unknown}}
  # These take a reference where no argument shows it.
  - {function: g_source_attach, for: bugs, keeps: {parameter: [1, 2], as: shared}}
  - {function: g_main_context_push_thread_default, for: bugs, keeps: {parameter: 1, as: shared}}

  # A property's value may be a floating object, which its new owner sinks.
  - {function: g_object_new, for: bugs, keeps: {parameter: 3..., as: unknown}, result: owned}
  - {function: g_object_set, for: bugs, keeps: {parameter: 3..., as: unknown}}

  # The annotations call these results the caller's. They are an argument, or lie in one.
  - function: [g_strchomp, g_strchug, g_strcanon, g_strdelimit, g_strreverse, g_strup, g_strdown, g_ascii_dtostr,
               g_ascii_formatd]
    for: bugs
    returns: 1
  - function: [g_strrstr, g_strrstr_len, g_strstr_len, g_stpcpy, g_mkdtemp, g_mkdtemp_full, g_path_skip_root,
               g_utf8_offset_to_pointer, g_utf8_strchr, g_utf8_strrchr, g_mapped_file_get_contents]
    for: bugs
    returns: {into: 1}
  - {function: g_dir_read_name, for: bugs, returns: {into: 1}, result: part}
  # These strings outlive the object.
  - {function: [g_match_info_get_string, g_variant_get_type_string], for: bugs}
  - {function: [g_string_chunk_insert, g_string_chunk_insert_const, g_string_chunk_insert_len], for: bugs}
  # Their variable arguments are only places for results. With & in its format, a string is not copied.
  - {function: [g_object_get, g_settings_get], for: bugs, outputs: {type: char *, as: allocated}}
  - function: g_variant_get
    for: bugs
    outputs:
      - &second {type: char *, as: allocated, unless: {parameter: 2, has: '&'}}
      - &variant {type: struct _GVariant *, as: owned}
      - &iterator {type: struct _GVariantIter *, as: allocated}
  - {function: g_variant_iter_next, for: bugs, outputs: [*second, *variant, *iterator], gives-if: one-not-zero}
  - function: g_variant_get_child
    for: bugs
    outputs: [&third {type: char *, as: allocated, unless: {parameter: 3, has: '&'}}, *variant, *iterator]
  - {function: g_variant_lookup, for: bugs, outputs: [*third, *variant, *iterator], gives-if: one-not-zero}
  - {function: g_variant_iter_loop, for: bugs} # its next call frees them
  - {function: g_variant_print_string, for: bugs, keeps: {parameter: 2, as: unknown}}
  # These results are not for g_free.
  - {function: [g_ref_string_new, g_ref_string_new_len, g_ref_string_new_intern], for: bugs}
  - {function: g_ref_string_acquire, for: bugs, keeps: {parameter: 1, as: unknown}}
  - {function: g_bytes_get_data, returns: {into: 1}}

  - function: [g_str_has_prefix, g_str_has_suffix, g_str_equal, g_strcmp0, g_ascii_strcasecmp, g_ascii_strncasecmp]
    for: bugs
    memory: {arguments: read}
  - {function: g_getenv, for: bugs, result: static, effects: may-find-nothing, family: environment}
  - function: [g_get_home_dir, g_get_tmp_dir, g_get_user_name, g_get_real_name, g_get_host_name, g_get_user_cache_dir,
               g_get_user_config_dir, g_get_user_data_dir, g_get_user_runtime_dir, g_strerror, g_strsignal]
    for: bugs
    result: [static, nonnull]
  - {function: g_setenv, for: bugs, family: environment}

  # Containers. Whether one frees its elements is up to whoever has made it.
  - {function: [g_list_append, g_list_prepend, g_slist_append], for: bugs, allocates: {at: result, without: 1},
     result: nonnull, keeps: {parameter: [1, 2], as: unknown}}
  - {function: g_slist_prepend, for: bugs, allocates: result, result: nonnull, keeps: {parameter: [1, 2], as: unknown}}
  - {function: [g_list_free, g_slist_free, g_list_free_1, g_slist_free_1], for: bugs, frees: 1}
  - {function: [g_list_free_full, g_slist_free_full], for: bugs, frees: 1, keeps: {parameter: 1, as: contents}}
  - {function: [g_list_delete_link, g_slist_delete_link], for: bugs, frees: 2, keeps: {parameter: 1, as: unknown}}
  - {function: g_queue_free_full, for: bugs, frees: 1}
  - {function: [g_list_length, g_slist_length], for: bugs, memory: {arguments: read}}
  - function: [g_hash_table_insert, g_hash_table_replace]
    for: bugs
    keeps:
      parameter: [2, 3]
      in: 1
      read-by: [g_hash_table_lookup, g_hash_table_contains, g_hash_table_foreach, g_hash_table_iter_init]
      until: [g_hash_table_remove, g_hash_table_remove_all, g_hash_table_steal, g_hash_table_steal_all,
              g_hash_table_steal_extended, g_hash_table_foreach_remove, g_hash_table_foreach_steal, g_hash_table_insert,
              g_hash_table_replace, g_hash_table_destroy, g_hash_table_unref]
  - {function: _GObjectClass.finalize, for: bugs, keeps: {parameter: 1, as: unknown}, effects: finalizes}

  # Strings that are not copied
  - function: [g_regex_match, g_regex_match_all]
    for: bugs
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
    gives: 4
  - function: [g_regex_match_full, g_regex_match_all_full, g_scanner_input_text, g_uri_params_iter_init,
               g_test_add_data_func, g_variant_new_from_data, g_dataset_id_set_data_full]
    for: bugs
    keeps: {parameter: 1..., as: unknown}

  - {function: g_type_check_instance_cast, returns: 1}
  - function: [g_type_check_instance_is_a, g_type_check_instance_is_fundamentally_a, g_type_check_instance,
               g_bytes_get_size, g_object_is_floating, g_type_name_from_instance]
  - function: g_list_store_append
    keeps: {parameter: 2, in: 1, as: reference, until: [g_list_store_remove, g_list_store_remove_all]}
    effects: may-release
  - {function: g_list_store_remove, removes: {of: 1, at: 2}}
  - {function: g_list_store_remove_all, removes: {of: 1}}

  # A GValue must be unset once it has been given a string or an object of its own. One with a number need not be.
  - {function: g_value_init, for: bugs, returns: 1}
  - function: g_value_take_object
    keeps: {parameter: 2, in: 1, as: adopted}
    tears-down: 1
    sets-up: 1
    effects: may-release
    cases: &emptied {when: {parameter: 2, is: 0}, sets-up: []}
  - {function: g_value_set_object, keeps: {parameter: 2, in: 1, as: reference}, tears-down: 1, sets-up: 1,
     effects: may-release, cases: *emptied}
  - {function: g_value_set_string, for: bugs, tears-down: 1, sets-up: 1, invalidates: 1, cases: *emptied}
  - {function: g_value_take_string, for: bugs, keeps: {parameter: 2, as: owned}, tears-down: 1, sets-up: 1, cases: *emptied}
  - {function: [g_value_unset, g_value_reset], for: bugs, tears-down: 1, invalidates: 1}
  - {function: g_value_get_string, for: bugs, returns: {into: 1}, result: transient}
  # Tidy code unsets a value only if G_IS_VALUE or G_VALUE_HOLDS says so.
  - {function: [g_type_check_value, g_type_check_value_holds], for: bugs, keeps: {parameter: 1, as: unknown}}
  - {function: [g_object_set_property, g_object_get_property], for: bugs, keeps: {parameter: 1, as: shared}}

  # Callbacks. A function that runs a main loop is taken to wait for its own.
  - function: g_signal_connect_data
    for: bugs
    keeps:
      - {parameter: 1, as: unknown} # a handler may be what releases it
      - parameter: 4
        in: 1
        if: positive
        read-by: [g_signal_emit, g_signal_emit_by_name, g_main_loop_run, g_main_context_iteration, g_application_run]
        until: [g_signal_handler_disconnect, g_signal_handlers_disconnect_matched, g_signal_handlers_destroy,
                g_clear_signal_handler, g_object_unref]
  - function: g_idle_add
    for: bugs
    keeps:
      parameter: 2
      if: nonzero
      until: &loops [g_source_remove, g_source_remove_by_user_data, g_idle_remove_by_data, g_clear_handle_id,
                     g_source_destroy, g_main_loop_run, g_main_context_iteration, g_application_run, gtk_main,
                     gtk_main_iteration, gtk_dialog_run]
    effects: synchronizes
  - {function: [g_timeout_add, g_timeout_add_seconds, g_idle_add_full], for: bugs, keeps: {parameter: 3, if: nonzero, until: *loops},
     effects: synchronizes}
  - {function: [g_timeout_add_full, g_timeout_add_seconds_full], for: bugs, keeps: {parameter: 4, if: nonzero, until: *loops},
     effects: synchronizes}
  - {function: g_thread_new, for: bugs, keeps: {parameter: 3, until: g_thread_join}, result: nonnull, effects: synchronizes}
  - {function: g_thread_try_new, for: bugs, keeps: {parameter: 3, if: nonzero, until: g_thread_join}, error: 4,
     effects: synchronizes}
  - function: [g_cond_wait, g_cond_wait_until, g_async_queue_pop, g_async_queue_pop_unlocked, g_async_queue_try_pop,
               g_async_queue_timeout_pop, g_async_queue_timeout_pop_unlocked]
    for: bugs
    effects: waits

  # Memory. It comes from malloc, so `free` does as well as g_free.
  - {function: [g_malloc, g_malloc_n, g_slice_alloc], for: bugs, allocates: result, result: nonnull}
  - {function: [g_malloc0, g_malloc0_n, g_slice_alloc0], for: bugs, allocates: result, result: nonnull, effects: zeroes}
  - {function: [g_try_malloc, g_try_malloc_n], for: bugs, allocates: result, effects: rarely-fails}
  - {function: [g_try_malloc0, g_try_malloc0_n], for: bugs, allocates: result, effects: [zeroes, rarely-fails]}
  - {function: g_realloc, for: bugs, frees: 1, allocates: {at: result, size: 2}, result: nonnull}
  - {function: g_realloc_n, for: bugs, frees: 1, allocates: {at: result, size: [2, 3]}, result: nonnull}
  - {function: g_try_realloc, for: bugs, frees: 1, allocates: {at: result, if: nonzero, size: 2}, effects: rarely-fails}
  - {function: g_try_realloc_n, for: bugs, frees: 1, allocates: {at: result, if: nonzero, size: [2, 3]},
     effects: rarely-fails}
  - {function: [g_strdup, g_strndup, g_strdupv], for: bugs, zero-without: 1, allocates: result, result: nonnull}
  - function: [g_strconcat, g_strjoin, g_strsplit, g_strsplit_set, g_build_filename, g_build_path]
    for: bugs
    allocates: result
    result: nonnull
  - {function: g_free, frees: 1}
  - {function: g_slice_free1, for: bugs, frees: 2}
  - {function: [g_memdup, g_memdup2], for: bugs, zero-without: 1, allocates: result, result: nonnull}
  # What it holds goes with it, or to the caller.
  - {function: g_strfreev, for: bugs, frees: 1, parts: '*', keeps: {parameter: 1, as: contents}}
  - function: g_string_free
    for: bugs
    frees: 1
    keeps: {parameter: 1, as: contents}
    cases: [*segment, {when: {parameter: 2, is: 1}, parts: str}]
  # Since 2.76, g_string_free is a macro that may come down to this.
  - {function: g_string_free_and_steal, for: bugs, frees: 1, keeps: {parameter: 1, as: contents}, allocates: result,
     result: nonnull, effects: may-be-ignored}
  - function: g_task_return_pointer
    for: bugs
    keeps: [{parameter: 2, as: owned, unless: {parameter: 3, is: 0}}, {parameter: [1, 2], as: unknown}]
  - {function: g_variant_new_take_string, for: bugs, keeps: {parameter: 1, as: owned}}
  - {function: g_bytes_new_take, for: bugs, keeps: {parameter: 1, as: owned}, result: owned}
  - {function: g_spawn_command_line_sync, for: bugs, outputs: {parameter: [2, 3], as: allocated}, error: 5}
  - {function: g_spawn_sync, for: bugs, calls: 5, keeps: {parameter: 6, as: unknown},
     outputs: {parameter: [7, 8], as: allocated}, error: 10}

  # The first only logs, and so does the second in a test that goes on after a failure.
  - {function: [g_return_if_fail_warning, g_assertion_message], effects: [reports-failure, may-release]}
  - function: [g_assertion_message_error, g_assertion_message_cmpnum, g_assertion_message_cmpstr, g_assertion_message_cmpstrv]
    for: bugs
    effects: reports-failure
  - {function: g_assertion_message_expr, effects: reports-failure} # G_DISABLE_ASSERT removes the call
