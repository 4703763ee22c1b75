/* Records an engine's entities, buffers and draws for Wadwright's inspector. This single header compiles as C99 or
 * C++11 and needs only the standard library. It is under the MIT licence, so you can copy it into your project.
 *
 *     wwt_trace trace;
 *     const float bounds[6] = {-4096, -4096, -512, 4096, 4096, 512};
 *     wwt_open(&trace, "game.jsonl", bounds, "MAP01", WWT_Z_UP);
 *
 *     wwt_spawn(&trace, id, "imp", WWT_SKINNED, x, y, z);      in the game code
 *     wwt_move(&trace, id, x, y, z);
 *     wwt_kill(&trace, id);
 *
 *     wwt_range(&trace, "imp", first, count);                  each frame, for each draw
 *     wwt_frame(&trace, matrices, count, 0, WWT_COLUMN_MAJOR); each frame, last
 *
 *     wwt_close(&trace);
 *
 * Offsets and counts are in elements. A null buffer name means the instance buffer "instances", which always exists.
 * Every call copies what it needs from its arguments. A wrong call is left out, and says why on standard error and in
 * the trace. Calls do nothing if the trace is null, zeroed or closed, or has failed because of a file error or a lack
 * of disk space or memory. Only one thread at a time may use a trace. */
#ifndef WADWRIGHT_TRACE_H
#define WADWRIGHT_TRACE_H

/* NOLINTBEGIN: this is C. */
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The state of the recorder. You declare one and pass its address. Its members are private. */
typedef struct wwt_trace wwt_trace;

/* ---- Opening and closing ---- */

enum {
    WWT_Z_UP = 0,
    WWT_Y_UP = 1,
    /* Writes events, contents and slot lists to a second, binary file, PATH.bin, which is much faster than text. */
    WWT_RAW_DUMPS = 2,
    /* A slot may lie anywhere between its entity's last two transforms, including both ends. */
    WWT_INTERPOLATED = 4,
    /* The engine leaves out entities by rules that the trace does not give. */
    WWT_CULLING = 8,
    /* The ids of entities and allocations are uint64_t values that have been cast to int64_t. */
    WWT_UNSIGNED_IDS = 16
};

/* In this struct and the others, a member that is zero or null has its default. */
typedef struct wwt_options {
    const char* path;
    const float* bounds; /* The world's minimum corner, followed by its maximum corner. */
    const char* map;
    int flags;
    float tolerance; /* How far a slot may be from its entity, in each coordinate. */
    /* Keeps only this many frames, in memory, for wwt_save. If there is a `path`, wwt_close saves them there. */
    size_t last_frames;
} wwt_options;

/* These start a trace. They return 0 if the file cannot be written. */
static inline int wwt_open(wwt_trace* trace, const char* path, const float* bounds, const char* map, int flags);
static inline int wwt_open_with(wwt_trace* trace, const wwt_options* options);
/* Writes the frames that `last_frames` has kept, as a complete trace. Recording goes on. Returns 0 if it fails. */
static inline int wwt_save(wwt_trace* trace, const char* path);
/* Closes the trace. Returns 0 if any frame could not be written, or if any call was wrong. */
static inline int wwt_close(wwt_trace* trace);

/* ---- Source labels ---- */

/* These label the next call, and return the trace, as in wwt_kill(WWT_HERE(&trace), id). */
static inline wwt_trace* wwt_from(wwt_trace* trace, const char* source);
#ifdef __FILE_NAME__
#define WWT_HERE(trace) wwt_from(trace, __FILE_NAME__ ":" WWT_QUOTE(__LINE__))
#else
#define WWT_HERE(trace) wwt_from(trace, __FILE__ ":" WWT_QUOTE(__LINE__))
#endif

/* ---- The game's events ---- */

typedef enum wwt_kind { WWT_STATIC, WWT_SKINNED } wwt_kind;

/* The position is the translation that the entity's matrix should have. */
static inline void wwt_spawn(wwt_trace* trace, int64_t id, const char* model, wwt_kind kind, float x, float y, float z);
static inline void wwt_move(wwt_trace* trace, int64_t id, float x, float y, float z);
/* These also take a quaternion (x, y, z, w) and three scale factors. Either may be null, which leaves it unchanged. */
static inline void wwt_spawn_trs(wwt_trace* trace, int64_t id, const char* model, wwt_kind kind, const float* position,
                                 const float* rotation, const float* scale);
static inline void wwt_move_trs(wwt_trace* trace, int64_t id, const float* position, const float* rotation,
                                const float* scale);
/* A hidden entity stays alive, but must not be drawn. */
static inline void wwt_hide(wwt_trace* trace, int64_t id);
static inline void wwt_show(wwt_trace* trace, int64_t id);
static inline void wwt_kill(wwt_trace* trace, int64_t id);
/* These record a change of room or floor. Both remove all entities. */
static inline void wwt_room(wwt_trace* trace);
static inline void wwt_floor(wwt_trace* trace);

/* ---- Buffers ---- */

typedef enum wwt_buffer_kind { WWT_INSTANCES, WWT_VERTICES, WWT_INDICES, WWT_JOINTS } wwt_buffer_kind;
typedef enum wwt_layout {
    WWT_MAT4,      /* Four columns of four floats, with the translation in 12, 13 and 14 (OpenGL, GLM, DirectXMath). */
    WWT_MAT4_ROWS, /* Four rows of four floats, with the translation in 3, 7 and 11. */
    WWT_MAT3X4,    /* Three rows of four floats, with the translation in 3, 7 and 11. */
    WWT_MAT4X3,    /* Four columns of three floats, with the translation in 9, 10 and 11. */
    WWT_TRS        /* The position, a quaternion (x, y, z, w), and the scale. */
} wwt_layout;
typedef enum wwt_type { WWT_F32, WWT_F16, WWT_U32, WWT_I32, WWT_U16, WWT_I16, WWT_U8, WWT_I8 } wwt_type;

typedef struct wwt_attribute {
    const char* name;
    wwt_type type;
    size_t count;  /* The number of components. */
    size_t offset; /* The distance in bytes from the start of the vertex. */
} wwt_attribute;

typedef struct wwt_buffer_info {
    const char* name;
    wwt_buffer_kind kind;
    size_t count;
    /* The distance in bytes between elements. By default it is the size of the layout or attributes, or 4 for indices.
     */
    size_t stride;
    wwt_layout layout; /* How an instance or joint buffer stores a transform. */
    int staged;        /* A write reaches the draws only through wwt_upload. */
    const wwt_attribute* attributes;
    size_t attribute_count;
    uint32_t restart; /* The index that restarts a strip. */
} wwt_buffer_info;

/* Declares a buffer, or changes anything but its kind. The buffer keeps its contents, as it does when it is resized. */
static inline void wwt_buffer(wwt_trace* trace, const wwt_buffer_info* info);
static inline void wwt_resize(wwt_trace* trace, const char* buffer, size_t count);

/* These record a buffer's allocator. `id` names an allocation within its buffer, and `label` may be null. */
static inline void wwt_alloc(wwt_trace* trace, const char* buffer, int64_t id, size_t first, size_t count,
                             const char* label);
/* Records an allocation that belongs to an entity. */
static inline void wwt_alloc_for(wwt_trace* trace, const char* buffer, int64_t id, size_t first, size_t count,
                                 const char* label, int64_t entity);
static inline void wwt_free(wwt_trace* trace, const char* buffer, int64_t id);
/* Gives an allocation a new offset. Record its contents as a write. */
static inline void wwt_relocate(wwt_trace* trace, const char* buffer, int64_t id, size_t first);
static inline void wwt_alloc_failed(wwt_trace* trace, const char* buffer, size_t count);

/* Records a write. `elements` points to the first element that was written. */
static inline void wwt_write(wwt_trace* trace, const char* buffer, size_t first, size_t count, const void* elements);
/* Records writes to `count` slots of an instance buffer. `contents` points to slot 0. */
static inline void wwt_write_slots(wwt_trace* trace, const char* buffer, const uint32_t* slot_list, size_t count,
                                   const void* contents);
/* Records that elements have changed, without their contents. */
static inline void wwt_touch(wwt_trace* trace, const char* buffer, size_t first, size_t count);
/* Compares the whole buffer with the recorder's copy, and records the elements that differ as writes. */
static inline void wwt_compare(wwt_trace* trace, const char* buffer, const void* contents);
/* Records one call that sends elements to the GPU. It takes effect after all the frame's writes. */
static inline void wwt_upload(wwt_trace* trace, const char* buffer, size_t first, size_t count);

/* ---- Draws. Record all of them in every frame. They are written only if they have changed. ---- */

/* A range of a vertex or index buffer. It is left out if `buffer` is null. */
typedef struct wwt_span {
    const char* buffer;
    size_t first, count;
} wwt_span;

typedef struct wwt_palettes {
    const char* buffer;     /* The joint buffer. If it is null, the draw has no bone palettes. */
    size_t count;           /* The number of joints in a palette. */
    const uint32_t* firsts; /* The offset of each drawn instance's palette. */
} wwt_palettes;

typedef struct wwt_draw_info {
    const char* model;
    const char* buffer;
    size_t first, count;       /* The instance slots that the draw reads. */
    const uint32_t* slot_list; /* A list of `count` slots, in place of `first`. */
    int not_instanced;         /* The draw reads no slots, and draws its geometry once. */
    const char* pass;          /* Such as "shadow". By default it is the main pass. */
    const char* mesh;          /* The part or LOD of the model. */
    const float* parent;       /* A column-major matrix that is applied after each slot's transform. */
    wwt_span vertices, indices;
    wwt_palettes joints;
    size_t triangles; /* The number of triangles in one instance, if the geometry is not a list of triangles. */
    float gpu_ms;
} wwt_draw_info;

/* Records a draw of consecutive slots of "instances" in the main pass. */
static inline void wwt_range(wwt_trace* trace, const char* model, uint32_t first, uint32_t count);
static inline void wwt_draw(wwt_trace* trace, const wwt_draw_info* info);
/* Sets the main pass's view-projection matrix, in column-major order. It stays until it is changed. */
static inline void wwt_view(wwt_trace* trace, const float* matrix);

/* ---- Frames ---- */

/* These set the current frame's number and its label for the Timeline. Later frames continue from that number. */
static inline void wwt_number(wwt_trace* trace, uint64_t number);
static inline void wwt_label(wwt_trace* trace, const char* label);
/* Reports something that your code could not record. It is treated like a wrong call. */
static inline void wwt_error(wwt_trace* trace, const char* text);
/* Ends the frame, and flushes it to the file. */
static inline void wwt_end_frame(wwt_trace* trace);

/* Column-major matrices are laid out as WWT_MAT4, and row-major matrices as WWT_MAT4_ROWS. */
typedef enum wwt_order { WWT_COLUMN_MAJOR, WWT_ROW_MAJOR } wwt_order;
/* Does wwt_resize and wwt_compare for "instances", and then wwt_end_frame. The buffer has `count` matrices of 16
 * floats, `stride` bytes apart. 0 stands for 64, or for the stride that you have declared. */
static inline void wwt_frame(wwt_trace* trace, const void* matrices, size_t count, size_t stride, wwt_order order);

/* The rest is the implementation. The calls collect each frame in a wwt_record, which wwt_emit turns into a line of the
 * trace. With `last_frames`, the records wait in a ring instead, and wwt_apply folds the older ones into one state. */

#define WWT_QUOTE(number) WWT_QUOTE_DIGITS(number)
#define WWT_QUOTE_DIGITS(digits) #digits
#ifdef __cplusplus
#define WWT_CAST(type, value) static_cast<type>(value)
#define WWT_ADDRESS(pointer) reinterpret_cast<uintptr_t>(pointer)
#define WWT_NULL nullptr
#else
#define WWT_CAST(type, value) ((type)(value))
#define WWT_ADDRESS(pointer) ((uintptr_t)(pointer))
#define WWT_NULL NULL
#endif
/* Where the compiler has them, vectors and prefetching make comparing and copying matrices faster. */
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON))
typedef uint64_t wwt_lanes __attribute__((vector_size(16)));
#define WWT_PREFETCH(pointer) __builtin_prefetch(pointer)
#define WWT_ALWAYS_INLINE __attribute__((always_inline)) inline
#else
typedef uint64_t wwt_lanes;
#define WWT_PREFETCH(pointer) ((void)0)
#define WWT_ALWAYS_INLINE inline
#endif
/* These treat a wwt_bytes as an array. */
#define WWT_ITEMS(type, bytes) WWT_CAST(type*, WWT_CAST(void*, (bytes).data))
#define WWT_COUNT(type, bytes) ((bytes).size / sizeof(type))
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996) /* fopen and strerror */
#elif defined(__GNUC__) && !defined(__cplusplus)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeclaration-after-statement"
#endif

enum {
    WWT_MATRIX_BYTES = 64,
    WWT_MOST_MATRICES = 1 << 24,
    WWT_MOST_BUFFERS = 1 << 16,
    WWT_MOST_STRIDE = 1 << 20,
    WWT_MOST_BYTES = 1 << 30,   /* In one call. */
    WWT_MOST_OVERRUN = 1 << 20, /* How far beyond a buffer's end the contents of a write are still kept. */
    WWT_MOST_FRAMES = 1 << 20,
    WWT_MOST_ERRORS = 20,
    WWT_MOST_BATCHES = 32,
    WWT_MOST_MODELS = 4096, /* The number of models that are kept for the reports of leaks. */
    WWT_AHEAD = 64,         /* The number of slots by which prefetching is ahead. */
    WWT_LEAK_FRAMES = 120,
    WWT_ENDING_FRAMES = 600, /* How long the inspector remembers that an entity has ended. */
    WWT_CHUNK = 128          /* The number of slots that are compared or queued at a time, which fit in the cache. */
};
/* The operations and flags of packed events. */
enum { WWT_SPAWN, WWT_MOVE, WWT_KILL, WWT_ROOM, WWT_FLOOR, WWT_HIDE, WWT_SHOW };
enum { WWT_WIDE_ID = 8, WWT_UNSIGNED_ID = 16, WWT_HAS_SOURCE = 32, WWT_HAS_ROTATION = 64, WWT_HAS_SCALE = 128 };
/* The types of a wwt_op. */
enum { WWT_DECLARE, WWT_ALLOC, WWT_FREE, WWT_RELOCATE, WWT_FAIL, WWT_WRITE, WWT_UPLOAD };
/* The form of a write is a wwt_layout or one of these. */
enum { WWT_TRANSLATION = WWT_TRS + 1, WWT_BYTES, WWT_UNRECORDED };
/* The flags of an element in a wwt_copy. */
enum { WWT_KNOWN = 1, WWT_WRITTEN = 2, WWT_NOT_UPLOADED = 4 };

typedef struct wwt_bytes {
    char* data;
    size_t size, capacity;
} wwt_bytes;

/* A hash table. Each entry is one block of memory that starts with a wwt_node. */
typedef struct wwt_node {
    struct wwt_node* next;
    uint64_t key, serial;
} wwt_node;
typedef struct wwt_table {
    wwt_bytes buckets;
    size_t count;
    uint64_t serials;
} wwt_table;

/* Numbers texts from 1, in the order in which they are first seen. 0 stands for the empty text. */
typedef struct wwt_names {
    wwt_table table;
    wwt_bytes texts, starts;
    uint32_t last;
} wwt_names;

/* A declaration, heap operation, write or upload. */
typedef struct wwt_op {
    int type, form, staged, owned, scattered;
    uint32_t buffer, source, text; /* `text` is an allocation's label, or a declaration's keys in JSON. */
    int64_t id, entity;
    uint64_t next_frame; /* For an allocation that the ring restores, this is 1 more than the frame that made it. */
    size_t first, count, size; /* `size` is that of one element. */
    size_t data;               /* Where a write's elements are in the record's data. Scattered slots follow them. */
} wwt_op;

typedef struct wwt_record {
    uint64_t number;
    wwt_bytes events, ops, data, view;
    /* The draws are JSON, in which a byte of 1 and a size_t count stand for the next list in `lists`. */
    wwt_bytes draws, lists;
    wwt_names event_names, op_names, errors;
    uint32_t label, event_source;
    int has_draws, has_lists;
} wwt_record;

typedef struct wwt_event {
    unsigned head;
    int64_t id;
    uint32_t source, model;
    unsigned char kind;
    float position[3], rotation[4], scale[3];
} wwt_event;

/* A buffer's contents, up to the last element that was written, with one byte of flags for each. */
typedef struct wwt_copy {
    wwt_bytes elements, flags;
    size_t start; /* The elements start at a multiple of 64 bytes, so that a matrix is one cache line. */
} wwt_copy;

/* Writes to an instance buffer that have the same form and source, and will become one wwt_op. */
typedef struct wwt_batch {
    int form;
    uint32_t source;
    wwt_bytes slot_list, elements;
} wwt_batch;

typedef struct wwt_slot_write {
    uint32_t slot, source;
    const char* now;
} wwt_slot_write;

typedef struct wwt_queue {
    wwt_slot_write writes[WWT_CHUNK];
    char transforms[WWT_CHUNK][WWT_MATRIX_BYTES];
} wwt_queue;

typedef struct wwt_store {
    int kind, layout, staged;
    size_t count, stride, size;
    int changed, declared, sized, written;
    /* How many bytes of a written slot go to the copy. Updating the copy slows scattered writes, so this is 0 except in
     * a frame that compares the buffer, and from the second comparison on. */
    size_t kept, comparisons;
    wwt_bytes keys;
    /* Above WWT_KNOWN, a slot's flags hold the index of the last open batch that has the slot. */
    wwt_copy copy;
    wwt_bytes queue, batches;
    size_t queued, open_batches;
    /* These hold the state at the end of the ring's oldest frame. */
    wwt_op past;
    wwt_bytes past_keys;
    wwt_copy past_copy;
    wwt_table allocations, new_owners;
    uint64_t old_serials;
    int past_declared, had_heap;
} wwt_store;

/* Each of these is followed by two texts: the model or label, and the source. */
typedef struct wwt_entity {
    wwt_node node;
    wwt_event now, before;
    int hidden, moved;
} wwt_entity;
typedef struct wwt_ending {
    wwt_node node;
    uint64_t number, applied;
    int kind;
} wwt_ending;
typedef struct wwt_allocation {
    wwt_node node;
    wwt_op op;
    int orphaned, abandoned; /* It is abandoned if a new entity with its owner's id has not taken it over. */
    int freed_in_time, leaks;
    uint64_t ended; /* The frame in which its owner ended. `kind` and `model` are the owner's too. */
    int kind;
    uint32_t model;
} wwt_allocation;

typedef struct wwt_leak {
    const wwt_allocation* allocation;
    int64_t entity;
    uint64_t ended;
} wwt_leak;

typedef struct wwt_output {
    FILE *file, *dump;
    wwt_bytes dump_name;
    uint64_t dump_size, lists_at;
    int started, failed;
} wwt_output;

struct wwt_trace {
    int opened, recording, flags;
    const char *call, *source, *next_source;
    wwt_record* now;
    wwt_bytes ring; /* This holds `last_frames` + 1 records. */
    size_t last_frames;
    uint64_t frames, applied;
    wwt_names buffer_names, reported;
    wwt_bytes stores, header, path, line, old_draws, old_lists, old_view;
    wwt_output output;
    /* These hold the state at the end of the ring's oldest frame. */
    wwt_record past;
    wwt_table entities, endings;
    wwt_names owner_models;
    int had_events;
};

/* ---- Memory ---- */

static inline int wwt_fail(wwt_output* output, const char* why, size_t written);

static inline void wwt_out_of_memory(wwt_trace* trace) {
    if (trace->recording)
        trace->recording = wwt_fail(&trace->output, "there is not enough memory", 0);
}

static inline int wwt_enlarge(wwt_trace* trace, wwt_bytes* bytes, size_t size) {
    const size_t capacity = size > 2 * bytes->capacity ? size : 2 * bytes->capacity;
    void* data = trace->recording && capacity < SIZE_MAX / 2 ? realloc(bytes->data, capacity) : WWT_NULL;
    if (data) {
        bytes->data = WWT_CAST(char*, data);
        bytes->capacity = capacity;
    } else {
        wwt_out_of_memory(trace);
    }
    return trace->recording;
}

/* Adds `size` bytes, which must not be 0, and returns them. Returns null if there is no memory. */
static inline char* wwt_grow(wwt_trace* trace, wwt_bytes* bytes, size_t size) {
    const size_t old = bytes->size;
    if (size > bytes->capacity - old && !wwt_enlarge(trace, bytes, old + size))
        return WWT_NULL;
    bytes->size = old + size;
    return bytes->data + old;
}

static inline void wwt_put(wwt_trace* trace, wwt_bytes* to, const void* data, size_t size) {
    char* end = size > 0 ? wwt_grow(trace, to, size) : WWT_NULL;
    if (end)
        memcpy(end, data, size);
}

/* Adds zeros until there are `size` bytes. Returns 0 if recording has stopped. */
static inline int wwt_pad(wwt_trace* trace, wwt_bytes* bytes, size_t size) {
    const size_t old = bytes->size;
    if (size > old && wwt_grow(trace, bytes, size - old))
        memset(bytes->data + old, 0, size - old);
    return trace->recording;
}

static inline void wwt_assign(wwt_trace* trace, wwt_bytes* to, const wwt_bytes* from) {
    to->size = 0;
    wwt_put(trace, to, from->data, from->size);
}

static inline int wwt_equal(const wwt_bytes* a, const wwt_bytes* b) {
    return a->size == b->size && (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
}

static inline void wwt_release(wwt_bytes* bytes) {
    free(bytes->data);
    memset(bytes, 0, sizeof *bytes);
}

static inline uint64_t wwt_mix(uint64_t key) {
    key *= UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 32;
}

/* Returns the link that leads to the key's node, or the null link where it would go. The table must have buckets. */
static inline wwt_node** wwt_link(const wwt_table* table, uint64_t key) {
    wwt_node** link = WWT_ITEMS(wwt_node*, table->buckets) + (wwt_mix(key) & (WWT_COUNT(void*, table->buckets) - 1));
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    return link;
}

static inline void* wwt_find(const wwt_table* table, uint64_t key) {
    return table->count > 0 ? *wwt_link(table, key) : WWT_NULL;
}

static inline void wwt_remove(wwt_table* table, uint64_t key) {
    wwt_node* node = WWT_CAST(wwt_node*, wwt_find(table, key));
    if (node) {
        *wwt_link(table, key) = node->next;
        --table->count;
        free(node);
    }
}

/* Takes the nodes out of the buckets, and returns them as a chain. */
static inline wwt_node* wwt_unlink(wwt_table* table) {
    wwt_node *chain = WWT_NULL, *node, **buckets = WWT_ITEMS(wwt_node*, table->buckets);
    for (size_t i = 0; i < WWT_COUNT(void*, table->buckets); ++i) {
        while ((node = buckets[i]) != WWT_NULL) {
            buckets[i] = node->next;
            node->next = chain;
            chain = node;
        }
    }
    return chain;
}

static inline void wwt_clear_table(wwt_table* table) {
    for (wwt_node *node = wwt_unlink(table), *next; node; node = next) {
        next = node->next;
        free(node);
    }
    wwt_release(&table->buckets);
    table->count = 0;
}

/* Adds a zeroed entry of `size` bytes, followed by two texts. It replaces any entry that has the key. */
static inline void* wwt_insert(wwt_trace* trace, wwt_table* table, uint64_t key, size_t size, const char* first,
                               const char* second) {
    const size_t first_size = strlen(first) + 1, second_size = strlen(second) + 1;
    wwt_remove(table, key);
    if (table->count == WWT_COUNT(void*, table->buckets) &&
        wwt_pad(trace, &table->buckets, (table->count > 0 ? 2 * table->count : 8) * sizeof(void*))) {
        for (wwt_node *node = wwt_unlink(table), *next; node; node = next) {
            next = node->next;
            node->next = WWT_NULL;
            *wwt_link(table, node->key) = node;
        }
    }
    void* entry = trace->recording ? calloc(1, size + first_size + second_size) : WWT_NULL;
    if (!entry) {
        wwt_out_of_memory(trace);
        return WWT_NULL;
    }
    memcpy(WWT_CAST(char*, entry) + size, first, first_size);
    memcpy(WWT_CAST(char*, entry) + size + first_size, second, second_size);
    wwt_node* node = WWT_CAST(wwt_node*, entry);
    node->key = key;
    node->serial = ++table->serials;
    ++table->count;
    return *wwt_link(table, key) = node;
}

static inline size_t wwt_name_count(const wwt_names* names) {
    return WWT_COUNT(size_t, names->starts);
}

static inline const char* wwt_name(const wwt_names* names, size_t index) {
    return index > 0 ? names->texts.data + WWT_ITEMS(size_t, names->starts)[index - 1] : "";
}

/* Returns the text's number. A new text is added only if there are fewer than `most`, and otherwise gets 0. */
static inline uint32_t wwt_search(wwt_trace* trace, wwt_names* names, const char* text, size_t most) {
    const size_t length = strlen(text);
    const wwt_node* node;
    uint64_t key = 0, word;
    size_t i = 0;
    for (; i + sizeof word <= length; i += sizeof word) {
        memcpy(&word, text + i, sizeof word);
        key = wwt_mix(key ^ word);
    }
    for (; i < length; ++i)
        key = key * 257 + WWT_CAST(unsigned char, text[i]);
    for (; (node = WWT_CAST(const wwt_node*, wwt_find(&names->table, key))) != WWT_NULL; ++key)
        if (strcmp(wwt_name(names, WWT_CAST(uint32_t, node->serial)), text) == 0)
            return WWT_CAST(uint32_t, node->serial);
    if (length == 0 || wwt_name_count(names) >= most)
        return 0;
    wwt_put(trace, &names->starts, &names->texts.size, sizeof names->texts.size);
    wwt_put(trace, &names->texts, text, length + 1);
    node = WWT_CAST(const wwt_node*, wwt_insert(trace, &names->table, key, sizeof *node, "", ""));
    return node ? WWT_CAST(uint32_t, node->serial) : 0;
}

static inline uint32_t wwt_intern(wwt_trace* trace, wwt_names* names, const char* text, size_t most) {
    if (text && strcmp(wwt_name(names, names->last), text) != 0)
        names->last = wwt_search(trace, names, text, most);
    return text ? names->last : 0;
}

static inline void wwt_clear_names(wwt_names* names) {
    wwt_clear_table(&names->table);
    free(names->texts.data);
    free(names->starts.data);
    memset(names, 0, sizeof *names);
}

/* Empties a record. With `reuse`, it keeps the memory that a frame like the last one needs. */
static inline void wwt_clear_record(wwt_record* record, int reuse) {
    wwt_bytes* parts[] = {&record->events, &record->ops, &record->data, &record->view, &record->draws, &record->lists};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; ++i) {
        if (!reuse || parts[i]->capacity / 4 > parts[i]->size)
            wwt_release(parts[i]);
        parts[i]->size = 0;
    }
    wwt_clear_names(&record->event_names);
    wwt_clear_names(&record->op_names);
    wwt_clear_names(&record->errors);
    record->label = record->event_source = 0;
    record->has_draws = record->has_lists = 0;
}

static inline char* wwt_elements(const wwt_copy* copy) {
    return copy->elements.data + copy->start;
}

/* Makes room for `count` elements in a copy. Returns 0 if recording has stopped. */
static inline int wwt_cover(wwt_trace* trace, wwt_copy* copy, size_t count, size_t size) {
    const size_t old = copy->elements.size, start = copy->start;
    if (size > 0 && count > SIZE_MAX / 2 / size) {
        wwt_out_of_memory(trace);
    } else if (count * size + 64 > old && wwt_grow(trace, &copy->elements, count * size + 64 - old)) {
        copy->start = (0 - WWT_ADDRESS(copy->elements.data)) % 64;
        if (old > 0 && copy->start != start)
            memmove(wwt_elements(copy), copy->elements.data + start, old - 64);
    }
    return wwt_pad(trace, &copy->flags, count);
}

/* Keeps only the flags in `mask`, for those elements of the range that the copy has. */
static inline void wwt_mask(wwt_copy* copy, size_t first, size_t count, int mask) {
    for (size_t i = first; i < copy->flags.size && i - first < count; ++i)
        copy->flags.data[i] = WWT_CAST(char, copy->flags.data[i] & mask);
}

/* ---- Errors ---- */

/* Starts a public call, and returns 0 if it should do nothing. */
static inline int wwt_begin(wwt_trace* trace, const char* call) {
    if (!trace || !trace->recording)
        return 0;
    trace->call = call;
    trace->source = trace->next_source;
    trace->next_source = WWT_NULL;
    return 1;
}

/* Reports a wrong call, once in each frame and once on standard error. `name` may be null. Returns 0. */
static inline int wwt_wrong(wwt_trace* trace, const char* name, const char* why) {
    char text[640];
    const size_t reported = wwt_name_count(&trace->reported);
    snprintf(text, sizeof text, "%.200s%s%.20s%s%.100s%s: %.300s", trace->source ? trace->source : "",
             trace->source ? ": " : "", trace->call, name ? " for \"" : "", name ? name : "", name ? "\"" : "", why);
    wwt_search(trace, &trace->now->errors, text, WWT_MOST_ERRORS);
    if (wwt_search(trace, &trace->reported, text, WWT_MOST_ERRORS) > reported)
        fprintf(stderr, "wadwright_trace: %s%s\n", text,
                reported + 1 == WWT_MOST_ERRORS ? ". Further errors appear only in the trace." : "");
    return 0;
}

/* ---- JSON. Most of these functions write the text `before`, and then a value. ---- */

static inline void wwt_put_text(wwt_trace* trace, wwt_bytes* to, const char* text) {
    wwt_put(trace, to, text, strlen(text));
}

static inline void wwt_put_unsigned(wwt_trace* trace, wwt_bytes* to, const char* before, uint64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = "0123456789"[number % 10];
        number /= 10;
    } while (number > 0);
    wwt_put_text(trace, to, before);
    wwt_put(trace, to, digits + start, sizeof digits - start);
}

/* Offsets are written as signed numbers, so that a negative int that was converted to size_t is shown as it was. */
static inline void wwt_put_signed(wwt_trace* trace, wwt_bytes* to, const char* before, uint64_t number) {
    wwt_put_text(trace, to, before);
    wwt_put_unsigned(trace, to, number >> 63 ? "-" : "", number >> 63 ? 0 - number : number);
}

static inline void wwt_put_id(wwt_trace* trace, wwt_bytes* to, const char* before, int64_t id) {
    (trace->flags & WWT_UNSIGNED_IDS ? wwt_put_unsigned : wwt_put_signed)(trace, to, before, WWT_CAST(uint64_t, id));
}

static inline void wwt_put_string(wwt_trace* trace, wwt_bytes* to, const char* before, const char* text) {
    wwt_put_text(trace, to, before);
    wwt_put_text(trace, to, "\"");
    for (; text && *text; ++text) {
        const unsigned char letter = WWT_CAST(unsigned char, *text);
        if (letter < ' ' || letter == '"' || letter == '\\') {
            const char escape[] = {'\\', 'u', '0', '0', "012345"[letter / 16], "0123456789abcdef"[letter % 16]};
            wwt_put(trace, to, escape, sizeof escape);
        } else {
            wwt_put(trace, to, text, 1);
        }
    }
    wwt_put_text(trace, to, "\"");
}

/* Writes nothing if the text is null or empty. */
static inline void wwt_put_optional(wwt_trace* trace, wwt_bytes* to, const char* before, const char* text) {
    if (text && *text)
        wwt_put_string(trace, to, before, text);
}

static inline uint32_t wwt_bits(const void* numbers, size_t index) {
    uint32_t bits;
    memcpy(&bits, WWT_CAST(const char*, numbers) + 4 * index, sizeof bits);
    return bits;
}

/* Floats are tested by their bits, because -ffast-math makes isnan() return false. JSON has no infinity, so it is
 * written as 1e39, which overflows a float. */
static inline void wwt_put_float(wwt_trace* trace, wwt_bytes* to, const char* before, uint32_t bits) {
    char text[48];
    float number;
    wwt_put_text(trace, to, before);
    if ((bits & 0x7F800000U) == 0x7F800000U) {
        wwt_put_text(trace, to, (bits & 0x7FFFFFU) != 0 ? "null" : (bits >> 31) != 0 ? "-1e39" : "1e39");
    } else if (bits == 0 || bits == 0x3F800000U) {
        wwt_put_text(trace, to, bits == 0 ? "0" : "1");
    } else {
        memcpy(&number, &bits, sizeof number);
        snprintf(text, sizeof text, "%.9g", WWT_CAST(double, number));
        /* Any other characters are the locale's decimal separator, which may be several bytes long. */
        const size_t whole = strspn(text, "0123456789+-e");
        wwt_put(trace, to, text, whole);
        if (text[whole] != '\0') {
            wwt_put_text(trace, to, ".");
            wwt_put_text(trace, to, text + whole + strcspn(text + whole, "0123456789"));
        }
    }
}

static inline void wwt_put_floats(wwt_trace* trace, wwt_bytes* to, const char* before, const void* floats,
                                  size_t count) {
    wwt_put_text(trace, to, before);
    for (size_t i = 0; i < count; ++i)
        wwt_put_float(trace, to, i == 0 ? "[" : ",", wwt_bits(floats, i));
    wwt_put_text(trace, to, "]");
}

/* Writes unsigned integers of 1, 2 or 4 bytes each. */
static inline void wwt_put_integers(wwt_trace* trace, wwt_bytes* to, const char* data, size_t count, size_t size) {
    wwt_put_text(trace, to, "[");
    for (size_t i = 0; i < count; ++i) {
        union {
            uint8_t one;
            uint16_t two;
            uint32_t four;
        } number;
        memcpy(&number, data + i * size, size);
        wwt_put_unsigned(trace, to, i > 0 ? "," : "", size == 1 ? number.one : size == 2 ? number.two : number.four);
    }
    wwt_put_text(trace, to, "]");
}

static inline void wwt_put_names(wwt_trace* trace, wwt_bytes* to, const char* before, const wwt_names* names,
                                 size_t first) {
    for (size_t i = first; i <= wwt_name_count(names); ++i)
        wwt_put_string(trace, to, i == first ? before : ",", wwt_name(names, i));
    wwt_put_text(trace, to, first <= wwt_name_count(names) ? "]" : "");
}

/* ---- Events ---- */

static inline char* wwt_pack(char* to, const void* field, size_t size) {
    memcpy(to, field, size);
    return to + size;
}

/* Adds a packed event. `position` is null unless it is a spawn or a move. */
static inline void wwt_add_event(wwt_trace* trace, wwt_record* record, unsigned head, int64_t id, const char* source,
                                 const char* model, int skinned, const float* position, const float* rotation,
                                 const float* scale) {
    const size_t longest = 1 + 8 + 4 + 5 + 40;
    const uint32_t label = wwt_intern(trace, &record->event_names, source, SIZE_MAX), narrow = WWT_CAST(uint32_t, id);
    const unsigned op = head;
    char* const start = wwt_grow(trace, &record->events, longest);
    if (!start)
        return;
    char* end = start + 1;
    if (id != narrow) {
        head |= trace->flags & WWT_UNSIGNED_IDS ? WWT_WIDE_ID | WWT_UNSIGNED_ID : WWT_WIDE_ID + 0;
        end = wwt_pack(end, &id, sizeof id);
    } else if (op != WWT_ROOM && op != WWT_FLOOR) {
        end = wwt_pack(end, &narrow, sizeof narrow);
    }
    if (label != record->event_source) {
        head |= WWT_HAS_SOURCE;
        end = wwt_pack(end, &label, sizeof label);
        record->event_source = label;
    }
    if (op == WWT_SPAWN) {
        const uint32_t name = wwt_intern(trace, &record->event_names, model, SIZE_MAX);
        end = wwt_pack(end, &name, sizeof name);
        *end++ = skinned ? '\1' : '\0';
    }
    if (position)
        end = wwt_pack(end, position, 12);
    if (rotation) {
        head |= WWT_HAS_ROTATION;
        end = wwt_pack(end, rotation, 16);
    }
    if (scale) {
        head |= WWT_HAS_SCALE;
        end = wwt_pack(end, scale, 12);
    }
    *start = WWT_CAST(char, head);
    record->events.size = WWT_CAST(size_t, end - record->events.data);
}

static inline const char* wwt_unpack(const char* from, int present, void* field, size_t size) {
    if (present)
        memcpy(field, from, size);
    return present ? from + size : from;
}

/* Reads the event at `at`, and returns the offset of the next one. The fields that it lacks keep their values. */
static inline size_t wwt_read_event(const wwt_record* record, size_t at, wwt_event* event) {
    const char* from = record->events.data + at;
    const unsigned head = event->head = WWT_CAST(unsigned char, *from++), op = head & 7;
    uint32_t narrow = 0;
    from = wwt_unpack(from, !(head & WWT_WIDE_ID) && op != WWT_ROOM && op != WWT_FLOOR, &narrow, sizeof narrow);
    event->id = narrow;
    from = wwt_unpack(from, (head & WWT_WIDE_ID) != 0, &event->id, sizeof event->id);
    from = wwt_unpack(from, (head & WWT_HAS_SOURCE) != 0, &event->source, sizeof event->source);
    from = wwt_unpack(from, op == WWT_SPAWN, &event->model, sizeof event->model);
    from = wwt_unpack(from, op == WWT_SPAWN, &event->kind, sizeof event->kind);
    from = wwt_unpack(from, op <= WWT_MOVE, event->position, sizeof event->position);
    from = wwt_unpack(from, (head & WWT_HAS_ROTATION) != 0, event->rotation, sizeof event->rotation);
    from = wwt_unpack(from, (head & WWT_HAS_SCALE) != 0, event->scale, sizeof event->scale);
    return WWT_CAST(size_t, from - record->events.data);
}

static inline void wwt_placed_event(wwt_trace* trace, unsigned op, int64_t id, const char* model, wwt_kind kind,
                                    const float* position, const float* rotation, const float* scale) {
    if (position)
        wwt_add_event(trace, trace->now, op, id, trace->source, model, kind == WWT_SKINNED, position, rotation, scale);
    else
        wwt_wrong(trace, WWT_NULL, "the position is null");
}

static inline void wwt_add_plain_event(wwt_trace* trace, wwt_record* record, unsigned op, int64_t id,
                                       const char* source) {
    wwt_add_event(trace, record, op, id, source, WWT_NULL, 0, WWT_NULL, WWT_NULL, WWT_NULL);
}

static inline void wwt_plain_event(wwt_trace* trace, const char* call, unsigned op, int64_t id) {
    if (wwt_begin(trace, call))
        wwt_add_plain_event(trace, trace->now, op, id, trace->source);
}

static inline wwt_trace* wwt_from(wwt_trace* trace, const char* source) {
    if (trace && trace->recording)
        trace->next_source = source;
    return trace;
}

static inline void wwt_spawn_trs(wwt_trace* trace, int64_t id, const char* model, wwt_kind kind, const float* position,
                                 const float* rotation, const float* scale) {
    if (wwt_begin(trace, "wwt_spawn_trs"))
        wwt_placed_event(trace, WWT_SPAWN, id, model, kind, position, rotation, scale);
}

static inline void wwt_move_trs(wwt_trace* trace, int64_t id, const float* position, const float* rotation,
                                const float* scale) {
    if (wwt_begin(trace, "wwt_move_trs"))
        wwt_placed_event(trace, WWT_MOVE, id, WWT_NULL, WWT_STATIC, position, rotation, scale);
}

static inline void wwt_spawn(wwt_trace* trace, int64_t id, const char* model, wwt_kind kind, float x, float y,
                             float z) {
    const float position[3] = {x, y, z};
    wwt_spawn_trs(trace, id, model, kind, position, WWT_NULL, WWT_NULL);
}

static inline void wwt_move(wwt_trace* trace, int64_t id, float x, float y, float z) {
    const uint32_t narrow = WWT_CAST(uint32_t, id);
    char* to;
    if (!trace || !trace->recording)
        return;
    /* Most events are moves without a source, so they are packed here without further tests. */
    if (id != narrow || trace->next_source || trace->now->event_source != 0) {
        const float position[3] = {x, y, z};
        wwt_move_trs(trace, id, position, WWT_NULL, WWT_NULL);
    } else if ((to = wwt_grow(trace, &trace->now->events, 17)) != WWT_NULL) {
        *to = WWT_MOVE;
        wwt_pack(wwt_pack(wwt_pack(wwt_pack(to + 1, &narrow, 4), &x, 4), &y, 4), &z, 4);
    }
}

static inline void wwt_hide(wwt_trace* trace, int64_t id) {
    wwt_plain_event(trace, "wwt_hide", WWT_HIDE, id);
}

static inline void wwt_show(wwt_trace* trace, int64_t id) {
    wwt_plain_event(trace, "wwt_show", WWT_SHOW, id);
}

static inline void wwt_kill(wwt_trace* trace, int64_t id) {
    wwt_plain_event(trace, "wwt_kill", WWT_KILL, id);
}

static inline void wwt_room(wwt_trace* trace) {
    wwt_plain_event(trace, "wwt_room", WWT_ROOM, 0);
}

static inline void wwt_floor(wwt_trace* trace) {
    wwt_plain_event(trace, "wwt_floor", WWT_FLOOR, 0);
}

/* ---- Buffers and their allocators ---- */

static inline size_t wwt_form_size(int form) {
    static const unsigned char sizes[] = {64, 64, 48, 48, 40, 12, 0, 0};
    return sizes[form];
}

static inline const char* wwt_form_name(int form) {
    static const char* const names[] = {"mat4", "mat4", "mat3x4", "mat4x3", "trs", "translation"};
    return names[form];
}

/* Returns the index of a matrix entry's float. Column 3 is the translation, which is all that WWT_TRS shares. */
static inline size_t wwt_entry(int layout, size_t row, size_t column) {
    return layout == WWT_TRS      ? row
           : layout == WWT_MAT4   ? 4 * column + row
           : layout == WWT_MAT4X3 ? 3 * column + row
                                  : 4 * row + column;
}

static inline void wwt_to_mat4(char* to, const char* from, int layout) {
    float matrix[16] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    for (size_t row = 0; row < wwt_form_size(layout) / 16; ++row)
        for (size_t column = 0; column < 4; ++column)
            memcpy(matrix + 4 * column + row, from + 4 * wwt_entry(layout, row, column), 4);
    memcpy(to, matrix, sizeof matrix);
}

/* The form in which a buffer's whole elements are written. */
static inline int wwt_whole_form(const wwt_store* store) {
    return store->layout == WWT_MAT4_ROWS ? WWT_MAT4 : store->layout;
}

static inline wwt_store* wwt_store_at(const wwt_trace* trace, size_t index) {
    return WWT_ITEMS(wwt_store, trace->stores) + index;
}

static inline const char* wwt_store_name(const wwt_trace* trace, const wwt_store* store) {
    return wwt_name(&trace->buffer_names, WWT_CAST(size_t, store - wwt_store_at(trace, 0)) + 1);
}

/* Returns the buffer, or reports that it is unknown or not of this kind. A kind of -1 accepts any. */
static inline wwt_store* wwt_find_store(wwt_trace* trace, const char* name, int kind) {
    const uint32_t number = name ? wwt_intern(trace, &trace->buffer_names, name, 0) : 1;
    if (number > 0 && (kind < 0 || wwt_store_at(trace, number - 1)->kind == kind))
        return wwt_store_at(trace, number - 1);
    wwt_wrong(trace, name, number > 0 ? "the buffer is of the wrong kind" : "wwt_buffer has not declared the buffer");
    return WWT_NULL;
}

static inline wwt_store* wwt_begin_on(wwt_trace* trace, const char* call, const char* buffer) {
    return wwt_begin(trace, call) ? wwt_find_store(trace, buffer, -1) : WWT_NULL;
}

/* Adds an operation, and returns it so that the caller can fill in the rest. Returns null if there is no memory. */
static inline wwt_op* wwt_add_op(wwt_trace* trace, wwt_record* record, int type, const wwt_store* store, size_t first,
                                 size_t count, const char* source) {
    if (!store || !wwt_pad(trace, &record->ops, record->ops.size + sizeof(wwt_op)))
        return WWT_NULL;
    wwt_op* op = WWT_ITEMS(wwt_op, record->ops) + WWT_COUNT(wwt_op, record->ops) - 1;
    op->type = type;
    op->form = WWT_UNRECORDED;
    op->buffer = WWT_CAST(uint32_t, store - wwt_store_at(trace, 0));
    op->source = wwt_intern(trace, &record->op_names, source, SIZE_MAX);
    op->first = first;
    op->count = count;
    op->data = record->data.size;
    return op;
}

static inline int wwt_check_length(wwt_trace* trace, const char* name, int kind, size_t count) {
    if (kind == WWT_INSTANCES)
        return count <= WWT_MOST_MATRICES || wwt_wrong(trace, name, "there are more than 16777216 matrices");
    return count == (count & UINT32_MAX) || wwt_wrong(trace, name, "there are more than 4294967295 elements");
}

static inline void wwt_set_length(wwt_store* store, size_t count) {
    store->changed |= !store->sized || store->count != count;
    store->sized = 1;
    store->count = count;
}

/* Checks a declaration, and returns the number of bytes that the recorder keeps of each element, or 0. */
static inline size_t wwt_element_size(wwt_trace* trace, const wwt_buffer_info* info) {
    const char* why = WWT_NULL;
    size_t size = 0;
    if (WWT_CAST(unsigned, info->kind) > WWT_JOINTS || WWT_CAST(unsigned, info->layout) > WWT_TRS) {
        why = "the kind or the layout is unknown";
    } else if (info->kind == WWT_INDICES) {
        size = info->stride > 0 ? info->stride : 4;
        why = size == 3 || size > 4 ? "the stride of indices must be 1, 2 or 4" : why;
    } else if (info->kind != WWT_VERTICES) {
        size = wwt_form_size(WWT_CAST(int, info->layout));
    } else if (info->attribute_count > (info->attributes ? 64U : 0U)) {
        why = "the attributes are null, or there are more than 64";
    } else {
        for (size_t i = 0; i < info->attribute_count && !why; ++i) {
            const wwt_attribute* field = info->attributes + i;
            const size_t bytes = field->type >= WWT_U8 ? 1 : field->type >= WWT_U16 || field->type == WWT_F16 ? 2 : 4;
            const size_t end = field->offset + bytes * (field->count > 0 ? field->count : 1);
            if (WWT_CAST(unsigned, field->type) > WWT_I8 || field->offset > WWT_MOST_STRIDE || field->count > 16)
                why = "an attribute has an unknown type, a wrong offset or more than 16 components";
            size = end > size ? end : size;
        }
        size = info->stride > size ? info->stride : size;
    }
    if (!why && (size == 0 || size > WWT_MOST_STRIDE || info->stride > WWT_MOST_STRIDE))
        why = "the stride must be from 1 to 1048576 bytes";
    if (!why && info->stride > 0 && info->stride < size)
        why = "the stride is smaller than an element";
    return !why || wwt_wrong(trace, info->name, why) ? size : 0;
}

static inline void wwt_put_keys(wwt_trace* trace, wwt_bytes* to, const wwt_buffer_info* info, size_t stride) {
    static const char* const kinds[] = {"instance", "vertex", "index", "joint"};
    static const char* const types[] = {"f32", "f16", "u32", "i32", "u16", "i16", "u8", "i8"};
    wwt_put_string(trace, to, ",\"kind\":", kinds[info->kind]);
    wwt_put_unsigned(trace, to,
                     info->staged ? ",\"staged\":true,\"stride\":" : ",\"staged\":false,\"stride\":", stride);
    if (info->kind == WWT_VERTICES) {
        wwt_put_text(trace, to, ",\"attributes\":[");
        for (size_t i = 0; i < info->attribute_count; ++i) {
            const wwt_attribute* field = info->attributes + i;
            wwt_put_string(trace, to, i > 0 ? "},{\"name\":" : "{\"name\":", field->name);
            wwt_put_string(trace, to, ",\"type\":", types[field->type]);
            wwt_put_unsigned(trace, to, ",\"count\":", field->count > 0 ? field->count : 1);
            wwt_put_unsigned(trace, to, ",\"offset\":", field->offset);
        }
        wwt_put_text(trace, to, info->attribute_count > 0 ? "}]" : "]");
    } else if (info->kind != WWT_INDICES) {
        wwt_put_string(trace, to, ",\"layout\":", wwt_form_name(WWT_CAST(int, info->layout)));
    } else if (info->restart != 0) {
        wwt_put_unsigned(trace, to, ",\"restart\":", info->restart);
    }
    wwt_put(trace, to, "", 1);
}

static inline void wwt_buffer(wwt_trace* trace, const wwt_buffer_info* info) {
    if (!wwt_begin(trace, "wwt_buffer") || (!info && !wwt_wrong(trace, WWT_NULL, "the argument is null")))
        return;
    const size_t size = wwt_element_size(trace, info), known = WWT_COUNT(wwt_store, trace->stores);
    const int kind = WWT_CAST(int, info->kind);
    const int layout = kind == WWT_VERTICES || kind == WWT_INDICES ? WWT_BYTES : WWT_CAST(int, info->layout);
    if (size == 0 || !wwt_check_length(trace, info->name, kind, info->count))
        return;
    const size_t number = info->name ? wwt_intern(trace, &trace->buffer_names, info->name, WWT_MOST_BUFFERS) : 1;
    if ((number == 0 && !wwt_wrong(trace, info->name, "the name is empty, or there are more than 65536 buffers")) ||
        !wwt_pad(trace, &trace->stores, number * sizeof(wwt_store)))
        return;
    wwt_store* store = wwt_store_at(trace, number - 1);
    const int reshaped = store->layout != layout || store->size != size;
    if (number <= known && store->kind != kind) {
        wwt_wrong(trace, info->name, "a buffer's kind cannot change");
    } else if (reshaped && store->written) {
        wwt_wrong(trace, info->name, "the layout or stride cannot change after a write in the same frame");
    } else {
        if (reshaped)
            store->copy.flags.size = store->copy.elements.size = store->kept = 0;
        store->kind = kind;
        store->layout = layout;
        store->size = size;
        store->stride = info->stride > 0 ? info->stride : size;
        store->staged = info->staged != 0;
        wwt_set_length(store, info->count);
        wwt_put_keys(trace, &trace->line, info, store->stride);
        store->declared |= !wwt_equal(&store->keys, &trace->line);
        wwt_assign(trace, &store->keys, &trace->line);
        trace->line.size = 0;
    }
}

static inline void wwt_resize(wwt_trace* trace, const char* buffer, size_t count) {
    wwt_store* store = wwt_begin_on(trace, "wwt_resize", buffer);
    if (store && wwt_check_length(trace, buffer, store->kind, count))
        wwt_set_length(store, count);
}

static inline wwt_op* wwt_call_op(wwt_trace* trace, const char* call, int type, const char* buffer, int64_t id,
                                  size_t first, size_t count, const char* label) {
    const wwt_store* store = wwt_begin_on(trace, call, buffer);
    if (!store || (count != (count & UINT32_MAX) && !wwt_wrong(trace, buffer, "the count is negative or too large")))
        return WWT_NULL;
    wwt_op* op = wwt_add_op(trace, trace->now, type, store, first, count, trace->source);
    if (op) {
        op->id = id;
        op->text = wwt_intern(trace, &trace->now->op_names, label, SIZE_MAX);
    }
    return op;
}

static inline void wwt_alloc(wwt_trace* trace, const char* buffer, int64_t id, size_t first, size_t count,
                             const char* label) {
    wwt_call_op(trace, "wwt_alloc", WWT_ALLOC, buffer, id, first, count, label);
}

static inline void wwt_alloc_for(wwt_trace* trace, const char* buffer, int64_t id, size_t first, size_t count,
                                 const char* label, int64_t entity) {
    wwt_op* op = wwt_call_op(trace, "wwt_alloc_for", WWT_ALLOC, buffer, id, first, count, label);
    if (op) {
        op->owned = 1;
        op->entity = entity;
    }
}

static inline void wwt_free(wwt_trace* trace, const char* buffer, int64_t id) {
    wwt_call_op(trace, "wwt_free", WWT_FREE, buffer, id, 0, 0, WWT_NULL);
}

static inline void wwt_relocate(wwt_trace* trace, const char* buffer, int64_t id, size_t first) {
    wwt_call_op(trace, "wwt_relocate", WWT_RELOCATE, buffer, id, first, 0, WWT_NULL);
}

static inline void wwt_alloc_failed(wwt_trace* trace, const char* buffer, size_t count) {
    wwt_call_op(trace, "wwt_alloc_failed", WWT_FAIL, buffer, 0, 0, count, WWT_NULL);
}

static inline void wwt_upload(wwt_trace* trace, const char* buffer, size_t first, size_t count) {
    wwt_call_op(trace, "wwt_upload", WWT_UPLOAD, buffer, 0, first, count, WWT_NULL);
}

/* ---- Writes ---- */

/* Turns the open batches into writes, in the order in which they were opened. */
static inline void wwt_close_batches(wwt_trace* trace, wwt_store* store) {
    for (size_t index = 0; index < store->open_batches && trace->recording; ++index) {
        wwt_batch* batch = WWT_ITEMS(wwt_batch, store->batches) + index;
        const uint32_t* slot_list = WWT_ITEMS(uint32_t, batch->slot_list);
        const size_t count = WWT_COUNT(uint32_t, batch->slot_list);
        char* const flags = store->copy.flags.data;
        wwt_op* op = wwt_add_op(trace, trace->now, WWT_WRITE, store, slot_list[0], count, WWT_NULL);
        size_t scattered = 0;
        if (!op)
            return;
        for (size_t i = 0; i < count; ++i)
            scattered |= slot_list[i] - slot_list[0] - i;
        for (size_t i = 0; i < count && index > 0; ++i)
            flags[slot_list[i]] &= WWT_KNOWN;
        op->source = batch->source;
        op->form = batch->form;
        op->size = wwt_form_size(batch->form);
        op->scattered = scattered != 0;
        if (trace->now->data.size == 0 && trace->last_frames == 0) { /* Swapping saves a copy. */
            const wwt_bytes empty = trace->now->data;
            trace->now->data = batch->elements;
            batch->elements = empty;
        }
        wwt_put(trace, &trace->now->data, batch->elements.data, batch->elements.size);
        wwt_put(trace, &trace->now->data, slot_list, scattered ? batch->slot_list.size : 0);
    }
    store->open_batches = 0;
}

/* Returns the index of the newest batch for this form and source. A slot must not join a batch that is older than one
 * that already has it, so a new batch is opened if there is none from `oldest` on. */
static inline size_t wwt_find_batch(wwt_trace* trace, wwt_store* store, int form, uint32_t source, size_t oldest) {
    wwt_batch* batches = WWT_ITEMS(wwt_batch, store->batches);
    for (size_t index = store->open_batches; index-- > oldest;)
        if (batches[index].form == form && batches[index].source == source)
            return index;
    if (store->open_batches == WWT_MOST_BATCHES)
        wwt_close_batches(trace, store);
    if (!wwt_pad(trace, &store->batches, (store->open_batches + 1) * sizeof *batches))
        return 0;
    batches = WWT_ITEMS(wwt_batch, store->batches) + store->open_batches;
    batches->form = form;
    batches->source = source;
    batches->slot_list.size = batches->elements.size = 0;
    return store->open_batches++;
}

/* Returns the bits that differ in the eight bytes at `offset`. */
static inline uint64_t wwt_xor(const char* a, const char* b, size_t offset) {
    uint64_t x, y;
    memcpy(&x, a + offset, sizeof x);
    memcpy(&y, b + offset, sizeof y);
    return x ^ y;
}

static inline wwt_lanes wwt_xor_lanes(const char* a, const char* b, size_t offset) {
    wwt_lanes x, y;
    memcpy(&x, a + offset, sizeof x);
    memcpy(&y, b + offset, sizeof y);
    return x ^ y;
}

/* Returns 1 if two transforms of 32 to 64 bytes differ. It takes the first and the last 32 bytes, as does the next
 * function, because compilers inline memcpy only if its size is a constant. */
static inline size_t wwt_differ(const char* a, const char* b, size_t size) {
    uint64_t any = 0;
    for (size_t i = 0; i < 16; i += sizeof(wwt_lanes)) {
        const wwt_lanes bits = wwt_xor_lanes(a, b, i) | wwt_xor_lanes(a, b, 16 + i) |
                               wwt_xor_lanes(a, b, size - 32 + i) | wwt_xor_lanes(a, b, size - 16 + i);
        uint64_t words[2] = {0, 0};
        memcpy(words, &bits, sizeof bits);
        any |= words[0] | words[1];
    }
    return any != 0;
}

static inline void wwt_copy_transform(char* to, const char* from, size_t size) {
    memcpy(to, from, 32);
    memcpy(to + size - 32, from + size - 32, 32);
}

/* Returns the shortest form that turns the transform `old` into `now`. `now` may be null. */
static WWT_ALWAYS_INLINE int wwt_shortest_form(int layout, int flags, const char* old, const char* now) {
    const uint32_t one = 0x3F800000U;
    const int known = flags & WWT_KNOWN;
    if (!now)
        return WWT_UNRECORDED;
    if (layout == WWT_MAT4) {
        if (known && !wwt_differ(old, now, 48) && wwt_bits(old, 15) == wwt_bits(now, 15))
            return WWT_TRANSLATION;
        return wwt_bits(now, 3) | wwt_bits(now, 7) | wwt_bits(now, 11) | (wwt_bits(now, 15) ^ one) ? WWT_MAT4 + 0
                                                                                                   : WWT_MAT4X3 + 0;
    }
    if (layout == WWT_MAT4X3 || layout == WWT_TRS) {
        const size_t rest = layout == WWT_TRS ? 12 : 0;
        return known && memcmp(old + rest, now + rest, wwt_form_size(layout) - 12) == 0 ? WWT_TRANSLATION : layout;
    }
    if (known &&
        !(wwt_xor(old, now, 0) | wwt_xor(old, now, 4) | wwt_xor(old, now, 16) | wwt_xor(old, now, 20) |
          wwt_xor(old, now, 32) | wwt_xor(old, now, 36)) &&
        (layout == WWT_MAT3X4 || !(wwt_xor(old, now, 48) | wwt_xor(old, now, 56))))
        return WWT_TRANSLATION;
    return layout == WWT_MAT4_ROWS &&
                   (wwt_bits(now, 12) | wwt_bits(now, 13) | wwt_bits(now, 14) | (wwt_bits(now, 15) ^ one))
               ? WWT_MAT4 + 0
               : WWT_MAT3X4 + 0;
}

static WWT_ALWAYS_INLINE void wwt_take_slots_as(int layout, wwt_trace* trace, wwt_store* store,
                                                const wwt_slot_write* writes, size_t count) {
    const size_t size = wwt_form_size(layout), kept = store->kept, x = 4 * wwt_entry(layout, 0, 3),
                 step = 4 * wwt_entry(layout, 1, 3) - x;
    const int known = kept > 0 ? WWT_KNOWN + 0 : 0;
    char *const flags = store->copy.flags.data, *const elements = wwt_elements(&store->copy);
    for (size_t i = 0; i < count;) {
        size_t slot = writes[i].slot;
        const uint32_t source = writes[i].source;
        const int form = wwt_shortest_form(layout, flags[slot] & known, elements + slot * kept, writes[i].now);
        const size_t index = wwt_find_batch(trace, store, form, source, WWT_CAST(size_t, flags[slot] >> 1));
        const size_t bytes = wwt_form_size(form);
        if (!trace->recording)
            return;
        wwt_batch* batch = WWT_ITEMS(wwt_batch, store->batches) + index;
        char *slot_list = wwt_grow(trace, &batch->slot_list, count * 4),
             *to = wwt_grow(trace, &batch->elements, count * 64);
        if (!slot_list || !to)
            return;
        /* This loop runs for as long as the writes can join the same batch. */
        do {
            const char* now = writes[i].now;
            slot_list = wwt_pack(slot_list, &writes[i].slot, 4);
            flags[slot] = WWT_CAST(char, index << 1 | (now && known ? 1U : 0U));
            if (form == WWT_TRANSLATION)
                wwt_pack(wwt_pack(wwt_pack(to, now + x, 4), now + x + step, 4), now + x + 2 * step, 4);
            else if (layout == WWT_MAT4 && form == WWT_MAT4X3)
                wwt_pack(wwt_pack(wwt_pack(wwt_pack(to, now, 12), now + 16, 12), now + 32, 12), now + 48, 12);
            else if (layout == WWT_MAT4_ROWS && form == WWT_MAT4)
                wwt_to_mat4(to, now, layout);
            else if (now)
                wwt_copy_transform(to, now, bytes);
            if (now && known)
                wwt_copy_transform(elements + slot * size, now, size);
            to += bytes;
        } while (++i < count && writes[i].source == source &&
                 WWT_CAST(size_t, flags[slot = writes[i].slot] >> 1) <= index &&
                 wwt_shortest_form(layout, flags[slot] & known, elements + slot * kept, writes[i].now) == form);
        batch->slot_list.size = WWT_CAST(size_t, slot_list - batch->slot_list.data);
        batch->elements.size = WWT_CAST(size_t, to - batch->elements.data);
    }
}

/* Adds writes to the batches, and to the buffer's copy, which must cover their slots. The usual layouts are passed as
 * constants, so that the compiler makes a faster loop for each. */
static inline void wwt_take_slots(wwt_trace* trace, wwt_store* store, const wwt_slot_write* writes, size_t count) {
    if (store->layout == WWT_MAT4)
        wwt_take_slots_as(WWT_MAT4, trace, store, writes, count);
    else if (store->layout == WWT_MAT4_ROWS)
        wwt_take_slots_as(WWT_MAT4_ROWS, trace, store, writes, count);
    else
        wwt_take_slots_as(store->layout, trace, store, writes, count);
}

static inline void wwt_drain_queue(wwt_trace* trace, wwt_store* store) {
    if (store->queued > 0 && trace->recording)
        wwt_take_slots(trace, store, WWT_ITEMS(wwt_queue, store->queue)->writes, store->queued);
    store->queued = 0;
}

/* Explicit writes wait in a queue while their slots of the copy are loaded into the cache. `now` may be null. */
static inline void wwt_queue_write(wwt_trace* trace, wwt_store* store, size_t slot, uint32_t source, const char* now) {
    if ((slot >= store->copy.flags.size || store->queue.size == 0) &&
        !(wwt_pad(trace, &store->queue, sizeof(wwt_queue)) && wwt_cover(trace, &store->copy, slot + 1, store->kept)))
        return;
    wwt_queue* queue = WWT_ITEMS(wwt_queue, store->queue);
    const size_t index = store->queued++, size = store->size;
    const wwt_slot_write entry = {WWT_CAST(uint32_t, slot), source, now ? queue->transforms[index] : WWT_NULL};
    WWT_PREFETCH(wwt_elements(&store->copy) + slot * store->kept);
    queue->writes[index] = entry;
    if (now)
        wwt_copy_transform(queue->transforms[index], now, size);
    if (index + 1 == WWT_CHUNK)
        wwt_drain_queue(trace, store);
}

static inline void wwt_end_writes(wwt_trace* trace, wwt_store* store) {
    wwt_drain_queue(trace, store);
    wwt_close_batches(trace, store);
}

/* Records a write to consecutive elements as one operation. `data` points to the first of them, or is null. */
static inline void wwt_take_range(wwt_trace* trace, wwt_store* store, size_t first, size_t count, const char* data) {
    const size_t size = store->size;
    wwt_end_writes(trace, store);
    wwt_op* op = wwt_add_op(trace, trace->now, WWT_WRITE, store, first, count, trace->source);
    if (!op || !data || !wwt_cover(trace, &store->copy, first + count, size)) {
        wwt_mask(&store->copy, first, count, 0);
        return;
    }
    char *const old = wwt_elements(&store->copy) + first * size, *const to =
                                                                     wwt_grow(trace, &trace->now->data, count * size);
    if (!to)
        return;
    op->form = wwt_whole_form(store);
    op->size = size;
    memset(store->copy.flags.data + first, WWT_KNOWN, count);
    if (store->stride == size)
        memcpy(old, data, count * size);
    for (size_t i = 0; i < count && store->stride != size; ++i)
        memcpy(old + i * size, data + i * store->stride, size);
    memcpy(to, old, count * size);
    for (size_t i = 0; i < count && store->layout == WWT_MAT4_ROWS; ++i)
        wwt_to_mat4(to + i * size, old + i * size, WWT_MAT4_ROWS);
}

static inline void wwt_take_write(wwt_trace* trace, wwt_store* store, size_t first, size_t count, const char* data) {
    const size_t most = store->kind == WWT_INSTANCES ? WWT_CAST(size_t, WWT_MOST_MATRICES) : UINT32_MAX;
    /* A write far beyond the end has a wrong offset, which is for the inspector to report. */
    const int wild =
        first > most || count > most - first || (first > store->count && first - store->count > WWT_MOST_OVERRUN);
    store->written = 1;
    if (store->kind == WWT_INSTANCES && !wild && (data || count < WWT_CHUNK)) {
        const uint32_t source = wwt_intern(trace, &trace->now->op_names, trace->source, SIZE_MAX);
        for (size_t i = 0; i < count; ++i)
            wwt_queue_write(trace, store, first + i, source, data ? data + i * store->stride : WWT_NULL);
    } else if (count > 0) {
        wwt_take_range(trace, store, first, count, wild ? WWT_NULL : data);
    }
}

static inline int wwt_all_known(const char* chunk_flags) {
    char all = WWT_KNOWN;
    for (size_t i = 0; i < WWT_CHUNK; ++i)
        all &= chunk_flags[i];
    return all;
}

static inline void wwt_compare_slots(wwt_trace* trace, wwt_store* store, const char* data, size_t stride) {
    const uint32_t source = wwt_intern(trace, &trace->now->op_names, trace->source, SIZE_MAX);
    const size_t count = store->count, size = store->size;
    wwt_slot_write writes[WWT_CHUNK];
    uint32_t slot_list[WWT_CHUNK];
    wwt_drain_queue(trace, store);
    store->kept = size;
    ++store->comparisons;
    if (!wwt_cover(trace, &store->copy, count > store->copy.flags.size ? count : store->copy.flags.size, size))
        return;
    const char *flags = store->copy.flags.data, *old = wwt_elements(&store->copy);
    for (size_t slot = 0; slot < count && trace->recording;) {
        const size_t end = count - slot < WWT_CHUNK ? count : slot + WWT_CHUNK;
        size_t changed = 0;
        /* These loops do not branch on what has changed, because the processor could not predict that. The first is the
         * usual case of the second. */
        if (size == WWT_MATRIX_BYTES && end - slot == WWT_CHUNK && wwt_all_known(flags + slot)) {
            for (; slot < end; ++slot) {
                slot_list[changed] = WWT_CAST(uint32_t, slot);
                changed += wwt_differ(old + slot * WWT_MATRIX_BYTES, data + slot * stride, WWT_MATRIX_BYTES);
            }
        }
        for (; slot < end; ++slot) {
            slot_list[changed] = WWT_CAST(uint32_t, slot);
            changed += flags[slot] & WWT_KNOWN ? wwt_differ(old + slot * size, data + slot * stride, size) : 1;
        }
        for (size_t i = 0; i < changed; ++i) {
            const wwt_slot_write entry = {slot_list[i], source, data + slot_list[i] * stride};
            writes[i] = entry;
        }
        wwt_take_slots(trace, store, writes, changed);
    }
}

static inline int wwt_unchanged(const wwt_store* store, const char* data, size_t first, size_t count) {
    return !memchr(store->copy.flags.data + first, 0, count) &&
           memcmp(wwt_elements(&store->copy) + first * store->size, data + first * store->stride,
                  count * store->size) == 0;
}

static inline void wwt_compare_ranges(wwt_trace* trace, wwt_store* store, const char* data) {
    const size_t count = store->count;
    for (size_t first = 0, end; first < count && wwt_cover(trace, &store->copy, count, store->size); first = end + 1) {
        while (store->stride == store->size && first % WWT_CHUNK == 0 && count - first > WWT_CHUNK &&
               wwt_unchanged(store, data, first, WWT_CHUNK))
            first += WWT_CHUNK;
        for (end = first; end < count && !wwt_unchanged(store, data, end, 1);)
            ++end;
        if (end > first)
            wwt_take_range(trace, store, first, end - first, data + first * store->stride);
    }
}

static inline int wwt_check_data(wwt_trace* trace, const wwt_store* store, size_t count, const void* data) {
    const char* why =
        count > 0 && !data ? "the data is null"
        : WWT_CAST(uint64_t, count) > WWT_MOST_BYTES || WWT_CAST(uint64_t, count) * store->size > WWT_MOST_BYTES
            ? "the count is negative, or the data is larger than 1 GiB"
            : WWT_NULL;
    return !why || wwt_wrong(trace, wwt_store_name(trace, store), why);
}

static inline void wwt_write(wwt_trace* trace, const char* buffer, size_t first, size_t count, const void* elements) {
    wwt_store* store = wwt_begin_on(trace, "wwt_write", buffer);
    if (store && wwt_check_data(trace, store, count, elements))
        wwt_take_write(trace, store, first, count, WWT_CAST(const char*, elements));
}

static inline void wwt_touch(wwt_trace* trace, const char* buffer, size_t first, size_t count) {
    wwt_store* store = wwt_begin_on(trace, "wwt_touch", buffer);
    if (store && wwt_check_length(trace, buffer, store->kind, count))
        wwt_take_write(trace, store, first, count, WWT_NULL);
}

static inline void wwt_write_slots(wwt_trace* trace, const char* buffer, const uint32_t* slot_list, size_t count,
                                   const void* contents) {
    wwt_store* store = wwt_begin(trace, "wwt_write_slots") ? wwt_find_store(trace, buffer, WWT_INSTANCES) : WWT_NULL;
    if (!store || !wwt_check_data(trace, store, count, slot_list ? contents : WWT_NULL))
        return;
    const uint32_t source = wwt_intern(trace, &trace->now->op_names, trace->source, SIZE_MAX);
    const char* data = WWT_CAST(const char*, contents);
    const size_t ahead = WWT_AHEAD;
    store->written = 1;
    for (size_t i = 0; i < count; ++i) {
        if (i + ahead < count && slot_list[i + ahead] < store->count) {
            WWT_PREFETCH(data + slot_list[i + ahead] * store->stride);
            WWT_PREFETCH(data + slot_list[i + ahead] * store->stride + store->size - 1);
        }
        if (slot_list[i] < store->count)
            wwt_queue_write(trace, store, slot_list[i], source, data + slot_list[i] * store->stride);
        else if (slot_list[i] > INT32_MAX)
            wwt_take_range(trace, store, slot_list[i], 1, WWT_NULL);
        else
            wwt_wrong(trace, buffer, "a slot is beyond the buffer's end. Call wwt_resize first");
    }
}

static inline void wwt_compare(wwt_trace* trace, const char* buffer, const void* contents) {
    wwt_store* store = wwt_begin_on(trace, "wwt_compare", buffer);
    if (!store || !wwt_check_data(trace, store, store->count, contents))
        return;
    store->written = 1;
    if (store->kind == WWT_INSTANCES)
        wwt_compare_slots(trace, store, WWT_CAST(const char*, contents), store->stride);
    else
        wwt_compare_ranges(trace, store, WWT_CAST(const char*, contents));
}

/* ---- Draws ---- */

static inline void wwt_put_list(wwt_trace* trace, const char* before, const uint32_t* numbers, size_t count) {
    wwt_put_text(trace, &trace->now->draws, before);
    wwt_put(trace, &trace->now->draws, "\1", 1);
    wwt_put(trace, &trace->now->draws, &count, sizeof count);
    wwt_put(trace, &trace->now->lists, numbers, count * sizeof *numbers);
}

static inline void wwt_put_span(wwt_trace* trace, wwt_bytes* to, const char* before, const wwt_span* span) {
    if (span->buffer) {
        wwt_put_string(trace, to, before, span->buffer);
        wwt_put_signed(trace, to, ",\"first\":", span->first);
        wwt_put_signed(trace, to, ",\"count\":", span->count);
        wwt_put_text(trace, to, "}");
    }
}

static inline void wwt_draw(wwt_trace* trace, const wwt_draw_info* info) {
    if (!wwt_begin(trace, "wwt_draw") || (!info && !wwt_wrong(trace, WWT_NULL, "the argument is null")))
        return;
    wwt_bytes* to = &trace->now->draws;
    const size_t instances = info->not_instanced ? 1 : info->count;
    if (!wwt_find_store(trace, info->buffer, WWT_INSTANCES) ||
        (info->vertices.buffer && !wwt_find_store(trace, info->vertices.buffer, WWT_VERTICES)) ||
        (info->indices.buffer && !wwt_find_store(trace, info->indices.buffer, WWT_INDICES)) ||
        (info->joints.buffer && !wwt_find_store(trace, info->joints.buffer, WWT_JOINTS)) ||
        ((info->slot_list || info->joints.buffer) && !wwt_check_length(trace, info->model, WWT_INSTANCES, instances)) ||
        (info->joints.buffer && instances > 0 && !info->joints.firsts &&
         !wwt_wrong(trace, info->model, "the list of palettes is null")))
        return;
    /* Each key is written with a comma before it, and the first of these commas becomes the opening brace. */
    wwt_put_text(trace, to, to->size > 0 ? "," : "");
    const size_t start = to->size;
    (info->not_instanced ? wwt_put_optional : wwt_put_string)(trace, to, ",\"model\":", info->model);
    if (!info->not_instanced && info->slot_list) {
        wwt_put_list(trace, ",\"slots\":", info->slot_list, instances);
    } else if (!info->not_instanced) {
        wwt_put_signed(trace, to, ",\"first\":", info->first);
        wwt_put_signed(trace, to, ",\"count\":", info->count);
    }
    wwt_put_optional(trace, to, ",\"buffer\":", info->buffer);
    wwt_put_optional(trace, to, ",\"pass\":", info->pass);
    wwt_put_optional(trace, to, ",\"mesh\":", info->mesh);
    if (info->parent)
        wwt_put_floats(trace, to, ",\"parent\":", info->parent, 16);
    wwt_put_span(trace, to, ",\"vertices\":{\"buffer\":", &info->vertices);
    wwt_put_span(trace, to, ",\"indices\":{\"buffer\":", &info->indices);
    if (info->joints.buffer) {
        wwt_put_string(trace, to, ",\"joints\":{\"buffer\":", info->joints.buffer);
        wwt_put_signed(trace, to, ",\"count\":", info->joints.count);
        wwt_put_list(trace, ",\"firsts\":", info->joints.firsts, instances);
        wwt_put_text(trace, to, "}");
    }
    if (info->triangles > 0 && wwt_check_length(trace, info->model, WWT_VERTICES, info->triangles))
        wwt_put_unsigned(trace, to, ",\"triangles\":", info->triangles);
    if (wwt_bits(&info->gpu_ms, 0) - 1 < 0x7F7FFFFFU) /* It is positive and finite. */
        wwt_put_float(trace, to, ",\"gpu_ms\":", wwt_bits(&info->gpu_ms, 0));
    wwt_put_optional(trace, to, ",\"source\":", trace->source);
    wwt_put_text(trace, to, to->size > start ? "}" : "{}");
    if (trace->recording)
        to->data[start] = '{';
}

static inline void wwt_range(wwt_trace* trace, const char* model, uint32_t first, uint32_t count) {
    wwt_draw_info info;
    memset(&info, 0, sizeof info);
    info.model = model;
    info.first = first;
    info.count = count;
    wwt_draw(trace, &info);
}

static inline void wwt_view(wwt_trace* trace, const float* matrix) {
    if (!wwt_begin(trace, "wwt_view") || (!matrix && !wwt_wrong(trace, WWT_NULL, "the matrix is null")))
        return;
    trace->now->view.size = 0;
    wwt_put(trace, &trace->now->view, matrix, WWT_MATRIX_BYTES);
}

/* ---- Writing a record to the files ---- */

/* Starts a reference to the dump, without its opening brace. */
static inline void wwt_put_reference(wwt_trace* trace, const wwt_output* output, const char* before, uint64_t offset) {
    wwt_put_text(trace, &trace->line, before);
    wwt_put(trace, &trace->line, output->dump_name.data, output->dump_name.size);
    wwt_put_unsigned(trace, &trace->line, ",\"offset\":", offset);
}

/* Writes the `count` 32-bit numbers that are at `data` in memory and at `offset` in the dump. */
static inline void wwt_emit_list(wwt_trace* trace, const wwt_output* output, const char* data, uint64_t offset,
                                 size_t count) {
    if (output->dump && count > 0) {
        wwt_put_reference(trace, output, "{", offset);
        wwt_put_unsigned(trace, &trace->line, ",\"count\":", count);
        wwt_put_text(trace, &trace->line, "}");
    } else {
        wwt_put_integers(trace, &trace->line, data, count, sizeof(uint32_t));
    }
}

static inline void wwt_emit_events(wwt_trace* trace, const wwt_record* record) {
    static const char* const ops[] = {"spawn", "move", "kill", "room", "floor", "hide", "show"};
    wwt_bytes* line = &trace->line;
    wwt_event event;
    memset(&event, 0, sizeof event);
    for (size_t at = 0; at < record->events.size;) {
        wwt_put_text(trace, line, at == 0 ? ",\"events\":[" : ",");
        at = wwt_read_event(record, at, &event);
        const unsigned op = event.head & 7;
        wwt_put_string(trace, line, "{\"op\":", ops[op]);
        if (op != WWT_ROOM && op != WWT_FLOOR)
            wwt_put_id(trace, line, ",\"id\":", event.id);
        if (op <= WWT_MOVE)
            wwt_put_floats(trace, line, ",\"at\":", event.position, 3);
        if (event.head & WWT_HAS_ROTATION)
            wwt_put_floats(trace, line, ",\"rotation\":", event.rotation, 4);
        if (event.head & WWT_HAS_SCALE)
            wwt_put_floats(trace, line, ",\"scale\":", event.scale, 3);
        if (op == WWT_SPAWN) {
            wwt_put_string(trace, line, ",\"model\":", wwt_name(&record->event_names, event.model));
            wwt_put_string(trace, line, ",\"kind\":", event.kind ? "skinned" : "static");
        }
        wwt_put_optional(trace, line, ",\"source\":", wwt_name(&record->event_names, event.source));
        wwt_put_text(trace, line, at < record->events.size ? "}" : "}]");
    }
}

static inline void wwt_emit_write(wwt_trace* trace, const wwt_output* output, const wwt_record* record,
                                  const wwt_op* op) {
    wwt_bytes* line = &trace->line;
    const int kind = wwt_store_at(trace, op->buffer)->kind;
    const size_t bytes = op->count * op->size;
    if (op->scattered) {
        wwt_put_text(trace, line, ",\"slots\":");
        wwt_emit_list(trace, output, record->data.data + op->data + bytes, output->dump_size + op->data + bytes,
                      op->count);
    }
    if (op->form == WWT_UNRECORDED || output->dump)
        wwt_put_unsigned(trace, line, ",\"count\":", op->count);
    if (op->form == WWT_UNRECORDED)
        return;
    const char* data = record->data.data + op->data;
    if (kind == WWT_INSTANCES)
        wwt_put_string(trace, line, ",\"layout\":", wwt_form_name(op->form));
    if (output->dump) {
        wwt_put_reference(trace, output, ",", output->dump_size + op->data);
        if (kind == WWT_JOINTS)
            wwt_put_unsigned(trace, line, ",\"stride\":", op->size);
    } else if (kind == WWT_INDICES) {
        wwt_put_text(trace, line, ",\"values\":");
        wwt_put_integers(trace, line, data, op->count, op->size);
    } else if (kind == WWT_VERTICES) {
        wwt_put_text(trace, line, ",\"hex\":\"");
        for (size_t i = 0; i < 2 * bytes; ++i)
            wwt_put(trace, line, &"0123456789abcdef"[WWT_CAST(unsigned char, data[i / 2]) >> (i % 2 ? 0 : 4) & 15], 1);
        wwt_put_text(trace, line, "\"");
    } else {
        for (size_t i = 0; i < op->count; ++i)
            wwt_put_floats(trace, line, i == 0 ? ",\"matrices\":[" : ",", data + i * op->size, op->size / 4);
        wwt_put_text(trace, line, "]");
    }
}

/* Writes the operations whose types are from `low` to `high`, as the list that `key` opens. */
static inline void wwt_emit_ops(wwt_trace* trace, const wwt_output* output, const wwt_record* record, const char* key,
                                int low, int high) {
    static const char* const heap[] = {"", "alloc", "free", "move", "fail", "", ""};
    wwt_bytes* line = &trace->line;
    int any = 0;
    for (size_t i = 0; i < WWT_COUNT(wwt_op, record->ops); ++i) {
        const wwt_op* op = WWT_ITEMS(wwt_op, record->ops) + i;
        const int type = op->type;
        if (type < low || type > high || (type == WWT_DECLARE && op->buffer == 0 && op->text == 0))
            continue;
        wwt_put_text(trace, line, any ? "," : key);
        any = 1;
        wwt_put_string(trace, line, type == WWT_DECLARE ? "{\"name\":" : "{\"buffer\":",
                       wwt_name(&trace->buffer_names, op->buffer + 1));
        wwt_put_optional(trace, line, ",\"op\":", heap[type]);
        if (type >= WWT_ALLOC && type <= WWT_RELOCATE)
            wwt_put_id(trace, line, ",\"id\":", op->id);
        if (type != WWT_DECLARE && type != WWT_FREE && type != WWT_FAIL && !op->scattered)
            wwt_put_signed(trace, line, ",\"first\":", op->first);
        if (type == WWT_WRITE)
            wwt_emit_write(trace, output, record, op);
        else if (type != WWT_FREE && type != WWT_RELOCATE)
            wwt_put_unsigned(trace, line, ",\"count\":", op->count);
        if (op->next_frame > 0)
            wwt_put_unsigned(trace, line, ",\"frame\":", op->next_frame - 1);
        if (op->owned)
            wwt_put_id(trace, line, ",\"entity\":", op->entity);
        if (type == WWT_DECLARE)
            wwt_put_text(trace, line, wwt_name(&record->op_names, op->text));
        else
            wwt_put_optional(trace, line, ",\"label\":", wwt_name(&record->op_names, op->text));
        wwt_put_optional(trace, line, ",\"source\":", wwt_name(&record->op_names, op->source));
        wwt_put_text(trace, line, "}");
    }
    wwt_put_text(trace, line, any ? "]" : "");
}

static inline void wwt_emit_draws(wwt_trace* trace, const wwt_output* output, const wwt_bytes* draws,
                                  const wwt_bytes* lists) {
    wwt_put_text(trace, &trace->line, ",\"ranges\":[");
    for (size_t at = 0, list = 0, count; at < draws->size;) {
        const char* text = draws->data + at;
        const char* mark = WWT_CAST(const char*, memchr(text, '\1', draws->size - at));
        const size_t length = mark ? WWT_CAST(size_t, mark - text) : draws->size - at;
        wwt_put(trace, &trace->line, text, length);
        at += length + 1 + sizeof count;
        if (mark) {
            memcpy(&count, mark + 1, sizeof count);
            wwt_emit_list(trace, output, count > 0 ? lists->data + list : WWT_NULL, output->lists_at + list, count);
            list += count * sizeof(uint32_t);
        }
    }
    wwt_put_text(trace, &trace->line, "]");
}

static inline int wwt_dump(wwt_output* output, const wwt_bytes* bytes) {
    output->dump_size += bytes->size;
    return !output->dump || bytes->size == 0 || fwrite(bytes->data, 1, bytes->size, output->dump) == bytes->size;
}

/* Reports why the trace ends here. The message replaces the `written` bytes of an unfinished line, for which even a
 * full disk has room. Returns 0. */
static inline int wwt_fail(wwt_output* output, const char* why, size_t written) {
    fprintf(stderr, "wadwright_trace: the trace is incomplete: %s\n", why);
    if (output->file && output->started &&
        (written == 0 || fseek(output->file, -WWT_CAST(long, written), SEEK_CUR) == 0))
        fprintf(output->file, "%-*s\n", WWT_CAST(int, written),
                "{\"errors\":[\"The recorder stopped, because it could not write a file or ran out of memory.\"]}");
    output->failed = 1;
    return 0;
}

static inline int wwt_write_line(wwt_trace* trace, wwt_output* output, const wwt_bytes* line) {
    const size_t written = trace->recording ? fwrite(line->data, 1, line->size, output->file) : 0;
    return trace->recording && (written == line->size || wwt_fail(output, strerror(errno), written));
}

/* The files are not buffered, and the dump is written first, so that a program that reads the trace live finds the
 * data that a line refers to. `lists` holds the draws' lists, which are an earlier record's if they have not changed.
 */
static inline int wwt_emit(wwt_trace* trace, wwt_output* output, const wwt_record* record, const wwt_bytes* lists) {
    wwt_bytes* line = &trace->line;
    const uint64_t events_at = output->dump_size + record->data.size;
    if (!trace->recording || output->failed)
        return 0;
    wwt_put_signed(trace, line, "{\"frame\":", record->number);
    wwt_put_optional(trace, line, ",\"label\":", wwt_name(&record->op_names, record->label));
    wwt_put_names(trace, line, ",\"errors\":[", &record->errors, 1);
    if (output->dump && record->events.size > 0) {
        wwt_put_reference(trace, output, ",\"packed_events\":{", events_at);
        wwt_put_unsigned(trace, line, ",\"bytes\":", record->events.size);
        wwt_put_names(trace, line, ",\"names\":[", &record->event_names, 0);
        wwt_put_text(trace, line, "}");
    } else {
        wwt_emit_events(trace, record);
    }
    for (size_t i = 0; i < WWT_COUNT(wwt_op, record->ops); ++i) {
        const wwt_op* op = WWT_ITEMS(wwt_op, record->ops) + i;
        if (op->type == WWT_DECLARE && op->buffer == 0)
            wwt_put_unsigned(trace, line, ",\"count\":", op->count);
    }
    wwt_emit_ops(trace, output, record, ",\"buffers\":[", WWT_DECLARE, WWT_DECLARE);
    wwt_emit_ops(trace, output, record, ",\"heap\":[", WWT_ALLOC, WWT_FAIL);
    wwt_emit_ops(trace, output, record, ",\"writes\":[", WWT_WRITE, WWT_WRITE);
    wwt_emit_ops(trace, output, record, ",\"uploads\":[", WWT_UPLOAD, WWT_UPLOAD);
    if (record->view.size > 0)
        wwt_put_floats(trace, line, ",\"view\":", record->view.data, 16);
    if (record->has_lists)
        output->lists_at = events_at + record->events.size;
    if (record->has_draws)
        wwt_emit_draws(trace, output, &record->draws, lists);
    wwt_put_text(trace, line, "}\n");
    const int dumped =
        wwt_dump(output, &record->data) && wwt_dump(output, &record->events) && wwt_dump(output, &record->lists);
    const int whole = dumped ? wwt_write_line(trace, output, line) : wwt_fail(output, strerror(errno), 0);
    line->size = 0;
    return whole;
}

static inline FILE* wwt_create(const char* path) {
    FILE* file = fopen(path, "wb");
    if (file)
        setvbuf(file, WWT_NULL, _IONBF, 0);
    else
        fprintf(stderr, "wadwright_trace: cannot write %s: %s\n", path, strerror(errno));
    return file;
}

static inline int wwt_open_output(wwt_trace* trace, wwt_output* output, const char* path) {
    memset(output, 0, sizeof *output);
    output->file = wwt_create(path);
    output->started = output->file && wwt_write_line(trace, output, &trace->header);
    if (output->started && (trace->flags & WWT_RAW_DUMPS)) {
        wwt_put_text(trace, &trace->line, path);
        wwt_put(trace, &trace->line, ".bin", sizeof ".bin");
        trace->line.size = 0;
        if (!trace->recording)
            return 0;
        const char* name = trace->line.data;
        while (strpbrk(name, "/\\"))
            ++name;
        wwt_put_string(trace, &output->dump_name, "\"file\":", name);
        output->dump = wwt_create(trace->line.data);
        return output->dump || wwt_fail(output, "it has no dump file", 0);
    }
    output->failed = !output->started;
    return output->started;
}

/* Returns 0 if the files are incomplete. */
static inline int wwt_close_output(const wwt_trace* trace, wwt_output* output) {
    int whole = !output->failed && (trace->recording || wwt_fail(output, "there is not enough memory", 0));
    if (output->dump && fclose(output->dump) != 0 && whole)
        whole = wwt_fail(output, strerror(errno), 0);
    output->started = 0;
    if (output->file && fclose(output->file) != 0 && whole)
        whole = wwt_fail(output, strerror(errno), 0);
    free(output->dump_name.data);
    return whole;
}

/* ---- The ring of last frames ---- */

static inline wwt_record* wwt_record_of(const wwt_trace* trace, uint64_t frame) {
    return WWT_ITEMS(wwt_record, trace->ring) + frame % (trace->last_frames + 1);
}

/* Returns the first of the two texts that follow an entry of `size` bytes. */
static inline const char* wwt_text_of(const void* entry, size_t size) {
    return WWT_CAST(const char*, entry) + size;
}

/* Moves an entity, which may be null, to the table of endings. */
static inline void wwt_end_entity(wwt_trace* trace, const void* node, uint64_t number) {
    const wwt_entity* entity = WWT_CAST(const wwt_entity*, node);
    if (!entity)
        return;
    wwt_ending* ending = WWT_CAST(wwt_ending*, wwt_insert(trace, &trace->endings, entity->node.key, sizeof *ending,
                                                          wwt_text_of(entity, sizeof *entity), ""));
    if (ending) {
        ending->number = number;
        ending->applied = trace->applied;
        ending->kind = entity->now.kind;
    }
    wwt_remove(&trace->entities, entity->node.key);
}

static inline void wwt_forget_endings(wwt_trace* trace) {
    for (size_t i = 0; i < WWT_COUNT(void*, trace->endings.buckets); ++i) {
        for (wwt_node *node = WWT_ITEMS(wwt_node*, trace->endings.buckets)[i], *next; node; node = next) {
            next = node->next;
            if (trace->applied - WWT_CAST(wwt_ending*, WWT_CAST(void*, node))->applied > WWT_ENDING_FRAMES)
                wwt_remove(&trace->endings, node->key);
        }
    }
}

static inline void wwt_apply_events(wwt_trace* trace, const wwt_record* record) {
    wwt_event event;
    memset(&event, 0, sizeof event);
    for (size_t at = 0; at < record->events.size && trace->recording;) {
        at = wwt_read_event(record, at, &event);
        const unsigned op = event.head & 7;
        const uint64_t key = WWT_CAST(uint64_t, event.id);
        wwt_entity* entity = WWT_CAST(wwt_entity*, wwt_find(&trace->entities, key));
        trace->had_events = 1;
        if (op == WWT_ROOM || op == WWT_FLOOR) {
            for (size_t i = 0; i < WWT_COUNT(void*, trace->entities.buckets); ++i)
                while (WWT_ITEMS(wwt_node*, trace->entities.buckets)[i])
                    wwt_end_entity(trace, WWT_ITEMS(wwt_node*, trace->entities.buckets)[i], record->number);
        } else if (op == WWT_KILL) {
            wwt_end_entity(trace, entity, record->number);
        } else if (op == WWT_SPAWN) {
            wwt_end_entity(trace, entity, record->number);
            void* entry =
                wwt_insert(trace, &trace->entities, key, sizeof *entity, wwt_name(&record->event_names, event.model),
                           wwt_name(&record->event_names, event.source));
            if (entry)
                WWT_CAST(wwt_entity*, entry)->now = event;
        } else if (entity && op == WWT_MOVE) {
            entity->before = entity->now;
            entity->moved = 1;
            entity->now.head |= event.head;
            memcpy(entity->now.position, event.position, sizeof event.position);
            if (event.head & WWT_HAS_ROTATION)
                memcpy(entity->now.rotation, event.rotation, sizeof event.rotation);
            if (event.head & WWT_HAS_SCALE)
                memcpy(entity->now.scale, event.scale, sizeof event.scale);
        } else if (entity) {
            entity->hidden = op == WWT_HIDE;
        }
    }
}

static inline void wwt_apply_declaration(wwt_trace* trace, wwt_store* store, const wwt_op* op, const char* keys) {
    wwt_copy* copy = &store->past_copy;
    if (op->form != store->past.form || op->size != store->past.size) {
        wwt_mask(copy, 0, SIZE_MAX, ~WWT_KNOWN);
        copy->elements.size = 0;
    }
    if (store->past.staged && !op->staged)
        wwt_mask(copy, 0, SIZE_MAX, ~WWT_NOT_UPLOADED);
    if (copy->flags.size > op->count)
        copy->flags.size = op->count;
    store->past = *op;
    store->past_declared = 1;
    if (*keys) {
        store->past_keys.size = 0;
        wwt_put(trace, &store->past_keys, keys, strlen(keys) + 1);
    }
}

static inline void wwt_apply_write(wwt_trace* trace, wwt_store* store, const wwt_record* record, const wwt_op* op) {
    wwt_copy* copy = &store->past_copy;
    const int layout = store->past.form, form = op->form;
    const int flags = WWT_WRITTEN | (store->past.staged ? WWT_NOT_UPLOADED + 0 : 0);
    const size_t size = store->past.size;
    for (size_t i = 0; i < op->count; ++i) {
        const size_t slot =
            op->scattered ? wwt_bits(record->data.data + op->data + op->count * op->size, i) : op->first + i;
        if (slot >= store->past.count && op->scattered)
            continue;
        if (slot >= store->past.count || !wwt_cover(trace, copy, slot + 1, form == WWT_UNRECORDED ? 0 : size))
            return;
        const int known = form == WWT_TRANSLATION ? copy->flags.data[slot] & WWT_KNOWN : form != WWT_UNRECORDED;
        copy->flags.data[slot] = WWT_CAST(char, flags | known);
        if (!known)
            continue;
        const char* from = record->data.data + op->data + i * op->size;
        char* to = wwt_elements(copy) + slot * size;
        if (form == layout)
            memcpy(to, from, size);
        else if (form != WWT_TRANSLATION)
            wwt_to_mat4(to, from, form);
        for (size_t row = 0; row < 3 && form == WWT_TRANSLATION; ++row)
            memcpy(to + 4 * wwt_entry(layout, row, 3), from + 4 * row, 4);
    }
}

static inline void wwt_apply_heap(wwt_trace* trace, wwt_store* store, const wwt_record* record, const wwt_op* op) {
    const uint64_t key = WWT_CAST(uint64_t, op->id);
    void* entry = wwt_find(&store->allocations, key);
    store->had_heap = 1;
    if (op->owned)
        wwt_insert(trace, &store->new_owners, WWT_CAST(uint64_t, op->entity), sizeof(wwt_node), "", "");
    if (op->type == WWT_FREE) {
        wwt_remove(&store->allocations, key);
    } else if (op->type == WWT_ALLOC) {
        entry = wwt_insert(trace, &store->allocations, key, sizeof(wwt_allocation),
                           wwt_name(&record->op_names, op->text), wwt_name(&record->op_names, op->source));
        if (entry) {
            WWT_CAST(wwt_allocation*, entry)->op = *op;
            WWT_CAST(wwt_allocation*, entry)->op.next_frame = record->number + 1;
        }
    } else if (op->type == WWT_RELOCATE && entry) {
        WWT_CAST(wwt_allocation*, entry)->op.first = op->first;
    }
}

/* Notes the allocations whose entities have ended. A new entity with the same id takes them over, unless it gets an
 * allocation of its own. */
static inline void wwt_follow_owners(wwt_trace* trace, wwt_store* store, int any_ended, uint64_t number) {
    for (size_t i = 0; i < WWT_COUNT(void*, store->allocations.buckets) && (any_ended || store->new_owners.count > 0);
         ++i) {
        for (wwt_node* node = WWT_ITEMS(wwt_node*, store->allocations.buckets)[i]; node; node = node->next) {
            wwt_allocation* allocation = WWT_CAST(wwt_allocation*, WWT_CAST(void*, node));
            if (!allocation->op.owned || allocation->abandoned)
                continue;
            const uint64_t key = WWT_CAST(uint64_t, allocation->op.entity);
            const wwt_ending* ending = WWT_CAST(const wwt_ending*, wwt_find(&trace->endings, key));
            /* A new allocation is an orphan if it was made for an entity that had already ended. */
            if (ending && (node->serial <= store->old_serials
                               ? ending->applied == trace->applied
                               : !wwt_find(&trace->entities, key) && number - ending->number <= WWT_ENDING_FRAMES)) {
                allocation->orphaned = 1;
                allocation->ended = ending->number;
                allocation->kind = ending->kind;
                allocation->model =
                    wwt_intern(trace, &trace->owner_models, wwt_text_of(ending, sizeof *ending), WWT_MOST_MODELS);
            }
            allocation->abandoned =
                allocation->orphaned && wwt_find(&store->new_owners, key) && wwt_find(&trace->entities, key);
        }
    }
    wwt_clear_table(&store->new_owners);
    store->old_serials = store->allocations.serials;
}

/* Brings the past state up to the end of this record, in the order in which a reader would. */
static inline void wwt_apply(wwt_trace* trace, const wwt_record* record) {
    wwt_record* past = &trace->past;
    const uint64_t endings = trace->endings.serials;
    wwt_apply_events(trace, record);
    for (int step = 0; step < 3; ++step) {
        for (size_t i = 0; i < WWT_COUNT(wwt_op, record->ops) && trace->recording; ++i) {
            const wwt_op* op = WWT_ITEMS(wwt_op, record->ops) + i;
            wwt_store* store = wwt_store_at(trace, op->buffer);
            if (step != (op->type == WWT_DECLARE ? 0 : op->type == WWT_UPLOAD ? 2 : 1))
                continue;
            if (op->type == WWT_DECLARE)
                wwt_apply_declaration(trace, store, op, wwt_name(&record->op_names, op->text));
            else if (op->type == WWT_WRITE)
                wwt_apply_write(trace, store, record, op);
            else if (op->type == WWT_UPLOAD)
                wwt_mask(&store->past_copy, op->first, op->count, ~WWT_NOT_UPLOADED);
            else
                wwt_apply_heap(trace, store, record, op);
        }
    }
    for (size_t i = 0; i < WWT_COUNT(wwt_store, trace->stores); ++i)
        wwt_follow_owners(trace, wwt_store_at(trace, i), trace->endings.serials != endings, record->number);
    if (trace->applied % WWT_LEAK_FRAMES == 0)
        wwt_forget_endings(trace);
    for (size_t i = 1; i <= wwt_name_count(&record->errors); ++i)
        wwt_search(trace, &past->errors, wwt_name(&record->errors, i), WWT_MOST_ERRORS);
    if (record->view.size > 0)
        wwt_assign(trace, &past->view, &record->view);
    if (record->has_draws)
        wwt_assign(trace, &past->draws, &record->draws);
    if (record->has_lists)
        wwt_assign(trace, &past->lists, &record->lists);
    past->has_draws |= record->has_draws;
}

/* ---- Saving the ring. The past state is turned back into a record. ---- */

static inline int wwt_by_serial(const void* a, const void* b) {
    const uint64_t x = (*WWT_CAST(wwt_node* const*, a))->serial, y = (*WWT_CAST(wwt_node* const*, b))->serial;
    return (x > y) - (x < y);
}

static inline int wwt_by_ending(const void* a, const void* b) {
    const wwt_leak *x = WWT_CAST(const wwt_leak*, a), *y = WWT_CAST(const wwt_leak*, b);
    return x->ended != y->ended ? (x->ended > y->ended ? 1 : -1) : (x->entity > y->entity) - (x->entity < y->entity);
}

/* Fills `nodes` with pointers to the table's entries, oldest first, and returns their number. */
static inline size_t wwt_list_nodes(wwt_trace* trace, const wwt_table* table, wwt_bytes* nodes) {
    nodes->size = 0;
    for (size_t i = 0; i < WWT_COUNT(void*, table->buckets); ++i)
        for (wwt_node* node = WWT_ITEMS(wwt_node*, table->buckets)[i]; node; node = node->next)
            wwt_put(trace, nodes, &node, sizeof node);
    if (nodes->size > 0)
        qsort(nodes->data, WWT_COUNT(void*, *nodes), sizeof(void*), wwt_by_serial);
    return WWT_COUNT(void*, *nodes);
}

static inline void wwt_restore_place(wwt_trace* trace, wwt_record* to, unsigned op, const wwt_event* event,
                                     const char* model) {
    wwt_add_event(trace, to, op, event->id, op == WWT_SPAWN ? model + strlen(model) + 1 : WWT_NULL, model, event->kind,
                  event->position, event->head & WWT_HAS_ROTATION ? event->rotation : WWT_NULL,
                  event->head & WWT_HAS_SCALE ? event->scale : WWT_NULL);
}

static inline void wwt_restore_entities(wwt_trace* trace, wwt_record* to, wwt_bytes* nodes) {
    const size_t count = wwt_list_nodes(trace, &trace->entities, nodes);
    /* Slots are compared with entities only after the first event. */
    if (count == 0 && trace->had_events)
        wwt_add_plain_event(trace, to, WWT_ROOM, 0, WWT_NULL);
    for (size_t i = 0; i < count; ++i) {
        const wwt_entity* entity = WWT_CAST(const wwt_entity*, WWT_CAST(void*, WWT_ITEMS(wwt_node*, *nodes)[i]));
        const char* model = wwt_text_of(entity, sizeof *entity);
        wwt_restore_place(trace, to, WWT_SPAWN, entity->moved ? &entity->before : &entity->now, model);
        if (entity->moved)
            wwt_restore_place(trace, to, WWT_MOVE, &entity->now, model);
        if (entity->hidden)
            wwt_add_plain_event(trace, to, WWT_HIDE, entity->now.id, WWT_NULL);
    }
}

/* Adds an operation that was first recorded elsewhere, with these texts. */
static inline void wwt_restore_op(wwt_trace* trace, wwt_record* to, wwt_op op, const char* text, const char* source) {
    op.text = wwt_intern(trace, &to->op_names, text, SIZE_MAX);
    op.source = wwt_intern(trace, &to->op_names, source, SIZE_MAX);
    wwt_put(trace, &to->ops, &op, sizeof op);
}

static inline void wwt_restore_allocation(wwt_trace* trace, wwt_record* to, const wwt_allocation* allocation) {
    const char* label = wwt_text_of(allocation, sizeof *allocation);
    wwt_restore_op(trace, to, allocation->op, label, label + strlen(label) + 1);
}

/* Adds a write or an upload for each run of elements whose flags in `mask` are `flags`. */
static inline void wwt_restore_runs(wwt_trace* trace, wwt_record* to, const wwt_store* store, int type, int mask,
                                    int flags) {
    const wwt_copy* copy = &store->past_copy;
    for (size_t first = 0, end; first < copy->flags.size; first = end + 1) {
        for (end = first; end < copy->flags.size && (copy->flags.data[end] & mask) == flags;)
            ++end;
        wwt_op* op = end > first ? wwt_add_op(trace, to, type, store, first, end - first, WWT_NULL) : WWT_NULL;
        if (op && (flags & WWT_KNOWN)) {
            op->form = store->past.form;
            op->size = store->past.size;
            wwt_put(trace, &to->data, wwt_elements(copy) + first * op->size, op->count * op->size);
        }
    }
}

/* Adds an empty allocation and frees it again. It belongs to the entity of `like`, unless that is null. */
static inline void wwt_restore_freed(wwt_trace* trace, wwt_record* to, const wwt_store* store, const wwt_op* like) {
    for (int type = WWT_ALLOC; type <= WWT_FREE; ++type) {
        wwt_op* op = wwt_add_op(trace, to, type, store, 0, 0, WWT_NULL);
        while (op && wwt_find(&store->allocations, WWT_CAST(uint64_t, op->id)))
            --op->id;
        if (op && like && type == WWT_ALLOC) {
            op->owned = 1;
            op->entity = like->entity;
        }
    }
}

static inline void wwt_restore_buffer(wwt_trace* trace, wwt_record* to, const wwt_store* store, wwt_bytes* nodes) {
    const size_t count = wwt_list_nodes(trace, &store->allocations, nodes);
    /* Reads are compared with allocations only after a buffer's first heap operation. */
    if (count == 0 && store->had_heap)
        wwt_restore_freed(trace, to, store, WWT_NULL);
    for (size_t i = 0; i < count; ++i) {
        const wwt_allocation* allocation =
            WWT_CAST(const wwt_allocation*, WWT_CAST(void*, WWT_ITEMS(wwt_node*, *nodes)[i]));
        if (!allocation->leaks)
            wwt_restore_allocation(trace, to, allocation);
        else if (wwt_find(&trace->entities, WWT_CAST(uint64_t, allocation->op.entity)))
            wwt_restore_freed(trace, to, store, &allocation->op); /* This keeps the new entity from taking it over. */
    }
    wwt_restore_runs(trace, to, store, WWT_WRITE, WWT_WRITTEN | WWT_KNOWN, WWT_WRITTEN | WWT_KNOWN);
    wwt_restore_runs(trace, to, store, WWT_WRITE, WWT_WRITTEN | WWT_KNOWN, WWT_WRITTEN);
    if (store->past.staged)
        wwt_restore_runs(trace, to, store, WWT_UPLOAD, WWT_NOT_UPLOADED, 0);
}

/* Lists the past allocations that are leaks in any of the ring's frames, in the order in which their entities ended. */
static inline void wwt_list_leaks(wwt_trace* trace, wwt_bytes* leaks, wwt_bytes* nodes) {
    const uint64_t last = wwt_record_of(trace, trace->frames - 1)->number;
    for (uint64_t frame = trace->applied; frame < trace->frames; ++frame) {
        const wwt_record* record = wwt_record_of(trace, frame);
        for (size_t i = 0; i < WWT_COUNT(wwt_op, record->ops); ++i) {
            const wwt_op* op = WWT_ITEMS(wwt_op, record->ops) + i;
            wwt_allocation* freed = WWT_CAST(
                wwt_allocation*, wwt_find(&wwt_store_at(trace, op->buffer)->allocations, WWT_CAST(uint64_t, op->id)));
            if (op->type == WWT_FREE && freed && freed->orphaned && record->number <= freed->ended + WWT_LEAK_FRAMES)
                freed->freed_in_time = 1;
        }
    }
    for (size_t index = 0; index < WWT_COUNT(wwt_store, trace->stores); ++index) {
        for (size_t i = wwt_list_nodes(trace, &wwt_store_at(trace, index)->allocations, nodes); i-- > 0;) {
            wwt_allocation* each = WWT_CAST(wwt_allocation*, WWT_CAST(void*, WWT_ITEMS(wwt_node*, *nodes)[i]));
            const uint64_t key = WWT_CAST(uint64_t, each->op.entity);
            const wwt_ending* ending = WWT_CAST(const wwt_ending*, wwt_find(&trace->endings, key));
            wwt_leak leak = {each, each->op.entity, each->ended};
            each->leaks = each->orphaned && !each->freed_in_time && last >= each->ended + WWT_LEAK_FRAMES &&
                          (each->abandoned || !wwt_find(&trace->entities, key));
            if (!each->leaks)
                continue;
            wwt_put(trace, leaks, &leak, sizeof leak);
            /* The id's last ending is restored too, because the inspector dates other allocations from it. */
            leak.ended = ending ? ending->number : 0;
            wwt_put(trace, leaks, &leak, leak.ended > each->ended ? sizeof leak : 0);
        }
    }
    if (leaks->size > 0)
        qsort(leaks->data, WWT_COUNT(wwt_leak, *leaks), sizeof(wwt_leak), wwt_by_ending);
}

/* Goes on to the frame with this number. If the record is an earlier frame that has events, it is written first. */
static inline void wwt_skip_to(wwt_trace* trace, wwt_output* output, wwt_record* record, uint64_t number) {
    if (record->number != number && record->events.size > 0) {
        record->label = wwt_intern(trace, &record->op_names, "only the owners of leaks were kept", SIZE_MAX);
        wwt_emit(trace, output, record, &record->lists);
        wwt_clear_record(record, 1);
    }
    record->number = number;
}

/* A leak is dated from its entity's end. So the entity is spawned, hidden, in the frame before that, and then killed.
 */
static inline void wwt_restore_leaks(wwt_trace* trace, wwt_output* output, wwt_record* to, const wwt_bytes* list) {
    const wwt_leak* leaks = WWT_ITEMS(wwt_leak, *list);
    const float origin[3] = {0, 0, 0};
    for (size_t first = 0, end = 0; first < WWT_COUNT(wwt_leak, *list); first = end) {
        wwt_skip_to(trace, output, to, leaks[first].ended - 1);
        for (; end < WWT_COUNT(wwt_leak, *list) && leaks[end].ended == leaks[first].ended; ++end) {
            const wwt_allocation* each = leaks[end].allocation;
            if (each->ended == leaks[end].ended)
                wwt_restore_allocation(trace, to, each);
            else
                wwt_restore_freed(trace, to, wwt_store_at(trace, each->op.buffer), &each->op);
            if (end > first && leaks[end].entity == leaks[end - 1].entity)
                continue;
            wwt_add_event(trace, to, WWT_SPAWN, leaks[end].entity, WWT_NULL,
                          wwt_name(&trace->owner_models, each->model), each->kind, origin, WWT_NULL, WWT_NULL);
            wwt_add_plain_event(trace, to, WWT_HIDE, leaks[end].entity, WWT_NULL);
        }
        wwt_skip_to(trace, output, to, leaks[first].ended);
        for (size_t i = first; i < end; ++i)
            if (i == first || leaks[i].entity != leaks[i - 1].entity)
                wwt_add_plain_event(trace, to, WWT_KILL, leaks[i].entity, WWT_NULL);
    }
}

/* Writes the past state in place of the ring's oldest record. */
static inline void wwt_emit_past(wwt_trace* trace, wwt_output* output, const wwt_record* oldest) {
    const wwt_record* past = &trace->past;
    const size_t stores = WWT_COUNT(wwt_store, trace->stores);
    wwt_bytes nodes = {WWT_NULL, 0, 0}, leaks = {WWT_NULL, 0, 0};
    wwt_record record;
    memset(&record, 0, sizeof record);
    for (size_t i = 0; i < stores; ++i)
        if (wwt_store_at(trace, i)->past_declared)
            wwt_restore_op(trace, &record, wwt_store_at(trace, i)->past, wwt_store_at(trace, i)->past_keys.data,
                           WWT_NULL);
    wwt_list_leaks(trace, &leaks, &nodes);
    wwt_restore_leaks(trace, output, &record, &leaks);
    wwt_skip_to(trace, output, &record, oldest->number);
    wwt_restore_entities(trace, &record, &nodes);
    for (size_t i = 0; i < stores; ++i)
        wwt_restore_buffer(trace, &record, wwt_store_at(trace, i), &nodes);
    /* Failed requests, and writes and uploads beyond the end, leave no state behind but can be faults. */
    for (size_t i = 0; i < WWT_COUNT(wwt_op, oldest->ops); ++i) {
        const wwt_op* op = WWT_ITEMS(wwt_op, oldest->ops) + i;
        if (op->type == WWT_FAIL || (op->type >= WWT_WRITE && op->form == WWT_UNRECORDED && !op->scattered &&
                                     op->first >= wwt_store_at(trace, op->buffer)->past.count))
            wwt_restore_op(trace, &record, *op, WWT_NULL, wwt_name(&oldest->op_names, op->source));
    }
    for (size_t i = 1; i <= wwt_name_count(&past->errors); ++i)
        wwt_search(trace, &record.errors, wwt_name(&past->errors, i), SIZE_MAX);
    record.label = wwt_intern(trace, &record.op_names, wwt_name(&oldest->op_names, oldest->label), SIZE_MAX);
    record.has_draws = record.has_lists = past->has_draws;
    wwt_assign(trace, &record.view, &past->view);
    wwt_assign(trace, &record.draws, &past->draws);
    wwt_assign(trace, &record.lists, &past->lists);
    wwt_emit(trace, output, &record, &record.lists);
    wwt_clear_record(&record, 0);
    free(nodes.data);
    free(leaks.data);
}

static inline int wwt_save(wwt_trace* trace, const char* path) {
    wwt_output output;
    if (!wwt_begin(trace, "wwt_save"))
        return 0;
    if (!path || trace->last_frames == 0)
        return wwt_wrong(trace, path, path ? "the trace was not opened with last_frames" : "the path is null");
    const wwt_bytes* lists = &trace->past.lists;
    if (wwt_open_output(trace, &output, path) && trace->applied > 0)
        wwt_emit_past(trace, &output, wwt_record_of(trace, trace->applied - 1));
    for (uint64_t frame = trace->applied; frame < trace->frames; ++frame) {
        const wwt_record* record = wwt_record_of(trace, frame);
        lists = record->has_lists ? &record->lists : lists;
        wwt_emit(trace, &output, record, lists);
    }
    return wwt_close_output(trace, &output);
}

/* ---- Frames, opening and closing ---- */

static inline void wwt_number(wwt_trace* trace, uint64_t number) {
    if (wwt_begin(trace, "wwt_number") &&
        (number >> 52 == 0 || wwt_wrong(trace, WWT_NULL, "the number is negative or too large")))
        trace->now->number = number;
}

static inline void wwt_label(wwt_trace* trace, const char* label) {
    if (wwt_begin(trace, "wwt_label"))
        trace->now->label = wwt_intern(trace, &trace->now->op_names, label, SIZE_MAX);
}

static inline void wwt_error(wwt_trace* trace, const char* text) {
    if (wwt_begin(trace, "wwt_error"))
        wwt_wrong(trace, WWT_NULL, text ? text : "the text is null");
}

static inline void wwt_end_buffer(wwt_trace* trace, wwt_store* store) {
    wwt_end_writes(trace, store);
    wwt_op* op = store->changed || store->declared
                     ? wwt_add_op(trace, trace->now, WWT_DECLARE, store, 0, store->count, WWT_NULL)
                     : WWT_NULL;
    if (op) {
        op->form = wwt_whole_form(store);
        op->size = store->size;
        op->staged = store->staged;
        op->text = wwt_intern(trace, &trace->now->op_names, store->declared ? store->keys.data : WWT_NULL, SIZE_MAX);
    }
    if (store->copy.flags.size > store->count)
        store->copy.flags.size = store->count;
    if (store->comparisons < 2)
        store->kept = 0;
    store->changed = store->declared = store->written = 0;
}

/* Empties `now` if it equals `old`, and otherwise copies it there. Returns 1 if it has changed. */
static inline int wwt_keep_change(wwt_trace* trace, wwt_bytes* now, wwt_bytes* old, int force) {
    const int changed = force || !wwt_equal(now, old);
    if (changed)
        wwt_assign(trace, old, now);
    else
        now->size = 0;
    return changed;
}

static inline void wwt_end_frame(wwt_trace* trace) {
    if (!wwt_begin(trace, "wwt_end_frame"))
        return;
    wwt_record* record = trace->now;
    const uint64_t number = record->number;
    for (size_t i = 0; i < WWT_COUNT(wwt_store, trace->stores); ++i)
        wwt_end_buffer(trace, wwt_store_at(trace, i));
    record->has_lists = wwt_keep_change(trace, &record->lists, &trace->old_lists, 0);
    record->has_draws = wwt_keep_change(trace, &record->draws, &trace->old_draws, record->has_lists);
    if (record->view.size > 0)
        wwt_keep_change(trace, &record->view, &trace->old_view, 0);
    ++trace->frames;
    if (trace->last_frames == 0)
        trace->recording = wwt_emit(trace, &trace->output, record, &trace->old_lists);
    else if (trace->frames > trace->last_frames)
        while (trace->applied <= trace->frames - trace->last_frames && trace->recording)
            wwt_apply(trace, wwt_record_of(trace, trace->applied++));
    trace->now = wwt_record_of(trace, trace->frames);
    wwt_clear_record(trace->now, 1);
    trace->now->number = number + 1;
}

static inline void wwt_frame(wwt_trace* trace, const void* matrices, size_t count, size_t stride, wwt_order order) {
    wwt_store* store = wwt_begin_on(trace, "wwt_frame", WWT_NULL);
    const int layout = order == WWT_ROW_MAJOR ? WWT_MAT4_ROWS : WWT_MAT4;
    if (!store)
        return;
    if (store->size != WWT_MATRIX_BYTES) {
        wwt_wrong(trace, "instances", "the buffer's layout is not 4 by 4. Use wwt_compare and wwt_end_frame");
    } else if (stride > 0 && (stride < WWT_MATRIX_BYTES || stride > INT32_MAX)) {
        wwt_wrong(trace, "instances", "the stride is negative, or smaller than a matrix's 64 bytes");
    } else if (wwt_check_length(trace, "instances", WWT_INSTANCES, count) &&
               wwt_check_data(trace, store, count, matrices)) {
        if (store->layout != layout) {
            wwt_end_writes(trace, store);
            store->copy.flags.size = 0;
            store->layout = layout;
        }
        wwt_set_length(store, count);
        wwt_compare_slots(trace, store, WWT_CAST(const char*, matrices), stride > 0 ? stride : store->stride);
    }
    wwt_end_frame(trace);
}

static inline void wwt_put_header(wwt_trace* trace, wwt_bytes* to, const wwt_options* options) {
    const uint32_t tolerance = wwt_bits(&options->tolerance, 0);
    wwt_put_string(trace, to,
                   "{\"format\":\"wadwright-trace\",\"version\":2,\"up\":", options->flags & WWT_Y_UP ? "y" : "z");
    if (options->map)
        wwt_put_string(trace, to, ",\"map\":", options->map);
    if (options->bounds) {
        wwt_put_floats(trace, to, ",\"bounds\":[", options->bounds, 3);
        wwt_put_floats(trace, to, ",", options->bounds + 3, 3);
        wwt_put_text(trace, to, "]");
    }
    if (tolerance >= 0x7F800000U)
        wwt_wrong(trace, WWT_NULL, "the tolerance is negative or not finite");
    else if (tolerance != 0)
        wwt_put_float(trace, to, ",\"tolerance\":", tolerance);
    wwt_put_text(trace, to, options->flags & WWT_INTERPOLATED ? ",\"interpolated\":true" : "");
    wwt_put_text(trace, to, options->flags & WWT_CULLING ? ",\"culling\":true}\n" : "}\n");
}

static inline int wwt_open_with(wwt_trace* trace, const wwt_options* options) {
    if (trace)
        memset(trace, 0, sizeof *trace);
    if (!trace || !options || (!options->path && options->last_frames == 0))
        return 0;
    if (options->last_frames > WWT_MOST_FRAMES) {
        fprintf(stderr, "wadwright_trace: wwt_open_with: last_frames is more than %d\n", WWT_MOST_FRAMES);
        return 0;
    }
    trace->recording = trace->opened = 1;
    trace->flags = options->flags;
    trace->last_frames = options->last_frames;
    wwt_search(trace, &trace->buffer_names, "instances", 1);
    wwt_pad(trace, &trace->ring, (trace->last_frames + 1) * sizeof(wwt_record));
    wwt_pad(trace, &trace->stores, sizeof(wwt_store));
    if (!wwt_begin(trace, "wwt_open_with"))
        return wwt_close(trace);
    trace->now = wwt_record_of(trace, 0);
    wwt_store_at(trace, 0)->size = wwt_store_at(trace, 0)->stride = WWT_MATRIX_BYTES;
    wwt_put_header(trace, &trace->header, options);
    if (trace->last_frames == 0)
        trace->recording = wwt_open_output(trace, &trace->output, options->path) && trace->recording;
    else if (options->path)
        wwt_put(trace, &trace->path, options->path, strlen(options->path) + 1);
    return trace->recording || wwt_close(trace);
}

static inline int wwt_open(wwt_trace* trace, const char* path, const float* bounds, const char* map, int flags) {
    const wwt_options options = {path, bounds, map, flags, 0, 0};
    return wwt_open_with(trace, &options);
}

/* A frame that was not ended is left out, because it has no draws. Its errors are added as a copy of the last frame. */
static inline void wwt_drop_open_frame(wwt_trace* trace) {
    wwt_record* record = trace->now;
    int pending = record->events.size > 0 || record->ops.size > 0 || record->draws.size > 0 || record->view.size > 0 ||
                  record->label > 0;
    for (size_t i = 0; i < WWT_COUNT(wwt_store, trace->stores); ++i) {
        wwt_store* store = wwt_store_at(trace, i);
        pending |= store->changed | store->declared | store->written;
        store->changed = store->declared = 0;
        store->queued = store->open_batches = 0;
    }
    if (pending)
        fputs("wadwright_trace: the calls after the last wwt_frame or wwt_end_frame are not in the trace\n", stderr);
    if (wwt_name_count(&record->errors) > 0) {
        record->events.size = record->ops.size = record->data.size = record->view.size = 0;
        wwt_assign(trace, &record->draws, &trace->old_draws);
        wwt_assign(trace, &record->lists, &trace->old_lists);
        wwt_end_frame(trace);
    }
}

static inline int wwt_close(wwt_trace* trace) {
    if (!trace || !trace->opened)
        return 0;
    if (trace->recording)
        wwt_drop_open_frame(trace);
    int whole = !trace->path.data || wwt_save(trace, trace->path.data);
    whole = wwt_close_output(trace, &trace->output) && whole && wwt_name_count(&trace->reported) == 0;
    for (size_t i = 0; i < WWT_COUNT(wwt_store, trace->stores); ++i) {
        wwt_store* store = wwt_store_at(trace, i);
        for (size_t batch = 0; batch < WWT_COUNT(wwt_batch, store->batches); ++batch) {
            free(WWT_ITEMS(wwt_batch, store->batches)[batch].slot_list.data);
            free(WWT_ITEMS(wwt_batch, store->batches)[batch].elements.data);
        }
        char* blocks[] = {store->queue.data,
                          store->batches.data,
                          store->keys.data,
                          store->copy.elements.data,
                          store->copy.flags.data,
                          store->past_keys.data,
                          store->past_copy.elements.data,
                          store->past_copy.flags.data};
        for (size_t block = 0; block < sizeof blocks / sizeof *blocks; ++block)
            free(blocks[block]);
        wwt_clear_table(&store->allocations);
    }
    for (size_t i = 0; i < WWT_COUNT(wwt_record, trace->ring); ++i)
        wwt_clear_record(wwt_record_of(trace, i), 0);
    wwt_clear_record(&trace->past, 0);
    wwt_clear_table(&trace->entities);
    wwt_clear_table(&trace->endings);
    wwt_clear_names(&trace->buffer_names);
    wwt_clear_names(&trace->reported);
    wwt_clear_names(&trace->owner_models);
    char* blocks[] = {trace->ring.data, trace->stores.data,    trace->header.data,    trace->path.data,
                      trace->line.data, trace->old_draws.data, trace->old_lists.data, trace->old_view.data};
    for (size_t block = 0; block < sizeof blocks / sizeof *blocks; ++block)
        free(blocks[block]);
    memset(trace, 0, sizeof *trace);
    return whole;
}

#ifdef _MSC_VER
#pragma warning(pop)
#elif defined(__GNUC__) && !defined(__cplusplus)
#pragma GCC diagnostic pop
#endif
#undef WWT_CAST
#undef WWT_ADDRESS
#undef WWT_NULL
#undef WWT_PREFETCH
#undef WWT_ALWAYS_INLINE
#undef WWT_ITEMS
#undef WWT_COUNT
/* NOLINTEND */

#endif
