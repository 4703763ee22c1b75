// These benchmarks measure one step of a vertex drag with the 2D view open: the edit, the update of the layers, and
// optionally a frame at 1280×800 with Vulkan. The CPU column covers all threads, and so includes a software driver.

#include "core/edit/operations/transform/move_selection.h"
#include "tests/bench/benchmark_map.h"
#include "views/map2d/layers/map2d_layers.h"
#include "views/render/graphics_api.h"

namespace wadwright::bench {
namespace {

constexpr QSize map2dSize{1280, 800};

struct Map2dTarget {
    void draw(const Map2dFrame& frame, const Map2dCamera& camera) {
        QRhiCommandBuffer* commands = nullptr;
        if (rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
            throw GpuFailure("the graphics driver could not begin a frame");
        cache.render(*commands, *target, frame, camera, 1);
        rhi.endOffscreenFrame();
    }

    std::unique_ptr<GraphicsDevice> device = orThrow(GraphicsDevice::open(GraphicsApi::Vulkan));
    QRhi& rhi = device->rhi();
    std::unique_ptr<QRhiTexture> colour =
        created(rhi.newTexture(QRhiTexture::RGBA8, map2dSize, 1, QRhiTexture::RenderTarget));
    std::unique_ptr<QRhiTextureRenderTarget> target{rhi.newTextureRenderTarget({QRhiColorAttachment(colour.get())})};
    std::unique_ptr<QRhiRenderPassDescriptor> pass = createRenderTarget(*target);
    Map2dCache cache{rhi, pass.get(), Qt::black};
};

/// The whole map is in view. After every ten steps, the drag is cancelled and another vertex is dragged.
void dragIn2d(benchmark::State& state, const BenchmarkMap& input, bool draws) {
    MapSession session;
    session.open(std::make_unique<Scene>(input.project, input.map, Strategy::Merged));
    Map2dEditor editor(session);
    editor.setMode(EditMode::Vertices);
    editor.setSettings({.fill = SectorFill::Floors});
    Map2dLayers layers(editor);
    const Box2 bounds = session.scene()->level().geometry().bounds();
    const glm::dvec2 scales = glm::dvec2(map2dSize.width(), map2dSize.height()) / bounds.size();
    const Map2dCamera camera{bounds.centre(), std::min(scales.x, scales.y)};
    const auto target = draws ? std::make_unique<Map2dTarget>() : nullptr;
    const auto show = [&] {
        const Map2dFrame frame = layers.update(camera, map2dSize);
        if (target)
            target->draw(frame, camera);
    };
    show();

    std::mt19937 random(1);
    std::optional<Drag> drag;
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (step % 10 == 0) {
            const VertexId vertex{static_cast<std::uint32_t>(random() % input.map.vertices.size())};
            drag.emplace(*session.document(), Selection{.vertices = {vertex}});
        }
        orThrow(drag->preview(Transform::move(glm::dvec2(1 + step++ % 10))));
        show();
    }
}

/// Measures the update of the layers for one notch of the mouse wheel, which changes the tick of every linedef.
void zoomIn2d(benchmark::State& state, const BenchmarkMap& input) {
    MapSession session;
    session.open(std::make_unique<Scene>(input.project, input.map, Strategy::Merged));
    const Map2dEditor editor(session);
    Map2dLayers layers(editor);
    std::ignore = layers.update({}, map2dSize);
    int step = 0;
    for ([[maybe_unused]] auto iteration : state)
        std::ignore = layers.update({.scale = std::pow(0.8, 10 - std::abs(++step % 20 - 10))}, map2dSize);
}

} // namespace

void addMap2dBenchmarks(const BenchmarkMap& input) {
    benchmark::RegisterBenchmark("map2d/zoom", zoomIn2d, std::cref(input))
        ->Iterations(100)
        ->Unit(benchmark::kMillisecond);
    for (const bool draws : {false, true})
        benchmark::RegisterBenchmark(draws ? "map2d/drag-frame" : "map2d/drag", dragIn2d, std::cref(input), draws)
            ->MeasureProcessCPUTime()
            ->Iterations(100)
            ->Unit(benchmark::kMillisecond);
}

} // namespace wadwright::bench
