// They are stored one after the other, each as its key and a list of bytes.
#include "support/memos.h"

#include "support/map.h"

struct Memos {
    Arena *arena;
    Text earlier;
    Map positions; // in `earlier`, by key
    Text used;
};

typedef struct {
    uint64_t key;
    Text bytes;
} Memo;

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
    vector_reserve(arena, &memos->used, bytes.count + bytes.count / 8);
    for (Stream stream = {.input = bytes}; stream.position < bytes.count && !stream.is_cut_short;) {
        uint32_t position = (uint32_t)stream.position;
        uint64_t key = transfer_memo(&stream, (Memo){0}).key;
        *map_at(arena, &memos->positions, key) = stream.is_cut_short ? NONE : position;
    }
    return memos;
}

static void use(Memos *memos, uint64_t key, Text bytes)
{
    transfer_memo(&(Stream){memos->arena, .output = &memos->used}, (Memo){key, bytes});
}

bool memos_recall(Memos *memos, uint64_t key, Transfer *transfer, void *result)
{
    uint32_t position = memos ? map_get(&memos->positions, key) : NONE;
    if (position == NONE)
        return false;
    Text bytes = transfer_memo(&(Stream){.input = memos->earlier, .position = position}, (Memo){0}).bytes;
    transfer(&(Stream){memos->arena, "", .input = bytes}, result);
    use(memos, key, bytes);
    return true;
}

void memos_keep(Memos *memos, uint64_t key, Transfer *transfer, void *result)
{
    if (!memos)
        return;
    Arena scratch = {0};
    Text bytes = {0};
    transfer(&(Stream){&scratch, "", .output = &bytes}, result);
    use(memos, key, bytes);
    arena_free(&scratch);
}

const Text *memos_to_store(const Memos *memos)
{
    bool is_same = memos->used.count == memos->earlier.count &&
                   memcmp(text_string(&memos->used), text_string(&memos->earlier), memos->used.count) == 0;
    return is_same ? NULL : &memos->used;
}
