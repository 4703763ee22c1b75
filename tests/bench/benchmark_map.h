#pragma once

// This header loads the maps that the benchmarks run on, and declares the groups of benchmarks.

#include "core/scene/scene.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <stdexcept>

namespace wadwright::bench {

struct BenchmarkMap {
    std::shared_ptr<const Project> project;
    Map map;

    [[nodiscard]] static BenchmarkMap open(const QStringList& files, const std::string& name);
    /// Returns a UDMF map that holds ten copies of this one side by side. Each copy has its own tags.
    [[nodiscard]] BenchmarkMap tenfold() const;
    [[nodiscard]] std::unique_ptr<Scene> scene(Strategy strategy = Strategy::Merged) const;
};

template <class Value>
Value orThrow(Result<Value> result) {
    if (!result)
        throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<Value>)
        return *std::move(result);
}

/// Times `work` and reports that as the iteration's time. The benchmark must be registered with UseManualTime().
void timed(benchmark::State& state, const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

/// These functions register the benchmarks. The maps must stay alive until the benchmarks have run.
void addEditBenchmarks(const std::string& name, const BenchmarkMap& input);
void addMap2dBenchmarks(const BenchmarkMap& input);
void addLayoutBenchmarks(const BenchmarkMap& input);
void addRecorderBenchmarks();
void addFrameBenchmarks(const BenchmarkMap& input, const BenchmarkMap& tenfold);

} // namespace wadwright::bench
