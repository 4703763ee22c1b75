#include "tests/bench/benchmark_map.h"

#include "core/map/convert/conversion.h"

namespace wadwright::bench {
namespace {

/// Appends a copy of each element of `from` to `to`, after calling `adjust` on the copy.
template <class Element>
void appendCopies(Elements<Element>& to, const Elements<Element>& from, const auto& adjust) {
    for (const Id<Element> id : from.ids()) {
        Element element = from[id];
        adjust(element);
        to.add(std::move(element));
    }
}

template <class Element>
void shift(Ref<Element>& ref, const Elements<Element>& original, std::uint32_t copy) {
    if (const auto id = ref.id())
        ref = Id<Element>{id->index + copy * original.size()};
}

} // namespace

BenchmarkMap BenchmarkMap::open(const QStringList& files, const std::string& name) {
    const auto project = orThrow(openProject({files, name}));
    return {project, orThrow(project->findMap(name).and_then(readMap))};
}

BenchmarkMap BenchmarkMap::tenfold() const {
    constexpr std::uint32_t columns = 4;
    constexpr int tagsPerCopy = 100'000;
    const Map one = orThrow(convertMap(map, formatOnlyTarget({MapFormat::Udmf, "doom"}))).map;
    Box2 bounds;
    for (const VertexId id : one.vertices.ids())
        bounds.add(one.vertices[id].position);
    Map all = one;
    for (std::uint32_t copy = 1; copy < 10; ++copy) {
        const std::uint32_t row = copy / columns;
        const glm::dvec2 by = (bounds.size() + 256.0) * glm::dvec2(copy % columns, row);
        const auto retag = [copy](int& tag) { tag += tag > 0 ? static_cast<int>(copy) * tagsPerCopy : 0; };
        appendCopies(all.vertices, one.vertices, [&](Vertex& vertex) { vertex.position += by; });
        appendCopies(all.things, one.things, [&](Thing& thing) { thing.position += by; });
        appendCopies(all.sectors, one.sectors, [&](Sector& sector) { retag(sector.tag); });
        appendCopies(all.sidedefs, one.sidedefs, [&](Sidedef& side) { shift(side.sector, one.sectors, copy); });
        appendCopies(all.linedefs, one.linedefs, [&](Linedef& line) {
            shift(line.start, one.vertices, copy);
            shift(line.end, one.vertices, copy);
            shift(line.front, one.sidedefs, copy);
            shift(line.back, one.sidedefs, copy);
            if (line.args[0] == line.tag)
                retag(line.args[0]);
            retag(line.tag);
        });
    }
    return {project, std::move(all)};
}

std::unique_ptr<Scene> BenchmarkMap::scene(Strategy strategy) const {
    auto made = std::make_unique<Scene>(project, map, strategy);
    made->setStandIns(true);
    return made;
}

} // namespace wadwright::bench
