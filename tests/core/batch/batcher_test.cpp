#include "core/batch/draws.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// Materials 0 to 3 are on page 0, and the rest are on page 1. Every fifth material is masked.
Material materialOf(std::uint32_t id) {
    return {id, id < 4 ? 0U : 1U, id % 5 == 4 ? Blend::Masked : Blend::Opaque};
}

Surface fan(SurfaceId id, std::uint32_t material, std::uint32_t sector, std::uint32_t corners = 4, float height = 0) {
    Surface surface{id, materialOf(material), sector, sector};
    for (std::uint32_t i = 0; i < corners; ++i)
        surface.vertices.push_back({{id, i, height}, {}, material, sector});
    for (std::uint32_t i = 2; i < corners; ++i)
        surface.indices.insert(surface.indices.end(), {0, i - 1, i});
    return surface;
}

Batcher built(Strategy strategy, const std::vector<Surface>& surfaces) {
    Batcher batcher(strategy);
    batcher.build(surfaces);
    return batcher;
}

bool sameBuffers(const Batcher& a, const Batcher& b) {
    return std::ranges::equal(a.vertices().buffer().view().bytes, b.vertices().buffer().view().bytes) &&
           std::ranges::equal(a.indices().buffer().view().bytes, b.indices().buffer().view().bytes);
}

/// Returns one wall with material 0 for each of `count` sectors.
std::vector<Surface> corridor(std::uint32_t count) {
    std::vector<Surface> surfaces;
    surfaces.reserve(count);
    for (std::uint32_t i = 0; i < count; ++i)
        surfaces.push_back(fan(i, 0, i));
    return surfaces;
}

} // namespace

class BatcherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStrategyGroupsAsItsNameSays() {
        const std::vector surfaces{fan(0, 0, 0), fan(1, 0, 0), fan(2, 1, 0), fan(3, 0, 1), fan(4, 4, 1), fan(5, 5, 1)};
        const std::array<std::size_t, 4> expected{6, 5, 4, 3};
        for (const Strategy strategy : allStrategies) {
            const Batcher batcher = built(strategy, surfaces);
            QCOMPARE(batcher.batches().size(), expected[static_cast<std::size_t>(strategy)]);
            QCOMPARE(batcher.batches()[0].sector.has_value(), strategy <= Strategy::Sector);
            QCOMPARE(drawnTriangles(batcher).size(), 12U);
        }
    }

    void indicesAreRelativeToTheBaseVertex() {
        const Batcher batcher = built(Strategy::Texture, {fan(0, 0, 0), fan(1, 1, 0, 3), fan(2, 1, 1, 3)});
        const Batch second = batcher.batches()[1];
        QCOMPARE(second.baseVertex, 4U);
        QCOMPARE(second.vertices, (Range{0, 6}));
        QCOMPARE(second.indices, (Range{6, 6}));
        QVERIFY(
            std::ranges::equal(batcher.indices().buffer().read(second.indices), std::array{0U, 1U, 2U, 3U, 4U, 5U}));
    }

    void leavesOutSurfacesWithNothingToDraw() {
        std::vector surfaces{fan(0, 0, 0), fan(1, 0, 0), fan(2, 0, 0), fan(3, 0, 0)};
        surfaces[0].material.reset();
        surfaces[1].vertices.clear();
        surfaces[2].indices.clear();
        QCOMPARE(built(Strategy::Surface, surfaces).surfaceCount(), 1U);
        QVERIFY(built(Strategy::Merged, {}).batches().empty());
    }

    void buildingAgainGivesTheSameBuffers() {
        std::vector surfaces{fan(0, 0, 2), fan(1, 4, 0, 7), fan(2, 1, 0), fan(3, 0, 1, 5)};
        const Batcher first = built(Strategy::Sector, surfaces);
        std::ranges::reverse(surfaces);
        Batcher second = built(Strategy::Merged, surfaces);
        second.setStrategy(Strategy::Sector);
        QVERIFY(sameBuffers(first, second));
    }

    void aMoveRewritesItsVerticesAndNoIndex() {
        Batcher batcher = built(Strategy::Merged, corridor(200));
        WriteCursor vertices = batcher.vertices().buffer().cursor();
        const WriteCursor indices = batcher.indices().buffer().cursor();
        batcher.set(fan(3, 0, 3, 4, 8));
        batcher.set(fan(150, 0, 150, 4, 8));
        batcher.set(fan(90, 0, 90));
        QCOMPARE(batcher.vertices().buffer().view().catchUp(vertices), (std::vector<Range>{{12, 4}, {600, 4}}));
        QVERIFY(batcher.indices().buffer().cursor() == indices);
    }

    void changingAMaterialWithinABatchChangesTheLayoutRevision() {
        Batcher batcher = built(Strategy::Merged, corridor(3));
        const std::uint64_t before = batcher.layoutRevision();
        batcher.set(fan(1, 0, 1, 4, 8));
        QCOMPARE(batcher.layoutRevision(), before);
        batcher.set(fan(1, 2, 1, 4, 8));
        QCOMPARE_NE(batcher.layoutRevision(), before);
    }

    void additionsUseSlackAndThenMoveTheBatch() {
        std::vector surfaces = corridor(16);
        surfaces.push_back(fan(99, 1, 0));
        Batcher batcher = built(Strategy::Texture, surfaces);
        QCOMPARE(batcher.describeVertices().occupancy().reserved, 8U);
        batcher.set(fan(20, 0, 0));
        batcher.set(fan(21, 0, 0));
        QCOMPARE(batcher.batches()[0].baseVertex, 0U);
        batcher.set(fan(22, 0, 0));
        QCOMPARE_GT(batcher.batches()[0].baseVertex, batcher.batches()[1].baseVertex);
        QCOMPARE(batcher.describeVertices().occupancy().largestHole, 72U);
        batcher.compact();
        QCOMPARE(batcher.describeVertices().occupancy().holes, 0U);
        QCOMPARE(drawnTriangles(batcher).size(), 40U);
    }

    void aRemovalLeavesDegenerateTrianglesThatAreNotCounted() {
        Batcher batcher = built(Strategy::Merged, corridor(3));
        batcher.remove(1);
        QCOMPARE(batcher.batches()[0].indices.count, 18U);
        QCOMPARE(batcher.batches()[0].triangles, 4U);
        QCOMPARE(drawnTriangles(batcher).size(), 4U);
        QCOMPARE(drawsOfSectors(batcher, std::array{0U, 2U}).at(0).triangles, 4U);
    }

    void culledDrawsMergeCloseRangesAndSortFrontToBack() {
        const Batcher batcher = built(Strategy::Merged, corridor(400));
        const std::vector<Draw> draws = drawsOfSectors(batcher, std::array{300U, 10U, 12U});
        QCOMPARE(draws.size(), 2U);
        QCOMPARE(draws[0].indices, (Range{1800, 6}));
        QCOMPARE(draws[1].indices, (Range{60, 18}));
    }

    void randomChangesDrawTheSameAsARebuild_data() {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<unsigned>("seed");
        for (const Strategy strategy : allStrategies)
            for (const unsigned seed : {1U, 2U, 3U})
                QTest::addRow("%s %u", std::string(nameOf(strategy)).c_str(), seed) << strategy << seed;
    }

    void randomChangesDrawTheSameAsARebuild() {
        QFETCH(const Strategy, strategy);
        QFETCH(const unsigned, seed);
        std::mt19937 random(seed);
        const auto randomBelow = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
        std::map<SurfaceId, Surface> model;
        Batcher batcher(strategy);
        // This vector simulates the GPU's copy of the buffer. It receives only the logged writes.
        std::vector<std::byte> uploaded;
        WriteCursor cursor;
        for (int step = 0; step < 3000; ++step) {
            const SurfaceId id = randomBelow(150);
            const std::uint32_t action = randomBelow(100);
            if (action < 30) {
                model.erase(id);
                batcher.remove(id);
            } else if (action < 60 && model.contains(id)) {
                model[id].vertices.back().position.z += 1;
                batcher.set(model[id]);
            } else if (action == 99 && randomBelow(5) == 0) {
                batcher.compact();
            } else {
                batcher.set(model[id] =
                                fan(id, randomBelow(7), randomBelow(6), 3 + randomBelow(6), static_cast<float>(step)));
            }
            const BufferView indices = batcher.indices().buffer().view();
            uploaded.resize(indices.bytes.size());
            for (const Range range : indices.catchUp(cursor))
                std::ranges::copy(indices.bytesOf(range), uploaded.begin() + std::ptrdiff_t{4} * range.first);
            if (step % 25 != 0)
                continue;
            VERIFY_OK(batcher.check());
            const Batcher fresh = built(strategy, model | std::views::values | std::ranges::to<std::vector>());
            QVERIFY(drawnTriangles(batcher) == drawnTriangles(fresh));
            QCOMPARE(batcher.batches().size(), fresh.batches().size());
            QCOMPARE(batcher.describeIndices().occupancy().live, fresh.describeIndices().occupancy().live);
            QVERIFY(std::ranges::equal(uploaded, indices.bytes));
        }
    }
};

WADWRIGHT_TEST(BatcherTest);

} // namespace wadwright::test

#include "batcher_test.moc"
