#include "core/geometry/sectors/sector_geometry.h"
#include "tests/support/map_builder.h"
#include "tests/support/registry.h"

#include <random>
#include <set>

namespace wadwright::test {
namespace {

using Points = std::vector<glm::dvec2>;

SectorShape shapeIn(const MapBuilder& builder, SectorId sector) {
    return shapeOf(Topology(builder.map).sides(sector));
}

/// Returns whether the mesh has no cracks: each triangle edge is either an edge of the outline or is shared, whole,
/// with a neighbouring triangle.
bool isWatertight(const FlatMesh& mesh, std::span<const Edge> outline) {
    std::map<std::array<double, 4>, int> balance;
    const auto count = [&](glm::dvec2 a, glm::dvec2 b) {
        ++balance[{a.x, a.y, b.x, b.y}];
        --balance[{b.x, b.y, a.x, a.y}];
    };
    for (const Edge& edge : outline)
        count(edge.from, edge.to);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        count(mesh.vertices[mesh.indices[i]], mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]]);
    return std::ranges::all_of(balance, [](const auto& entry) { return entry.second == 0; });
}

} // namespace

class SectorShapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fillsHolesIslandsAndTouchingCorners() {
        MapBuilder builder;
        const SectorId sector = builder.box({0, 0}, {100, 100});
        builder.outline(sector, {{20, 20}, {80, 20}, {80, 80}, {20, 80}});
        builder.outline(sector, {{40, 40}, {40, 60}, {60, 60}, {60, 40}});
        builder.outline(sector, {{100, 100}, {100, 110}, {110, 110}, {110, 100}});
        builder.outline(sector, {{0, 0}, {20, 10}, {10, 20}});
        const SectorShape shape = shapeIn(builder, sector);
        QVERIFY(shape.isValid);
        QCOMPARE(shape.mesh.area(), 10000.0 - 3600 + 400 + 100 - 150);
        QVERIFY(shape.mesh.contains({50, 50}) && !shape.mesh.contains({30, 50}) && !shape.mesh.contains({10, 10}));
    }

    void anySetOfHalfCellsIsFilledWithoutCracks() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            // The grid is sheared for some seeds, so that both axis-aligned and slanted edges are tested.
            const glm::dvec2 across(8, seed % 3);
            const glm::dvec2 up(seed % 2 * 3, 8);
            std::set<std::array<double, 4>> edges;
            int halves = 0;
            for (int half = 0; half < 2 * 49; ++half) {
                if (random() % 100 >= 40 + seed % 50)
                    continue;
                ++halves;
                const glm::ivec2 cell(half / 2 % 7, half / 14);
                const glm::dvec2 low = glm::dvec2(-17732, 16008) + 1.0 * cell.x * across + 1.0 * cell.y * up;
                const Points corners = half % 2 == 0 ? Points{low, low + up, low + up + across}
                                                     : Points{low, low + up + across, low + across};
                for (std::size_t i = 0; i < 3; ++i)
                    if (const glm::dvec2 a = corners[i], b = corners[(i + 1) % 3];
                        edges.erase({b.x, b.y, a.x, a.y}) == 0)
                        edges.insert({a.x, a.y, b.x, b.y});
            }
            std::vector<Edge> outline;
            outline.reserve(edges.size());
            for (const auto& [ax, ay, bx, by] : edges)
                outline.push_back({{ax, ay}, {bx, by}});
            for (const FillRule rule : {FillRule::RightSide, FillRule::EvenOdd}) {
                const FlatMesh mesh = triangulate(outline, rule);
                QCOMPARE(mesh.area(), halves * leftOf({}, across, up) / 2);
                QVERIFY2(isWatertight(mesh, outline), QByteArray::number(seed));
            }
        }
    }

    void crossingLinesAreCutAndMakeASectorInvalid() {
        MapBuilder builder;
        const SectorId sector = builder.box({0, 0}, {20, 20});
        builder.outline(sector, {{10, 10}, {10, 30}, {30, 30}, {30, 10}});
        const SectorShape shape = shapeIn(builder, sector);
        QCOMPARE(shape.mesh.area(), 700.0);
        QVERIFY(shape.closed && !shape.isValid);
    }

    void randomCrossingLinesStayWithinTheirBounds() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            std::vector<Side> sides(3 + seed);
            for (Side& side : sides)
                side = {.from = {random() % 9, random() % 9}, .to = {random() % 9, random() % 9}};
            const SectorShape shape = shapeOf(sides);
            for (const glm::dvec2 vertex : shape.mesh.vertices)
                QVERIFY(shape.bounds.contains(vertex));
            QVERIFY(std::ranges::all_of(shape.mesh.indices,
                                        [&](std::uint32_t index) { return index < shape.mesh.vertices.size(); }));
        }
    }

    void tooManyCrossingsAreSkippedButAHugeValidSectorIsNot() {
        std::vector<Side> crossingSides;
        std::vector<Side> validSides;
        for (int i = 0; i < 3000; ++i) {
            const glm::dvec2 low(8 * glm::ivec2(i % 50, i / 50));
            const Points corners{low, low + glm::dvec2(0, 4), low + 4.0, low + glm::dvec2(4, 0)};
            for (std::size_t n = 0; n < 4; ++n) {
                validSides.push_back({.from = corners[n], .to = corners[(n + 1) % 4]});
                crossingSides.push_back({.from = {i, 0}, .to = {3000 - i, 1000 + n}});
            }
        }
        QVERIFY(shapeOf(crossingSides).isTooComplex && !shapeOf(crossingSides).isValid);
        QCOMPARE(shapeOf(validSides).mesh.area(), 3000.0 * 16);
    }

    void anUnclosedSectorStillGetsItsFloor() {
        for (const bool flipped : {false, true}) {
            MapBuilder builder;
            const SectorId sector = builder.box({0, 0}, {64, 32});
            Linedef& line = builder.line({0, 0}, {0, 32});
            if (flipped)
                std::swap(line.start, line.end);
            else
                line.front = {};
            const SectorShape shape = shapeIn(builder, sector);
            QVERIFY(!shape.closed);
            QCOMPARE(shape.mesh.area(), 2048.0);
        }
    }

    void aSectorThatIsInsideOutStillGetsItsFloor() {
        MapBuilder builder;
        const SectorId sector = builder.polygon({{0, 0}, {64, 0}, {64, 64}, {0, 64}});
        QCOMPARE(shapeIn(builder, sector).selfRefMesh.area(), 4096.0);
    }

    void aSelfReferencingSectorGetsAFloorWithinItsHost() {
        MapBuilder builder;
        const SectorId host = builder.box({0, 0}, {256, 256});
        const SectorId pit = builder.box({64, 64}, {128, 96}, {.floor = -32});
        builder.outline(pit, {{64, 64}, {128, 64}, {128, 96}, {64, 96}});
        const SectorGeometry geometry(builder.map);
        QCOMPARE(geometry.shape(pit).selfRefMesh.area(), 2048.0);
        QCOMPARE(geometry.shape(host).mesh.area(), 65536.0);
        QVERIFY(geometry.surroundingSectorOf(pit) == host && geometry.sectorAt({100, 80}) == pit &&
                geometry.sectorAt({10, 10}) == host);
        QVERIFY(!geometry.sectorAt({-1, 10}));
    }

    void linesWithinASectorAreNoHole() {
        MapBuilder builder;
        const SectorId room = builder.box({0, 0}, {256, 256});
        builder.outline(room, {{64, 64}, {64, 96}, {128, 96}});
        builder.outline(room, {{64, 64}, {128, 96}, {64, 96}});
        const SectorShape shape = shapeIn(builder, room);
        QVERIFY(shape.isValid && shape.selfRefMesh.indices.empty());
        QCOMPARE(shape.mesh.area(), 65536.0);
    }
};

WADWRIGHT_TEST(SectorShapeTest);

} // namespace wadwright::test

#include "sector_shape_test.moc"
