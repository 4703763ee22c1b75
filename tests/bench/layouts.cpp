// This benchmark measures one frame of kills, spawns and moves among 100,000 instances. It includes copying the written
// bytes to a staging buffer for upload.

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

} // namespace

void addLayoutBenchmarks() {
    for (const LayoutKind kind : {LayoutKind::Concat, LayoutKind::Manager, LayoutKind::Pooled})
        benchmark::RegisterBenchmark(formatted("layout/{}", nameOf(kind)), churn, kind)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
}

} // namespace wadwright::bench
