// These benchmarks measure the time from an edit until the buffers are ready, and compare it with a full scene rebuild.

#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/operations/transform/move_selection.h"
#include "tests/bench/benchmark_map.h"

#include <benchmark/benchmark.h>

namespace wadwright::bench {
namespace {

constexpr int editsPerRun = 2000;

/// Holds a document and a scene that is updated after each edit, as it is in the window.
struct EditedScene {
    explicit EditedScene(const BenchmarkMap& input) : document(input.map), scene(input.scene()) {}

    template <class Element>
    Id<Element> randomId(const Elements<Element>& elements) {
        return {static_cast<std::uint32_t>(random() % elements.size())};
    }

    Document document;
    std::unique_ptr<Scene> scene;
    Document::Subscription edits =
        document.listen([this](const ChangeSet& changes) { scene->updateFromMap(document.map(), changes); });
    std::mt19937 random{1};
};

void raiseSectors(benchmark::State& state, const BenchmarkMap& input) {
    EditedScene edited(input);
    for ([[maybe_unused]] auto iteration : state) {
        const SectorId sector = edited.randomId(input.map.sectors);
        timed(state, [&] { orThrow(raiseSurfaces(edited.document, {{sector.index, SurfacePart::Ceiling}}, 8, {})); });
        edited.document.undo();
    }
}

void dragVertices(benchmark::State& state, const BenchmarkMap& input) {
    EditedScene edited(input);
    for ([[maybe_unused]] auto iteration : state) {
        Drag drag(edited.document, {.vertices = {edited.randomId(input.map.vertices)}});
        timed(state, [&] { orThrow(drag.preview(Transform::move({1, 1}))); });
    }
}

void rebuild(benchmark::State& state, const BenchmarkMap& input) {
    for ([[maybe_unused]] auto iteration : state) {
        std::unique_ptr<Scene> scene;
        timed(state, [&] { scene = input.scene(); });
    }
}

} // namespace

void addEditBenchmarks(const std::string& name, const BenchmarkMap& input) {
    const auto add = [&](const char* what, auto run, int iterations) {
        benchmark::RegisterBenchmark(formatted("{}/{}", what, name), run, std::cref(input))
            ->UseManualTime()
            ->Iterations(iterations)
            ->Unit(benchmark::kMillisecond);
    };
    add("raise", raiseSectors, editsPerRun);
    add("drag", dragVertices, editsPerRun);
    add("rebuild", rebuild, 2);
}

} // namespace wadwright::bench
