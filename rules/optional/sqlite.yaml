# SQLite, from sqlite3.h.
version: 1
for: bugs
models:
  # Memory
  - {function: [sqlite3_malloc, sqlite3_malloc64, sqlite3_vmprintf, sqlite3_expanded_sql],
     allocates: result, family: sqlite3_malloc}
  # "%z" frees its argument.
  - {function: sqlite3_mprintf, keeps: {parameter: 2..., as: unknown, when: {parameter: 1, has: z}}, allocates: result,
     family: sqlite3_malloc}
  - {function: [sqlite3_realloc, sqlite3_realloc64], frees: 1, allocates: {at: result, if: nonzero, size: 2},
     family: sqlite3_malloc}
  - {function: sqlite3_free, frees: 1, family: sqlite3_malloc}
  - {function: sqlite3_serialize, cases: {when: {parameter: 4, is: 0}, allocates: result, family: sqlite3_malloc}}
  - {function: sqlite3_snprintf, keeps: {parameter: 4..., as: unknown, when: {parameter: 3, has: z}}, returns: 2}
  - {function: sqlite3_str_new, allocates: result, result: nonnull}
  - {function: sqlite3_str_finish, frees: 1, allocates: result, family: sqlite3_malloc, effects: may-be-ignored}
  - {function: sqlite3_str_appendf, keeps: {parameter: 3..., as: unknown, when: {parameter: 2, has: z}}}
  - function: [sqlite3_str_append, sqlite3_str_appendall, sqlite3_str_appendchar, sqlite3_str_errcode, sqlite3_str_length]

  # Connections. One that has failed to open must be closed too.
  - {function: [sqlite3_open, sqlite3_open16, sqlite3_open_v2], opens: '*2', family: sqlite3_open}
  - {function: sqlite3_close, closes: 1, frees: 1, family: sqlite3_open, effects: may-refuse}
  - {function: sqlite3_close_v2, keeps: {parameter: 1, as: unknown}} # it lasts as long as its statements
  - {function: [sqlite3_errmsg, sqlite3_errmsg16], returns: {into: 1}, result: transient}
  - function: sqlite3_exec
    invalidates: 1
    calls: 3
    keeps: {parameter: 4, as: unknown}
    allocates: {at: '*5', if: nonzero}
    family: sqlite3_malloc
  - {function: sqlite3_get_table, allocates: {at: '*3', if: zero}, family: sqlite3_get_table}
  - {function: sqlite3_free_table, frees: 1, parts: '*', family: sqlite3_get_table}
  - function: [sqlite3_errcode, sqlite3_extended_errcode, sqlite3_extended_result_codes, sqlite3_changes,
               sqlite3_total_changes, sqlite3_last_insert_rowid, sqlite3_busy_timeout, sqlite3_get_autocommit,
               sqlite3_limit, sqlite3_complete, sqlite3_stricmp, sqlite3_strnicmp, sqlite3_strglob, sqlite3_strlike,
               sqlite3_enable_load_extension, sqlite3_wal_checkpoint, sqlite3_wal_checkpoint_v2, sqlite3_wal_autocheckpoint,
               sqlite3_db_readonly, sqlite3_interrupt]
  # A callback's argument stays until the callback is replaced.
  - function: [sqlite3_busy_handler, sqlite3_set_authorizer, sqlite3_commit_hook, sqlite3_rollback_hook, sqlite3_update_hook]
    keeps:
      parameter: 3
      in: 1
      read-by: &runs [sqlite3_step, sqlite3_exec, sqlite3_get_table, sqlite3_prepare, sqlite3_prepare_v2, sqlite3_prepare_v3]
      until: [sqlite3_close, sqlite3_close_v2, sqlite3_busy_handler, sqlite3_busy_timeout, sqlite3_set_authorizer,
              sqlite3_commit_hook, sqlite3_rollback_hook, sqlite3_update_hook]
  - function: sqlite3_create_function
    keeps: {parameter: 5, in: 1, read-by: *runs, until: [sqlite3_close, sqlite3_close_v2, sqlite3_create_function]}

  # Statements
  - {function: [sqlite3_prepare, sqlite3_prepare_v2], opens: {at: '*4', if: zero}, family: sqlite3_prepare,
     stores: {from: 2, at: '*5'}}
  - {function: sqlite3_prepare_v3, opens: {at: '*5', if: zero}, family: sqlite3_prepare, stores: {from: 2, at: '*6'}}
  - {function: sqlite3_finalize, closes: 1, frees: 1, family: sqlite3_prepare}
  - {function: [sqlite3_column_text, sqlite3_column_text16, sqlite3_column_blob], returns: {into: 1}, result: transient}
  - {function: [sqlite3_step, sqlite3_reset], invalidates: 1}
  - function: [sqlite3_column_name, sqlite3_column_decltype, sqlite3_bind_parameter_name, sqlite3_sql, sqlite3_value_text,
               sqlite3_value_blob]
    returns: {into: 1}
    result: part
  - {function: sqlite3_value_dup, allocates: result, family: sqlite3_value_dup}
  - {function: sqlite3_value_free, frees: 1, family: sqlite3_value_dup}
  - function: [sqlite3_value_int, sqlite3_value_int64, sqlite3_value_double, sqlite3_value_bytes, sqlite3_value_type]
  - function: [sqlite3_clear_bindings, sqlite3_stmt_readonly, sqlite3_stmt_busy, sqlite3_bind_parameter_count,
               sqlite3_bind_parameter_index, sqlite3_column_double, sqlite3_data_count]
  - function: [sqlite3_column_type, sqlite3_column_int, sqlite3_column_int64, sqlite3_column_bytes, sqlite3_column_count]
    memory: {arguments: read}

  # A binding replaces the one of the same number.
  - function: [sqlite3_bind_int, sqlite3_bind_int64, sqlite3_bind_double, sqlite3_bind_null, sqlite3_bind_zeroblob,
               sqlite3_bind_zeroblob64, sqlite3_bind_value]
    removes: {of: 1, at: 2}
  # The last pointer is SQLITE_STATIC (0), SQLITE_TRANSIENT (-1) or a destructor, which runs on failure too.
  - function: [sqlite3_bind_text, sqlite3_bind_text16, sqlite3_bind_text64, sqlite3_bind_blob, sqlite3_bind_blob64]
    removes: {of: 1, at: 2}
    keeps:
      - parameter: 3
        in: 1
        as: lent
        when: {parameter: 5, is: 0}
        read-by: sqlite3_step
        until: [sqlite3_finalize, sqlite3_clear_bindings, sqlite3_bind_int, sqlite3_bind_int64, sqlite3_bind_double,
                sqlite3_bind_null, sqlite3_bind_zeroblob, sqlite3_bind_zeroblob64, sqlite3_bind_value, sqlite3_bind_text,
                sqlite3_bind_text16, sqlite3_bind_text64, sqlite3_bind_blob, sqlite3_bind_blob64]
      - {parameter: 3, as: unknown, unless: {parameter: 5, is: [0, -1]}}
  - function: [sqlite3_result_text, sqlite3_result_text16, sqlite3_result_text64, sqlite3_result_blob,
               sqlite3_result_blob64]
    keeps:
      - {parameter: 2, when: {parameter: 4, is: 0}}
      - {parameter: 2, as: unknown, unless: {parameter: 4, is: [0, -1]}}
  - function: sqlite3_result_error

  # Backups and blobs
  - {function: sqlite3_backup_init, opens: result, family: sqlite3_backup_init}
  - {function: sqlite3_backup_finish, closes: 1, frees: 1, family: sqlite3_backup_init}
  - {function: sqlite3_blob_open, opens: {at: '*7', if: zero}, family: sqlite3_blob_open}
  - {function: sqlite3_blob_close, closes: 1, frees: 1, family: sqlite3_blob_open}
  - function: [sqlite3_backup_step, sqlite3_backup_remaining, sqlite3_backup_pagecount, sqlite3_blob_read,
               sqlite3_blob_write, sqlite3_blob_bytes, sqlite3_blob_reopen]
