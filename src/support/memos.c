// They are stored one after the other, each as its key and a list of bytes.
#include "support/memos.h"

#include "support/map.h"

typedef struct {
    uint64_t key;
    Text bytes;
} Memo;

struct Memos {
    Arena *arena;
    Text earlier;
    Map positions; // in `earlier`, by key
    VECTOR(Memo) used;
};

static Memo transfer_memo(Stream *stream, Memo memo)
{
    STREAM_VALUE(stream, memo.key);
    STREAM_ITEMS(stream, &memo.bytes);
    return memo;
}

Memos *memos_read(Arena *arena, Text bytes)
{
    Memos *memos = arena_new(arena, Memos);
    *memos = (Memos){arena, .earlier = bytes};
    for (Stream stream = {.input = bytes}; stream.position < bytes.count && !stream.is_cut_short;) {
        uint32_t position = (uint32_t)stream.position;
        uint64_t key = transfer_memo(&stream, (Memo){0}).key;
        *map_at(arena, &memos->positions, key) = stream.is_cut_short ? NONE : position;
    }
    return memos;
}

bool memos_recall(Memos *memos, uint64_t key, Transfer *transfer, void *result)
{
    uint32_t position = memos ? map_get(&memos->positions, key) : NONE;
    if (position == NONE)
        return false;
    Text bytes = transfer_memo(&(Stream){.input = memos->earlier, .position = position}, (Memo){0}).bytes;
    transfer(&(Stream){memos->arena, "", .input = bytes}, result);
    vector_push(memos->arena, &memos->used, (Memo){key, bytes});
    return true;
}

void memos_keep(Memos *memos, uint64_t key, Transfer *transfer, void *result)
{
    if (!memos)
        return;
    Arena scratch = {0};
    Text bytes = {0};
    transfer(&(Stream){&scratch, "", .output = &bytes}, result);
    Text kept = {arena_copy(memos->arena, bytes.items, bytes.count, 1), .count = bytes.count};
    vector_push(memos->arena, &memos->used, (Memo){key, kept});
    arena_free(&scratch);
}

const Text *memos_to_store(const Memos *memos)
{
    Text *all = arena_new(memos->arena, Text);
    size_t size = 1;
    vector_each (const Memo, memo, &memos->used)
        size += sizeof *memo + memo->bytes.count;
    vector_reserve(memos->arena, all, size);
    vector_each (const Memo, memo, &memos->used)
        transfer_memo(&(Stream){memos->arena, .output = all}, *memo);
    bool is_same = all->count == memos->earlier.count &&
                   memcmp(all->items, text_string(&memos->earlier), all->count) == 0;
    return is_same ? NULL : all;
}
