#include "cli/pipeline.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "codec/base/bounds.h"
#include "monitor/log.h"

enum {
    WINDOW_TASKS = 1024,
    WINDOW_BYTES = 8 * MIB,
    KEPT_CAPACITY = 2 * KIB,
    MOST_WORKERS = 1024,
    TICK = 100 * MILLISECOND
};

typedef struct {
    const PipelinePlan *plan;
    pthread_mutex_t input_lock; /* for the next two, and `begin` */
    size_t begun;
    bool has_no_more;

    pthread_mutex_t output_lock; /* for all that follows */
    pthread_cond_t has_room, has_no_workers;
    atomic_size_t printed, waiting_bytes;
    atomic_bool is_cut_short;
    size_t workers, reached;
    PipelineTally tally;
    Progress progress;
    bool is_done[WINDOW_TASKS];
    Task tasks[WINDOW_TASKS];
} Pipeline;

static atomic_bool input_waits;

void pipeline_note_waiting(void)
{
    atomic_store(&input_waits, true);
    (void)fflush(stdout);
}

static bool is_full(Pipeline *pipeline)
{
    return !pipeline->is_cut_short && (pipeline->begun - pipeline->printed == WINDOW_TASKS ||
                                       pipeline->waiting_bytes > WINDOW_BYTES);
}

static Task *begin_task(Pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->input_lock);
    if (is_full(pipeline)) {
        pthread_mutex_lock(&pipeline->output_lock);
        while (is_full(pipeline))
            pthread_cond_wait(&pipeline->has_room, &pipeline->output_lock);
        pthread_mutex_unlock(&pipeline->output_lock);
    }
    Task *task = &pipeline->tasks[pipeline->begun % WINDOW_TASKS];
    pipeline->has_no_more |= pipeline->is_cut_short;
    if (!pipeline->has_no_more) {
        task->number = pipeline->begun++;
        pipeline->has_no_more = !pipeline->plan->begin(pipeline->plan->context, task);
        atomic_store_explicit(&input_waits, false, memory_order_relaxed);
    }
    task = pipeline->has_no_more ? NULL : task;
    pthread_mutex_unlock(&pipeline->input_lock);
    return task;
}

static void cut_short(Pipeline *pipeline, const char *cause)
{
    progress_erase(&pipeline->progress);
    if (!pipeline->is_cut_short)
        complain("cannot write the output: %s", cause);
    pipeline->is_cut_short = true;
    pipeline->tally.status |= !pipeline->tally.status;
    pthread_cond_signal(&pipeline->has_room);
}

static void print_task(Pipeline *pipeline, Task *task)
{
    PipelineTally *tally = &pipeline->tally;
    Bytes output = buffer_bytes(&task->output);
    progress_make_way(&pipeline->progress);
    if (task->output.failed)
        cut_short(pipeline, "out of memory");
    else if (fwrite(output.data, 1, output.length, stdout) != output.length)
        cut_short(pipeline, strerror(errno));
    tally->done++;
    tally->failed += task->status != 0;
    tally->status = task->status > tally->status ? task->status : tally->status;
    if (task->complaint.length && !tally->complaint.length)
        buffer_append(&tally->complaint, task->complaint.data, task->complaint.length);
    pipeline->reached = task->input.kind == INPUT_ENTRY ? task->input.record.line : tally->done;
    if (task->is_last)
        pipeline->is_cut_short = true;
}

static void clear_task(Task *task)
{
    if (task->output.capacity > KEPT_CAPACITY)
        buffer_free(&task->output);
    if (task->input.text.capacity > KEPT_CAPACITY)
        buffer_free(&task->input.text);
    buffer_free(&task->complaint);
    task->output.length = 0;
    task->status = 0;
}

static void finish_task(Pipeline *pipeline, Task *task)
{
    pthread_mutex_lock(&pipeline->output_lock);
    pipeline->is_done[task->number % WINDOW_TASKS] = true;
    pipeline->waiting_bytes += task->output.length;
    for (size_t at; pipeline->is_done[at = pipeline->printed % WINDOW_TASKS]; pipeline->printed++) {
        if (!pipeline->is_cut_short)
            print_task(pipeline, &pipeline->tasks[at]);
        pipeline->waiting_bytes -= pipeline->tasks[at].output.length;
        pipeline->is_done[at] = false;
        clear_task(&pipeline->tasks[at]);
    }
    if (atomic_load(&input_waits) && fflush(stdout) != 0)
        cut_short(pipeline, strerror(errno));
    pthread_cond_signal(&pipeline->has_room);
    pthread_mutex_unlock(&pipeline->output_lock);
}

static void *do_tasks(void *context)
{
    Pipeline *pipeline = context;
    for (Task *task; (task = begin_task(pipeline));) {
        pipeline->plan->work(pipeline->plan->context, task);
        finish_task(pipeline, task);
    }
    pthread_mutex_lock(&pipeline->output_lock);
    if (--pipeline->workers == 0)
        pthread_cond_signal(&pipeline->has_no_workers);
    pthread_mutex_unlock(&pipeline->output_lock);
    return NULL;
}

/* A write for each line would cost as much as an easy rating, so lines go out on a tick. */
static void tick_until_done(Pipeline *pipeline)
{
    while (pipeline->workers) {
        Microseconds next = clock_now() + TICK;
        struct timespec until = {next / SECOND, next % SECOND * 1000};
        pthread_cond_clockwait(&pipeline->has_no_workers, &pipeline->output_lock, CLOCK_MONOTONIC,
                               &until);
        if (fflush(stdout) != 0)
            cut_short(pipeline, strerror(errno));
        if (pipeline->workers && !atomic_load(&input_waits))
            progress_draw(&pipeline->progress, pipeline->tally.done, pipeline->reached,
                          pipeline->plan->extent);
    }
    progress_erase(&pipeline->progress);
}

static bool run_workers(Pipeline *pipeline)
{
    pthread_t threads[MOST_WORKERS];
    size_t count = 0;
    pthread_mutex_lock(&pipeline->output_lock);
    while (count < pipeline->plan->threads && count < MOST_WORKERS &&
           pthread_create(&threads[count], NULL, do_tasks, pipeline) == 0)
        pipeline->workers = ++count;
    tick_until_done(pipeline);
    pthread_mutex_unlock(&pipeline->output_lock);
    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    return count;
}

PipelineTally pipeline_run(const PipelinePlan *plan)
{
    static Pipeline pipeline = {.input_lock = PTHREAD_MUTEX_INITIALIZER,
                                .output_lock = PTHREAD_MUTEX_INITIALIZER,
                                .has_room = PTHREAD_COND_INITIALIZER,
                                .has_no_workers = PTHREAD_COND_INITIALIZER};
    pipeline.plan = plan;
    pipeline.progress = progress_start();
    if (!run_workers(&pipeline) && !complain("cannot start a thread"))
        pipeline.tally.status = EXIT_FAILURE;
    for (size_t i = 0; i < WINDOW_TASKS; i++) {
        buffer_free(&pipeline.tasks[i].input.text);
        buffer_free(&pipeline.tasks[i].output);
    }
    return pipeline.tally;
}
