#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

int count(sqlite3 *database)
{
    sqlite3_stmt *query;
    if (sqlite3_prepare_v2(database, "SELECT 1", -1, &query, NULL) != SQLITE_OK) // expect: resource-leak
        return -1;
    if (sqlite3_step(query) != SQLITE_ROW)
        return 0;
    int number = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    return number;
}

int late_text(sqlite3_stmt *query)
{
    const unsigned char *text = sqlite3_column_text(query, 0);
    sqlite3_finalize(query);
    return text ? *text : 0; // expect: use-after-free
}

void bind_names(sqlite3_stmt *query, int number)
{
    char kept[16], copied[16];
    snprintf(kept, sizeof kept, "%d", number);
    snprintf(copied, sizeof copied, "%d", number);
    sqlite3_bind_text(query, 1, kept, -1, SQLITE_STATIC); // expect: stack-escape
    sqlite3_bind_text(query, 2, copied, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(query, 3, sqlite3_mprintf("%d", number), -1, sqlite3_free);
    sqlite3_bind_blob(query, 4, calloc(1, 4), 4, SQLITE_TRANSIENT); // expect: memory-leak
}

int bind_and_run(sqlite3_stmt *query, int number)
{
    char name[16];
    snprintf(name, sizeof name, "%d", number);
    if (sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC) || sqlite3_bind_int(query, 2, number))
        return -1;
    return sqlite3_step(query);
}

void run(const char *path)
{
    sqlite3 *database;
    char *message = NULL;
    if (sqlite3_open(path, &database) == SQLITE_OK && sqlite3_exec(database, "VACUUM", NULL, NULL, &message))
        sqlite3_free(message);
    while (sqlite3_close(database) == SQLITE_BUSY)
        sqlite3_finalize(sqlite3_next_stmt(database, NULL));
}

int count_rows(sqlite3 *database, const char *query)
{
    char **table;
    int rows, columns;
    if (sqlite3_get_table(database, query, &table, &rows, &columns, 0) != SQLITE_OK) // expect: memory-leak
        return -1;
    if (columns != 2)
        return 0;
    sqlite3_free_table(table);
    return rows;
}

void bind_again(sqlite3_stmt *query)
{
    char first[] = "a", second[] = "b", third[] = "c";
    sqlite3_bind_text(query, 1, first, -1, SQLITE_STATIC);
    sqlite3_bind_text(query, 2, second, -1, SQLITE_STATIC);
    sqlite3_bind_text(query, 3, third, -1, SQLITE_STATIC); // expect: stack-escape
    sqlite3_bind_null(query, 1);
    sqlite3_bind_text(query, 2, "", -1, SQLITE_STATIC);
}

void unbind(sqlite3_stmt *query, int column)
{
    char name[] = "a";
    sqlite3_bind_text(query, column, name, -1, SQLITE_STATIC);
    sqlite3_bind_null(query, column);
}

int put_name(sqlite3_stmt *statement, const char *name)
{
    char *copy = sqlite3_mprintf("%s", name);
    int status = sqlite3_bind_text(statement, 1, copy, -1, SQLITE_STATIC);
    if (status == SQLITE_OK)
        status = sqlite3_step(statement);
    sqlite3_free(copy);
    return status;
}

void free_column(sqlite3_stmt *query)
{
    sqlite3_free((void *)sqlite3_column_text(query, 0)); // expect: invalid-free
}

char *select_from(const char *table)
{
    char *quoted = sqlite3_mprintf("%Q", table); // expect: memory-leak
    return sqlite3_mprintf("SELECT * FROM %s", quoted);
}

char *select_from_and_free(const char *table)
{
    return sqlite3_mprintf("SELECT * FROM %z", sqlite3_mprintf("%Q", table));
}

void save_twice(sqlite3 *database, FILE *file)
{
    sqlite3_int64 size;
    fwrite(sqlite3_serialize(database, "main", &size, SQLITE_SERIALIZE_NOCOPY), 1, 1, file);
    unsigned char *copy = sqlite3_serialize(database, "main", &size, 0); // expect: memory-leak
    if (copy)
        fwrite(copy, 1, size, file);
}

void print_last(sqlite3_stmt *query)
{
    const unsigned char *last = NULL;
    while (sqlite3_step(query) == SQLITE_ROW)
        last = sqlite3_column_text(query, 0);
    if (last)
        puts((const char *)last); // expect: use-after-free
}

void copy_rows(sqlite3_stmt *query, sqlite3_stmt *insertion)
{
    const char *source = sqlite3_sql(query);
    while (sqlite3_step(query) == SQLITE_ROW) {
        const char *text = (const char *)sqlite3_column_text(query, 0);
        sqlite3_bind_text(insertion, 1, text, -1, SQLITE_STATIC);
        sqlite3_step(insertion);
        sqlite3_reset(insertion);
        printf("%s: %s\n", source, text);
    }
}

void roll_back(sqlite3 *database)
{
    const char *reason = sqlite3_errmsg(database);
    sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    puts(reason); // expect: use-after-free
}

void count_waits(sqlite3 *database, int (*on_busy)(void *, int))
{
    int waits = 0;
    sqlite3_busy_handler(database, on_busy, &waits); // expect: stack-escape
}

void print_present(sqlite3_stmt *query)
{
    const unsigned char *text = NULL;
    while (sqlite3_step(query) == SQLITE_ROW) {
        if (sqlite3_column_type(query, 0) != SQLITE_NULL)
            text = sqlite3_column_text(query, 0);
        if (sqlite3_column_type(query, 0) != SQLITE_NULL)
            puts((const char *)text);
    }
}
