/* Memory that is freed all at once. A failed allocation jumps to the call's entry (api/call.c),
 * so the code between never checks for NULL and never leaks. */
#ifndef GEMOKU_BASE_ARENA_H
#define GEMOKU_BASE_ARENA_H

#include <setjmp.h>
#include <stddef.h>

/* Lets AddressSanitizer see overruns inside a block. */
#ifdef GEMOKU_ASAN
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
#endif

enum { ARENA_ALIGNMENT = 32 };

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *first, *current;
    char *next, *end;
    jmp_buf *on_failure;
} Arena;

typedef struct {
    ArenaBlock *block;
    char *next;
} ArenaMark;

void arena_grow(Arena *arena, size_t size);

/* Not zeroed. */
static inline void *arena_alloc(Arena *arena, size_t size)
{
    size_t padded = (size + ARENA_ALIGNMENT) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (!arena->next || padded > (size_t)(arena->end - arena->next))
        arena_grow(arena, padded);
    void *memory = arena->next;
    arena->next += padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_zeroed(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *source, size_t size);
void *arena_grown(Arena *arena, const void *source, size_t used, size_t size);

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))
/* A new array of `capacity` items that begins with the first `count` of `items`. */
#define ARENA_GROWN(arena, items, count, capacity)               \
    arena_grown(arena, items, sizeof *(items) * (size_t)(count), \
                sizeof *(items) * (size_t)(capacity))
#define ARENA_NEW(arena, Type) ((Type *)arena_zeroed(arena, sizeof(Type)))

static inline ArenaMark arena_mark(const Arena *arena)
{
    return (ArenaMark){arena->current, arena->next};
}

/* Takes back all that was allocated since the mark. */
void arena_rewind(Arena *arena, ArenaMark mark);

/* Frees an arena, given its `first` block. */
void arena_free_blocks(ArenaBlock *first);

#endif
