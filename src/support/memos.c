#include "support/memos.h"

#include "support/map.h"

typedef struct {
    uint64_t key;
    Text bytes;
    bool is_used;
} Memo;

struct Memos {
    Arena *arena;
    VECTOR(Memo) all;
    Map by_key;
    Indices used;
    uint32_t read_count;
};

static void transfer_memo(Stream *stream, Memo *memo)
{
    STREAM_VALUE(stream, memo->key);
    STREAM_ITEMS(stream, &memo->bytes);
}

Memos *memos_read(Arena *arena, Text bytes)
{
    Memos *memos = arena_new(arena, Memos);
    Stream stream = {arena, .input = bytes};
    memos->arena = arena;
    STREAM_LENGTH(&stream, &memos->all);
    vector_each (Memo, memo, &memos->all)
        transfer_memo(&stream, memo);
    memos->read_count = memos->all.count = stream_is_whole(&stream) ? memos->all.count : 0;
    map_reserve(arena, &memos->by_key, memos->all.count);
    for (uint32_t index = 0; index < memos->all.count; index++)
        *map_at(arena, &memos->by_key, memos->all.items[index].key) = index;
    return memos;
}

static void use(Memos *memos, uint32_t index)
{
    if (!memos->all.items[index].is_used)
        vector_push(memos->arena, &memos->used, index);
    memos->all.items[index].is_used = true;
}

bool memos_recall(Memos *memos, uint64_t key, Transfer *transfer, void *result)
{
    uint32_t index = memos ? map_get(&memos->by_key, key) : NONE;
    if (index == NONE)
        return false;
    transfer(&(Stream){memos->arena, "", .input = memos->all.items[index].bytes}, result);
    use(memos, index);
    return true;
}

void memos_keep(Memos *memos, uint64_t key, Transfer *transfer, void *result)
{
    if (!memos)
        return;
    Arena scratch = {0};
    Text bytes = {0};
    transfer(&(Stream){&scratch, "", .output = &bytes}, result);
    Memo memo = {key, .bytes = {arena_copy(memos->arena, bytes.items, bytes.count, 1), .count = bytes.count}};
    uint32_t index = vector_push(memos->arena, &memos->all, memo);
    *map_at(memos->arena, &memos->by_key, key) = index;
    use(memos, index);
    arena_free(&scratch);
}

bool memos_have_changed(const Memos *memos)
{
    for (uint32_t index = 0; index < memos->used.count; index++)
        if (memos->used.items[index] != index)
            return true;
    return memos->used.count != memos->read_count;
}

Text memos_write(Arena *arena, const Memos *memos)
{
    Text bytes = {0};
    Stream stream = {arena, .output = &bytes};
    size_t size = 0;
    vector_each (const uint32_t, index, &memos->used)
        size += sizeof(Memo) + memos->all.items[*index].bytes.count;
    vector_reserve(arena, &bytes, size);
    Indices used = memos->used;
    STREAM_VALUE(&stream, used.count);
    vector_each (const uint32_t, index, &used)
        transfer_memo(&stream, &memos->all.items[*index]);
    return bytes;
}
