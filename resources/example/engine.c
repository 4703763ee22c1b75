/* A toy engine with an offset bug, recorded with wadwright_trace.h. Enemies circle an arena full of props. All world
 * matrices are in one buffer, enemies first, and a table says where each model's run is.
 *
 *     cc -I ../../core/trace engine.c -lm -o engine
 *     ./engine arena.jsonl && wadwright inspect arena.jsonl
 */
#include "wadwright_trace.h"

#include <math.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <poll.h>
#endif

enum { Cinderling, Gnasher, Warden, Barrel, Lamp, Pillar, ModelCount, EnemyModelCount = Barrel };
enum { Capacity = 512, FramesPerSecond = 35, FrameCount = 10 * FramesPerSecond };

static const char* const modelNames[ModelCount] = {"cinderling", "gnasher", "warden", "barrel", "lamp", "pillar"};
static const float fullTurn = 6.2831853F;

struct Entity {
    int id;
    int model;
    float radius, angle; /* Polar coordinates around the centre of the arena. */
};

struct Run {
    uint32_t first, count;
};

static struct Entity entities[Capacity]; /* These are in the same order as their matrices. */
static float matrices[Capacity][16];
static struct Run runs[ModelCount];
static uint32_t entityCount;
static int lastId;
static int bugFixed;
static wwt_trace trace;

static void writeMatrix(uint32_t slot) {
    const float c = cosf(entities[slot].angle), s = sinf(entities[slot].angle), radius = entities[slot].radius;
    const float matrix[16] = {-s, c, 0, 0, -c, -s, 0, 0, 0, 0, 1, 0, radius * c, radius * s, 0, 1};
    memcpy(matrices[slot], matrix, sizeof matrix);
}

static void shiftTail(uint32_t from, uint32_t to) {
    memmove(entities + to, entities + from, (entityCount - from) * sizeof *entities);
    memmove(matrices + to, matrices + from, (entityCount - from) * sizeof *matrices);
    entityCount = entityCount - from + to;
}

static void spawnRing(int model, int count, float radius) {
    for (int i = 0; i < count; ++i) {
        const uint32_t slot = runs[model].first + runs[model].count++;
        const struct Entity entity = {++lastId, model, radius, fullTurn * (float)i / (float)count};
        shiftTail(slot, slot + 1);
        for (int later = model + 1; later < ModelCount; ++later)
            ++runs[later].first;
        entities[slot] = entity;
        writeMatrix(slot);
        wwt_spawn(&trace, entity.id, modelNames[model], model < EnemyModelCount ? WWT_SKINNED : WWT_STATIC,
                  matrices[slot][12], matrices[slot][13], matrices[slot][14]);
    }
}

static void killEnemy(uint32_t slot) {
    const struct Entity dead = entities[slot];
    wwt_kill(&trace, dead.id);
    shiftTail(slot + 1, slot);
    --runs[dead.model].count;
    /* This is the bug: props never die, so their runs are not rebased, although their matrices have just moved too. */
    for (int later = dead.model + 1; later < (bugFixed ? ModelCount : EnemyModelCount); ++later)
        --runs[later].first;
}

static void play(int frame) {
    if (frame == 0) {
        spawnRing(Cinderling, 24, 300);
        spawnRing(Gnasher, 16, 560);
        spawnRing(Warden, 6, 820);
        spawnRing(Barrel, 12, 160);
        spawnRing(Barrel, 30, 690);
        spawnRing(Lamp, 18, 430);
        spawnRing(Pillar, 36, 950);
    }
    if (frame == 60)
        spawnRing(Cinderling, 8, 230);
    if (frame >= 120 && frame % 30 == 0)
        killEnemy((uint32_t)frame / 7 % (runs[Warden].first + runs[Warden].count));
    for (uint32_t slot = 0; entities[slot].model < EnemyModelCount; ++slot) {
        entities[slot].angle += (float)(2 + entities[slot].model) / entities[slot].radius;
        writeMatrix(slot);
        wwt_move(&trace, entities[slot].id, matrices[slot][12], matrices[slot][13], matrices[slot][14]);
    }
}

/* A real engine would upload `matrices` here, and make one instanced draw call for each run. */
static void render(void) {
    for (int model = 0; model < ModelCount; ++model)
        wwt_range(&trace, modelNames[model], runs[model].first, runs[model].count);
    wwt_frame(&trace, matrices, entityCount, sizeof *matrices, WWT_COLUMN_MAJOR);
}

static void waitAFrame(void) {
#ifdef _WIN32
    Sleep(1000 / FramesPerSecond);
#else
    poll(NULL, 0, 1000 / FramesPerSecond);
#endif
}

int main(int argc, char** argv) {
    const float bounds[6] = {-1024, -1024, -16, 1024, 1024, 192};
    const char* path = NULL;
    int slow = 0, flags = WWT_Z_UP, badUsage = 0;
    for (int i = 1; i < argc; ++i) {
        if (strcmp(argv[i], "--mended") == 0)
            bugFixed = 1;
        else if (strcmp(argv[i], "--slow") == 0)
            slow = 1;
        else if (strcmp(argv[i], "--raw") == 0)
            flags |= WWT_RAW_DUMPS;
        else if (argv[i][0] == '-' || path)
            badUsage = 1;
        else
            path = argv[i];
    }
    if (badUsage || !path) {
        fprintf(stderr, "usage: %s [--mended] [--slow] [--raw] TRACE\n", argv[0]);
        return 2;
    }

    wwt_open(&trace, path, bounds, NULL, flags);
    for (int frame = 0; frame < FrameCount; ++frame) {
        play(frame);
        render();
        if (slow)
            waitAFrame();
    }
    if (wwt_close(&trace))
        return 0;
    fprintf(stderr, "%s: cannot write it\n", path);
    return 1;
}
