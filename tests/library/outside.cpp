// What an engine does with the libraries: batches surfaces, keeps instances, uploads what changed, and records a trace.

#include "core/batch/draws.h"
#include "core/instance/layouts.h"
#include "wadwright_trace.h"

#include <glm/ext/matrix_transform.hpp>

#include <cstdio>

using namespace wadwright;

namespace {

bool holds(bool condition, const char* claim) {
    if (!condition)
        std::fprintf(stderr, "not true: %s\n", claim);
    return condition;
}

bool batchesByTexture() {
    Batcher batcher(Strategy::Texture);
    for (std::uint32_t id = 0; id < 6; ++id)
        batcher.set({.id = id,
                     .material = Material{.id = id % 2},
                     .sector = id,
                     .vertices = {{.position = {0, 0, 0}}, {.position = {64, 0, 0}}, {.position = {0, 64, 0}}},
                     .indices = {0, 1, 2}});
    return holds(allDraws(batcher).size() == 2, "six surfaces of two textures take two draws");
}

bool ordersInTheBackground() {
    const auto layout = makeLayout(LayoutKind::Manager);
    const Handle imp = layout->spawn(0, InstanceKind::Skinned, glm::mat4(1));
    layout->startOrdering();
    const bool moved = layout->move(imp, glm::mat4(2)).has_value();
    layout->endFrame();
    return holds(moved && layout->matrices()[0] == glm::mat4(2), "a move during the ordering is in the same frame");
}

bool killsCheaply(wwt_trace& trace) {
    const auto layout = makeLayout(LayoutKind::Pooled);
    WriteCursor uploaded;
    const auto endFrame = [&] {
        layout->endFrame();
        for (const ModelRange& range : layout->ranges())
            wwt_range(&trace, "imp", range.run.first, range.run.count);
        const BufferView view = layout->matrices().view();
        wwt_frame(&trace, view.bytes.data(), view.capacity(), view.elementBytes, WWT_COLUMN_MAJOR);
        return view.catchUp(uploaded);
    };

    std::vector<Handle> imps;
    for (int id = 0; id < 100; ++id) {
        const glm::vec3 place(id * 64, 0, 0);
        imps.push_back(layout->spawn(0, InstanceKind::Skinned, glm::translate(glm::mat4(1), place)));
        wwt_spawn(&trace, id, "imp", WWT_SKINNED, place.x, place.y, place.z);
    }
    endFrame();
    const bool killed = layout->kill(imps[7]).has_value();
    wwt_kill(&trace, 7);
    const std::vector<Range> writes = endFrame();
    return holds(killed && writes.size() == 1 && writes[0].count == 1, "a kill uploads one matrix") &&
           holds(!layout->kill(imps[7]), "a dead one's handle is stale");
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): this program is also built with -fno-exceptions.
int main(int argc, char** argv) {
    wwt_trace trace;
    if (!holds(argc == 2 && wwt_open(&trace, argv[1], nullptr, nullptr, WWT_Z_UP), "the argument is a file to write"))
        return 2;
    const bool works = batchesByTexture() && ordersInTheBackground() && killsCheaply(trace);
    return holds(wwt_close(&trace) != 0, "the trace was written") && works ? 0 : 1;
}
