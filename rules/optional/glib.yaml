# GLib, GObject and GIO. Switch it on with `models: [glib]`.
version: 1
models:
  # Transfer none is the rule. Whatever is passed as a gpointer is taken to be somebody's context.
  - function-prefix: g_

  - function: [g_object_ref, g_variant_ref, g_bytes_ref, g_hash_table_ref, g_ptr_array_ref, g_array_ref,
               g_byte_array_ref, g_main_loop_ref, g_main_context_ref, g_source_ref, g_key_file_ref, g_regex_ref,
               g_date_time_ref, g_time_zone_ref, g_uri_ref, g_async_queue_ref, g_mapped_file_ref, g_io_channel_ref]
    retains: 1
    returns: 1
  - function: [g_object_unref, g_variant_unref, g_bytes_unref, g_hash_table_unref, g_hash_table_destroy,
               g_ptr_array_unref, g_array_unref, g_byte_array_unref, g_main_loop_unref, g_main_context_unref,
               g_source_unref, g_key_file_unref, g_key_file_free, g_regex_unref, g_date_time_unref,
               g_time_zone_unref, g_uri_unref, g_async_queue_unref, g_mapped_file_unref, g_io_channel_unref]
    releases: 1
  # These may free more or less than a reference, and a floating reference may be the caller's or not.
  - function: [g_ptr_array_free, g_array_free, g_byte_array_free, g_byte_array_free_to_bytes, g_bytes_unref_to_data,
               g_bytes_unref_to_array, g_object_force_floating]
    keeps: 1
    effects: may-release
  - {function: [g_object_ref_sink, g_object_take_ref, g_variant_ref_sink, g_variant_take_ref], keeps: 1, returns: 1}

  - function: [g_bytes_new, g_hash_table_new, g_hash_table_new_full, g_ptr_array_new, g_ptr_array_sized_new,
               g_ptr_array_new_full, g_ptr_array_new_with_free_func, g_array_new, g_array_sized_new, g_byte_array_new,
               g_main_context_new, g_key_file_new, g_regex_new, g_date_time_new_now_local, g_date_time_new_now_utc,
               g_date_time_new_from_unix_local, g_date_time_new_from_unix_utc, g_uri_parse, g_async_queue_new,
               g_mapped_file_new, g_timeout_source_new, g_idle_source_new, g_cancellable_new, g_file_new_for_path,
               g_file_new_for_uri, g_file_new_for_commandline_arg, g_settings_new, g_socket_client_new,
               g_memory_input_stream_new, g_list_store_new, g_menu_new]
    exposes: ['*1', 2, 3, 4]
    returns: new
    result: owned
  - function: [g_main_loop_new, g_file_get_child, g_file_get_parent, g_file_dup, g_file_resolve_relative_path,
               g_file_read, g_file_create, g_file_replace, g_file_query_info, g_file_enumerate_children,
               g_file_enumerator_next_file, g_data_input_stream_new, g_data_output_stream_new,
               g_buffered_input_stream_new, g_list_model_get_item, g_variant_get_child_value, g_variant_lookup_value,
               g_settings_get_value, g_bytes_new_from_bytes, g_value_dup_object]
    exposes: all
    keeps: {parameter: 1, in: result, as: reference}
    result: owned
    effects: may-release
  - function: g_task_new
    keeps: [{parameter: 1, in: result, as: reference}, {parameter: 2, in: result, as: reference}, 3, 4]
    result: owned
  # Its properties may be any objects, and the result of a widget's type is floating.
  - function: [g_object_new, g_object_new_with_properties]
    exposes: all
    keeps: [{parameter: 3, in: result, as: reference}, {parameter: 5, in: result, as: reference},
            {parameter: 7, in: result, as: reference}, {parameter: 9, in: result, as: reference}]
    result: owned
    effects: [may-release, may-not-return]
  - function: [g_value_get_object, g_task_get_source_object, g_task_get_cancellable, g_main_context_default,
               g_main_loop_get_context, g_application_get_default]
    result: borrowed

  - {function: g_type_check_instance_cast, returns: 1}
  - function: [g_type_check_instance_is_a, g_type_check_instance_is_fundamentally_a, g_type_check_instance,
               g_bytes_get_size, g_object_is_floating, g_type_name_from_instance]
  - {function: g_bytes_get_data, returns: {into: 1}}
  - {function: [g_value_take_object, g_value_take_variant], keeps: {parameter: 2, in: 1, as: adopted}, effects: may-release}
  - {function: g_value_set_object, keeps: {parameter: 2, in: 1, as: reference}, effects: may-release}
  - function: g_list_store_append
    keeps: {parameter: 2, in: 1, as: reference, until: [g_list_store_remove, g_list_store_remove_all]}
    effects: may-release
  - {function: g_list_store_remove, removes: {of: 1, at: 2}}
  - {function: g_list_store_remove_all, removes: {of: 1}}
  - {function: g_signal_connect_data, keeps: [3, 4, 5], exposes: all}
  - {function: [g_signal_emit, g_signal_emit_by_name, g_object_notify], exposes: all, effects: [may-release, may-not-return]}

  - {function: [g_malloc, g_malloc0, g_malloc_n, g_malloc0_n], returns: new}
  - {function: g_free, frees: 1}
  # The first only logs, and so does the second in a test that goes on after a failure.
  - {function: [g_return_if_fail_warning, g_assertion_message], effects: [reports-failure, may-release]}
  - {function: g_assertion_message_expr, effects: reports-failure} # G_DISABLE_ASSERT removes the call
