#include "codec/base/json_pool.h"

#include <stdint.h>
#include <stdlib.h>

static _Thread_local JsonPool *open_pool;

static void *allocate(size_t size)
{
    JsonPool *pool = open_pool;
    if (!pool)
        return malloc(size);
    if (size >= sizeof pool->block - pool->used) {
        pool->has_spilled = true;
        return malloc(size);
    }
    void *memory = pool->block + pool->used;
    pool->used += size + (-size & (_Alignof(max_align_t) - 1));
    return memory;
}

static void release(void *memory)
{
    const JsonPool *pool = open_pool;
    if (!pool || (uintptr_t)memory - (uintptr_t)pool->block >= sizeof pool->block)
        free(memory);
}

void json_pool_install(void)
{
    json_set_alloc_funcs(allocate, release);
}

void json_pool_open(JsonPool *pool)
{
    pool->used = 0;
    pool->has_spilled = false;
    open_pool = pool;
}

void json_pool_drop(json_t *tree)
{
    if (open_pool->has_spilled || !open_pool->used)
        json_decref(tree);
}

void json_pool_close(void)
{
    open_pool = NULL;
}
