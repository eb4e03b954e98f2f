#include "codec/base/json_pool.h"

#include <jansson.h>
#include <stdint.h>
#include <stdlib.h>

static _Thread_local JsonPool *open_pool;

static void *allocate(size_t size)
{
    JsonPool *pool = open_pool;
    if (!pool || size >= sizeof pool->block - pool->used)
        return malloc(size);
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
    open_pool = pool;
}

void json_pool_close(void)
{
    open_pool = NULL;
}
