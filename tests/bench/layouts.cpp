// The `layout` benchmarks measure one frame of kills, spawns and moves among 100,000 instances. The `ordering` ones
// measure a frame with real enemy AI. Both include copying the written bytes to a staging buffer for upload.

#include "core/scene/camera/start_camera.h"
#include "tests/bench/benchmark_map.h"

#include <glm/ext/matrix_transform.hpp>

#include <benchmark/benchmark.h>

namespace wadwright::bench {
namespace {

constexpr ModelId modelsPerKind = 8;
constexpr int props = 90'000;
constexpr int enemies = 10'000;
constexpr std::size_t killsAndSpawns = 100;
constexpr std::size_t moves = 500;

void churn(benchmark::State& state, LayoutKind kind) {
    std::mt19937 random(1);
    const auto randomTransform = [&] { return glm::translate(glm::mat4(1), {random() % 8192, random() % 8192, 0}); };
    const auto layout = makeLayout(kind);
    const auto spawn = [&](ModelId first, InstanceKind segment) {
        return layout->spawn(first + static_cast<ModelId>(random() % modelsPerKind), segment, randomTransform());
    };
    for (int i = 0; i < props; ++i)
        spawn(0, InstanceKind::Static);
    std::vector<Handle> living(enemies);
    std::ranges::generate(living, [&] { return spawn(modelsPerKind, InstanceKind::Skinned); });
    layout->endFrame();

    WriteCursor cursor = layout->matrices().cursor();
    std::vector<std::byte> staging;
    double uploaded = 0;
    // The random choices are generated outside the timed section, because a game would already know them.
    std::vector<std::size_t> picks(killsAndSpawns + moves);
    std::vector<glm::mat4> transforms(picks.size());
    for ([[maybe_unused]] auto iteration : state) {
        std::ranges::generate(picks, [&] { return random() % living.size(); });
        std::ranges::generate(transforms, randomTransform);
        timed(state, [&] {
            for (std::size_t i = 0; i < killsAndSpawns; ++i) {
                layout->kill(living[picks[i]]).value();
                const ModelId model = modelsPerKind + static_cast<ModelId>(picks[i] % modelsPerKind);
                living[picks[i]] = layout->spawn(model, InstanceKind::Skinned, transforms[i]);
            }
            for (std::size_t i = killsAndSpawns; i < picks.size(); ++i)
                layout->move(living[picks[i]], transforms[i]).value();
            layout->endFrame();
            const BufferView view = layout->matrices().view();
            staging.clear();
            for (const Range range : view.catchUp(cursor))
                staging.append_range(view.bytesOf(range));
            benchmark::DoNotOptimize(staging.data());
        });
        uploaded += static_cast<double>(staging.size());
    }
    state.counters["uploaded"] = {uploaded, benchmark::Counter::kAvgIterations};
    state.counters["changed"] = static_cast<double>((killsAndSpawns + moves) * sizeof(glm::mat4));
}

/// The arguments are the number of enemies, how many of them are replaced in each frame, and how many run their AI.
void frameWithAi(benchmark::State& state, const BenchmarkMap& input, LayoutKind kind, bool ordersEarly) {
    const auto scene = input.scene();
    const glm::vec3 player = startCameraOf(*scene).position;
    const auto isEnemyModel = [&](ModelId model) { return scene->models().kindOf(model) == InstanceKind::Skinned; };
    const ModelId model = *std::ranges::find_if(std::views::iota(ModelId{0}), isEnemyModel);
    scene->spawnMany(model, static_cast<std::size_t>(state.range(0)), glm::dvec2(player));

    ActorList actors(makeLayout(kind));
    std::vector<Handle> living;
    scene->actors().forEach([&](Handle, Actor actor) {
        if (actor.thing)
            return;
        actor.model = static_cast<ModelId>(living.size() % modelsPerKind);
        actor.isEnemy = std::cmp_less(living.size(), state.range(2));
        living.push_back(actors.spawn(actor, scene->map()));
    });
    actors.endFrame();
    MonsterAi ai(scene->map(), scene->level().geometry(), 1);

    std::mt19937 random(1);
    WriteCursor cursor = actors.layout().matrices().cursor();
    std::vector<std::byte> staging;
    std::chrono::duration<double, std::milli> waited{};
    for ([[maybe_unused]] auto iteration : state) {
        for (std::int64_t kill = 0; kill < state.range(1); ++kill) {
            Handle& handle = living[random() % living.size()];
            Actor actor = *actors.find(handle);
            actor.model = static_cast<ModelId>(random() % modelsPerKind);
            actors.remove(handle);
            handle = actors.spawn(actor, scene->map());
        }
        actors.tick();
        if (ordersEarly)
            actors.startOrdering();
        actors.act(ai, player, scene->map());
        const auto aiEnded = std::chrono::steady_clock::now();
        actors.endFrame();
        waited += std::chrono::steady_clock::now() - aiEnded;
        const BufferView view = actors.layout().matrices().view();
        staging.clear();
        for (const Range range : view.catchUp(cursor))
            staging.append_range(view.bytesOf(range));
        benchmark::DoNotOptimize(staging.data());
    }
    state.counters["end_frame_ms"] = {waited.count(), benchmark::Counter::kAvgIterations};
}

} // namespace

void addLayoutBenchmarks(const BenchmarkMap& input) {
    for (const auto& [name, kind, ordersEarly] : {std::tuple("manager-waits", LayoutKind::Manager, false),
                                                  {"manager-overlaps", LayoutKind::Manager, true},
                                                  {"pooled", LayoutKind::Pooled, false}})
        benchmark::RegisterBenchmark(formatted("ordering/{}", name), frameWithAi, std::cref(input), kind, ordersEarly)
            ->ArgNames({"enemies", "replaced", "thinking"})
            ->Args({100'000, 100, 10'000})
            ->Args({10'000, 100, 10'000})
            ->Args({10'000, 0, 10'000})
            ->Args({10'000, 100, 0})
            ->Args({100, 1, 100})
            ->Iterations(200)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    for (const LayoutKind kind : {LayoutKind::Concat, LayoutKind::Manager, LayoutKind::Pooled})
        benchmark::RegisterBenchmark(formatted("layout/{}", nameOf(kind)), churn, kind)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
}

} // namespace wadwright::bench
