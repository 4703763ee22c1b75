// These benchmarks render whole frames at 1920×1080 with Vulkan and wait for each one. They are meant to run on a GPU.

#include "core/base/tics.h"
#include "core/scene/camera/start_camera.h"
#include "tests/bench/benchmark_map.h"
#include "views/render/offscreen_view.h"

#include <benchmark/benchmark.h>

namespace wadwright::bench {
namespace {

constexpr int framesPerTurn = 360;

void turn(benchmark::State& state, Scene& scene, const ViewOptions& options, int framesPerSecond = ticsPerSecond) {
    Camera camera = startCameraOf(scene);
    int due = 0;
    const auto device = orThrow(GraphicsDevice::open(GraphicsApi::Vulkan));
    const auto view = orThrow(OffscreenView::make(*device, {1920, 1080}));
    double triangles = 0;
    double draws = 0;
    std::chrono::duration<double, std::milli> simulating{};
    const auto frame = [&] {
        camera.yaw += 360.0F / framesPerTurn;
        const auto start = std::chrono::steady_clock::now();
        for (due += ticsPerSecond; due >= framesPerSecond && scene.isSimulating(); due -= framesPerSecond)
            scene.advance(1);
        simulating += std::chrono::steady_clock::now() - start;
        return orThrow(view->draw(scene, camera, options));
    };
    // The first frames upload the level and compile the shaders.
    for (int i = 0; i < 10; ++i)
        frame();
    simulating = {};
    for ([[maybe_unused]] auto iteration : state) {
        const FrameStats stats = frame();
        triangles += static_cast<double>(stats.triangles);
        draws += stats.draws();
    }
    state.counters["triangles"] = {triangles, benchmark::Counter::kAvgIterations};
    state.counters["draws"] = {draws, benchmark::Counter::kAvgIterations};
    state.counters["simulating_ms"] = {simulating.count(), benchmark::Counter::kAvgIterations};
    state.SetLabel(device->name().toStdString());
}

void unculled(benchmark::State& state, const BenchmarkMap& input, Strategy strategy, bool things) {
    const auto scene = input.scene(strategy);
    turn(state, *scene, {.cull = false, .things = things});
}

/// Spawns `count` instances spread evenly over all floors, cycling through the models of that kind.
void populate(Scene& scene, InstanceKind kind, std::size_t count) {
    std::vector<ModelId> models;
    for (ModelId model = 0; model < scene.models().size(); ++model)
        if (scene.models().kindOf(model) == kind)
            models.push_back(model);
    std::mt19937 random(static_cast<unsigned>(kind));
    std::uniform_real_distribution<double> fraction;
    const Box2 bounds = scene.level().geometry().bounds();
    for (std::size_t placed = 0; placed < count;) {
        const glm::dvec2 spot = bounds.low + bounds.size() * glm::dvec2{fraction(random), fraction(random)};
        if (scene.spawn(models[placed % models.size()], spot, static_cast<float>(random() % 360)))
            ++placed;
    }
}

std::unique_ptr<Scene> crowdIn(const BenchmarkMap& input) {
    auto scene = input.scene();
    populate(*scene, InstanceKind::Skinned, 10'000);
    populate(*scene, InstanceKind::Static, 90'000);
    scene->setPlayer(startCameraOf(*scene).position);
    scene->startSimulation(1);
    return scene;
}

void crowd(benchmark::State& state, const BenchmarkMap& input, int framesPerSecond) {
    const auto scene = crowdIn(input);
    turn(state, *scene, {}, framesPerSecond);
}

/// Measures the CPU's part of a crowd frame: one tic of simulation, and building the draw list.
void crowdDrawList(benchmark::State& state, const BenchmarkMap& input) {
    const auto scene = crowdIn(input);
    Camera camera = startCameraOf(*scene);
    for ([[maybe_unused]] auto iteration : state) {
        camera.yaw += 360.0F / framesPerTurn;
        scene->advance(1);
        benchmark::DoNotOptimize(drawListOf(*scene, camera, 16.0F / 9, {}, {}).models.size());
    }
}

} // namespace

void addFrameBenchmarks(const BenchmarkMap& input, const BenchmarkMap& tenfold) {
    const auto add = [](const char* name, auto... call) {
        benchmark::RegisterBenchmark(name, call...)
            ->UseRealTime()
            ->Iterations(framesPerTurn)
            ->Unit(benchmark::kMillisecond);
    };
    add("gpu/surface", unculled, std::cref(input), Strategy::Surface, true);
    add("gpu/merged", unculled, std::cref(input), Strategy::Merged, true);
    add("gpu/surface-level", unculled, std::cref(input), Strategy::Surface, false);
    add("gpu/merged-level", unculled, std::cref(input), Strategy::Merged, false);
    add("gpu/crowd", crowd, std::cref(tenfold), 120);
    add("gpu/crowd-tic", crowd, std::cref(tenfold), int{ticsPerSecond});
    add("cpu/crowd", crowdDrawList, std::cref(tenfold));
}

} // namespace wadwright::bench
