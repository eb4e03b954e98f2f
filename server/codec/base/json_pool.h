/* A posted state is some 350 small jansson values, for which malloc and free would cost a sixth of
 * a quick request. Between open and close, a thread takes them from a block of its own instead. */
#ifndef GEMOKU_SERVER_JSON_POOL_H
#define GEMOKU_SERVER_JSON_POOL_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t used;
    bool has_spilled; /* some values are on the heap */
    _Alignas(max_align_t) char block[32 * 1024];
} JsonPool;

/* Once, before any thread starts. Without it, pools stay unused. */
void json_pool_install(void);

/* One at a time in a thread. No value made while it is open may outlive it. */
void json_pool_open(JsonPool *pool);
/* In place of json_decref, for a tree made since then. One that fits the block needs no walk. */
void json_pool_drop(json_t *tree);
void json_pool_close(void);

#endif
