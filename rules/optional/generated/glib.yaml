# Made by build-aux/generate_models.py from the GIR annotations of GLib, GObject and GIO 2.74.
# Do not edit it: corrections go in the file of the same name in the folder above.
version: 1
for: bugs
models:
  - function: [g_access, g_action_get_enabled, g_action_group_action_added, g_action_group_action_enabled_changed,
      g_action_group_action_removed, g_action_group_get_action_enabled, g_action_group_has_action,
      g_action_map_remove_action, g_action_name_is_valid, g_app_info_add_supports_type, g_app_info_can_delete,
      g_app_info_can_remove_supports_type, g_app_info_delete, g_app_info_get_supported_types,
      g_app_info_launch_default_for_uri, g_app_info_launch_default_for_uri_finish, g_app_info_remove_supports_type,
      g_app_info_reset_type_associations, g_app_info_set_as_default_for_extension, g_app_info_set_as_default_for_type,
      g_app_info_set_as_last_used_for_type, g_app_info_should_show, g_app_info_supports_files, g_app_info_supports_uris,
      g_app_launch_context_launch_failed, g_app_launch_context_setenv, g_app_launch_context_unsetenv,
      g_application_activate, g_application_add_main_option, g_application_command_line_get_environ,
      g_application_command_line_get_exit_status, g_application_command_line_get_is_remote,
      g_application_command_line_getenv, g_application_command_line_set_exit_status, g_application_get_flags,
      g_application_get_inactivity_timeout, g_application_get_is_busy, g_application_get_is_registered,
      g_application_get_is_remote, g_application_hold, g_application_id_is_valid, g_application_mark_busy,
      g_application_quit, g_application_release, g_application_set_application_id, g_application_set_default,
      g_application_set_flags, g_application_set_inactivity_timeout, g_application_set_option_context_description,
      g_application_set_option_context_parameter_string, g_application_set_option_context_summary,
      g_application_set_resource_base_path, g_application_unmark_busy, g_application_withdraw_notification,
      g_array_get_element_size, g_array_sort, g_ascii_strcasecmp, g_ascii_strncasecmp, g_assert_warning,
      g_assertion_message, g_assertion_message_cmpnum, g_assertion_message_cmpstr, g_assertion_message_cmpstrv,
      g_assertion_message_error, g_assertion_message_expr, g_async_queue_length, g_async_queue_length_unlocked,
      g_async_queue_lock, g_async_queue_ref_unlocked, g_async_queue_unlock, g_async_result_legacy_propagate_error,
      g_basename, g_buffered_input_stream_get_available, g_buffered_input_stream_get_buffer_size,
      g_buffered_input_stream_set_buffer_size, g_buffered_output_stream_get_auto_grow,
      g_buffered_output_stream_get_buffer_size, g_buffered_output_stream_set_auto_grow,
      g_buffered_output_stream_set_buffer_size, g_byte_array_sort, g_bytes_get_size, g_bytes_hash, g_cancellable_cancel,
      g_cancellable_disconnect, g_cancellable_get_fd, g_cancellable_is_cancelled, g_cancellable_pop_current,
      g_cancellable_push_current, g_cancellable_release_fd, g_cancellable_reset, g_cancellable_set_error_if_cancelled,
      g_charset_converter_get_num_fallbacks, g_charset_converter_get_use_fallback, g_charset_converter_set_use_fallback,
      g_chdir, g_checksum_reset, g_checksum_update, g_content_type_can_be_executable, g_content_type_equals,
      g_content_type_is_a, g_content_type_is_mime_type, g_content_type_is_unknown, g_content_type_set_mime_dirs,
      g_converter_reset, g_credentials_get_unix_pid, g_credentials_get_unix_user, g_credentials_set_unix_user,
      g_data_input_stream_get_byte_order, g_data_input_stream_get_newline_type, g_data_input_stream_set_byte_order,
      g_data_input_stream_set_newline_type, g_data_output_stream_get_byte_order, g_data_output_stream_set_byte_order,
      g_datagram_based_condition_check, g_date_add_days, g_date_add_months, g_date_add_years, g_date_clamp,
      g_date_clear, g_date_compare, g_date_days_between, g_date_get_day, g_date_get_day_of_year,
      g_date_get_iso8601_week_of_year, g_date_get_julian, g_date_get_monday_week_of_year, g_date_get_month,
      g_date_get_sunday_week_of_year, g_date_get_weekday, g_date_get_year, g_date_is_first_of_month,
      g_date_is_last_of_month, g_date_set_day, g_date_set_dmy, g_date_set_julian, g_date_set_month, g_date_set_parse,
      g_date_set_time, g_date_set_time_t, g_date_set_year, g_date_subtract_days, g_date_subtract_months,
      g_date_subtract_years, g_date_time_get_day_of_month, g_date_time_get_day_of_week, g_date_time_get_day_of_year,
      g_date_time_get_hour, g_date_time_get_microsecond, g_date_time_get_minute, g_date_time_get_month,
      g_date_time_get_second, g_date_time_get_seconds, g_date_time_get_utc_offset, g_date_time_get_week_numbering_year,
      g_date_time_get_week_of_year, g_date_time_get_year, g_date_time_hash, g_date_time_is_daylight_savings,
      g_date_time_to_unix, g_date_valid, g_dbus_auth_observer_allow_mechanism, g_dbus_connection_get_capabilities,
      g_dbus_connection_get_exit_on_close, g_dbus_connection_get_flags, g_dbus_connection_get_last_serial,
      g_dbus_connection_is_closed, g_dbus_connection_remove_filter, g_dbus_connection_set_exit_on_close,
      g_dbus_connection_signal_unsubscribe, g_dbus_connection_start_message_processing,
      g_dbus_connection_unexport_action_group, g_dbus_connection_unexport_menu_model,
      g_dbus_connection_unregister_object, g_dbus_connection_unregister_subtree, g_dbus_error_is_remote_error,
      g_dbus_error_register_error, g_dbus_error_set_dbus_error_valist, g_dbus_error_strip_remote_error,
      g_dbus_error_unregister_error, g_dbus_interface_info_cache_build, g_dbus_interface_info_cache_release,
      g_dbus_interface_skeleton_flush, g_dbus_interface_skeleton_get_flags, g_dbus_interface_skeleton_set_flags,
      g_dbus_interface_skeleton_unexport, g_dbus_is_address, g_dbus_is_error_name, g_dbus_is_guid,
      g_dbus_is_interface_name, g_dbus_is_member_name, g_dbus_is_name, g_dbus_is_supported_address,
      g_dbus_is_unique_name, g_dbus_message_get_byte_order, g_dbus_message_get_flags, g_dbus_message_get_header_fields,
      g_dbus_message_get_locked, g_dbus_message_get_message_type, g_dbus_message_get_num_unix_fds,
      g_dbus_message_get_reply_serial, g_dbus_message_get_serial, g_dbus_message_lock, g_dbus_message_set_byte_order,
      g_dbus_message_set_destination, g_dbus_message_set_error_name, g_dbus_message_set_flags,
      g_dbus_message_set_interface, g_dbus_message_set_member, g_dbus_message_set_message_type,
      g_dbus_message_set_num_unix_fds, g_dbus_message_set_path, g_dbus_message_set_reply_serial,
      g_dbus_message_set_sender, g_dbus_message_set_serial, g_dbus_message_set_signature, g_dbus_message_to_gerror,
      g_dbus_object_manager_client_get_flags, g_dbus_object_manager_server_unexport, g_dbus_object_skeleton_flush,
      g_dbus_object_skeleton_remove_interface_by_name, g_dbus_object_skeleton_set_object_path,
      g_dbus_proxy_get_default_timeout, g_dbus_proxy_get_flags, g_dbus_proxy_set_default_timeout,
      g_dbus_server_get_flags, g_dbus_server_is_active, g_dbus_server_start, g_dbus_server_stop,
      g_dbus_unescape_object_path, g_dcgettext, g_debug_controller_dbus_stop, g_debug_controller_get_debug_enabled,
      g_debug_controller_set_debug_enabled, g_desktop_app_info_get_boolean, g_desktop_app_info_get_is_hidden,
      g_desktop_app_info_get_keywords, g_desktop_app_info_get_nodisplay, g_desktop_app_info_get_show_in,
      g_desktop_app_info_has_key, g_desktop_app_info_list_actions, g_desktop_app_info_search,
      g_desktop_app_info_set_desktop_env, g_dgettext, g_dir_read_name, g_dir_rewind, g_dngettext, g_dpgettext,
      g_dpgettext2, g_drive_can_eject, g_drive_can_poll_for_media, g_drive_can_start, g_drive_can_start_degraded,
      g_drive_can_stop, g_drive_get_start_stop_type, g_drive_has_media, g_drive_has_volumes,
      g_drive_is_media_check_automatic, g_drive_is_media_removable, g_drive_is_removable,
      g_dtls_client_connection_get_validation_flags, g_dtls_client_connection_set_validation_flags,
      g_dtls_connection_get_peer_certificate_errors, g_dtls_connection_get_protocol_version,
      g_dtls_connection_get_rehandshake_mode, g_dtls_connection_get_require_close_notify,
      g_dtls_connection_set_advertised_protocols, g_dtls_connection_set_rehandshake_mode,
      g_dtls_connection_set_require_close_notify, g_emblem_get_origin, g_emblemed_icon_clear_emblems,
      g_error_domain_register, g_error_matches, g_file_attribute_info_list_add,
      g_file_attribute_matcher_enumerate_namespace, g_file_attribute_matcher_enumerate_next,
      g_file_attribute_matcher_matches, g_file_attribute_matcher_matches_only, g_file_descriptor_based_get_fd,
      g_file_enumerator_has_pending, g_file_enumerator_is_closed, g_file_enumerator_set_pending, g_file_has_uri_scheme,
      g_file_hash, g_file_info_clear_status, g_file_info_get_attribute_boolean, g_file_info_get_attribute_int32,
      g_file_info_get_attribute_int64, g_file_info_get_attribute_status, g_file_info_get_attribute_stringv,
      g_file_info_get_attribute_type, g_file_info_get_attribute_uint32, g_file_info_get_attribute_uint64,
      g_file_info_get_file_type, g_file_info_get_is_backup, g_file_info_get_is_hidden, g_file_info_get_is_symlink,
      g_file_info_get_size, g_file_info_get_sort_order, g_file_info_has_attribute, g_file_info_has_namespace,
      g_file_info_remove_attribute, g_file_info_set_attribute_boolean, g_file_info_set_attribute_byte_string,
      g_file_info_set_attribute_int32, g_file_info_set_attribute_int64, g_file_info_set_attribute_status,
      g_file_info_set_attribute_string, g_file_info_set_attribute_uint32, g_file_info_set_attribute_uint64,
      g_file_info_set_content_type, g_file_info_set_display_name, g_file_info_set_edit_name, g_file_info_set_file_type,
      g_file_info_set_is_hidden, g_file_info_set_is_symlink, g_file_info_set_name, g_file_info_set_size,
      g_file_info_set_sort_order, g_file_info_set_symlink_target, g_file_info_unset_attribute_mask, g_file_is_native,
      g_file_monitor_cancel, g_file_monitor_is_cancelled, g_file_monitor_set_rate_limit, g_file_peek_path,
      g_file_set_contents, g_file_set_contents_full, g_file_supports_thread_contexts, g_file_test,
      g_filename_completer_set_dirs_only, g_filter_input_stream_get_close_base_stream,
      g_filter_input_stream_set_close_base_stream, g_filter_output_stream_get_close_base_stream,
      g_filter_output_stream_set_close_base_stream, g_get_language_names_with_category, g_getenv,
      g_hash_table_remove_all, g_hash_table_size, g_hash_table_steal_all, g_hmac_update, g_hostname_is_ascii_encoded,
      g_hostname_is_ip_address, g_hostname_is_non_ascii, g_iconv_open, g_inet_address_get_family,
      g_inet_address_get_is_any, g_inet_address_get_is_link_local, g_inet_address_get_is_loopback,
      g_inet_address_get_is_mc_global, g_inet_address_get_is_mc_link_local, g_inet_address_get_is_mc_node_local,
      g_inet_address_get_is_mc_org_local, g_inet_address_get_is_mc_site_local, g_inet_address_get_is_multicast,
      g_inet_address_get_is_site_local, g_inet_address_get_native_size, g_inet_address_mask_get_family,
      g_inet_address_mask_get_length, g_inet_socket_address_get_flowinfo, g_inet_socket_address_get_port,
      g_inet_socket_address_get_scope_id, g_input_stream_clear_pending, g_input_stream_has_pending,
      g_input_stream_is_closed, g_input_stream_set_pending, g_intern_string, g_io_channel_close, g_io_channel_flush,
      g_io_channel_get_buffer_condition, g_io_channel_get_buffer_size, g_io_channel_get_buffered,
      g_io_channel_get_close_on_unref, g_io_channel_get_encoding, g_io_channel_get_flags, g_io_channel_init,
      g_io_channel_seek, g_io_channel_seek_position, g_io_channel_set_buffer_size, g_io_channel_set_buffered,
      g_io_channel_set_close_on_unref, g_io_channel_set_encoding, g_io_channel_set_flags, g_io_channel_set_line_term,
      g_io_channel_shutdown, g_io_channel_unix_get_fd, g_io_channel_write_unichar, g_io_extension_point_implement,
      g_io_extension_point_lookup, g_io_extension_point_register, g_io_module_load, g_io_module_unload,
      g_io_modules_scan_all_in_directory, g_io_stream_clear_pending, g_io_stream_has_pending, g_io_stream_is_closed,
      g_io_stream_set_pending, g_io_stream_splice_finish, g_key_file_get_boolean, g_key_file_get_double,
      g_key_file_get_int64, g_key_file_get_integer, g_key_file_get_uint64, g_key_file_has_group, g_key_file_has_key,
      g_key_file_load_from_data, g_key_file_load_from_file, g_key_file_remove_comment, g_key_file_remove_group,
      g_key_file_remove_key, g_key_file_save_to_file, g_key_file_set_boolean, g_key_file_set_comment,
      g_key_file_set_double, g_key_file_set_int64, g_key_file_set_integer, g_key_file_set_list_separator,
      g_key_file_set_locale_string, g_key_file_set_locale_string_list, g_key_file_set_string,
      g_key_file_set_string_list, g_key_file_set_uint64, g_key_file_set_value, g_list_model_get_item_type,
      g_list_model_get_n_items, g_list_model_items_changed, g_list_store_remove, g_list_store_remove_all,
      g_log_remove_handler, g_log_set_fatal_mask, g_log_variant, g_log_writer_default_would_drop, g_logv,
      g_main_context_acquire, g_main_context_dispatch, g_main_context_get_poll_func, g_main_context_is_owner,
      g_main_context_iteration, g_main_context_pending, g_main_context_pop_thread_default,
      g_main_context_push_thread_default, g_main_context_release, g_main_context_set_poll_func, g_main_context_wakeup,
      g_main_loop_is_running, g_main_loop_quit, g_main_loop_run, g_mapped_file_get_length,
      g_markup_parse_context_end_parse, g_markup_parse_context_parse, g_match_info_get_match_count,
      g_match_info_is_partial_match, g_match_info_matches, g_match_info_next, g_memory_output_stream_get_data_size,
      g_memory_output_stream_get_size, g_menu_append, g_menu_attribute_iter_next, g_menu_freeze, g_menu_insert,
      g_menu_item_set_detailed_action, g_menu_item_set_label, g_menu_link_iter_next, g_menu_model_get_n_items,
      g_menu_model_is_mutable, g_menu_model_items_changed, g_menu_prepend, g_menu_remove, g_menu_remove_all,
      g_mkdir_with_parents, g_mount_can_eject, g_mount_can_unmount, g_mount_is_shadowed,
      g_mount_operation_get_anonymous, g_mount_operation_get_choice, g_mount_operation_get_is_tcrypt_hidden_volume,
      g_mount_operation_get_is_tcrypt_system_volume, g_mount_operation_get_password_save, g_mount_operation_get_pim,
      g_mount_operation_reply, g_mount_operation_set_anonymous, g_mount_operation_set_choice,
      g_mount_operation_set_domain, g_mount_operation_set_is_tcrypt_hidden_volume,
      g_mount_operation_set_is_tcrypt_system_volume, g_mount_operation_set_password,
      g_mount_operation_set_password_save, g_mount_operation_set_pim, g_mount_operation_set_username, g_mount_shadow,
      g_mount_unshadow, g_network_address_get_port, g_network_monitor_get_connectivity,
      g_network_monitor_get_network_available, g_network_monitor_get_network_metered, g_network_service_set_scheme,
      g_notification_add_button, g_notification_set_body, g_notification_set_category,
      g_notification_set_default_action, g_notification_set_priority, g_notification_set_title,
      g_notification_set_urgent, g_object_force_floating, g_object_freeze_notify, g_object_get_valist,
      g_object_is_floating, g_object_notify, g_object_run_dispose, g_object_set_valist, g_object_thaw_notify,
      g_on_error_query, g_on_error_stack_trace, g_option_context_get_help_enabled,
      g_option_context_get_ignore_unknown_options, g_option_context_get_main_group, g_option_context_get_strict_posix,
      g_option_context_set_description, g_option_context_set_help_enabled, g_option_context_set_ignore_unknown_options,
      g_option_context_set_strict_posix, g_option_context_set_summary, g_option_context_set_translation_domain,
      g_output_stream_clear_pending, g_output_stream_has_pending, g_output_stream_is_closed, g_output_stream_is_closing,
      g_output_stream_set_pending, g_param_spec_is_valid_name, g_path_is_absolute, g_path_skip_root, g_pattern_match,
      g_pattern_match_simple, g_pattern_match_string, g_pattern_spec_match, g_pattern_spec_match_string,
      g_permission_get_allowed, g_permission_get_can_acquire, g_permission_get_can_release, g_permission_impl_update,
      g_pollable_input_stream_can_poll, g_pollable_input_stream_is_readable, g_pollable_output_stream_can_poll,
      g_pollable_output_stream_is_writable, g_power_profile_monitor_get_power_saver_enabled, g_prefix_error_literal,
      g_printf_string_upper_bound, g_proxy_address_get_destination_port, g_proxy_resolver_is_supported,
      g_proxy_supports_hostname, g_ptr_array_is_null_terminated, g_ptr_array_set_size, g_ptr_array_sort,
      g_quark_from_string, g_quark_try_string, g_queue_clear, g_queue_clear_full, g_queue_copy, g_queue_free_full,
      g_queue_get_length, g_queue_init, g_queue_is_empty, g_queue_peek_head, g_queue_peek_head_link, g_queue_peek_nth,
      g_queue_peek_nth_link, g_queue_peek_tail, g_queue_peek_tail_link, g_queue_pop_head, g_queue_pop_head_link,
      g_queue_pop_nth, g_queue_pop_nth_link, g_queue_pop_tail, g_queue_pop_tail_link, g_queue_reverse, g_rand_copy,
      g_rand_double, g_rand_double_range, g_rand_int, g_rand_int_range, g_rand_set_seed, g_regex_get_capture_count,
      g_regex_get_compile_flags, g_regex_get_has_cr_or_lf, g_regex_get_match_flags, g_regex_get_max_backref,
      g_regex_get_max_lookbehind, g_regex_get_string_number, g_regex_match_simple, g_resolver_set_default,
      g_resources_register, g_resources_unregister, g_return_if_fail_warning, g_rmdir, g_seekable_can_seek,
      g_seekable_can_truncate, g_seekable_tell, g_set_application_name, g_set_prgname, g_setenv, g_settings_apply,
      g_settings_backend_path_writable_changed, g_settings_backend_writable_changed, g_settings_delay,
      g_settings_get_boolean, g_settings_get_double, g_settings_get_enum, g_settings_get_flags,
      g_settings_get_has_unapplied, g_settings_get_int, g_settings_get_int64, g_settings_get_uint,
      g_settings_get_uint64, g_settings_is_writable, g_settings_reset, g_settings_revert, g_settings_schema_has_key,
      g_settings_set_boolean, g_settings_set_double, g_settings_set_enum, g_settings_set_flags, g_settings_set_int,
      g_settings_set_int64, g_settings_set_string, g_settings_set_strv, g_settings_set_uint, g_settings_set_uint64,
      g_settings_unbind, g_signal_group_block, g_signal_group_unblock, g_signal_handler_block,
      g_signal_handler_disconnect, g_signal_handler_is_connected, g_signal_handler_unblock,
      g_signal_has_handler_pending, g_signal_is_valid_name, g_signal_lookup, g_signal_override_class_handler,
      g_signal_stop_emission, g_signal_stop_emission_by_name, g_simple_action_group_remove, g_simple_action_set_enabled,
      g_simple_async_result_complete, g_simple_async_result_complete_in_idle, g_simple_async_result_get_op_res_gboolean,
      g_simple_async_result_get_op_res_gssize, g_simple_async_result_propagate_error,
      g_simple_async_result_set_error_va, g_simple_async_result_set_handle_cancellation,
      g_simple_async_result_set_op_res_gboolean, g_simple_async_result_set_op_res_gssize,
      g_simple_proxy_resolver_set_default_proxy, g_simple_proxy_resolver_set_uri_proxy, g_socket_address_get_family,
      g_socket_address_get_native_size, g_socket_check_connect_result, g_socket_client_add_application_proxy,
      g_socket_client_get_enable_proxy, g_socket_client_get_family, g_socket_client_get_protocol,
      g_socket_client_get_socket_type, g_socket_client_get_timeout, g_socket_client_get_tls,
      g_socket_client_get_tls_validation_flags, g_socket_client_set_enable_proxy, g_socket_client_set_family,
      g_socket_client_set_protocol, g_socket_client_set_socket_type, g_socket_client_set_timeout,
      g_socket_client_set_tls, g_socket_client_set_tls_validation_flags, g_socket_close, g_socket_condition_check,
      g_socket_connection_is_connected, g_socket_control_message_get_level, g_socket_control_message_get_msg_type,
      g_socket_control_message_get_size, g_socket_get_available_bytes, g_socket_get_blocking, g_socket_get_broadcast,
      g_socket_get_family, g_socket_get_fd, g_socket_get_keepalive, g_socket_get_listen_backlog,
      g_socket_get_multicast_loopback, g_socket_get_multicast_ttl, g_socket_get_protocol, g_socket_get_socket_type,
      g_socket_get_timeout, g_socket_get_ttl, g_socket_is_closed, g_socket_is_connected, g_socket_listen,
      g_socket_listener_close, g_socket_listener_set_backlog, g_socket_service_is_active, g_socket_service_start,
      g_socket_service_stop, g_socket_set_blocking, g_socket_set_broadcast, g_socket_set_keepalive,
      g_socket_set_listen_backlog, g_socket_set_multicast_loopback, g_socket_set_multicast_ttl, g_socket_set_option,
      g_socket_set_timeout, g_socket_set_ttl, g_socket_shutdown, g_socket_speaks_ipv4, g_source_get_can_recurse,
      g_source_get_id, g_source_get_priority, g_source_get_ready_time, g_source_get_time, g_source_is_destroyed,
      g_source_set_can_recurse, g_source_set_dispose_function, g_source_set_dummy_callback, g_source_set_name,
      g_source_set_name_by_id, g_source_set_priority, g_source_set_ready_time, g_spawn_command_line_async,
      g_srv_target_new, g_str_has_prefix, g_str_has_suffix, g_str_is_ascii, g_str_match_string, g_strcasecmp, g_strcmp0,
      g_string_append_vprintf, g_string_equal, g_string_hash, g_string_replace, g_string_vprintf, g_strip_context,
      g_strncasecmp, g_strsplit, g_strsplit_set, g_strv_builder_add, g_strv_builder_addv, g_strv_contains, g_strv_equal,
      g_subprocess_force_exit, g_subprocess_get_exit_status, g_subprocess_get_if_exited, g_subprocess_get_if_signaled,
      g_subprocess_get_status, g_subprocess_get_successful, g_subprocess_get_term_sig, g_subprocess_launcher_close,
      g_subprocess_launcher_getenv, g_subprocess_launcher_set_cwd, g_subprocess_launcher_set_flags,
      g_subprocess_launcher_set_stderr_file_path, g_subprocess_launcher_set_stdin_file_path,
      g_subprocess_launcher_set_stdout_file_path, g_subprocess_launcher_setenv, g_subprocess_launcher_take_fd,
      g_subprocess_launcher_take_stderr_fd, g_subprocess_launcher_take_stdin_fd, g_subprocess_launcher_take_stdout_fd,
      g_subprocess_launcher_unsetenv, g_subprocess_send_signal, g_task_get_check_cancellable, g_task_get_completed,
      g_task_get_priority, g_task_get_return_on_cancel, g_task_had_error, g_task_propagate_boolean,
      g_task_propagate_int, g_task_return_boolean, g_task_return_error_if_cancelled, g_task_return_int,
      g_task_set_check_cancellable, g_task_set_name, g_task_set_priority, g_task_set_return_on_cancel,
      g_tcp_connection_get_graceful_disconnect, g_tcp_connection_set_graceful_disconnect, g_test_add_func,
      g_test_assert_expected_messages_internal, g_test_bug, g_test_bug_base, g_test_create_suite,
      g_test_dbus_add_service_dir, g_test_dbus_down, g_test_dbus_get_flags, g_test_dbus_stop, g_test_dbus_up,
      g_test_expect_message, g_test_incomplete, g_test_skip, g_test_summary, g_test_trap_assertions,
      g_test_trap_subprocess, g_themed_icon_append_name, g_themed_icon_get_names, g_themed_icon_prepend_name,
      g_time_zone_find_interval, g_time_zone_get_offset, g_time_zone_is_dst, g_timer_continue, g_timer_is_active,
      g_timer_reset, g_timer_start, g_timer_stop, g_tls_backend_get_certificate_type,
      g_tls_backend_get_client_connection_type, g_tls_backend_get_dtls_client_connection_type,
      g_tls_backend_get_dtls_server_connection_type, g_tls_backend_get_file_database_type,
      g_tls_backend_get_server_connection_type, g_tls_backend_supports_dtls, g_tls_backend_supports_tls,
      g_tls_client_connection_get_use_ssl3, g_tls_client_connection_get_validation_flags,
      g_tls_client_connection_set_use_ssl3, g_tls_client_connection_set_validation_flags,
      g_tls_connection_get_peer_certificate_errors, g_tls_connection_get_protocol_version,
      g_tls_connection_get_rehandshake_mode, g_tls_connection_get_require_close_notify,
      g_tls_connection_get_use_system_certdb, g_tls_connection_set_advertised_protocols,
      g_tls_connection_set_rehandshake_mode, g_tls_connection_set_require_close_notify,
      g_tls_connection_set_use_system_certdb, g_tls_password_get_flags, g_tls_password_set_description,
      g_tls_password_set_flags, g_tls_password_set_value, g_tls_password_set_warning, g_tree_height, g_tree_nnodes,
      g_tree_remove_all, g_type_add_interface_dynamic, g_type_from_name, g_type_module_set_name, g_type_module_unuse,
      g_type_module_use, g_type_plugin_unuse, g_type_plugin_use, g_type_register_dynamic, g_unix_fd_list_append,
      g_unix_fd_list_get, g_unix_fd_list_get_length, g_unix_fd_message_append_fd, g_unix_get_passwd_entry,
      g_unix_input_stream_get_close_fd, g_unix_input_stream_get_fd, g_unix_input_stream_set_close_fd,
      g_unix_is_mount_path_system_internal, g_unix_is_system_device_path, g_unix_is_system_fs_type,
      g_unix_mount_monitor_set_rate_limit, g_unix_output_stream_get_close_fd, g_unix_output_stream_get_fd,
      g_unix_output_stream_set_close_fd, g_unix_socket_address_get_address_type, g_unix_socket_address_get_is_abstract,
      g_unix_socket_address_get_path_len, g_unlink, g_unsetenv, g_uri_get_flags, g_uri_get_port, g_uri_is_valid,
      g_uri_peek_scheme, g_utf8_collate, g_utf8_find_next_char, g_utf8_find_prev_char, g_utf8_get_char,
      g_utf8_get_char_validated, g_utf8_offset_to_pointer, g_utf8_pointer_to_offset, g_utf8_prev_char, g_utf8_strchr,
      g_utf8_strlen, g_utf8_strrchr, g_uuid_string_is_valid, g_variant_check_format_string, g_variant_classify,
      g_variant_get_boolean, g_variant_get_byte, g_variant_get_bytestring, g_variant_get_double, g_variant_get_handle,
      g_variant_get_int16, g_variant_get_int32, g_variant_get_int64, g_variant_get_size, g_variant_get_uint16,
      g_variant_get_uint32, g_variant_get_uint64, g_variant_hash, g_variant_is_container, g_variant_is_floating,
      g_variant_is_normal_form, g_variant_is_object_path, g_variant_is_signature, g_variant_iter_n_children,
      g_variant_n_children, g_variant_new_bytestring, g_variant_new_bytestring_array, g_variant_new_object_path,
      g_variant_new_objv, g_variant_new_signature, g_variant_new_string, g_variant_new_strv, g_variant_type_checked_,
      g_variant_type_new, g_variant_type_string_get_depth_, g_variant_type_string_is_valid,
      g_vfs_get_supported_uri_schemes, g_vfs_is_active, g_vfs_unregister_uri_scheme, g_volume_can_eject,
      g_volume_can_mount, g_volume_should_automount, g_vprintf, g_warn_message]
  - function: [g_app_info_get_all, g_app_info_get_all_for_type, g_app_info_get_fallback_for_type,
      g_app_info_get_recommended_for_type, g_checksum_new, g_compute_checksum_for_bytes, g_compute_checksum_for_data,
      g_compute_checksum_for_string, g_content_type_from_mime_type, g_content_type_get_generic_icon_name,
      g_content_type_get_mime_type, g_content_types_get_registered, g_date_time_format, g_date_time_format_iso8601,
      g_dbus_error_get_remote_error, g_dbus_object_manager_client_get_name_owner,
      g_dbus_proxy_get_cached_property_names, g_dbus_proxy_get_name_owner, g_desktop_app_info_get_implementations,
      g_desktop_app_info_get_locale_string, g_desktop_app_info_get_string, g_drive_get_identifier,
      g_dtls_connection_get_ciphersuite_name, g_file_attribute_matcher_to_string, g_file_get_basename, g_file_get_path,
      g_file_get_uri_scheme, g_file_info_get_attribute_as_string, g_file_info_list_attributes,
      g_file_io_stream_get_etag, g_file_output_stream_get_etag, g_filename_completer_get_completion_suffix,
      g_find_program_in_path, g_get_os_info, g_hostname_to_ascii, g_hostname_to_unicode, g_icon_to_string,
      g_io_modules_load_all_in_directory, g_key_file_get_locale_for_key, g_key_file_get_start_group, g_match_info_fetch,
      g_match_info_fetch_named, g_mount_get_uuid, g_strrstr, g_strrstr_len, g_strstr_len,
      g_tls_certificate_get_issuer_name, g_tls_certificate_get_subject_name, g_tls_connection_get_ciphersuite_name,
      g_uri_parse_scheme, g_uri_unescape_segment, g_uri_unescape_string, g_utf8_normalize, g_volume_get_identifier,
      g_volume_get_uuid]
    allocates: result
  - function: [g_dir_make_tmp, g_file_read_link, g_shell_unquote, g_tls_certificate_list_new_from_file]
    allocates: result
    error: 2
  - function: [g_dbus_address_get_for_bus_sync, g_dir_open, g_filename_to_uri, g_resources_enumerate_children]
    allocates: result
    error: 3
  - function: [g_bookmark_file_get_description, g_bookmark_file_get_mime_type, g_bookmark_file_get_title]
    allocates: result
    error: 3
    keeps: {parameter: 1, as: unknown}
  - function: [g_filename_from_uri, g_key_file_to_data]
    allocates: result
    error: 3
    keeps: {parameter: 2, as: unknown}
  - function: [g_file_enumerator_next_files_finish, g_mount_guess_content_type_finish, g_proxy_resolver_lookup_finish,
      g_resolver_lookup_by_address_finish, g_resolver_lookup_by_name_finish,
      g_resolver_lookup_by_name_with_flags_finish, g_resolver_lookup_records_finish, g_resolver_lookup_service_finish,
      g_tls_database_lookup_certificates_issued_by_finish]
    allocates: result
    error: 3
    keeps: {parameter: [1, 2], as: shared}
  - function: g_bookmark_file_to_data
    allocates: result
    error: 3
    keeps: {parameter: [1, 2], as: unknown}
  - function: g_match_info_expand_references
    allocates: result
    error: 3
    result: nullable
  - function: [g_key_file_get_comment, g_key_file_get_string, g_key_file_get_value, g_resource_enumerate_children,
      g_uri_resolve_relative]
    allocates: result
    error: 4
  - function: [g_data_input_stream_read_until_finish, g_data_input_stream_read_upto_finish]
    allocates: result
    error: 4
    keeps: [{parameter: [1, 2], as: shared}, {parameter: 3, as: unknown}]
  - function: [g_data_input_stream_read_line_finish, g_data_input_stream_read_line_finish_utf8]
    allocates: result
    error: 4
    keeps: [{parameter: [1, 2], as: shared}, {parameter: 3, as: unknown}]
    result: nullable
  - function: [g_data_input_stream_read_line, g_data_input_stream_read_line_utf8]
    allocates: result
    error: 4
    keeps: [{parameter: [1, 3], as: shared}, {parameter: 2, as: unknown}]
    result: nullable
  - function: g_dbus_message_to_blob
    allocates: result
    error: 4
    keeps: {parameter: 2, as: unknown}
  - function: g_key_file_get_keys
    allocates: result
    error: 4
    keeps: {parameter: 3, as: unknown}
  - function: g_resolver_lookup_by_address
    allocates: result
    error: 4
    keeps: {parameter: [1, 2, 3], as: shared}
  - function: [g_file_build_attribute_list_for_copy, g_mount_guess_content_type_sync, g_proxy_resolver_lookup,
      g_resolver_lookup_by_name]
    allocates: result
    error: 4
    keeps: {parameter: [1, 3], as: shared}
  - function: [g_bookmark_file_get_applications, g_bookmark_file_get_groups]
    allocates: result
    error: 4
    keeps: {parameter: [1, 3], as: unknown}
  - function: g_key_file_get_locale_string
    allocates: result
    error: 5
  - function: g_data_input_stream_read_until
    allocates: result
    error: 5
    keeps: [{parameter: [1, 4], as: shared}, {parameter: 3, as: unknown}]
  - function: g_key_file_get_string_list
    allocates: result
    error: 5
    keeps: {parameter: 4, as: unknown}
  - function: [g_ucs4_to_utf8, g_utf16_to_utf8]
    allocates: result
    error: 5
    keeps: {parameter: [1, 3, 4], as: unknown}
  - function: [g_resolver_lookup_by_name_with_flags, g_resolver_lookup_records]
    allocates: result
    error: 5
    keeps: {parameter: [1, 4], as: shared}
  - function: [g_filename_from_utf8, g_filename_to_utf8, g_locale_from_utf8, g_locale_to_utf8]
    allocates: result
    error: 5
    keeps: {parameter: [3, 4], as: unknown}
  - function: g_data_input_stream_read_upto
    allocates: result
    error: 6
    keeps: [{parameter: [1, 5], as: shared}, {parameter: 4, as: unknown}]
  - function: g_key_file_get_locale_string_list
    allocates: result
    error: 6
    keeps: {parameter: 5, as: unknown}
  - function: g_tls_database_lookup_certificates_issued_by
    allocates: result
    error: 6
    keeps: {parameter: [1, 2, 3, 5], as: shared}
  - function: g_resolver_lookup_service
    allocates: result
    error: 6
    keeps: {parameter: [1, 5], as: shared}
  - function: g_convert_with_iconv
    allocates: result
    error: 6
    keeps: {parameter: [4, 5], as: unknown}
  - function: [g_regex_replace, g_regex_replace_literal, g_regex_split_full]
    allocates: result
    error: 7
  - function: g_convert
    allocates: result
    error: 7
    keeps: {parameter: [5, 6], as: unknown}
  - function: g_regex_replace_eval
    allocates: result
    error: 8
    keeps: [{parameter: 1, as: shared}, {parameter: 7, as: unknown}]
  - function: g_convert_with_fallback
    allocates: result
    error: 8
    keeps: {parameter: [6, 7], as: unknown}
  - function: [g_markup_printf_escaped, g_strdup_printf]
    allocates: result
    format: 1
    result: nonnull
  - function: g_error_new
    allocates: result
    format: 3
    result: nonnull
  - function: g_variant_print_string
    allocates: result
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
    result: nonnull
  - function: [g_app_launch_context_get_display, g_app_launch_context_get_startup_notify_id]
    allocates: result
    keeps: [{parameter: [1, 2], as: shared}, {parameter: 3, as: unknown}]
  - function: [g_dbus_interface_skeleton_get_connections, g_dbus_object_get_interfaces,
      g_dbus_object_manager_get_objects, g_drive_get_volumes, g_dtls_client_connection_get_accepted_cas,
      g_hash_table_get_keys, g_hash_table_get_values, g_tls_client_connection_get_accepted_cas,
      g_volume_monitor_get_connected_drives, g_volume_monitor_get_mounts, g_volume_monitor_get_volumes]
    allocates: result
    keeps: {parameter: 1, as: shared}
  - function: g_variant_iter_new
    allocates: result
    keeps: {parameter: 1, as: shared}
    result: nonnull
  - function: [g_mkdtemp, g_mkdtemp_full, g_param_spec_pool_list_owned, g_time_val_to_iso8601, g_unix_mount_points_get,
      g_unix_mounts_get]
    allocates: result
    keeps: {parameter: 1, as: unknown}
  - function: [g_array_free, g_ascii_dtostr, g_ascii_formatd, g_build_filenamev, g_environ_setenv, g_environ_unsetenv,
      g_rand_new_with_seed_array, g_ref_string_acquire, g_stpcpy, g_strcanon, g_strchomp, g_strchug, g_strdelimit,
      g_strdown, g_strdup_value_contents, g_string_chunk_insert, g_string_chunk_insert_const, g_string_chunk_insert_len,
      g_strreverse, g_strup, g_unix_mount_guess_name, g_unix_mount_point_guess_name, g_value_dup_string,
      g_variant_type_dup_string]
    allocates: result
    keeps: {parameter: 1, as: unknown}
    result: nonnull
  - function: g_io_modules_load_all_in_directory_with_scope
    allocates: result
    keeps: {parameter: 2, as: unknown}
  - function: [g_application_command_line_get_arguments, g_base64_decode, g_build_filename_valist, g_build_pathv,
      g_key_file_get_groups, g_log_writer_format_fields, g_strjoinv, g_variant_dup_bytestring,
      g_variant_dup_bytestring_array, g_variant_dup_objv, g_variant_dup_string, g_variant_dup_strv]
    allocates: result
    keeps: {parameter: 2, as: unknown}
    result: nonnull
  - function: [g_build_filename, g_strconcat, g_strjoin]
    allocates: result
    keeps: {parameter: 2..., as: unknown}
    result: nonnull
  - function: g_desktop_app_info_get_string_list
    allocates: result
    keeps: {parameter: 3, as: unknown}
  - function: [g_option_context_get_help, g_str_tokenize_and_fold]
    allocates: result
    keeps: {parameter: 3, as: unknown}
    result: nonnull
  - function: [g_build_path, g_test_build_filename]
    allocates: result
    keeps: {parameter: 3..., as: unknown}
    result: nonnull
  - function: g_content_type_guess
    allocates: result
    keeps: {parameter: 4, as: unknown}
    result: nonnull
  - function: [g_file_get_relative_path, g_tls_database_create_certificate_handle]
    allocates: result
    keeps: {parameter: [1, 2], as: shared}
  - function: [g_bookmark_file_get_uris, g_bytes_unref_to_data]
    allocates: result
    keeps: {parameter: [1, 2], as: unknown}
    result: nonnull
  - function: g_compute_hmac_for_bytes
    allocates: result
    keeps: {parameter: [2, 3], as: shared}
    result: nonnull
  - function: [g_action_group_list_actions, g_action_print_detailed_name, g_app_launch_context_get_environment,
      g_ascii_strdown, g_ascii_strup, g_base64_encode, g_canonicalize_filename, g_checksum_copy,
      g_compute_hmac_for_data, g_compute_hmac_for_string, g_content_type_get_description, g_content_type_guess_for_tree,
      g_credentials_to_string, g_date_copy, g_date_new, g_date_new_dmy, g_date_new_julian, g_dbus_address_escape_value,
      g_dbus_error_encode_gerror, g_dbus_error_new_for_dbus_error, g_dbus_escape_object_path,
      g_dbus_escape_object_path_bytestring, g_dbus_generate_guid, g_dbus_message_print,
      g_desktop_app_info_get_action_name, g_drive_enumerate_identifiers, g_drive_get_name, g_enum_to_string,
      g_error_copy, g_error_new_literal, g_error_new_valist, g_file_get_parse_name, g_file_get_uri,
      g_filename_completer_get_completions, g_filename_display_basename, g_filename_display_name, g_flags_to_string,
      g_format_size, g_format_size_for_display, g_format_size_full, g_get_codeset, g_get_current_dir, g_get_environ,
      g_get_locale_variants, g_inet_address_mask_to_string, g_inet_address_to_string, g_io_module_query, g_listenv,
      g_mapped_file_get_contents, g_markup_escape_text, g_markup_vprintf_escaped, g_match_info_fetch_all,
      g_mount_get_name, g_option_context_new, g_path_get_basename, g_path_get_dirname, g_pattern_spec_copy,
      g_pattern_spec_new, g_queue_new, g_rand_new, g_rand_new_with_seed, g_ref_string_new, g_ref_string_new_intern,
      g_ref_string_new_len, g_regex_escape_nul, g_regex_escape_string, g_regex_split, g_regex_split_simple,
      g_settings_get_string, g_settings_get_strv, g_settings_list_children, g_settings_list_keys,
      g_settings_schema_list_children, g_settings_schema_list_keys, g_shell_quote, g_socket_connectable_to_string,
      g_str_to_ascii, g_strcompress, g_strdup, g_strdup_vprintf, g_strescape, g_string_new, g_string_new_len,
      g_string_sized_new, g_strndup, g_strnfill, g_strv_builder_end, g_timer_new, g_uri_escape_bytes,
      g_uri_escape_string, g_uri_join, g_uri_join_with_user, g_uri_list_extract_uris, g_uri_to_string,
      g_uri_to_string_partial, g_utf8_casefold, g_utf8_collate_key, g_utf8_collate_key_for_filename, g_utf8_make_valid,
      g_utf8_strdown, g_utf8_strreverse, g_utf8_strup, g_utf8_substring, g_uuid_string_random, g_variant_iter_copy,
      g_variant_parse_error_print_context, g_variant_print, g_volume_enumerate_identifiers, g_volume_get_name]
    allocates: result
    result: nonnull
  - function: [g_action_parse_detailed_name, g_file_get_contents]
    allocates: {at: '*2', if: one-not-zero}
    error: 4
    keeps: {parameter: 3, as: unknown}
  - function: g_spawn_command_line_sync
    allocates: {at: '*2', if: one-not-zero}
    error: 5
    keeps: {parameter: [3, 4], as: unknown}
  - function: g_bookmark_file_load_from_data_dirs
    allocates: {at: '*3', if: one-not-zero}
    error: 4
    keeps: {parameter: 1, as: unknown}
  - function: g_shell_parse_argv
    allocates: {at: '*3', if: one-not-zero}
    error: 4
    keeps: {parameter: 2, as: unknown}
  - function: g_key_file_load_from_data_dirs
    allocates: {at: '*3', if: one-not-zero}
    error: 5
  - function: g_bookmark_file_get_icon
    allocates: {at: '*3', if: one-not-zero}
    error: 5
    keeps: {parameter: [1, 4], as: unknown}
  - function: [g_file_load_contents, g_file_load_contents_finish, g_file_load_partial_contents_finish]
    allocates: {at: '*3', if: one-not-zero}
    error: 6
    keeps: [{parameter: [1, 2], as: shared}, {parameter: [4, 5], as: unknown}]
  - function: g_key_file_load_from_dirs
    allocates: {at: '*4', if: one-not-zero}
    error: 6
  - function: [g_bookmark_file_get_app_info, g_bookmark_file_get_application_info]
    allocates: {at: '*4', if: one-not-zero}
    error: 7
    keeps: {parameter: [1, 5, 6], as: unknown}
  - function: g_spawn_sync
    allocates: {at: '*7', if: one-not-zero}
    error: 10
    keeps: {parameter: [2, 3, 6, 8, 9], as: unknown}
  - function: g_uri_split
    allocates: {at: '*7', if: one-not-zero}
    error: 10
    keeps: {parameter: [3, 4, 5, 6, 8, 9], as: unknown}
  - function: g_uri_split_with_user
    allocates: {at: '*9', if: one-not-zero}
    error: 12
    keeps: {parameter: [3, 4, 5, 6, 7, 8, 10, 11], as: unknown}
  - function: g_dbus_connection_call_sync
    error: 11
    keeps: [{parameter: [1, 6, 10], as: shared}, {parameter: 7, as: unknown}]
    result: owned
  - function: g_dbus_connection_call_with_unix_fd_list_sync
    error: 13
    keeps: [{parameter: [1, 6, 10, 12], as: shared}, {parameter: [7, 11], as: unknown}]
    result: owned
  - function: g_subprocess_launcher_spawn
    error: 2
    keeps: [{parameter: 1, as: shared}, {parameter: [2, 4...], as: unknown}]
    result: owned
  - function: [g_app_info_get_default_for_type_finish, g_app_info_get_default_for_uri_scheme_finish, g_bus_get_finish,
      g_dbus_connection_new_finish, g_dbus_connection_new_for_address_finish, g_dbus_message_copy,
      g_dbus_object_manager_client_new_finish, g_dbus_object_manager_client_new_for_bus_finish, g_dbus_proxy_new_finish,
      g_dbus_proxy_new_for_bus_finish, g_file_new_tmp_dir_finish, g_resource_new_from_data,
      g_socket_connection_get_local_address, g_socket_connection_get_remote_address, g_socket_get_credentials,
      g_socket_get_local_address, g_socket_get_remote_address]
    error: 2
    keeps: {parameter: 1, as: shared}
    result: owned
  - function: g_subprocess_new
    error: 2
    keeps: {parameter: [2, 4...], as: unknown}
    result: owned
  - function: [g_dbus_node_info_new_for_xml, g_icon_new_for_string, g_inet_address_mask_new_from_string,
      g_resource_load, g_socket_new_from_fd, g_tls_certificate_new_from_file, g_tls_file_database_new]
    error: 2
    result: owned
  - function: [g_dbus_address_get_stream_finish, g_file_new_tmp_finish]
    error: 3
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
    result: owned
  - function: g_initable_new
    error: 3
    keeps: [{parameter: 2, as: shared}, {parameter: [3, 5...], as: unknown}]
    result: owned
  - function: [g_file_get_child_for_display_name, g_inet_address_mask_new, g_subprocess_launcher_spawnv]
    error: 3
    keeps: {parameter: 1, as: shared}
    result: owned
  - function: g_bus_get_sync
    error: 3
    keeps: {parameter: 2, as: shared}
    result: owned
  - function: g_file_new_tmp
    error: 3
    keeps: {parameter: 2, as: unknown}
    result: owned
  - function: [g_debug_controller_dbus_new, g_file_enumerator_next_file, g_socket_address_enumerator_next,
      g_socket_address_enumerator_next_finish]
    error: 3
    keeps: {parameter: [1, 2], as: shared}
    result: [owned, nullable]
  - function: [g_async_initable_new_finish, g_dbus_connection_call_finish,
      g_dbus_connection_send_message_with_reply_finish, g_dbus_proxy_call_finish, g_dtls_client_connection_new,
      g_dtls_server_connection_new, g_file_append_to_finish, g_file_create_finish, g_file_create_readwrite_finish,
      g_file_enumerate_children_finish, g_file_find_enclosing_mount, g_file_find_enclosing_mount_finish,
      g_file_input_stream_query_info_finish, g_file_io_stream_query_info_finish, g_file_mount_mountable_finish,
      g_file_open_readwrite, g_file_open_readwrite_finish, g_file_output_stream_query_info_finish,
      g_file_query_default_handler, g_file_query_default_handler_finish, g_file_query_filesystem_info_finish,
      g_file_query_info_finish, g_file_query_settable_attributes, g_file_query_writable_namespaces, g_file_read,
      g_file_read_finish, g_file_replace_finish, g_file_replace_readwrite_finish, g_file_set_display_name_finish,
      g_input_stream_read_bytes_finish, g_proxy_connect_finish, g_socket_accept, g_socket_client_connect_finish,
      g_socket_client_connect_to_host_finish, g_socket_client_connect_to_service_finish,
      g_socket_client_connect_to_uri_finish, g_tls_client_connection_new,
      g_tls_database_lookup_certificate_for_handle_finish, g_tls_database_lookup_certificate_issuer_finish,
      g_tls_server_connection_new, g_unix_connection_receive_credentials, g_unix_connection_receive_credentials_finish]
    error: 3
    keeps: {parameter: [1, 2], as: shared}
    result: owned
  - function: [g_charset_converter_new, g_io_channel_new_file, g_mapped_file_new, g_mapped_file_new_from_fd,
      g_network_address_parse, g_network_address_parse_uri, g_resources_lookup_data, g_resources_open_stream,
      g_subprocess_newv, g_tls_certificate_new_from_file_with_password, g_tls_certificate_new_from_files,
      g_tls_certificate_new_from_pem, g_tls_certificate_new_from_pkcs11_uris, g_uri_parse]
    error: 3
    result: owned
  - function: g_file_set_attributes_finish
    error: 4
    gives: 3
    gives-if: one-not-zero
    keeps: {parameter: [1, 2], as: shared}
  - function: g_dbus_address_get_stream_sync
    error: 4
    keeps: [{parameter: 3, as: shared}, {parameter: 2, as: unknown}]
    result: owned
  - function: [g_file_load_bytes, g_file_load_bytes_finish, g_loadable_icon_load_finish,
      g_socket_listener_accept_finish, g_socket_listener_accept_socket_finish]
    error: 4
    keeps: [{parameter: [1, 2], as: shared}, {parameter: 3, as: unknown}]
    result: owned
  - function: [g_dbus_connection_call_with_unix_fd_list_finish, g_dbus_proxy_call_with_unix_fd_list_finish,
      g_socket_listener_accept, g_socket_listener_accept_socket]
    error: 4
    keeps: [{parameter: [1, 3], as: shared}, {parameter: 2, as: unknown}]
    result: owned
  - function: [g_resource_lookup_data, g_resource_open_stream, g_uri_parse_relative]
    error: 4
    keeps: {parameter: 1, as: shared}
    result: owned
  - function: g_dbus_message_new_from_blob
    error: 4
    keeps: {parameter: 1, as: unknown}
    result: owned
  - function: g_settings_schema_source_new_from_directory
    error: 4
    keeps: {parameter: 2, as: shared}
    result: owned
  - function: g_socket_client_connect
    error: 4
    keeps: {parameter: [1, 2, 3], as: shared}
    result: owned
  - function: [g_file_append_to, g_file_create, g_file_create_readwrite, g_file_input_stream_query_info,
      g_file_io_stream_query_info, g_file_monitor, g_file_monitor_directory, g_file_monitor_file,
      g_file_output_stream_query_info, g_file_query_filesystem_info, g_file_set_display_name, g_input_stream_read_bytes]
    error: 4
    keeps: {parameter: [1, 3], as: shared}
    result: owned
  - function: g_regex_new
    error: 4
    result: [owned, nullable]
  - function: [g_app_info_create_from_commandline, g_socket_new, g_tls_certificate_new_from_pkcs12,
      g_uri_unescape_bytes]
    error: 4
    result: owned
  - function: g_initable_newv
    error: 5
    keeps: [{parameter: 4, as: shared}, {parameter: 3, as: unknown}]
    result: owned
  - function: g_loadable_icon_load
    error: 5
    keeps: [{parameter: [1, 4], as: shared}, {parameter: 3, as: unknown}]
    result: owned
  - function: g_variant_parse
    error: 5
    keeps: {parameter: 1, as: unknown}
    result: owned
  - function: g_initable_new_valist
    error: 5
    keeps: {parameter: 4, as: shared}
    result: owned
  - function: g_proxy_connect
    error: 5
    keeps: {parameter: [1, 2, 3, 4], as: shared}
    result: owned
  - function: [g_file_enumerate_children, g_file_query_info, g_socket_client_connect_to_host,
      g_socket_client_connect_to_service, g_socket_client_connect_to_uri]
    error: 5
    keeps: {parameter: [1, 4], as: shared}
    result: owned
  - function: g_dbus_connection_new_for_address_sync
    error: 5
    keeps: {parameter: [3, 4], as: shared}
    result: owned
  - function: g_uri_parse_params
    error: 5
    result: owned
  - function: g_tls_database_lookup_certificate_issuer
    error: 6
    keeps: {parameter: [1, 2, 3, 5], as: shared}
    result: owned
  - function: g_tls_database_lookup_certificate_for_handle
    error: 6
    keeps: {parameter: [1, 3, 5], as: shared}
    result: [owned, nullable]
  - function: g_dbus_connection_new_sync
    error: 6
    keeps: {parameter: [1, 4, 5], as: shared}
    result: owned
  - function: [g_file_replace, g_file_replace_readwrite]
    error: 6
    keeps: {parameter: [1, 5], as: shared}
    result: owned
  - function: g_dbus_server_new_sync
    error: 6
    keeps: {parameter: [4, 5], as: shared}
    result: owned
  - function: [g_regex_match_all_full, g_regex_match_full]
    error: 7
    gives: 6
    gives-if: one-not-zero
  - function: g_socket_listener_add_address
    error: 7
    gives: 6
    gives-if: one-not-zero
    keeps: {parameter: [1, 2, 5], as: shared}
  - function: g_dbus_connection_send_message_with_reply_sync
    error: 7
    keeps: [{parameter: [1, 2, 6], as: shared}, {parameter: 5, as: unknown}]
    result: owned
  - function: g_dbus_proxy_call_sync
    error: 7
    keeps: {parameter: [1, 3, 6], as: shared}
    result: owned
  - function: g_dbus_proxy_new_sync
    error: 8
    keeps: {parameter: [1, 3, 7], as: shared}
    result: owned
  - function: g_dbus_proxy_new_for_bus_sync
    error: 8
    keeps: {parameter: [3, 7], as: shared}
    result: owned
  - function: g_dbus_object_manager_client_new_for_bus_sync
    error: 9
    keeps: [{parameter: 8, as: shared}, {parameter: 6, as: unknown}]
    result: owned
  - function: g_dbus_object_manager_client_new_sync
    error: 9
    keeps: [{parameter: 8, as: shared}, {parameter: [1, 6], as: unknown}]
    result: owned
  - function: g_dbus_proxy_call_with_unix_fd_list_sync
    error: 9
    keeps: [{parameter: [1, 3, 6, 8], as: shared}, {parameter: 7, as: unknown}]
    result: owned
  - function: [g_print, g_printerr, g_printf, g_test_fail_printf, g_test_incomplete_printf, g_test_message,
      g_test_skip_printf]
    format: 1
  - function: [g_application_command_line_print, g_application_command_line_printerr, g_string_append_printf,
      g_string_printf, g_test_maximized_result, g_test_minimized_result]
    format: 2
  - function: [g_fprintf, g_prefix_error, g_scanner_error, g_scanner_warn, g_sprintf]
    format: 2
    keeps: {parameter: 1, as: unknown}
  - function: g_log
    format: 3
  - function: g_snprintf
    format: 3
    keeps: {parameter: 1, as: unknown}
  - function: g_propagate_prefixed_error
    format: 3
    keeps: {parameter: 2, as: unknown}
  - function: [g_dbus_error_set_dbus_error, g_simple_async_result_set_error, g_task_return_new_error]
    format: 4
  - function: [g_dbus_method_invocation_return_error, g_set_error]
    format: 4
    keeps: {parameter: 1, as: unknown}
  - function: g_output_stream_printf
    format: 5
    keeps: [{parameter: [1, 3], as: shared}, {parameter: [2, 4], as: unknown}]
  - function: g_simple_async_report_error_in_idle
    format: 6
    keeps: {parameter: [1, 3], as: unknown}
  - function: g_simple_async_result_new_error
    format: 6
    keeps: {parameter: [1, 3], as: unknown}
    result: owned
  - function: g_task_report_new_error
    format: 7
    keeps: {parameter: [1, 3, 4], as: unknown}
  - function: [g_checksum_free, g_date_free, g_dir_close, g_error_free, g_option_context_free, g_pattern_spec_free,
      g_queue_free, g_rand_free, g_string_free, g_timer_destroy, g_variant_iter_free]
    frees: 1
  - function: [g_application_add_main_option_entries, g_application_add_option_group, g_application_open, g_array_steal,
      g_async_queue_push, g_async_queue_push_front, g_async_queue_push_front_unlocked, g_async_queue_push_unlocked,
      g_async_queue_remove, g_async_queue_remove_unlocked, g_async_queue_timed_pop, g_async_queue_timed_pop_unlocked,
      g_async_result_is_tagged, g_byte_array_steal, g_cancellable_make_pollfd, g_date_time_to_timeval,
      g_file_info_set_modification_time, g_hash_table_add, g_hash_table_contains, g_hash_table_get_keys_as_array,
      g_hash_table_lookup, g_hash_table_remove, g_hash_table_steal, g_main_context_add_poll, g_main_context_remove_poll,
      g_object_notify_by_pspec, g_object_watch_closure, g_ptr_array_add, g_ptr_array_extend_and_steal,
      g_ptr_array_remove, g_ptr_array_remove_fast, g_ptr_array_steal, g_simple_async_result_take_error,
      g_socket_address_to_native, g_socket_control_message_serialize, g_source_add_poll, g_source_get_current_time,
      g_source_modify_unix_fd, g_source_query_unix_fd, g_source_remove_poll, g_source_remove_unix_fd,
      g_source_set_closure, g_source_set_funcs, g_task_return_error, g_task_return_value, g_task_set_source_tag,
      g_tree_lookup, g_tree_lookup_node, g_tree_lower_bound, g_tree_remove, g_tree_steal, g_tree_upper_bound,
      g_unix_fd_list_peek_fds, g_unix_fd_list_steal_fds, g_unix_fd_message_steal_fds, g_variant_get_fixed_array,
      g_variant_is_of_type, g_variant_store]
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
  - function: g_main_context_find_source_by_user_data
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
    result: borrowed
  - function: g_io_channel_get_line_term
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
    result: part
    returns: {into: 1}
  - function: [g_array_append_vals, g_array_prepend_vals, g_byte_array_append, g_byte_array_prepend]
    keeps: [{parameter: 1, as: shared}, {parameter: 2, as: unknown}]
    returns: 1
  - function: [g_array_sort_with_data, g_async_queue_sort, g_async_queue_sort_unlocked, g_byte_array_sort_with_data,
      g_credentials_set_native, g_dbus_interface_info_generate_xml, g_dbus_node_info_generate_xml, g_hash_table_find,
      g_hash_table_foreach, g_hash_table_foreach_remove, g_hash_table_foreach_steal, g_list_store_sort,
      g_main_context_check, g_main_context_invoke, g_object_add_toggle_ref, g_object_get_property,
      g_object_remove_toggle_ref, g_object_set_data, g_object_set_property, g_object_set_qdata, g_object_weak_ref,
      g_object_weak_unref, g_ptr_array_foreach, g_ptr_array_insert, g_ptr_array_sort_with_data,
      g_settings_backend_changed, g_settings_backend_path_changed, g_signal_connect_closure,
      g_signal_group_connect_closure, g_time_zone_adjust_time, g_tree_foreach, g_tree_foreach_node, g_tree_search,
      g_tree_search_node, g_type_module_register_enum, g_type_module_register_flags]
    keeps: [{parameter: 1, as: shared}, {parameter: 3, as: unknown}]
  - function: [g_menu_item_get_attribute_value, g_ptr_array_copy, g_variant_lookup_value]
    keeps: [{parameter: 1, as: shared}, {parameter: 3, as: unknown}]
    result: owned
  - function: g_array_insert_vals
    keeps: [{parameter: 1, as: shared}, {parameter: 3, as: unknown}]
    returns: 1
  - function: g_object_connect
    keeps: [{parameter: 1, as: shared}, {parameter: 3..., as: unknown}]
  - function: [g_file_info_set_attribute, g_io_add_watch, g_io_channel_write, g_key_file_get_boolean_list,
      g_key_file_get_double_list, g_key_file_get_integer_list, g_key_file_set_boolean_list, g_key_file_set_double_list,
      g_key_file_set_integer_list, g_list_store_splice, g_object_dup_data, g_object_dup_qdata, g_object_getv,
      g_object_setv, g_settings_backend_keys_changed, g_settings_get_mapped, g_signal_connect_closure_by_id,
      g_signal_connect_data, g_signal_group_connect, g_signal_group_connect_after, g_signal_group_connect_data,
      g_signal_group_connect_object, g_tree_traverse, g_type_module_add_interface, g_type_module_register_type,
      g_type_plugin_complete_interface_info, g_variant_get_va]
    keeps: [{parameter: 1, as: shared}, {parameter: 4, as: unknown}]
  - function: g_menu_model_get_item_attribute_value
    keeps: [{parameter: 1, as: shared}, {parameter: 4, as: unknown}]
    result: owned
  - function: g_dbus_message_new_method_error
    keeps: [{parameter: 1, as: shared}, {parameter: 4..., as: unknown}]
    result: owned
  - function: [g_hash_table_lookup_extended, g_hash_table_steal_extended, g_tree_lookup_extended]
    keeps: [{parameter: 1, as: shared}, {parameter: [2, 3, 4], as: unknown}]
  - function: [g_hash_table_insert, g_hash_table_replace, g_io_channel_read_line_string, g_main_context_wait,
      g_markup_parse_context_push, g_ptr_array_find, g_source_set_callback_indirect, g_tree_insert, g_tree_insert_node,
      g_tree_replace, g_tree_replace_node]
    keeps: [{parameter: 1, as: shared}, {parameter: [2, 3], as: unknown}]
  - function: g_main_context_find_source_by_funcs_user_data
    keeps: [{parameter: 1, as: shared}, {parameter: [2, 3], as: unknown}]
    result: borrowed
  - function: [g_action_map_add_action_entries, g_array_binary_search, g_async_queue_push_sorted,
      g_async_queue_push_sorted_unlocked, g_io_channel_read, g_ptr_array_find_with_equal_func,
      g_simple_action_group_add_entries]
    keeps: [{parameter: 1, as: shared}, {parameter: [2, 4], as: unknown}]
  - function: g_type_plugin_complete_type_info
    keeps: [{parameter: 1, as: shared}, {parameter: [3, 4], as: unknown}]
  - function: [g_bus_own_name_on_connection_with_closures, g_bus_watch_name_on_connection_with_closures]
    keeps: [{parameter: 1, as: shared}, {parameter: [4, 5], as: unknown}]
  - function: [g_signal_handler_find, g_signal_handlers_block_matched, g_signal_handlers_disconnect_matched,
      g_signal_handlers_unblock_matched]
    keeps: [{parameter: 1, as: shared}, {parameter: [5, 6, 7], as: unknown}]
  - function: [g_clear_signal_handler, g_dbus_method_invocation_return_value, g_hash_table_iter_init,
      g_value_set_object, g_value_set_variant, g_variant_builder_add_value, g_variant_dict_init,
      g_variant_new_from_bytes, g_variant_new_maybe, g_weak_ref_set]
    keeps: [{parameter: 2, as: shared}, {parameter: 1, as: unknown}]
  - function: [g_app_info_get_default_for_uri_scheme_async, g_bus_get, g_dbus_address_get_stream]
    keeps: [{parameter: 2, as: shared}, {parameter: 4, as: unknown}]
  - function: [g_dbus_connection_close, g_dbus_connection_flush, g_drive_poll_for_media, g_file_load_bytes_async,
      g_file_load_contents_async, g_file_poll_mountable, g_permission_acquire_async, g_permission_release_async,
      g_socket_address_enumerator_next_async, g_socket_listener_accept_async, g_socket_listener_accept_socket_async,
      g_subprocess_wait_async, g_subprocess_wait_check_async, g_unix_connection_receive_credentials_async,
      g_unix_connection_send_credentials_async]
    keeps: [{parameter: 2, as: shared}, {parameter: [1, 4], as: unknown}]
  - function: g_task_new
    keeps: [{parameter: 2, as: shared}, {parameter: [1, 4], as: unknown}]
    result: owned
  - function: g_file_load_partial_contents_async
    keeps: [{parameter: 2, as: shared}, {parameter: [1, 5], as: unknown}]
  - function: [g_bookmark_file_set_added_date_time, g_bookmark_file_set_modified_date_time,
      g_bookmark_file_set_visited_date_time, g_variant_dict_insert_value]
    keeps: [{parameter: 3, as: shared}, {parameter: 1, as: unknown}]
  - function: g_simple_action_new_stateful
    keeps: [{parameter: 3, as: shared}, {parameter: 2, as: unknown}]
    result: owned
  - function: [g_app_info_get_default_for_type_async, g_file_new_tmp_async, g_file_new_tmp_dir_async]
    keeps: [{parameter: 3, as: shared}, {parameter: 5, as: unknown}]
  - function: [g_desktop_app_info_launch_uris_as_manager, g_desktop_app_info_launch_uris_as_manager_with_fds]
    keeps: [{parameter: 3, as: shared}, {parameter: [1, 2, 6, 8], as: unknown}]
  - function: g_dbus_connection_register_object
    keeps: [{parameter: 3, as: shared}, {parameter: [1, 4, 5], as: unknown}]
  - function: [g_async_initable_init_async, g_data_input_stream_read_line_async, g_drive_eject,
      g_dtls_connection_close_async, g_dtls_connection_handshake_async, g_file_delete_async, g_file_eject_mountable,
      g_file_enumerator_close_async, g_file_find_enclosing_mount_async, g_file_make_directory_async,
      g_file_open_readwrite_async, g_file_query_default_handler_async, g_file_read_async, g_file_trash_async,
      g_file_unmount_mountable, g_input_stream_close_async, g_io_stream_close_async, g_loadable_icon_load_async,
      g_mount_eject, g_mount_guess_content_type, g_mount_unmount, g_output_stream_close_async,
      g_output_stream_flush_async, g_proxy_resolver_lookup_async, g_resolver_lookup_by_name_async,
      g_subprocess_communicate_utf8_async, g_tls_connection_handshake_async, g_volume_eject]
    keeps: [{parameter: 3, as: shared}, {parameter: [1, 5], as: unknown}]
  - function: [g_binding_group_bind_full, g_object_bind_property_full, g_settings_bind_with_mapping]
    keeps: [{parameter: 3, as: shared}, {parameter: [1, 8], as: unknown}]
  - function: g_async_initable_new_async
    keeps: [{parameter: 3, as: shared}, {parameter: [5, 7...], as: unknown}]
  - function: g_signal_connect_object
    keeps: [{parameter: 4, as: shared}, {parameter: 1, as: unknown}]
  - function: g_file_measure_disk_usage_async
    keeps: [{parameter: 4, as: shared}, {parameter: [1, 6, 8], as: unknown}]
  - function: [g_buffered_input_stream_fill_async, g_data_input_stream_read_until_async, g_file_append_to_async,
      g_file_create_async, g_file_create_readwrite_async, g_file_enumerator_next_files_async,
      g_file_input_stream_query_info_async, g_file_io_stream_query_info_async, g_file_make_symbolic_link_async,
      g_file_output_stream_query_info_async, g_file_query_filesystem_info_async, g_file_set_display_name_async,
      g_input_stream_read_bytes_async, g_input_stream_skip_async, g_resolver_lookup_by_name_with_flags_async,
      g_resolver_lookup_records_async, g_socket_client_connect_to_host_async, g_socket_client_connect_to_service_async,
      g_socket_client_connect_to_uri_async]
    keeps: [{parameter: 4, as: shared}, {parameter: [1, 6], as: unknown}]
  - function: g_io_scheduler_push_job
    keeps: [{parameter: 5, as: shared}, {parameter: 2, as: unknown}]
  - function: g_async_initable_new_valist_async
    keeps: [{parameter: 5, as: shared}, {parameter: 7, as: unknown}]
  - function: [g_input_stream_read_all_async, g_input_stream_read_async, g_output_stream_write_all_async,
      g_output_stream_write_async, g_output_stream_writev_all_async, g_output_stream_writev_async]
    keeps: [{parameter: 5, as: shared}, {parameter: [1, 2, 7], as: unknown}]
  - function: [g_data_input_stream_read_upto_async, g_dtls_connection_shutdown_async, g_file_enumerate_children_async,
      g_file_query_info_async, g_resolver_lookup_service_async]
    keeps: [{parameter: 5, as: shared}, {parameter: [1, 7], as: unknown}]
  - function: g_async_initable_newv_async
    keeps: [{parameter: 5, as: shared}, {parameter: [3, 7], as: unknown}]
  - function: g_bookmark_file_set_application_info
    keeps: [{parameter: 6, as: shared}, {parameter: 1, as: unknown}]
  - function: [g_file_replace_async, g_file_replace_readwrite_async]
    keeps: [{parameter: 6, as: shared}, {parameter: [1, 8], as: unknown}]
  - function: g_file_replace_contents_async
    keeps: [{parameter: 7, as: shared}, {parameter: [1, 2, 9], as: unknown}]
  - function: g_dbus_object_manager_client_new
    keeps: [{parameter: 8, as: shared}, {parameter: [1, 6, 10], as: unknown}]
  - function: g_dbus_object_manager_client_new_for_bus
    keeps: [{parameter: 8, as: shared}, {parameter: [6, 10], as: unknown}]
  - function: g_socket_send_message_with_timeout
    keeps: [{parameter: [1, 2, 10], as: shared}, {parameter: [3, 5, 9], as: unknown}]
  - function: g_subprocess_communicate
    keeps: [{parameter: [1, 2, 3], as: shared}, {parameter: [4, 5], as: unknown}]
  - function: [g_file_copy, g_file_move]
    keeps: [{parameter: [1, 2, 4], as: shared}, {parameter: 6, as: unknown}]
  - function: g_socket_send_message
    keeps: [{parameter: [1, 2, 8], as: shared}, {parameter: [3, 5], as: unknown}]
  - function: [g_file_replace_contents_finish, g_input_stream_read_all_finish, g_list_store_find,
      g_output_stream_write_all_finish, g_output_stream_writev_all_finish, g_output_stream_writev_finish,
      g_settings_backend_changed_tree, g_simple_async_result_is_valid]
    keeps: [{parameter: [1, 2], as: shared}, {parameter: 3, as: unknown}]
  - function: [g_dbus_connection_send_message, g_list_store_find_with_equal_func, g_list_store_insert_sorted,
      g_ptr_array_extend]
    keeps: [{parameter: [1, 2], as: shared}, {parameter: 4, as: unknown}]
  - function: g_file_measure_disk_usage_finish
    keeps: [{parameter: [1, 2], as: shared}, {parameter: [3, 4, 5], as: unknown}]
  - function: [g_subprocess_communicate_finish, g_subprocess_communicate_utf8_finish]
    keeps: [{parameter: [1, 2], as: shared}, {parameter: [3, 4], as: unknown}]
  - function: g_list_store_find_with_equal_func_full
    keeps: [{parameter: [1, 2], as: shared}, {parameter: [4, 5], as: unknown}]
  - function: [g_app_info_launch, g_app_info_launch_uris]
    keeps: [{parameter: [1, 3], as: shared}, {parameter: 2, as: unknown}]
  - function: g_output_stream_vprintf
    keeps: [{parameter: [1, 3], as: shared}, {parameter: [2, 4], as: unknown}]
  - function: g_dbus_connection_register_object_with_closures
    keeps: [{parameter: [1, 3], as: shared}, {parameter: [4, 5, 6], as: unknown}]
  - function: g_subprocess_communicate_utf8
    keeps: [{parameter: [1, 3], as: shared}, {parameter: [4, 5], as: unknown}]
  - function: g_file_measure_disk_usage
    keeps: [{parameter: [1, 3], as: shared}, {parameter: [5, 6, 7, 8], as: unknown}]
  - function: [g_binding_group_bind_with_closures, g_object_bind_property_with_closures]
    keeps: [{parameter: [1, 3], as: shared}, {parameter: [6, 7], as: unknown}]
  - function: [g_input_stream_read, g_output_stream_write, g_pollable_input_stream_read_nonblocking,
      g_pollable_output_stream_write_nonblocking, g_socket_receive]
    keeps: [{parameter: [1, 4], as: shared}, {parameter: 2, as: unknown}]
  - function: g_file_enumerator_iterate
    keeps: [{parameter: [1, 4], as: shared}, {parameter: [2, 3], as: unknown}]
  - function: [g_pollable_stream_read, g_pollable_stream_write, g_socket_receive_messages,
      g_socket_receive_with_blocking, g_socket_send_messages]
    keeps: [{parameter: [1, 5], as: shared}, {parameter: 2, as: unknown}]
  - function: g_socket_receive_from
    keeps: [{parameter: [1, 5], as: shared}, {parameter: [2, 3], as: unknown}]
  - function: [g_input_stream_read_all, g_output_stream_write_all, g_output_stream_writev, g_output_stream_writev_all,
      g_pollable_output_stream_writev_nonblocking]
    keeps: [{parameter: [1, 5], as: shared}, {parameter: [2, 4], as: unknown}]
  - function: [g_datagram_based_receive_messages, g_datagram_based_send_messages]
    keeps: [{parameter: [1, 6], as: shared}, {parameter: 2, as: unknown}]
  - function: g_file_set_attribute
    keeps: [{parameter: [1, 6], as: shared}, {parameter: 4, as: unknown}]
  - function: g_pollable_stream_write_all
    keeps: [{parameter: [1, 6], as: shared}, {parameter: [2, 5], as: unknown}]
  - function: g_file_replace_contents
    keeps: [{parameter: [1, 8], as: shared}, {parameter: 7, as: unknown}]
  - function: g_socket_receive_message
    keeps: [{parameter: [1, 8], as: shared}, {parameter: [2, 3, 5, 6, 7], as: unknown}]
  - function: g_proxy_connect_async
    keeps: [{parameter: [2, 3, 4], as: shared}, {parameter: [1, 6], as: unknown}]
  - function: [g_tls_database_lookup_certificate_issuer_async, g_tls_database_lookup_certificates_issued_by_async]
    keeps: [{parameter: [2, 3, 5], as: shared}, {parameter: [1, 7], as: unknown}]
  - function: g_dbus_method_invocation_return_value_with_unix_fd_list
    keeps: [{parameter: [2, 3], as: shared}, {parameter: 1, as: unknown}]
  - function: g_app_info_launch_default_for_uri_async
    keeps: [{parameter: [2, 3], as: shared}, {parameter: 5, as: unknown}]
  - function: [g_network_monitor_can_reach_async, g_resolver_lookup_by_address_async, g_socket_client_connect_async,
      g_socket_connection_connect_async, g_subprocess_communicate_async, g_tls_interaction_ask_password_async]
    keeps: [{parameter: [2, 3], as: shared}, {parameter: [1, 5], as: unknown}]
  - function: g_tls_database_verify_chain_async
    keeps: [{parameter: [2, 4, 5, 7], as: shared}, {parameter: [1, 9], as: unknown}]
  - function: [g_output_stream_write_bytes_async, g_tls_interaction_request_certificate_async]
    keeps: [{parameter: [2, 4], as: shared}, {parameter: [1, 6], as: unknown}]
  - function: [g_file_copy_async, g_file_move_async]
    keeps: [{parameter: [2, 5], as: shared}, {parameter: [1, 7, 9], as: unknown}]
  - function: [g_file_set_attributes_async, g_io_stream_splice_async, g_output_stream_splice_async]
    keeps: [{parameter: [2, 5], as: shared}, {parameter: [1, 7], as: unknown}]
  - function: g_dbus_connection_send_message_with_reply
    keeps: [{parameter: [2, 6], as: shared}, {parameter: [1, 5, 8], as: unknown}]
  - function: g_file_replace_contents_bytes_async
    keeps: [{parameter: [2, 6], as: shared}, {parameter: [1, 8], as: unknown}]
  - function: g_dbus_connection_new_for_address
    keeps: [{parameter: [3, 4], as: shared}, {parameter: 6, as: unknown}]
  - function: g_app_info_launch_uris_async
    keeps: [{parameter: [3, 4], as: shared}, {parameter: [1, 2, 6], as: unknown}]
  - function: [g_drive_eject_with_operation, g_drive_start, g_drive_stop, g_file_eject_mountable_with_operation,
      g_file_mount_enclosing_volume, g_file_mount_mountable, g_file_start_mountable, g_file_stop_mountable,
      g_file_unmount_mountable_with_operation, g_mount_eject_with_operation, g_mount_remount,
      g_mount_unmount_with_operation, g_volume_eject_with_operation, g_volume_mount]
    keeps: [{parameter: [3, 4], as: shared}, {parameter: [1, 6], as: unknown}]
  - function: g_tls_database_lookup_certificate_for_handle_async
    keeps: [{parameter: [3, 5], as: shared}, {parameter: [1, 7], as: unknown}]
  - function: g_dbus_proxy_call_with_unix_fd_list
    keeps: [{parameter: [3, 6, 7], as: shared}, {parameter: [1, 9], as: unknown}]
  - function: g_dbus_proxy_call
    keeps: [{parameter: [3, 6], as: shared}, {parameter: [1, 8], as: unknown}]
  - function: g_dbus_proxy_new_for_bus
    keeps: [{parameter: [3, 7], as: shared}, {parameter: 9, as: unknown}]
  - function: g_dbus_proxy_new
    keeps: [{parameter: [3, 7], as: shared}, {parameter: [1, 9], as: unknown}]
  - function: g_dbus_connection_new
    keeps: [{parameter: [4, 5], as: shared}, {parameter: [1, 7], as: unknown}]
  - function: g_dbus_connection_call_with_unix_fd_list
    keeps: [{parameter: [6, 10, 11], as: shared}, {parameter: [1, 7, 13], as: unknown}]
  - function: g_dbus_connection_call
    keeps: [{parameter: [6, 10], as: shared}, {parameter: [1, 7, 12], as: unknown}]
  - function: [g_action_get_parameter_type, g_action_get_state_type, g_action_group_get_action_parameter_type,
      g_action_group_get_action_state_type, g_application_command_line_get_options_dict, g_array_copy,
      g_async_queue_pop, g_async_queue_pop_unlocked, g_async_queue_timeout_pop, g_async_queue_timeout_pop_unlocked,
      g_async_queue_try_pop, g_async_queue_try_pop_unlocked, g_async_result_get_user_data, g_bytes_get_region,
      g_credentials_get_native, g_dbus_interface_skeleton_get_vtable, g_dbus_message_get_body,
      g_dbus_message_get_header, g_dbus_method_invocation_get_parameters, g_dbus_method_invocation_get_user_data,
      g_emblemed_icon_get_emblems, g_file_attribute_info_list_lookup, g_hmac_copy, g_icon_serialize,
      g_inet_address_to_bytes, g_list_model_get_item, g_markup_parse_context_get_element_stack,
      g_markup_parse_context_get_user_data, g_markup_parse_context_pop, g_memory_output_stream_get_data,
      g_memory_output_stream_steal_data, g_object_get_data, g_object_get_qdata, g_object_ref_sink, g_object_steal_data,
      g_object_steal_qdata, g_ptr_array_remove_index, g_ptr_array_remove_index_fast, g_ptr_array_remove_range,
      g_ptr_array_steal_index, g_ptr_array_steal_index_fast, g_settings_schema_key_get_value_type,
      g_signal_get_invocation_hint, g_simple_async_result_get_op_res_gpointer, g_simple_async_result_get_source_tag,
      g_simple_async_result_set_from_error, g_source_add_unix_fd, g_task_get_source_tag, g_task_get_task_data,
      g_task_propagate_pointer, g_tls_certificate_get_dns_names, g_tls_certificate_get_ip_addresses,
      g_tls_certificate_get_issuer, g_tree_node_first, g_tree_node_last, g_variant_dict_new, g_variant_get_data,
      g_variant_get_type, g_variant_new_variant]
    keeps: {parameter: 1, as: shared}
  - function: [g_action_map_lookup_action, g_app_info_get_icon, g_application_get_dbus_connection,
      g_binding_group_dup_source, g_bytes_icon_get_bytes, g_converter_input_stream_get_converter,
      g_converter_output_stream_get_converter, g_date_time_get_timezone, g_dbus_connection_get_peer_credentials,
      g_dbus_connection_get_stream, g_dbus_interface_get_info, g_dbus_interface_get_object,
      g_dbus_interface_info_lookup_method, g_dbus_interface_info_lookup_property, g_dbus_interface_info_lookup_signal,
      g_dbus_interface_skeleton_get_connection, g_dbus_interface_skeleton_get_info, g_dbus_message_get_unix_fd_list,
      g_dbus_method_invocation_get_connection, g_dbus_method_invocation_get_message,
      g_dbus_method_invocation_get_method_info, g_dbus_method_invocation_get_property_info,
      g_dbus_node_info_lookup_interface, g_dbus_object_manager_client_get_connection,
      g_dbus_object_proxy_get_connection, g_dbus_proxy_get_connection, g_dbus_proxy_get_interface_info,
      g_dtls_client_connection_get_server_identity, g_dtls_connection_get_certificate, g_dtls_connection_get_database,
      g_dtls_connection_get_interaction, g_dtls_connection_get_peer_certificate, g_emblem_get_icon,
      g_emblemed_icon_get_icon, g_file_enumerator_get_container, g_file_icon_get_file, g_file_info_get_attribute_object,
      g_file_info_get_icon, g_file_info_get_symbolic_icon, g_filter_input_stream_get_base_stream,
      g_filter_output_stream_get_base_stream, g_inet_address_mask_get_address, g_inet_socket_address_get_address,
      g_io_stream_get_input_stream, g_io_stream_get_output_stream, g_main_context_find_source_by_id,
      g_main_loop_get_context, g_match_info_get_regex, g_simple_action_group_lookup, g_socket_client_get_local_address,
      g_socket_client_get_proxy_resolver, g_socket_connection_get_socket, g_source_get_context,
      g_subprocess_get_stderr_pipe, g_subprocess_get_stdin_pipe, g_subprocess_get_stdout_pipe, g_task_get_cancellable,
      g_task_get_context, g_task_get_source_object, g_tcp_wrapper_connection_get_base_io_stream,
      g_tls_client_connection_get_server_identity, g_tls_connection_get_certificate, g_tls_connection_get_database,
      g_tls_connection_get_interaction, g_tls_connection_get_peer_certificate,
      g_unix_credentials_message_get_credentials, g_unix_fd_message_get_fd_list, g_zlib_compressor_get_file_info,
      g_zlib_decompressor_get_file_info]
    keeps: {parameter: 1, as: shared}
    result: borrowed
  - function: [g_action_get_state, g_action_get_state_hint, g_action_group_get_action_state,
      g_action_group_get_action_state_hint, g_app_info_dup, g_application_command_line_create_file_for_arg,
      g_application_command_line_get_platform_data, g_application_command_line_get_stdin,
      g_async_result_get_source_object, g_buffered_input_stream_new, g_buffered_input_stream_new_sized,
      g_buffered_output_stream_new, g_buffered_output_stream_new_sized, g_bytes_icon_new, g_bytes_new_from_bytes,
      g_cancellable_source_new, g_data_input_stream_new, g_data_output_stream_new, g_date_time_add,
      g_date_time_add_days, g_date_time_add_full, g_date_time_add_hours, g_date_time_add_minutes,
      g_date_time_add_months, g_date_time_add_seconds, g_date_time_add_weeks, g_date_time_add_years, g_date_time_new,
      g_date_time_new_now, g_date_time_to_local, g_date_time_to_utc, g_dbus_action_group_get,
      g_dbus_interface_dup_object, g_dbus_interface_skeleton_get_properties, g_dbus_menu_model_get,
      g_dbus_message_new_method_error_literal, g_dbus_message_new_method_error_valist, g_dbus_message_new_method_reply,
      g_dbus_object_get_interface, g_dbus_object_manager_get_interface, g_dbus_object_manager_get_object,
      g_dbus_object_manager_server_get_connection, g_dbus_object_proxy_new, g_dbus_proxy_get_cached_property,
      g_desktop_app_info_lookup_get_default_for_uri_scheme, g_desktop_app_info_new_from_keyfile, g_drive_get_icon,
      g_drive_get_symbolic_icon, g_emblem_new, g_emblem_new_with_origin, g_file_attribute_info_list_dup, g_file_dup,
      g_file_get_child, g_file_get_parent, g_file_icon_new, g_file_info_dup, g_file_info_get_access_date_time,
      g_file_info_get_creation_date_time, g_file_info_get_deletion_date, g_file_info_get_modification_date_time,
      g_file_resolve_relative_path, g_hash_table_new_similar, g_icon_deserialize, g_inet_socket_address_new,
      g_io_create_watch, g_list_model_get_object, g_main_loop_new, g_mapped_file_get_bytes,
      g_memory_input_stream_new_from_bytes, g_memory_output_stream_steal_as_bytes, g_menu_attribute_iter_get_value,
      g_menu_item_get_link, g_menu_item_new_from_model, g_menu_link_iter_get_value, g_menu_model_get_item_link,
      g_menu_model_iterate_item_attributes, g_menu_model_iterate_item_links, g_mount_get_default_location,
      g_mount_get_drive, g_mount_get_icon, g_mount_get_root, g_mount_get_symbolic_icon, g_mount_get_volume,
      g_object_take_ref, g_pollable_source_new, g_proxy_address_new, g_settings_create_action, g_settings_get_child,
      g_settings_get_default_value, g_settings_get_range, g_settings_get_user_value, g_settings_get_value,
      g_settings_schema_get_key, g_settings_schema_key_get_default_value, g_settings_schema_key_get_range,
      g_settings_schema_source_lookup, g_signal_group_dup_target, g_socket_connectable_enumerate,
      g_socket_connectable_proxy_enumerate, g_socket_connection_factory_create_connection,
      g_tls_backend_get_default_database, g_tls_certificate_get_not_valid_after, g_tls_certificate_get_not_valid_before,
      g_unix_credentials_message_new_with_credentials, g_unix_fd_message_new_with_fd_list, g_variant_byteswap,
      g_variant_get_child_value, g_variant_get_data_as_bytes, g_variant_get_maybe, g_variant_get_normal_form,
      g_variant_get_variant, g_variant_ref_sink, g_variant_take_ref, g_vfs_get_file_for_path, g_vfs_get_file_for_uri,
      g_vfs_parse_name, g_volume_get_activation_root, g_volume_get_drive, g_volume_get_icon, g_volume_get_mount,
      g_volume_get_symbolic_icon, g_volume_monitor_adopt_orphan_mount, g_volume_monitor_get_mount_for_uuid,
      g_volume_monitor_get_volume_for_uuid]
    keeps: {parameter: 1, as: shared}
    result: owned
  - function: [g_array_remove_index, g_array_remove_index_fast, g_array_remove_range, g_array_set_size,
      g_byte_array_remove_index, g_byte_array_remove_index_fast, g_byte_array_remove_range, g_byte_array_set_size]
    keeps: {parameter: 1, as: shared}
    returns: 1
  - function: [g_bookmark_file_add_application, g_bookmark_file_add_group, g_bookmark_file_get_added,
      g_bookmark_file_get_is_private, g_bookmark_file_get_modified, g_bookmark_file_get_visited,
      g_bookmark_file_has_application, g_bookmark_file_has_group, g_bookmark_file_has_item,
      g_bookmark_file_load_from_data, g_bookmark_file_load_from_file, g_bookmark_file_move_item,
      g_bookmark_file_remove_application, g_bookmark_file_remove_group, g_bookmark_file_remove_item,
      g_bookmark_file_set_added, g_bookmark_file_set_app_info, g_bookmark_file_set_description,
      g_bookmark_file_set_groups, g_bookmark_file_set_icon, g_bookmark_file_set_is_private,
      g_bookmark_file_set_mime_type, g_bookmark_file_set_modified, g_bookmark_file_set_title,
      g_bookmark_file_set_visited, g_bookmark_file_to_file, g_datalist_get_data, g_date_strftime,
      g_dbus_annotation_info_lookup, g_dbus_method_invocation_return_dbus_error,
      g_dbus_method_invocation_return_error_literal, g_dbus_method_invocation_return_error_valist,
      g_dbus_method_invocation_return_gerror, g_enum_get_value_by_name, g_enum_get_value_by_nick, g_environ_getenv,
      g_flags_get_value_by_name, g_flags_get_value_by_nick, g_io_extension_point_get_extension_by_name,
      g_io_module_scope_block, g_object_class_override_property, g_option_group_set_translation_domain,
      g_scanner_input_text, g_scanner_lookup_symbol, g_scanner_scope_lookup_symbol, g_scanner_scope_remove_symbol,
      g_scanner_unexp_token, g_set_error_literal, g_strlcat, g_strlcpy, g_uri_params_iter_init, g_utf8_strncpy,
      g_value_set_interned_string, g_value_set_string, g_variant_dict_contains, g_variant_dict_remove, g_vasprintf,
      g_vfprintf, g_vsnprintf, g_vsprintf, g_weak_ref_init]
    keeps: {parameter: 1, as: unknown}
  - function: [g_binding_get_source, g_binding_get_target, g_bookmark_file_get_added_date_time,
      g_bookmark_file_get_modified_date_time, g_bookmark_file_get_visited_date_time, g_static_resource_get_resource,
      g_value_get_object]
    keeps: {parameter: 1, as: unknown}
    result: borrowed
  - function: [g_binding_dup_source, g_binding_dup_target, g_byte_array_free_to_bytes, g_byte_array_new_take,
      g_bytes_new_static, g_bytes_new_take, g_bytes_unref_to_array, g_date_time_new_from_timeval_local,
      g_date_time_new_from_timeval_utc, g_memory_input_stream_new_from_data, g_memory_output_stream_new,
      g_native_socket_address_new, g_socket_address_new_from_native, g_source_new, g_string_free_to_bytes,
      g_themed_icon_new_from_names, g_unix_fd_list_new_from_array, g_unix_mount_guess_icon,
      g_unix_mount_guess_symbolic_icon, g_unix_mount_point_guess_icon, g_unix_mount_point_guess_symbolic_icon,
      g_unix_socket_address_new_abstract, g_unix_socket_address_new_with_type, g_value_dup_object, g_value_dup_variant,
      g_weak_ref_get]
    keeps: {parameter: 1, as: unknown}
    result: owned
  - function: [g_cclosure_new_object, g_cclosure_new_object_swap, g_closure_new_object, g_variant_iter_init]
    keeps: {parameter: 2, as: shared}
  - function: [g_date_time_new_from_iso8601, g_menu_item_new_section, g_menu_item_new_submenu, g_property_action_new,
      g_settings_new_with_backend, g_settings_new_with_backend_and_path]
    keeps: {parameter: 2, as: shared}
    result: owned
  - function: [g_ascii_strtod, g_ascii_strtoll, g_ascii_strtoull, g_buffered_input_stream_peek,
      g_buffered_input_stream_peek_buffer, g_bytes_get_data, g_date_order, g_date_set_time_val, g_date_to_struct_tm,
      g_dbus_gvariant_to_gvalue, g_file_info_get_modification_time, g_file_open_tmp, g_io_channel_read_unichar,
      g_io_modules_scan_all_in_directory_with_scope, g_main_context_prepare, g_object_add_weak_pointer,
      g_object_remove_weak_pointer, g_option_context_add_group, g_option_context_add_main_entries,
      g_option_context_parse_strv, g_option_context_set_main_group, g_parse_debug_string, g_pattern_spec_equal,
      g_queue_delete_link, g_queue_find, g_queue_find_custom, g_queue_index, g_queue_link_index, g_queue_push_head,
      g_queue_push_head_link, g_queue_push_nth, g_queue_push_tail, g_queue_push_tail_link, g_queue_remove,
      g_queue_remove_all, g_queue_unlink, g_rand_set_seed_array, g_regex_check_replacement,
      g_simple_proxy_resolver_set_ignore_hosts, g_source_set_static_name, g_strtod, g_subprocess_launcher_set_environ,
      g_task_propagate_value, g_test_add_data_func, g_test_add_data_func_full, g_time_val_from_iso8601, g_timer_elapsed,
      g_tls_password_get_value, g_unix_mount_at, g_unix_mount_for, g_unix_mount_point_at,
      g_variant_get_bytestring_array, g_variant_get_objv, g_variant_get_strv, g_variant_new_parsed_va]
    keeps: {parameter: 2, as: unknown}
  - function: [g_simple_action_new, g_simple_proxy_resolver_new, g_tree_new_full, g_tree_new_with_data]
    keeps: {parameter: 2, as: unknown}
    result: owned
  - function: g_variant_get_string
    keeps: {parameter: 2, as: unknown}
    result: part
    returns: {into: 1}
  - function: [g_strv_builder_add_many, g_variant_new, g_variant_new_parsed, g_variant_new_printf]
    keeps: {parameter: 2..., as: unknown}
  - function: g_file_new_build_filename
    keeps: {parameter: 2..., as: unknown}
    result: owned
  - function: [g_application_run, g_dtls_connection_get_channel_binding_data, g_file_info_set_attribute_stringv,
      g_option_context_set_translate_func, g_queue_foreach, g_queue_push_nth_link, g_queue_sort, g_test_add_vtable,
      g_test_create_case, g_thread_new, g_thread_try_new, g_tls_connection_get_channel_binding_data,
      g_utf8_to_ucs4_fast, g_utf8_validate, g_utf8_validate_len, g_variant_new_va, g_variant_type_string_scan]
    keeps: {parameter: 3, as: unknown}
  - function: g_object_newv
    keeps: {parameter: 3, as: unknown}
    result: owned
  - function: [g_log_structured, g_object_disconnect, g_object_get, g_object_set, g_signal_emit_by_name,
      g_test_get_filename, g_variant_get, g_variant_iter_loop, g_variant_iter_next]
    keeps: {parameter: 3..., as: unknown}
  - function: g_object_new
    keeps: {parameter: 3..., as: unknown}
    result: owned
  - function: [g_io_channel_write_chars, g_log_default_handler, g_log_set_handler, g_log_set_handler_full,
      g_option_group_new, g_regex_match, g_regex_match_all, g_socket_get_option]
    keeps: {parameter: 4, as: unknown}
  - function: [g_object_new_with_properties, g_socket_control_message_deserialize]
    keeps: {parameter: 4, as: unknown}
    result: owned
  - function: [g_menu_item_get_attribute, g_menu_item_set_action_and_target, g_menu_item_set_attribute,
      g_notification_set_default_action_and_target, g_settings_get, g_settings_set, g_signal_emit, g_variant_get_child,
      g_variant_lookup]
    keeps: {parameter: 4..., as: unknown}
  - function: [g_ascii_string_to_signed, g_ascii_string_to_unsigned]
    keeps: {parameter: 5, as: unknown}
  - function: [g_menu_model_get_item_attribute, g_notification_add_button_with_target]
    keeps: {parameter: 5..., as: unknown}
  - function: g_bus_watch_name
    keeps: {parameter: 6, as: unknown}
  - function: g_bus_own_name
    keeps: {parameter: 7, as: unknown}
  - function: g_log_structured_standard
    keeps: {parameter: 7..., as: unknown}
  - function: [g_dbus_auth_observer_authorize_authenticated_peer, g_file_monitor_emit_event,
      g_network_monitor_can_reach, g_output_stream_write_bytes, g_socket_connect, g_socket_connection_connect,
      g_socket_join_multicast_group_ssm, g_socket_leave_multicast_group_ssm, g_socket_listener_add_socket,
      g_tls_certificate_verify, g_tls_interaction_ask_password, g_tls_interaction_invoke_ask_password]
    keeps: {parameter: [1, 2, 3], as: shared}
  - function: g_pollable_source_new_full
    keeps: {parameter: [1, 2, 3], as: shared}
    result: owned
  - function: g_tls_database_verify_chain
    keeps: {parameter: [1, 2, 4, 5, 7], as: shared}
  - function: [g_file_copy_attributes, g_file_set_attributes_from_info, g_output_stream_splice,
      g_tls_interaction_invoke_request_certificate, g_tls_interaction_request_certificate]
    keeps: {parameter: [1, 2, 4], as: shared}
  - function: g_socket_send_to
    keeps: {parameter: [1, 2, 5], as: shared}
  - function: [g_action_activate, g_action_change_state, g_action_map_add_action, g_app_info_equal,
      g_app_info_launch_uris_finish, g_application_bind_busy_property, g_application_register,
      g_application_set_action_group, g_application_unbind_busy_property, g_async_initable_init_finish,
      g_binding_group_set_source, g_buffered_input_stream_fill_finish, g_buffered_input_stream_read_byte,
      g_bytes_compare, g_bytes_equal, g_credentials_is_same_user, g_data_input_stream_read_byte,
      g_data_input_stream_read_int16, g_data_input_stream_read_int32, g_data_input_stream_read_int64,
      g_data_input_stream_read_uint16, g_data_input_stream_read_uint32, g_data_input_stream_read_uint64,
      g_date_time_compare, g_date_time_difference, g_date_time_equal, g_dbus_connection_close_finish,
      g_dbus_connection_close_sync, g_dbus_connection_flush_finish, g_dbus_connection_flush_sync,
      g_dbus_interface_set_object, g_dbus_interface_skeleton_export, g_dbus_interface_skeleton_has_connection,
      g_dbus_interface_skeleton_unexport_from_connection, g_dbus_message_set_body, g_dbus_message_set_unix_fd_list,
      g_dbus_object_manager_server_export, g_dbus_object_manager_server_export_uniquely,
      g_dbus_object_manager_server_is_exported, g_dbus_object_manager_server_set_connection,
      g_dbus_object_skeleton_add_interface, g_dbus_object_skeleton_remove_interface, g_dbus_proxy_set_interface_info,
      g_drive_eject_finish, g_drive_eject_with_operation_finish, g_drive_poll_for_media_finish, g_drive_start_finish,
      g_drive_stop_finish, g_dtls_client_connection_set_server_identity, g_dtls_connection_close,
      g_dtls_connection_close_finish, g_dtls_connection_emit_accept_certificate, g_dtls_connection_handshake,
      g_dtls_connection_handshake_finish, g_dtls_connection_set_certificate, g_dtls_connection_set_database,
      g_dtls_connection_set_interaction, g_dtls_connection_shutdown_finish, g_emblemed_icon_add_emblem,
      g_file_copy_finish, g_file_delete, g_file_delete_finish, g_file_eject_mountable_finish,
      g_file_eject_mountable_with_operation_finish, g_file_enumerator_close, g_file_enumerator_close_finish,
      g_file_equal, g_file_has_parent, g_file_has_prefix, g_file_info_copy_into, g_file_info_set_access_date_time,
      g_file_info_set_attribute_mask, g_file_info_set_creation_date_time, g_file_info_set_icon,
      g_file_info_set_modification_date_time, g_file_info_set_symbolic_icon, g_file_make_directory,
      g_file_make_directory_finish, g_file_make_directory_with_parents, g_file_make_symbolic_link_finish,
      g_file_mount_enclosing_volume_finish, g_file_move_finish, g_file_poll_mountable_finish, g_file_query_exists,
      g_file_start_mountable_finish, g_file_stop_mountable_finish, g_file_trash, g_file_trash_finish,
      g_file_unmount_mountable_finish, g_file_unmount_mountable_with_operation_finish, g_icon_equal,
      g_inet_address_equal, g_inet_address_mask_equal, g_inet_address_mask_matches, g_initable_init,
      g_input_stream_close, g_input_stream_close_finish, g_input_stream_read_finish, g_input_stream_skip_finish,
      g_io_stream_close, g_io_stream_close_finish, g_key_file_load_from_bytes, g_list_store_append,
      g_memory_input_stream_add_bytes, g_menu_append_item, g_menu_item_set_icon, g_menu_item_set_section,
      g_menu_item_set_submenu, g_menu_prepend_item, g_mount_eject_finish, g_mount_eject_with_operation_finish,
      g_mount_remount_finish, g_mount_unmount_finish, g_mount_unmount_with_operation_finish,
      g_network_monitor_can_reach_finish, g_notification_set_icon, g_output_stream_close, g_output_stream_close_finish,
      g_output_stream_flush, g_output_stream_flush_finish, g_output_stream_splice_finish,
      g_output_stream_write_bytes_finish, g_output_stream_write_finish, g_permission_acquire,
      g_permission_acquire_finish, g_permission_release, g_permission_release_finish, g_settings_schema_key_range_check,
      g_signal_group_set_target, g_simple_action_group_insert, g_simple_action_set_state,
      g_simple_action_set_state_hint, g_simple_async_result_set_check_cancellable, g_socket_bind,
      g_socket_client_set_local_address, g_socket_client_set_proxy_resolver, g_socket_connection_connect_finish,
      g_socket_join_multicast_group, g_socket_leave_multicast_group, g_socket_listener_add_any_inet_port,
      g_source_add_child_source, g_source_attach, g_source_remove_child_source, g_subprocess_wait,
      g_subprocess_wait_check, g_subprocess_wait_check_finish, g_subprocess_wait_finish, g_task_attach_source,
      g_task_is_valid, g_tls_backend_set_default_database, g_tls_certificate_is_same,
      g_tls_client_connection_copy_session_state, g_tls_client_connection_set_server_identity,
      g_tls_connection_emit_accept_certificate, g_tls_connection_handshake, g_tls_connection_handshake_finish,
      g_tls_connection_set_certificate, g_tls_connection_set_database, g_tls_connection_set_interaction,
      g_tls_database_verify_chain_finish, g_tls_interaction_ask_password_finish,
      g_tls_interaction_request_certificate_finish, g_unix_connection_receive_fd, g_unix_connection_send_credentials,
      g_unix_connection_send_credentials_finish, g_variant_compare, g_variant_equal, g_variant_new_dict_entry,
      g_volume_eject_finish, g_volume_eject_with_operation_finish, g_volume_mount_finish,
      g_zlib_compressor_set_file_info]
    keeps: {parameter: [1, 2], as: shared}
  - function: [g_converter_input_stream_new, g_converter_output_stream_new, g_date_time_to_timezone,
      g_emblemed_icon_new, g_file_attribute_matcher_subtract, g_file_enumerator_get_child,
      g_pollable_input_stream_create_source, g_pollable_output_stream_create_source, g_settings_new_full,
      g_simple_io_stream_new, g_tcp_wrapper_connection_new]
    keeps: {parameter: [1, 2], as: shared}
    result: owned
  - function: [g_remote_action_group_activate_action_full, g_remote_action_group_change_action_state_full]
    keeps: {parameter: [1, 3, 4], as: shared}
  - function: g_object_replace_data
    keeps: {parameter: [1, 3, 4], as: unknown}
  - function: [g_simple_async_result_new, g_simple_async_result_new_take_error]
    keeps: {parameter: [1, 3, 4], as: unknown}
    result: owned
  - function: g_dbus_connection_register_subtree
    keeps: {parameter: [1, 3, 5], as: unknown}
  - function: [g_variant_builder_add, g_variant_builder_add_parsed]
    keeps: {parameter: [1, 3...], as: unknown}
  - function: [g_action_group_action_state_changed, g_action_group_activate_action, g_action_group_change_action_state,
      g_application_send_notification, g_binding_group_bind, g_buffered_input_stream_fill,
      g_data_output_stream_put_byte, g_data_output_stream_put_int16, g_data_output_stream_put_int32,
      g_data_output_stream_put_int64, g_data_output_stream_put_string, g_data_output_stream_put_uint16,
      g_data_output_stream_put_uint32, g_data_output_stream_put_uint64, g_dbus_connection_export_action_group,
      g_dbus_connection_export_menu_model, g_dbus_message_set_header, g_dbus_proxy_set_cached_property,
      g_desktop_app_info_launch_action, g_file_info_set_attribute_object, g_file_make_symbolic_link,
      g_file_query_file_type, g_input_stream_skip, g_list_store_insert, g_menu_append_section, g_menu_append_submenu,
      g_menu_insert_item, g_menu_item_set_action_and_target_value, g_menu_item_set_attribute_value,
      g_menu_item_set_link, g_menu_prepend_section, g_menu_prepend_submenu,
      g_notification_set_default_action_and_target_value, g_object_bind_property, g_seekable_truncate, g_settings_bind,
      g_settings_bind_writable, g_settings_range_check, g_settings_set_value, g_socket_condition_wait,
      g_socket_listener_add_inet_port, g_unix_connection_send_fd]
    keeps: {parameter: [1, 3], as: shared}
  - function: [g_datagram_based_create_source, g_socket_create_source]
    keeps: {parameter: [1, 3], as: shared}
    result: owned
  - function: [g_object_set_data_full, g_simple_async_report_gerror_in_idle]
    keeps: {parameter: [1, 3], as: unknown}
  - function: [g_markup_parse_context_new, g_simple_async_result_new_from_error, g_variant_dict_lookup_value]
    keeps: {parameter: [1, 3], as: unknown}
    result: owned
  - function: g_vfs_register_uri_scheme
    keeps: {parameter: [1, 4, 7], as: unknown}
  - function: [g_variant_dict_insert, g_variant_dict_lookup]
    keeps: {parameter: [1, 4...], as: unknown}
  - function: [g_datagram_based_condition_wait, g_dtls_connection_shutdown, g_menu_insert_section,
      g_menu_insert_submenu, g_notification_add_button_with_target_value, g_seekable_seek,
      g_simple_async_result_run_in_thread, g_socket_condition_timed_wait, g_socket_send]
    keeps: {parameter: [1, 4], as: shared}
  - function: [g_scanner_scope_add_symbol, g_signal_group_connect_swapped]
    keeps: {parameter: [1, 4], as: unknown}
  - function: g_bytes_new_with_free_func
    keeps: {parameter: [1, 4], as: unknown}
    result: owned
  - function: [g_file_set_attribute_byte_string, g_file_set_attribute_int32, g_file_set_attribute_int64,
      g_file_set_attribute_string, g_file_set_attribute_uint32, g_file_set_attribute_uint64,
      g_socket_send_with_blocking]
    keeps: {parameter: [1, 5], as: shared}
  - function: g_dbus_connection_emit_signal
    keeps: {parameter: [1, 6], as: shared}
  - function: [g_bus_own_name_on_connection, g_bus_watch_name_on_connection]
    keeps: {parameter: [1, 6], as: unknown}
  - function: g_dbus_connection_signal_subscribe
    keeps: {parameter: [1, 9], as: unknown}
  - function: [g_date_time_get_ymd, g_io_channel_read_line, g_settings_backend_flatten_tree]
    keeps: {parameter: [2, 3, 4], as: unknown}
  - function: g_spawn_async_with_pipes_and_fds
    keeps: {parameter: [2, 3, 6, 10, 11, 13, 14, 15, 16], as: unknown}
  - function: g_spawn_async_with_pipes
    keeps: {parameter: [2, 3, 6, 7, 8, 9, 10], as: unknown}
  - function: [g_spawn_async, g_spawn_async_with_fds]
    keeps: {parameter: [2, 3, 6, 7], as: unknown}
  - function: [g_checksum_get_digest, g_dbus_error_register_error_domain, g_hmac_get_digest, g_io_channel_read_to_end,
      g_markup_parse_context_get_position, g_menu_attribute_iter_get_next, g_menu_link_iter_get_next,
      g_option_context_parse, g_queue_insert_after, g_queue_insert_after_link, g_queue_insert_before,
      g_queue_insert_before_link]
    keeps: {parameter: [2, 3], as: unknown}
  - function: g_converter_convert
    keeps: {parameter: [2, 4, 7, 8], as: unknown}
  - function: [g_io_channel_read_chars, g_queue_insert_sorted]
    keeps: {parameter: [2, 4], as: unknown}
  - function: g_action_group_query_action
    keeps: {parameter: [3, 4, 5, 6, 7], as: unknown}
  - function: [g_base64_decode_step, g_file_info_get_attribute_data, g_uri_split_network]
    keeps: {parameter: [3, 4, 5], as: unknown}
  - function: [g_main_context_query, g_match_info_fetch_named_pos, g_match_info_fetch_pos, g_resources_get_info,
      g_settings_schema_source_list_schemas, g_signal_parse_name, g_type_register_fundamental, g_utf8_to_ucs4,
      g_utf8_to_utf16]
    keeps: {parameter: [3, 4], as: unknown}
  - function: [g_base64_encode_step, g_bus_own_name_with_closures]
    keeps: {parameter: [4, 5, 6], as: unknown}
  - function: [g_bus_watch_name_with_closures, g_resource_get_info]
    keeps: {parameter: [4, 5], as: unknown}
  - function: g_signal_newv
    keeps: {parameter: [4, 6, 10], as: unknown}
  - function: g_signal_new_valist
    keeps: {parameter: [4, 6], as: unknown}
  - function: g_markup_collect_attributes
    keeps: {parameter: [4, 7...], as: unknown}
  - function: [g_signal_new, g_signal_new_class_handler]
    keeps: {parameter: [6, 10...], as: unknown}
  - function: [g_array_unref, g_async_queue_unref, g_byte_array_unref, g_bytes_unref, g_date_time_unref,
      g_dbus_annotation_info_unref, g_dbus_arg_info_unref, g_dbus_interface_info_unref, g_dbus_method_info_unref,
      g_dbus_node_info_unref, g_dbus_property_info_unref, g_dbus_signal_info_unref, g_file_attribute_info_list_unref,
      g_file_attribute_matcher_unref, g_hash_table_unref, g_hmac_unref, g_io_channel_unref, g_key_file_unref,
      g_main_context_unref, g_main_loop_unref, g_mapped_file_unref, g_markup_parse_context_unref, g_match_info_unref,
      g_object_unref, g_ptr_array_unref, g_regex_unref, g_resource_unref, g_settings_schema_key_unref,
      g_settings_schema_source_unref, g_settings_schema_unref, g_source_unref, g_strv_builder_unref, g_time_zone_unref,
      g_tree_unref, g_uri_unref, g_variant_unref]
    releases: 1
  - function: [g_application_get_default, g_cancellable_get_current, g_main_context_default,
      g_main_context_get_thread_default, g_main_current_source, g_network_monitor_get_default,
      g_proxy_resolver_get_default, g_settings_schema_source_get_default, g_tls_backend_get_default, g_type_get_plugin,
      g_type_interface_get_plugin, g_vfs_get_default, g_vfs_get_local]
    result: borrowed
  - function: [g_app_info_get_default_for_type, g_app_info_get_default_for_uri_scheme, g_app_info_monitor_get,
      g_app_launch_context_new, g_application_new, g_array_new, g_array_sized_new, g_async_queue_new,
      g_async_queue_new_full, g_binding_group_new, g_byte_array_new, g_byte_array_sized_new, g_bytes_new,
      g_cancellable_new, g_child_watch_source_new, g_content_type_get_icon, g_content_type_get_symbolic_icon,
      g_credentials_new, g_date_time_new_from_unix_local, g_date_time_new_from_unix_utc, g_date_time_new_local,
      g_date_time_new_now_local, g_date_time_new_now_utc, g_date_time_new_utc, g_dbus_auth_observer_new,
      g_dbus_message_new, g_dbus_message_new_method_call, g_dbus_message_new_signal, g_dbus_object_manager_server_new,
      g_dbus_object_skeleton_new, g_desktop_app_info_new, g_desktop_app_info_new_from_filename,
      g_file_attribute_info_list_new, g_file_attribute_matcher_new, g_file_info_new, g_file_new_for_commandline_arg,
      g_file_new_for_commandline_arg_and_cwd, g_file_new_for_path, g_file_new_for_uri, g_file_parse_name,
      g_filename_completer_new, g_hash_table_new, g_hash_table_new_full, g_hmac_new, g_idle_source_new,
      g_inet_address_new_any, g_inet_address_new_from_bytes, g_inet_address_new_from_string,
      g_inet_address_new_loopback, g_inet_socket_address_new_from_string, g_io_channel_unix_new, g_io_module_new,
      g_key_file_new, g_keyfile_settings_backend_new, g_list_store_new, g_main_context_new,
      g_main_context_new_with_flags, g_main_context_ref_thread_default, g_memory_input_stream_new,
      g_memory_monitor_dup_default, g_memory_output_stream_new_resizable, g_memory_settings_backend_new,
      g_menu_item_new, g_menu_new, g_mount_operation_new, g_network_address_new, g_network_address_new_loopback,
      g_network_service_new, g_notification_new, g_null_settings_backend_new, g_object_new_valist,
      g_power_profile_monitor_dup_default, g_proxy_get_default_for_protocol, g_ptr_array_new, g_ptr_array_new_full,
      g_ptr_array_new_null_terminated, g_ptr_array_new_with_free_func, g_ptr_array_sized_new, g_resolver_get_default,
      g_settings_backend_get_default, g_settings_new, g_settings_new_with_path, g_signal_group_new,
      g_simple_action_group_new, g_simple_permission_new, g_socket_client_new, g_socket_listener_new,
      g_socket_service_new, g_strv_builder_new, g_subprocess_launcher_new, g_test_dbus_new, g_themed_icon_new,
      g_themed_icon_new_with_default_fallbacks, g_threaded_socket_service_new, g_time_zone_new,
      g_time_zone_new_identifier, g_time_zone_new_local, g_time_zone_new_offset, g_time_zone_new_utc,
      g_timeout_source_new, g_timeout_source_new_seconds, g_tls_password_new, g_tree_new,
      g_unix_credentials_message_new, g_unix_fd_list_new, g_unix_fd_message_new, g_unix_fd_source_new,
      g_unix_input_stream_new, g_unix_mount_monitor_get, g_unix_mount_monitor_new, g_unix_output_stream_new,
      g_unix_signal_source_new, g_unix_socket_address_new, g_uri_build, g_uri_build_with_user,
      g_variant_iter_next_value, g_volume_monitor_get, g_zlib_compressor_new, g_zlib_decompressor_new]
    result: owned
  - function: [g_action_get_name, g_app_info_get_commandline, g_app_info_get_description, g_app_info_get_display_name,
      g_app_info_get_executable, g_app_info_get_id, g_app_info_get_name, g_application_command_line_get_cwd,
      g_application_get_application_id, g_application_get_dbus_object_path, g_application_get_resource_base_path,
      g_checksum_get_string, g_date_time_get_timezone_abbreviation, g_dbus_connection_get_guid,
      g_dbus_connection_get_unique_name, g_dbus_interface_skeleton_get_object_path, g_dbus_message_get_arg0,
      g_dbus_message_get_destination, g_dbus_message_get_error_name, g_dbus_message_get_interface,
      g_dbus_message_get_member, g_dbus_message_get_path, g_dbus_message_get_sender, g_dbus_message_get_signature,
      g_dbus_method_invocation_get_interface_name, g_dbus_method_invocation_get_method_name,
      g_dbus_method_invocation_get_object_path, g_dbus_method_invocation_get_sender, g_dbus_object_get_object_path,
      g_dbus_object_manager_client_get_name, g_dbus_object_manager_get_object_path, g_dbus_proxy_get_interface_name,
      g_dbus_proxy_get_name, g_dbus_proxy_get_object_path, g_dbus_server_get_client_address, g_dbus_server_get_guid,
      g_desktop_app_info_get_categories, g_desktop_app_info_get_filename, g_desktop_app_info_get_generic_name,
      g_desktop_app_info_get_startup_wm_class, g_drive_get_sort_key, g_dtls_connection_get_negotiated_protocol,
      g_file_info_get_attribute_byte_string, g_file_info_get_attribute_string, g_file_info_get_content_type,
      g_file_info_get_display_name, g_file_info_get_edit_name, g_file_info_get_etag, g_file_info_get_name,
      g_file_info_get_symlink_target, g_hmac_get_string, g_markup_parse_context_get_element, g_match_info_get_string,
      g_menu_attribute_iter_get_name, g_menu_link_iter_get_name, g_mount_get_sort_key, g_mount_operation_get_domain,
      g_mount_operation_get_password, g_mount_operation_get_username, g_network_address_get_hostname,
      g_network_address_get_scheme, g_network_service_get_domain, g_network_service_get_protocol,
      g_network_service_get_scheme, g_network_service_get_service, g_option_context_get_description,
      g_option_context_get_summary, g_proxy_address_get_destination_hostname, g_proxy_address_get_destination_protocol,
      g_proxy_address_get_password, g_proxy_address_get_protocol, g_proxy_address_get_uri, g_proxy_address_get_username,
      g_regex_get_pattern, g_settings_schema_get_id, g_settings_schema_get_path, g_settings_schema_key_get_description,
      g_settings_schema_key_get_name, g_settings_schema_key_get_summary, g_source_get_name, g_subprocess_get_identifier,
      g_task_get_name, g_test_dbus_get_bus_address, g_time_zone_get_abbreviation, g_time_zone_get_identifier,
      g_tls_connection_get_negotiated_protocol, g_tls_password_get_description, g_tls_password_get_warning,
      g_unix_socket_address_get_path, g_uri_get_auth_params, g_uri_get_fragment, g_uri_get_host, g_uri_get_password,
      g_uri_get_path, g_uri_get_query, g_uri_get_scheme, g_uri_get_user, g_uri_get_userinfo, g_variant_get_type_string,
      g_volume_get_sort_key]
    result: part
    returns: {into: 1}
  - function: [g_array_ref, g_async_queue_ref, g_byte_array_ref, g_bytes_ref, g_date_time_ref,
      g_dbus_annotation_info_ref, g_dbus_arg_info_ref, g_dbus_interface_info_ref, g_dbus_method_info_ref,
      g_dbus_node_info_ref, g_dbus_property_info_ref, g_dbus_signal_info_ref, g_file_attribute_info_list_ref,
      g_file_attribute_matcher_ref, g_hash_table_ref, g_hmac_ref, g_io_channel_ref, g_key_file_ref, g_main_context_ref,
      g_main_loop_ref, g_mapped_file_ref, g_markup_parse_context_ref, g_match_info_ref, g_object_ref, g_ptr_array_ref,
      g_regex_ref, g_resource_ref, g_settings_schema_key_ref, g_settings_schema_ref, g_settings_schema_source_ref,
      g_source_ref, g_strv_builder_ref, g_time_zone_ref, g_tree_ref, g_uri_ref, g_variant_ref]
    retains: 1
    returns: 1
  - function: [g_string_append, g_string_append_c, g_string_append_len, g_string_append_unichar,
      g_string_append_uri_escaped, g_string_ascii_down, g_string_ascii_up, g_string_assign, g_string_down,
      g_string_erase, g_string_insert, g_string_insert_c, g_string_insert_len, g_string_insert_unichar,
      g_string_overwrite, g_string_overwrite_len, g_string_prepend, g_string_prepend_c, g_string_prepend_len,
      g_string_prepend_unichar, g_string_set_size, g_string_truncate, g_string_up]
    returns: 1
