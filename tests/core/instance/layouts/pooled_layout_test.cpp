#include "core/instance/layouts/pooled_layout.h"
#include "tests/support/registry.h"

#include <map>
#include <random>
#include <set>

namespace wadwright::test {
namespace {

using enum InstanceKind;

glm::mat4 atColumn(int x) {
    glm::mat4 matrix(1);
    matrix[3].x = static_cast<float>(x);
    return matrix;
}

/// Returns the x positions that the offsets table draws for each model.
std::map<ModelId, std::multiset<int>> drawn(const Layout& layout) {
    std::map<ModelId, std::multiset<int>> positions;
    for (const ModelRange& range : layout.ranges())
        for (const glm::mat4& matrix : layout.matrices().read(range.run))
            positions[range.model].insert(static_cast<int>(matrix[3].x));
    return positions;
}

} // namespace

class PooledLayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillMovesTheLastMatrixIntoTheGap() {
        PooledLayout layout;
        const std::array handles{layout.spawn(0, Skinned, atColumn(0)), layout.spawn(0, Skinned, atColumn(1)),
                                 layout.spawn(0, Skinned, atColumn(2))};
        WriteCursor cursor = layout.matrices().cursor();
        QVERIFY(layout.kill(handles[0]));
        QCOMPARE(layout.matrices().view().catchUp(cursor), (std::vector<Range>{{0, 1}}));
        QVERIFY(layout.slotOf(handles[2]) == 0U);
        QVERIFY(layout.ownerOf(0) == handles[2]);
        QVERIFY(!layout.ownerOf(2));
        QVERIFY(layout.kill(handles[1]));
        QVERIFY(layout.matrices().view().catchUp(cursor).empty());
        QCOMPARE(drawn(layout)[0], std::multiset{2});
    }

    void aStaleHandleIsAnErrorEvenAfterItsIndexIsReused() {
        PooledLayout layout;
        const Handle old = layout.spawn(0, Skinned, atColumn(1));
        QVERIFY(layout.kill(old));
        const Handle reborn = layout.spawn(0, Skinned, atColumn(2));
        QCOMPARE(reborn.index, old.index);
        QVERIFY(!layout.kill(old) && !layout.move(old, atColumn(3)) && !layout.slotOf(old) && !layout.kill(Handle{}));
        QCOMPARE(drawn(layout)[0], std::multiset{2});
        layout.clear();
        QVERIFY(layout.slotOf(layout.spawn(0, Static, atColumn(4))));
        QVERIFY(!layout.kill(reborn));
    }

    void noEnemyEverMovesOrUploadsAProp() {
        PooledLayout layout;
        const Handle barrel = layout.spawn(9, Static, atColumn(-1));
        WriteCursor cursor = layout.matrices().cursor();
        for (int i = 0; i < 2000; ++i) {
            const Handle enemy = layout.spawn(static_cast<ModelId>(i % 3), Skinned, atColumn(i));
            if (i % 4 == 0)
                QVERIFY(layout.kill(enemy));
        }
        QCOMPARE_GE(layout.matrices().view().catchUp(cursor).at(0).first, layout.segment(Static).end());
        QVERIFY(layout.slotOf(barrel) == 0U);
    }

    void spawningWritesAConstantNumberOfSlotsOnAverage() {
        PooledLayout layout;
        WriteCursor cursor = layout.matrices().cursor();
        std::uint64_t written = 0;
        constexpr int count = 20000;
        for (int i = 0; i < count; ++i) {
            std::ignore = layout.spawn(static_cast<ModelId>(i % 6), i % 2 == 0 ? Static : Skinned, atColumn(i));
            for (const Range range : layout.matrices().view().catchUp(cursor))
                written += range.count;
        }
        QCOMPARE_LT(written, std::uint64_t{8} * count);
    }

    void agreesWithAPlainListUnderMixedOperations() {
        struct Entity {
            Handle handle;
            ModelId model = 0;
            int x = 0;
        };
        std::mt19937 random(7);
        PooledLayout layout;
        std::vector<Entity> entities;
        for (int step = 0; step < 60000; ++step) {
            if (const auto action = random() % 100; entities.empty() || action < (step % 20000 < 12000 ? 45U : 15U)) {
                const auto model = static_cast<ModelId>(random() % 7);
                entities.push_back({layout.spawn(model, model < 3 ? Static : Skinned, atColumn(step)), model, step});
            } else {
                std::swap(entities[random() % entities.size()], entities.back());
                entities.back().x = step;
                QVERIFY(action < 70 ? layout.move(entities.back().handle, atColumn(step))
                                    : layout.kill(entities.back().handle));
                if (action >= 70)
                    entities.pop_back();
            }
            if (step % 250 != 0)
                continue;
            std::map<ModelId, std::multiset<int>> expected;
            for (const Entity& entity : entities) {
                expected[entity.model].insert(entity.x);
                const std::uint32_t slot = layout.slotOf(entity.handle).value();
                QVERIFY(layout.matrices()[slot] == atColumn(entity.x) && layout.ownerOf(slot) == entity.handle);
                QVERIFY(layout.segment(entity.model < 3 ? Static : Skinned).contains(slot));
            }
            QVERIFY(drawn(layout) == expected);
            QCOMPARE(layout.describe().capacity(), layout.matrices().size());
            QCOMPARE(std::size_t{layout.describe().occupancy().live}, entities.size());
        }
    }
};

WADWRIGHT_TEST(PooledLayoutTest);

} // namespace wadwright::test

#include "pooled_layout_test.moc"
