/* Many puzzles, answered by all the workers and read out in order.
 *
 * A batch has at most one job in the queue. The worker that takes it puts it back at once, at the
 * end, and then answers lines for a short turn. So idle workers all join in, and other work waits
 * for one turn at most. Workers stay within a window ahead of the reader, which bounds the memory.
 */
#ifndef GEMOKU_SERVER_BATCH_H
#define GEMOKU_SERVER_BATCH_H

#include <stdatomic.h>

#include "codec/base/clock.h"
#include "codec/base/problem.h"
#include "work/allowance.h"
#include "work/pool.h"

typedef struct Batch Batch;

/* How the batch makes its reader sleep until there is more to read, and wakes it. */
typedef struct {
    void (*suspend)(void *context);
    void (*resume)(void *context);
    void *context;
} BatchReader;

typedef enum { BATCH_MORE, BATCH_DONE, BATCH_FAILED } BatchProgress;

/* Takes over the body, and starts the work. NULL if the batch is refused. */
Batch *batch_open(Pool *pool, Microseconds time_limit, Bytes query, MeteredBuffer *body,
                  BatchReader reader, Problem *problem);
/* To be asked until the puzzles are counted, which is BATCH_DONE. With BATCH_MORE the reader has
 * been suspended; with BATCH_FAILED the whole batch is refused. */
BatchProgress batch_await_count(Batch *batch, Problem *problem);
/* BATCH_MORE with a `*length` of 0 means that the reader has been suspended. */
BatchProgress batch_read(Batch *batch, char *to, size_t size, size_t *length);
/* Setting this flag stops the work. */
atomic_bool *batch_abandoned(Batch *batch);
/* Stops any work that is left. The batch is freed once no worker holds it. */
void batch_close(Batch *batch);

#endif
