/* Records an engine's instance buffer for Wadwright's inspector. This single header compiles as C99 or C++11 and needs
 * only the standard library. It is under the MIT licence, so you can copy it into your project.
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
 * Calls do nothing if the trace is zeroed or closed, or has failed because of a file error or a lack of disk space or
 * memory. Only one thread at a time may use a trace. */
#ifndef WADWRIGHT_TRACE_H
#define WADWRIGHT_TRACE_H

/* NOLINTBEGIN: this is C. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WWT_Z_UP = 0,
    WWT_Y_UP = 1,
    /* Writes the matrices to a second, binary file, PATH.bin, which is faster than writing them as text. */
    WWT_RAW_DUMPS = 2
};
typedef enum wwt_kind { WWT_STATIC, WWT_SKINNED } wwt_kind;
/* Column-major matrices have the translation in floats 12, 13 and 14 (OpenGL, GLM, DirectXMath). Row-major matrices
 * have it in floats 3, 7 and 11. */
typedef enum wwt_order { WWT_COLUMN_MAJOR, WWT_ROW_MAJOR } wwt_order;

typedef struct wwt_bytes {
    char* data;
    size_t size, capacity;
} wwt_bytes;

/* The state of the recorder. Its members are private. */
typedef struct wwt_trace {
    FILE *file, *dump;
    wwt_bytes dump_name; /* The dump's file name, as a JSON string. */
    uint64_t dump_size;
    wwt_bytes line, events, ranges;
    wwt_bytes old_ranges, old_matrices; /* The state written so far. The matrices are column-major. */
    int recording;
} wwt_trace;

/* Creates the trace file. `bounds` is the world's minimum corner followed by its maximum corner. `bounds` and `map` may
 * be null. `flags` is WWT_Z_UP or WWT_Y_UP, optionally combined with WWT_RAW_DUMPS. Returns 0 if the file cannot be
 * written. */
static inline int wwt_open(wwt_trace* trace, const char* path, const float* bounds, const char* map, int flags);

/* These record the game's events. The position is the translation that the entity's matrix should have. */
static inline void wwt_spawn(wwt_trace* trace, int64_t id, const char* model, wwt_kind kind, float x, float y, float z);
static inline void wwt_move(wwt_trace* trace, int64_t id, float x, float y, float z);
static inline void wwt_kill(wwt_trace* trace, int64_t id);
/* These record a change of room or floor. Both remove all entities. */
static inline void wwt_room(wwt_trace* trace);
static inline void wwt_floor(wwt_trace* trace);

/* These record what the renderer is given. In every frame, call wwt_range for every range, and then call wwt_frame with
 * the whole buffer: `count` matrices of 16 floats, `stride` bytes apart (0 means 64). Only changes are written, and the
 * file is flushed after each frame. */
static inline void wwt_range(wwt_trace* trace, const char* model, uint32_t first, uint32_t count);
static inline void wwt_frame(wwt_trace* trace, const void* matrices, size_t count, size_t stride, wwt_order order);

/* Closes the trace. Returns 0 if any frame could not be written. */
static inline int wwt_close(wwt_trace* trace);

/* The rest is the implementation. */

#ifdef __cplusplus
#define WWT_CAST(type, value) static_cast<type>(value)
#else
#define WWT_CAST(type, value) ((type)(value))
#endif
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996) /* fopen */
#endif

enum { WWT_MATRIX_BYTES = 64, WWT_MOST_MATRICES = 1 << 24 };

static inline int wwt_reserve(wwt_trace* trace, wwt_bytes* bytes, size_t size) {
    if (trace->recording && size > bytes->capacity) {
        const size_t capacity = size > 2 * bytes->capacity ? size : 2 * bytes->capacity;
        void* data = realloc(bytes->data, capacity);
        if (data) {
            bytes->data = WWT_CAST(char*, data);
            bytes->capacity = capacity;
        } else {
            trace->recording = 0;
        }
    }
    return trace->recording;
}

static inline void wwt_put(wwt_trace* trace, wwt_bytes* to, const char* data, size_t size) {
    if (size > 0 && wwt_reserve(trace, to, to->size + size)) {
        memcpy(to->data + to->size, data, size);
        to->size += size;
    }
}

static inline void wwt_put_text(wwt_trace* trace, wwt_bytes* to, const char* text) {
    wwt_put(trace, to, text, strlen(text));
}

/* The next three functions write the text `before`, and then the value. */
static inline void wwt_put_integer(wwt_trace* trace, wwt_bytes* to, const char* before, int64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - WWT_CAST(uint64_t, number) : WWT_CAST(uint64_t, number);
    do {
        digits[--start] = "0123456789"[rest % 10];
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        digits[--start] = '-';
    wwt_put_text(trace, to, before);
    wwt_put(trace, to, digits + start, sizeof digits - start);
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

static inline void wwt_put_float(wwt_trace* trace, wwt_bytes* to, const char* before, float number) {
    char text[48];
    size_t whole;
    uint32_t bits;
    /* The bits are tested directly, because -ffast-math makes isnan() return false. JSON has no infinity, so it is
     * written as 1e39, which overflows a float. */
    memcpy(&bits, &number, sizeof bits);
    wwt_put_text(trace, to, before);
    if ((bits & 0x7F800000U) == 0x7F800000U) {
        wwt_put_text(trace, to, (bits & 0x7FFFFFU) != 0 ? "null" : (bits >> 31) != 0 ? "-1e39" : "1e39");
    } else if (bits == 0 || bits == 0x3F800000U) {
        wwt_put_text(trace, to, bits == 0 ? "0" : "1");
    } else {
        snprintf(text, sizeof text, "%.9g", WWT_CAST(double, number));
        /* Any other characters are the locale's decimal separator, which may be several bytes long. */
        whole = strspn(text, "0123456789+-e");
        wwt_put(trace, to, text, whole);
        if (text[whole] != '\0') {
            wwt_put_text(trace, to, ".");
            wwt_put_text(trace, to, text + whole + strcspn(text + whole, "0123456789"));
        }
    }
}

static inline void wwt_put_floats(wwt_trace* trace, wwt_bytes* to, const char* before, const float* numbers,
                                  int count) {
    int i;
    wwt_put_text(trace, to, before);
    for (i = 0; i < count && trace->recording; ++i)
        wwt_put_float(trace, to, i == 0 ? "[" : ",", numbers[i]);
    wwt_put_text(trace, to, "]");
}

/* The dump is flushed first, so that a program that reads the trace live finds the data that a line refers to. */
static inline void wwt_end_line(wwt_trace* trace) {
    wwt_bytes* line = &trace->line;
    wwt_put_text(trace, line, "}\n");
    trace->recording = trace->recording && (!trace->dump || fflush(trace->dump) == 0) &&
                       fwrite(line->data, 1, line->size, trace->file) == line->size && fflush(trace->file) == 0;
    line->size = 0;
}

static inline void wwt_open_dump(wwt_trace* trace, const char* path) {
    const char* name;
    wwt_put_text(trace, &trace->line, path);
    wwt_put(trace, &trace->line, ".bin", sizeof ".bin");
    if (!trace->recording)
        return;
    trace->dump = fopen(trace->line.data, "wb");
    trace->recording = trace->dump ? 1 : 0;
    for (name = trace->line.data; strpbrk(name, "/\\");)
        ++name;
    wwt_put_string(trace, &trace->dump_name, "", name);
    trace->line.size = 0;
}

static inline int wwt_open(wwt_trace* trace, const char* path, const float* bounds, const char* map, int flags) {
    wwt_bytes* line = &trace->line;
    memset(trace, 0, sizeof *trace);
    if (!path)
        return 0;
    trace->file = fopen(path, "wb");
    trace->recording = trace->file ? 1 : 0;
    if (flags & WWT_RAW_DUMPS)
        wwt_open_dump(trace, path);
    wwt_put_string(trace, line, "{\"format\":\"wadwright-trace\",\"version\":1,\"up\":", flags & WWT_Y_UP ? "y" : "z");
    if (map)
        wwt_put_string(trace, line, ",\"map\":", map);
    if (bounds) {
        wwt_put_floats(trace, line, ",\"bounds\":[", bounds, 3);
        wwt_put_floats(trace, line, ",", bounds + 3, 3);
        wwt_put_text(trace, line, "]");
    }
    wwt_end_line(trace);
    return trace->recording;
}

static inline void wwt_begin_event(wwt_trace* trace, const char* op) {
    wwt_put_string(trace, &trace->events, trace->events.size > 0 ? "},{\"op\":" : ",\"events\":[{\"op\":", op);
}

static inline void wwt_placed_event(wwt_trace* trace, const char* op, int64_t id, float x, float y, float z) {
    const float at[3] = {x, y, z};
    wwt_begin_event(trace, op);
    wwt_put_integer(trace, &trace->events, ",\"id\":", id);
    wwt_put_floats(trace, &trace->events, ",\"at\":", at, 3);
}

static inline void wwt_spawn(wwt_trace* trace, int64_t id, const char* model, wwt_kind kind, float x, float y,
                             float z) {
    wwt_placed_event(trace, "spawn", id, x, y, z);
    wwt_put_string(trace, &trace->events, ",\"model\":", model);
    wwt_put_string(trace, &trace->events, ",\"kind\":", kind == WWT_SKINNED ? "skinned" : "static");
}

static inline void wwt_move(wwt_trace* trace, int64_t id, float x, float y, float z) {
    if (trace->recording)
        wwt_placed_event(trace, "move", id, x, y, z);
}

static inline void wwt_kill(wwt_trace* trace, int64_t id) {
    wwt_begin_event(trace, "kill");
    wwt_put_integer(trace, &trace->events, ",\"id\":", id);
}

static inline void wwt_room(wwt_trace* trace) {
    wwt_begin_event(trace, "room");
}

static inline void wwt_floor(wwt_trace* trace) {
    wwt_begin_event(trace, "floor");
}

static inline void wwt_range(wwt_trace* trace, const char* model, uint32_t first, uint32_t count) {
    wwt_put_string(trace, &trace->ranges, trace->ranges.size > 0 ? ",{\"model\":" : "{\"model\":", model);
    wwt_put_integer(trace, &trace->ranges, ",\"first\":", first);
    wwt_put_integer(trace, &trace->ranges, ",\"count\":", count);
    wwt_put_text(trace, &trace->ranges, "}");
}

/* Copies the engine's matrix to its slot in `old_matrices`. Returns 1 if it is new or has changed. */
static inline int wwt_take_matrix(wwt_trace* trace, size_t slot, const char* matrix, wwt_order order) {
    char transposed[WWT_MATRIX_BYTES];
    char* old = trace->old_matrices.data + slot * WWT_MATRIX_BYTES;
    size_t i;
    if (order == WWT_ROW_MAJOR) {
        for (i = 0; i < 16; ++i)
            memcpy(transposed + 4 * i, matrix + 4 * (i % 4 * 4 + i / 4), 4);
        matrix = transposed;
    }
    if (slot * WWT_MATRIX_BYTES < trace->old_matrices.size && memcmp(old, matrix, WWT_MATRIX_BYTES) == 0)
        return 0;
    memcpy(old, matrix, WWT_MATRIX_BYTES);
    return 1;
}

static inline void wwt_put_run(wwt_trace* trace, const char* before, size_t first, size_t count) {
    wwt_bytes* line = &trace->line;
    const char* run = trace->old_matrices.data + first * WWT_MATRIX_BYTES;
    float matrix[16];
    size_t i;
    wwt_put_integer(trace, line, before, WWT_CAST(int32_t, first));
    if (trace->dump) {
        wwt_put_text(trace, line, ",\"file\":");
        wwt_put(trace, line, trace->dump_name.data, trace->dump_name.size);
        wwt_put_integer(trace, line, ",\"offset\":", WWT_CAST(int64_t, trace->dump_size));
        wwt_put_integer(trace, line, ",\"count\":", WWT_CAST(int32_t, count));
        trace->dump_size += count * WWT_MATRIX_BYTES;
        trace->recording = trace->recording && fwrite(run, WWT_MATRIX_BYTES, count, trace->dump) == count;
        return;
    }
    for (i = 0; i < count; ++i) {
        memcpy(matrix, run + i * WWT_MATRIX_BYTES, sizeof matrix);
        wwt_put_floats(trace, line, i == 0 ? ",\"matrices\":[" : ",", matrix, 16);
    }
    wwt_put_text(trace, line, "]");
}

static inline void wwt_put_writes(wwt_trace* trace, const char* matrices, size_t count, size_t stride,
                                  wwt_order order) {
    size_t slot, first = 0, runs = 0;
    for (slot = 0; slot <= count; ++slot) {
        if (slot < count && wwt_take_matrix(trace, slot, matrices + slot * stride, order))
            continue;
        if (slot > first)
            wwt_put_run(trace, runs++ > 0 ? "},{\"first\":" : ",\"writes\":[{\"first\":", first, slot - first);
        first = slot + 1;
    }
    wwt_put_text(trace, &trace->line, runs > 0 ? "}]" : "");
    trace->old_matrices.size = count * WWT_MATRIX_BYTES;
}

static inline void wwt_frame(wwt_trace* trace, const void* matrices, size_t count, size_t stride, wwt_order order) {
    wwt_bytes* line = &trace->line;
    const wwt_bytes ranges = trace->ranges;
    if (stride == 0)
        stride = WWT_MATRIX_BYTES;
    /* Stop recording if the arguments are invalid, because reading such a buffer would crash the engine. */
    if (count > WWT_MOST_MATRICES || stride < WWT_MATRIX_BYTES || (count > 0 && !matrices))
        trace->recording = 0;
    if (!wwt_reserve(trace, &trace->old_matrices, count * WWT_MATRIX_BYTES))
        return;

    wwt_put_integer(trace, line, "{\"count\":", WWT_CAST(int32_t, count));
    wwt_put(trace, line, trace->events.data, trace->events.size);
    wwt_put_text(trace, line, trace->events.size > 0 ? "}]" : "");
    wwt_put_writes(trace, WWT_CAST(const char*, matrices), count, stride, order);
    if (ranges.size != trace->old_ranges.size ||
        (ranges.size > 0 && memcmp(ranges.data, trace->old_ranges.data, ranges.size) != 0)) {
        wwt_put_text(trace, line, ",\"ranges\":[");
        wwt_put(trace, line, ranges.data, ranges.size);
        wwt_put_text(trace, line, "]");
    }
    wwt_end_line(trace);
    trace->ranges = trace->old_ranges;
    trace->old_ranges = ranges;
    trace->ranges.size = trace->events.size = 0;
}

static inline int wwt_close(wwt_trace* trace) {
    int whole = trace->recording;
    if (trace->dump && fclose(trace->dump) != 0)
        whole = 0;
    if (trace->file && fclose(trace->file) != 0)
        whole = 0;
    free(trace->dump_name.data);
    free(trace->line.data);
    free(trace->events.data);
    free(trace->ranges.data);
    free(trace->old_ranges.data);
    free(trace->old_matrices.data);
    memset(trace, 0, sizeof *trace);
    return whole;
}

#ifdef _MSC_VER
#pragma warning(pop)
#endif
#undef WWT_CAST
/* NOLINTEND */

#endif
