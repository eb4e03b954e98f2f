/* A posted state is some 350 small jansson values, for which malloc and free would cost a sixth of
 * a quick request. Between open and close, a thread takes them from a block of its own instead. */
#ifndef GEMOKU_SERVER_JSON_POOL_H
#define GEMOKU_SERVER_JSON_POOL_H

#include <stddef.h>

typedef struct {
    size_t used;
    _Alignas(max_align_t) char block[32 * 1024];
} JsonPool;

/* Once, before any thread starts. Without it, pools stay unused. */
void json_pool_install(void);

/* One at a time in a thread. No value made while it is open may outlive it. */
void json_pool_open(JsonPool *pool);
void json_pool_close(void);

#endif
