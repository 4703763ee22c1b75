/* A toy engine that streams its meshes, recorded with wadwright_trace.h. The camera travels down a road, and entities
 * appear ahead of it and are removed behind it. Vertices, indices and bone palettes are allocated from three staged
 * buffers. The main pass is culled and sorted, and has two LODs. There is also a shadow pass.
 *
 * The engine is correct, unless --bug names one of the faults in `bugNames`.
 *
 *     cc -I ../../core/trace streaming.c -lm -o streaming
 *     ./streaming --bug leak road.jsonl && wadwright inspect road.jsonl
 */
#include "wadwright_trace.h"

#include <math.h>
#include <stddef.h>

enum Bug {
    NoBug,
    WrongTransform,
    NotUploaded,
    Overlap,
    Failed,
    UnallocatedRead,
    BadIndex,
    WrongJoints,
    Leak,
    BugCount
};
static const char* const bugNames[BugCount] = {
    "none",      "wrong-transform", "not-uploaded", "allocation-overlap", "allocation-failed", "unallocated-read",
    "bad-index", "wrong-joints",    "leak"};

enum { Cinderling, Gnasher, Warden, Barrel, Lamp, Pillar, ModelCount };
enum { FrameCount = 480, SlotCount = 48, LodCount = 2, MostBlocks = 64, Sides = 8 };
enum { VertexCount = 2048, IndexCount = 12288, JointCount = 432 };

/* Each mesh is a tube of rings. The far LOD has a third of the rings. */
static const struct Model {
    const char* name;
    uint32_t rings, joints;
} models[ModelCount] = {{"cinderling", 24, 12}, {"gnasher", 36, 16}, {"warden", 54, 24},
                        {"barrel", 12, 0},      {"lamp", 18, 0},     {"pillar", 30, 0}};
static const char* const lodNames[LodCount] = {"near", "far"};

struct Vertex {
    float position[3];
    int8_t normal[4];
    uint16_t uv[2];
};

/* A first-fit allocator. Its blocks are sorted by their offsets. */
static struct Heap {
    const char* name;
    uint32_t capacity, blockCount;
    struct Block {
        int id;
        uint32_t first, count;
    } blocks[MostBlocks];
} vertexHeap = {.name = "vertices", .capacity = VertexCount}, indexHeap = {.name = "indices", .capacity = IndexCount},
  jointHeap = {.name = "bones", .capacity = JointCount};

static struct Mesh {
    int loaded, lastUsed;
    wwt_span vertices, indices;
} meshes[ModelCount][LodCount];

/* An entity keeps its slot for life. A slot is free if its id is 0. */
static struct Entity {
    int id, model, hidden, dirty, diesAt;
    float position[3], angle, size;
} entities[SlotCount];

static float matrices[SlotCount][16], view[16], cameraX;
static int frame, lastId;
static enum Bug bug;
static wwt_trace trace;

static uint32_t randomBelow(uint32_t limit) {
    static uint32_t state = 7;
    state = state * 1664525U + 1013904223U;
    return (state >> 16) % limit;
}

/* Returns the new block, or null if no hole is large enough. */
static const struct Block* allocate(struct Heap* heap, int id, uint32_t count) {
    /* The bug: the search assumes that every skeleton is as small as the smallest. */
    const uint32_t needed = bug == Overlap && heap == &jointHeap ? models[Cinderling].joints : count;
    uint32_t index = 0, first = 0;
    for (; index < heap->blockCount && heap->blocks[index].first < first + needed; ++index)
        first = heap->blocks[index].first + heap->blocks[index].count;
    if (first + count > heap->capacity || heap->blockCount == MostBlocks)
        return NULL;
    memmove(heap->blocks + index + 1, heap->blocks + index, (heap->blockCount++ - index) * sizeof *heap->blocks);
    heap->blocks[index] = (struct Block){id, first, count};
    return heap->blocks + index;
}

static struct Block* blockOf(struct Heap* heap, int id) {
    struct Block* block = heap->blocks;
    while (block->id != id)
        ++block;
    return block;
}

static void release(struct Heap* heap, int id) {
    struct Block* block = blockOf(heap, id);
    memmove(block, block + 1, (size_t)(heap->blocks + --heap->blockCount - block) * sizeof *block);
}

/* Palettes can simply be moved together, because they are written again in every frame. */
static void compactPalettes(void) {
    uint32_t first = 0;
    for (struct Block* block = jointHeap.blocks; block < jointHeap.blocks + jointHeap.blockCount; ++block) {
        if (block->first != first)
            wwt_relocate(WWT_HERE(&trace), jointHeap.name, block->id, first);
        block->first = first;
        first += block->count;
    }
}

static wwt_span upload(struct Heap* heap, int id, const char* label, uint32_t count, const void* data) {
    const struct Block* block = allocate(heap, id, count);
    if (!block) {
        wwt_alloc_failed(WWT_HERE(&trace), heap->name, count);
        wwt_end_frame(&trace);
        wwt_close(&trace);
        exit(1);
    }
    wwt_alloc(WWT_HERE(&trace), heap->name, id, block->first, count, label);
    wwt_write(WWT_HERE(&trace), heap->name, block->first, count, data);
    wwt_upload(WWT_HERE(&trace), heap->name, block->first, count);
    return (wwt_span){heap->name, block->first, count};
}

static void loadMesh(int model, int lod) {
    static struct Vertex vertices[VertexCount];
    static uint16_t indices[IndexCount];
    struct Mesh* mesh = &meshes[model][lod];
    const uint32_t rings = models[model].rings / (lod == 0 ? 1 : 3), indexCount = (rings - 1) * Sides * 6;
    char label[32];
    snprintf(label, sizeof label, "%s, %s", models[model].name, lodNames[lod]);
    for (uint32_t i = 0; i < rings * Sides; ++i) {
        const uint32_t side = i % Sides, ring = i / Sides;
        const float x = cosf(6.2831853F * (float)side / Sides), y = sinf(6.2831853F * (float)side / Sides);
        vertices[i] = (struct Vertex){{16 * x, 16 * y, 56 * (float)ring / (float)(rings - 1)},
                                      {(int8_t)(127 * x), (int8_t)(127 * y), 0, 0},
                                      {(uint16_t)(65535 * side / Sides), (uint16_t)(65535 * ring / (rings - 1))}};
    }
    mesh->vertices = upload(&vertexHeap, model * LodCount + lod, label, rings * Sides, vertices);
    /* The bug: the loader for this model adds the base vertex, which the draw adds as well. */
    const size_t base = bug == BadIndex && model == Warden ? mesh->vertices.first : 0;
    for (uint32_t i = 0; i < indexCount; ++i) {
        static const uint32_t across[6] = {0, 1, 1, 0, 1, 0}, up[6] = {0, 0, 1, 0, 1, 1};
        const uint32_t quad = i / 6;
        indices[i] = (uint16_t)(base + (quad / Sides + up[i % 6]) * Sides + (quad + across[i % 6]) % Sides);
    }
    mesh->indices = upload(&indexHeap, model * LodCount + lod, label, indexCount, indices);
    mesh->loaded = 1;
}

static void evictUnusedMeshes(void) {
    for (int id = 0; id < ModelCount * LodCount; ++id) {
        struct Mesh* mesh = &meshes[id / LodCount][id % LodCount];
        if (mesh->loaded && frame - mesh->lastUsed > 10) {
            release(&vertexHeap, id);
            release(&indexHeap, id);
            wwt_free(WWT_HERE(&trace), vertexHeap.name, id);
            wwt_free(WWT_HERE(&trace), indexHeap.name, id);
            mesh->loaded = 0;
        }
    }
}

/* Tells the trace where the game wants the entity, and writes its matrix. */
static void place(uint32_t slot, int isNew) {
    struct Entity* entity = entities + slot;
    const float rotation[4] = {0, 0, sinf(entity->angle / 2), cosf(entity->angle / 2)};
    const float scale[3] = {entity->size, entity->size, entity->size}, *at = entity->position;
    /* The bug: the matrix leaves out the entity's size. */
    const float size = bug == WrongTransform ? 1 : entity->size;
    const float c = size * cosf(entity->angle), s = size * sinf(entity->angle);
    const float matrix[16] = {c, s, 0, 0, -s, c, 0, 0, 0, 0, size, 0, at[0], at[1], at[2], 1};
    const struct Model* model = models + entity->model;
    if (isNew)
        wwt_spawn_trs(WWT_HERE(&trace), entity->id, model->name, model->joints > 0 ? WWT_SKINNED : WWT_STATIC, at,
                      rotation, scale);
    else
        wwt_move_trs(WWT_HERE(&trace), entity->id, at, rotation, scale);
    memcpy(matrices[slot], matrix, sizeof matrix);
    wwt_write(WWT_HERE(&trace), NULL, slot, 1, matrices[slot]);
    /* The bug: props are expected to stand still, so they are uploaded only when they are new. */
    entity->dirty |= bug != NotUploaded || isNew || model->joints > 0;
}

/* Each stretch of the road has its own kinds of enemy and prop. */
static void spawn(float x) {
    static const int stretches[4][4] = {{Cinderling, Cinderling, Gnasher, Lamp},
                                        {Gnasher, Cinderling, Barrel, Barrel},
                                        {Warden, Gnasher, Pillar, Pillar},
                                        {Cinderling, Warden, Lamp, Barrel}};
    const int model = stretches[(int)(x / 900) % 4][randomBelow(4)], id = ++lastId;
    const uint32_t joints = models[model].joints;
    uint32_t slot = 0;
    while (entities[slot].id != 0)
        ++slot;
    if (joints > 0) {
        const struct Block* palette = allocate(&jointHeap, id, joints);
        /* The bug: the allocator gives up without closing the holes. */
        if (!palette && bug != Failed) {
            compactPalettes();
            palette = allocate(&jointHeap, id, joints);
        }
        if (!palette) {
            wwt_alloc_failed(WWT_HERE(&trace), jointHeap.name, joints);
            return;
        }
        wwt_alloc_for(WWT_HERE(&trace), jointHeap.name, id, palette->first, joints, models[model].name, id);
    }
    struct Entity* entity = entities + slot;
    *entity = (struct Entity){.id = id, .model = model, .position = {x, 0, 0}, .size = model == Warden ? 1.5F : 1};
    entity->position[1] = (float)randomBelow(700) - 350;
    entity->angle = (float)randomBelow(628) / 100;
    entity->diesAt = joints > 0 ? frame + 60 + (int)randomBelow(300) : FrameCount;
    place(slot, 1);
}

static void removeEntity(struct Entity* entity) {
    wwt_kill(WWT_HERE(&trace), entity->id);
    /* The bug: a gnasher that is left behind while it is burrowed keeps its palette. */
    if (models[entity->model].joints > 0 && !(bug == Leak && entity->hidden && frame != entity->diesAt)) {
        release(&jointHeap, entity->id);
        wwt_free(WWT_HERE(&trace), jointHeap.name, entity->id);
    }
    entity->id = 0;
}

static void play(void) {
    static float nextSpawn = 100;
    cameraX = 6 * (float)frame;
    for (uint32_t slot = 0; slot < SlotCount; ++slot) {
        struct Entity* entity = entities + slot;
        if (entity->id == 0)
            continue;
        if (frame == entity->diesAt || entity->position[0] < cameraX - 200) {
            removeEntity(entity);
        } else if (models[entity->model].joints > 0) { /* Enemies walk in circles, and gnashers burrow now and then. */
            entity->angle += 0.04F;
            entity->position[0] += 2 * cosf(entity->angle);
            entity->position[1] += 2 * sinf(entity->angle);
            place(slot, 0);
            if (entity->model == Gnasher && entity->hidden != ((frame + 13 * entity->id) % 100 < 20)) {
                entity->hidden = !entity->hidden;
                (entity->hidden ? wwt_hide : wwt_show)(WWT_HERE(&trace), entity->id);
            }
        } else if (entity->model == Barrel &&
                   fabsf(entity->position[0] - cameraX - 200) < 40) { /* It is kicked aside. */
            entity->position[1] += entity->position[1] < 0 ? -4.0F : 4.0F;
            place(slot, 0);
        }
    }
    for (; nextSpawn < cameraX + 1200; nextSpawn += 32)
        spawn(nextSpawn);
}

static void animate(void) {
    static float bones[JointCount][12];
    uint32_t end = 0;
    for (const struct Entity* entity = entities; entity < entities + SlotCount; ++entity) {
        if (entity->id == 0 || models[entity->model].joints == 0)
            continue;
        const struct Block* palette = blockOf(&jointHeap, entity->id);
        for (uint32_t joint = 0; joint < palette->count; ++joint) {
            const float sway = sinf(0.2F * (float)(frame + entity->id) + 0.5F * (float)joint);
            const float bone[12] = {1, 0, 0, sway, 0, 1, 0, 0, 0, 0, 1, 2 * (float)joint};
            memcpy(bones[palette->first + joint], bone, sizeof bone);
        }
        wwt_write(WWT_HERE(&trace), jointHeap.name, palette->first, palette->count, bones[palette->first]);
        end = palette->first + palette->count > end ? palette->first + palette->count : end;
    }
    wwt_upload(WWT_HERE(&trace), jointHeap.name, 0, end);
}

static void uploadDirtySlots(void) {
    for (uint32_t first = 0, end; first < SlotCount; first = end + 1) {
        for (end = first; end < SlotCount && entities[end].dirty; ++end)
            entities[end].dirty = 0;
        if (end > first)
            wwt_upload(WWT_HERE(&trace), NULL, first, end - first);
    }
}

/* Returns one of an entity's coordinates in clip space. Coordinate 3 is its depth. */
static float clip(uint32_t slot, int row) {
    const float* at = entities[slot].position;
    return view[row] * at[0] + view[4 + row] * at[1] + view[8 + row] * at[2] + view[12 + row];
}

static int byDepth(const void* a, const void* b) {
    const float first = clip(*(const uint32_t*)a, 3), second = clip(*(const uint32_t*)b, 3);
    return (first > second) - (first < second);
}

/* A real engine would make one instanced draw call here, with the lists of slots and palettes as its parameters. */
static void draw(int model, int lod, int shadow) {
    struct Mesh* mesh = &meshes[model][lod];
    uint32_t slots[SlotCount], palettes[SlotCount], count = 0;
    for (uint32_t slot = 0; slot < SlotCount; ++slot) {
        const float depth = clip(slot, 3);
        const int inView = depth > -40 && fabsf(clip(slot, 0)) < depth + 60 && (depth > 450) == lod;
        if (entities[slot].id != 0 && entities[slot].model == model && !entities[slot].hidden &&
            (shadow ? depth < 600 : inView))
            slots[count++] = slot;
    }
    if (count == 0)
        return;
    /* The bug: the shadow pass assumes that the main pass keeps its mesh loaded. */
    if (!(bug == UnallocatedRead && shadow && mesh->vertices.buffer)) {
        if (!mesh->loaded)
            loadMesh(model, lod);
        mesh->lastUsed = frame;
    }
    /* The bug: the slots are sorted after the palettes have been listed. */
    qsort(slots, bug == WrongJoints ? 0 : count, sizeof *slots, byDepth);
    for (uint32_t i = 0; i < count && models[model].joints > 0; ++i)
        palettes[i] = blockOf(&jointHeap, entities[slots[i]].id)->first;
    qsort(slots, bug == WrongJoints ? count : 0, sizeof *slots, byDepth);
    const wwt_draw_info info = {
        .model = models[model].name,
        .slot_list = slots,
        .count = count,
        .pass = shadow ? "shadow" : NULL,
        .mesh = lodNames[lod],
        .vertices = mesh->vertices,
        .indices = mesh->indices,
        .joints = {models[model].joints > 0 ? jointHeap.name : NULL, models[model].joints, palettes}};
    wwt_draw(WWT_HERE(&trace), &info);
}

/* The camera looks from side to side, with a field of view of 90 degrees and planes at depths of 4 and 2004. */
static void render(void) {
    const float yaw = 0.5F * sinf((float)frame / 40), c = cosf(yaw), s = sinf(yaw), z = 1.002F;
    const float matrix[16] = {
        s, 0, z * c, c, -c, 0, z * s, s, 0, 1.6F, 0, 0, -s * cameraX, -1.6F * 48, -z * (c * cameraX + 4), -c * cameraX};
    memcpy(view, matrix, sizeof view);
    wwt_view(&trace, view);
    animate();
    uploadDirtySlots();
    evictUnusedMeshes();
    for (int model = 0; model < ModelCount; ++model)
        draw(model, 1, 1);
    for (int id = 0; id < ModelCount * LodCount; ++id)
        draw(id / LodCount, id % LodCount, 0);
    wwt_end_frame(&trace);
}

static void declareBuffers(void) {
    const wwt_attribute attributes[3] = {{"position", WWT_F32, 3, offsetof(struct Vertex, position)},
                                         {"normal", WWT_I8, 4, offsetof(struct Vertex, normal)},
                                         {"uv", WWT_U16, 2, offsetof(struct Vertex, uv)}};
    const wwt_buffer_info buffers[4] = {{.count = SlotCount, .staged = 1},
                                        {vertexHeap.name, WWT_VERTICES, VertexCount, sizeof(struct Vertex), .staged = 1,
                                         .attributes = attributes, .attribute_count = 3},
                                        {indexHeap.name, WWT_INDICES, IndexCount, sizeof(uint16_t), .staged = 1},
                                        {jointHeap.name, WWT_JOINTS, JointCount, .layout = WWT_MAT3X4, .staged = 1}};
    for (int i = 0; i < 4; ++i)
        wwt_buffer(&trace, buffers + i);
}

int main(int argc, char** argv) {
    const float bounds[6] = {-256, -640, -16, 4352, 640, 192};
    wwt_options options = {.bounds = bounds};
    int badUsage = 0;
    for (int i = 1; i < argc; ++i) {
        if (strcmp(argv[i], "--bug") == 0 && i + 1 < argc) {
            for (++i, bug = NoBug; bug < BugCount && strcmp(argv[i], bugNames[bug]) != 0;)
                ++bug;
        } else if (strcmp(argv[i], "--last") == 0 && i + 1 < argc) {
            options.last_frames = strtoul(argv[++i], NULL, 10);
            badUsage |= options.last_frames == 0;
        } else if (strcmp(argv[i], "--raw") == 0) {
            options.flags |= WWT_RAW_DUMPS;
        } else {
            badUsage |= argv[i][0] == '-' || options.path;
            options.path = argv[i];
        }
    }
    if (badUsage || bug == BugCount || !options.path) {
        fprintf(stderr, "usage: %s [--bug FAULT] [--raw] [--last FRAMES] TRACE\nFAULT is one of:", argv[0]);
        for (int i = NoBug + 1; i < BugCount; ++i)
            fprintf(stderr, " %s%s", bugNames[i], i + 1 < BugCount ? "" : "\n");
        return 2;
    }

    wwt_open_with(&trace, &options);
    declareBuffers();
    wwt_label(&trace, "level loaded");
    for (frame = 0; frame < FrameCount; ++frame) {
        play();
        render();
    }
    return wwt_close(&trace) ? 0 : 1;
}
