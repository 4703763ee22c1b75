#include "core/instance/layouts.h"
#include "tests/support/registry.h"

#include <random>
#include <utility>

namespace wadwright::test {
namespace {

using enum InstanceKind;

/// Returns a matrix whose elements are all different, so that a corrupted copy is detected.
glm::mat4 matrixOf(int number) {
    glm::mat4 matrix;
    for (int element = 0; element < 16; ++element)
        matrix[element / 4][element % 4] = static_cast<float>(number * 16 + element);
    return matrix;
}

} // namespace

/// Holds a layout, a plain list of what the layout should contain, and a simulated GPU buffer that receives only the
/// logged writes.
struct LayoutFixture {
    struct Entity {
        Handle handle;
        ModelId model = 0;
        InstanceKind kind = Static;
        int number = 0;
    };

    std::unique_ptr<Layout> layout;
    std::vector<Entity> entities;
    int numbers = 0;
    std::vector<glm::mat4> gpu;
    WriteCursor cursor;
    std::uint64_t uploaded = 0; ///< This counts matrices, not bytes.

    Handle spawn(ModelId model, InstanceKind kind) {
        ++numbers;
        return entities.emplace_back(layout->spawn(model, kind, matrixOf(numbers)), model, kind, numbers).handle;
    }

    void spawnSome(int count) {
        for (int index = 0; index < count; ++index)
            spawn(static_cast<ModelId>(index % 4), index % 2 == 0 ? Skinned : Static);
    }

    bool move(std::size_t index) {
        entities[index].number = ++numbers;
        return layout->move(entities[index].handle, matrixOf(numbers)).has_value();
    }

    bool kill(std::size_t index) {
        const bool done = layout->kill(entities[index].handle).has_value();
        entities[index] = entities.back();
        entities.pop_back();
        return done;
    }

    void clear() {
        layout->clear();
        entities.clear();
    }

    void upload() {
        layout->endFrame();
        copyWrites();
    }

    void copyWrites() {
        gpu.resize(layout->matrices().size());
        for (const Range range : layout->matrices().view().catchUp(cursor)) {
            std::ranges::copy(layout->matrices().read(range), gpu.begin() + range.first);
            uploaded += range.count;
        }
    }

    /// Ends the frame and describes its first error. Returns an empty string if it has none.
    QString endFrame() {
        upload();
        std::vector<const ModelRange*> drawnBy(gpu.size());
        std::size_t drawn = 0;
        for (const ModelRange& range : layout->ranges()) {
            for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot, ++drawn)
                if (slot >= gpu.size() || std::exchange(drawnBy[slot], &range))
                    return "a range is past the end, or on another";
        }
        const BufferDescription description = layout->describe();
        if (drawn != entities.size() || description.occupancy().live != drawn || description.capacity() != gpu.size())
            return "a total is wrong";
        for (const Entity& entity : entities) {
            const std::uint32_t slot = layout->slotOf(entity.handle).value_or(~0U);
            if (slot >= gpu.size() || layout->ownerOf(slot) != entity.handle)
                return "a slot and its owner disagree";
            if (!drawnBy[slot] || drawnBy[slot]->model != entity.model || drawnBy[slot]->kind != entity.kind)
                return "an entity is in no range of its model";
            if (!layout->segment(entity.kind).contains(slot) || description.spanAt(slot)->owner != entity.model)
                return "a slot is described wrongly";
            if (gpu[slot] != matrixOf(entity.number))
                return "a slot holds the wrong matrix";
        }
        return {};
    }
};

namespace {

void addLayouts(std::span<const LayoutKind> kinds) {
    QTest::addColumn<LayoutKind>("kind");
    for (const LayoutKind kind : kinds)
        QTest::newRow(std::string(nameOf(kind)).c_str()) << kind;
}

void addCorrectLayouts() {
    addLayouts(std::array{LayoutKind::Concat, LayoutKind::Manager, LayoutKind::Pooled});
}

LayoutFixture fetchFixture() {
    QFETCH(const LayoutKind, kind);
    return {makeLayout(kind)};
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layoutsAreFoundByName() {
        for (const LayoutKind kind : allLayouts)
            QVERIFY(layoutNamed(makeLayout(kind)->name()) == kind);
        QVERIFY(!layoutNamed("pool"));
    }

    void agreesWithAPlainList_data() { addCorrectLayouts(); }
    void agreesWithAPlainList() {
        QFETCH(const LayoutKind, kind);
        constexpr int operationsEach = 340'000;
        LayoutFixture fixture{makeLayout(kind)};
        std::mt19937 random(static_cast<unsigned>(kind));
        std::vector<Handle> dead{Handle{}};
        for (int step = 0; step < operationsEach; ++step) {
            // The number of entities alternately grows and falls to zero.
            const unsigned spawns = step % 8000 < 3500 ? 45 : 10;
            const auto action = random() % 100;
            const std::size_t chosen = random() % std::max<std::size_t>(fixture.entities.size(), 1);
            if (fixture.entities.empty() || action < spawns) {
                const auto model = static_cast<ModelId>(random() % 9);
                fixture.spawn(model, random() % 2 == 0 && model > 2 ? Static : Skinned);
            } else if (action < 68) {
                QVERIFY(fixture.move(chosen));
            } else if (action < 70) {
                const Handle stale = dead[random() % dead.size()];
                QVERIFY(!fixture.layout->kill(stale) && !fixture.layout->move(stale, {}) &&
                        !fixture.layout->slotOf(stale));
            } else {
                dead.push_back(fixture.entities[chosen].handle);
                if (random() % 5000 == 0)
                    fixture.clear();
                else
                    QVERIFY(fixture.kill(chosen));
            }
            if (random() % (step % 20000 < 500 ? 3 : 200) == 0)
                QCOMPARE(fixture.endFrame(), "");
        }
    }

    void killTheLast_data() { addCorrectLayouts(); }
    void killTheLast() {
        LayoutFixture fixture = fetchFixture();
        fixture.spawnSome(9);
        QCOMPARE(fixture.endFrame(), "");
        while (!fixture.entities.empty()) {
            const auto last = std::ranges::max_element(fixture.entities, {}, [&](const LayoutFixture::Entity& entity) {
                return *fixture.layout->slotOf(entity.handle);
            });
            const std::uint32_t slot = *fixture.layout->slotOf(last->handle);
            QVERIFY(fixture.kill(static_cast<std::size_t>(last - fixture.entities.begin())));
            QCOMPARE(fixture.endFrame(), "");
            QVERIFY(!fixture.layout->ownerOf(slot));
        }
    }

    void killAllThenSpawn_data() { addCorrectLayouts(); }
    void killAllThenSpawn() {
        LayoutFixture fixture = fetchFixture();
        for (const bool showsEmpty : {false, true, false}) {
            fixture.spawnSome(20);
            QCOMPARE(fixture.endFrame(), "");
            while (!fixture.entities.empty())
                QVERIFY(fixture.kill(0));
            if (showsEmpty)
                QCOMPARE(fixture.endFrame(), "");
        }
    }

    void killTwice_data() { addLayouts(allLayouts); }
    void killTwice() {
        LayoutFixture fixture = fetchFixture();
        const Handle victim = fixture.spawn(0, Skinned);
        fixture.spawn(0, Skinned);
        QCOMPARE(fixture.endFrame(), "");
        QVERIFY(fixture.kill(0));
        QVERIFY(!fixture.layout->kill(victim));
        QCOMPARE(fixture.spawn(0, Skinned).index, victim.index);
        QVERIFY(!fixture.layout->kill(victim));
        QCOMPARE(fixture.endFrame(), "");
    }

    void killAndSpawnInOneFrame_data() { addCorrectLayouts(); }
    void killAndSpawnInOneFrame() {
        LayoutFixture fixture = fetchFixture();
        fixture.spawnSome(12);
        QCOMPARE(fixture.endFrame(), "");
        QVERIFY(fixture.kill(0));
        fixture.spawn(2, Skinned);
        fixture.spawn(7, Skinned);
        QVERIFY(fixture.kill(fixture.entities.size() - 1) && fixture.move(fixture.entities.size() - 1));
        QCOMPARE(fixture.endFrame(), "");
    }

    void growthKeepsEveryMatrix_data() { addLayouts(allLayouts); }
    void growthKeepsEveryMatrix() {
        LayoutFixture fixture = fetchFixture();
        for (int wave = 1; wave < 5000; wave += wave / 2 + 1) {
            fixture.spawnSome(wave);
            QVERIFY(fixture.move(fixture.entities.size() / 3));
            QCOMPARE(fixture.endFrame(), "");
        }
    }

    void aRoomChangeInvalidatesEveryHandle_data() { addLayouts(allLayouts); }
    void aRoomChangeInvalidatesEveryHandle() {
        LayoutFixture fixture = fetchFixture();
        fixture.spawnSome(30);
        QCOMPARE(fixture.endFrame(), "");
        const auto before = fixture.entities;
        fixture.clear();
        fixture.spawnSome(5);
        QCOMPARE(fixture.endFrame(), "");
        for (const LayoutFixture::Entity& entity : before)
            QVERIFY(!fixture.layout->slotOf(entity.handle) && !fixture.layout->kill(entity.handle));
    }

    void respawningNeedsNoMoreCapacityAndFewWrites_data() { addCorrectLayouts(); }
    void respawningNeedsNoMoreCapacityAndFewWrites() {
        LayoutFixture fixture = fetchFixture();
        constexpr int actors = 2000;
        fixture.spawnSome(actors);
        fixture.upload();
        const std::size_t capacity = fixture.gpu.size();
        for (int wave = 0; wave < 5; ++wave) {
            fixture.uploaded = 0;
            // The writes are copied after each kill, so that a slot is counted each time it is written.
            for (; !fixture.entities.empty(); fixture.copyWrites())
                QVERIFY(fixture.kill(0));
            fixture.spawnSome(actors);
            QCOMPARE(fixture.endFrame(), "");
            QCOMPARE(fixture.gpu.size(), capacity);
            QCOMPARE_LE(fixture.uploaded, std::uint64_t{2} * actors);
        }
    }

    void aFrameWithoutChangeUploadsNothing_data() { addLayouts(allLayouts); }
    void aFrameWithoutChangeUploadsNothing() {
        LayoutFixture fixture = fetchFixture();
        fixture.spawnSome(10);
        fixture.upload();
        const std::uint64_t before = fixture.uploaded;
        QVERIFY(fixture.layout->move(fixture.entities[3].handle, matrixOf(fixture.entities[3].number)));
        QCOMPARE(fixture.endFrame(), "");
        QCOMPARE(fixture.uploaded, before);
    }

    void changesAreInvisibleUntilTheFrameEnds_data() {
        addLayouts(std::array{LayoutKind::Concat, LayoutKind::Manager});
    }
    void changesAreInvisibleUntilTheFrameEnds() {
        LayoutFixture fixture = fetchFixture();
        fixture.spawnSome(10);
        fixture.upload();
        const LayoutFixture::Entity watched = fixture.entities[1];
        const std::uint32_t slot = fixture.layout->slotOf(watched.handle).value();
        for (int step = 0; step < 2000; ++step) {
            QVERIFY(fixture.move(1) && !fixture.layout->slotOf(fixture.spawn(0, Skinned)));
            QVERIFY(fixture.layout->slotOf(watched.handle) == slot &&
                    fixture.layout->matrices()[slot] == matrixOf(watched.number));
            QCOMPARE(fixture.layout->describe().occupancy().live, 10U);
        }
        QCOMPARE(fixture.endFrame(), "");
    }

    void legacyDoesNotUpdateThePropsRanges() {
        LayoutFixture fixture{makeLayout(LayoutKind::Legacy)};
        fixture.spawn(0, Skinned);
        fixture.spawn(1, Skinned);
        fixture.spawn(2, Static);
        QCOMPARE(fixture.endFrame(), "");
        QVERIFY(fixture.kill(0));
        QCOMPARE(fixture.endFrame(), "a range is past the end, or on another");
        QCOMPARE(fixture.gpu, (std::vector{matrixOf(2), matrixOf(3)}));
        QCOMPARE(fixture.layout->ranges()[1].run, (Range{0, 1}));
        QCOMPARE(fixture.layout->ranges()[2].run, (Range{2, 1}));
    }

    void legacyWithoutPropsFailsOnlyOnASecondKill() {
        LayoutFixture fixture{makeLayout(LayoutKind::Legacy)};
        for (int index = 0; index < 5; ++index)
            fixture.spawn(0, Skinned);
        QCOMPARE(fixture.endFrame(), "");
        QVERIFY(fixture.kill(4));
        QCOMPARE(fixture.endFrame(), "");
        QVERIFY(fixture.kill(0) && fixture.kill(1));
        QCOMPARE(fixture.endFrame(), "a slot holds the wrong matrix");
        QCOMPARE(fixture.gpu, (std::vector{matrixOf(2), matrixOf(4)}));
    }

    void legacyWithoutPropsCanLeaveARangePastTheEnd() {
        LayoutFixture fixture{makeLayout(LayoutKind::Legacy)};
        for (const ModelId model : {0U, 0U, 1U})
            fixture.spawn(model, Skinned);
        QCOMPARE(fixture.endFrame(), "");
        const Handle second = fixture.entities[1].handle;
        QVERIFY(fixture.kill(0) && fixture.layout->kill(second));
        fixture.upload();
        QVERIFY(fixture.gpu.size() == 1 && fixture.layout->ranges()[1].run == (Range{1, 1}));
    }

    void legacyAlwaysKeepsOneMatrixForEachEntity() {
        LayoutFixture fixture{makeLayout(LayoutKind::Legacy)};
        std::seed_seq seed{5};
        std::mt19937 random(seed);
        for (int step = 0; step < 50000; ++step) {
            if (const auto action = random() % 100; fixture.entities.empty() || action < (step % 600 < 300 ? 45U : 10U))
                fixture.spawn(static_cast<ModelId>(action % 5), action % 5 < 2 ? Static : Skinned);
            else
                QVERIFY(action < 65 ? fixture.move(random() % fixture.entities.size())
                                    : fixture.kill(random() % fixture.entities.size()));
            if (random() % 30 != 0)
                continue;
            fixture.upload();
            QCOMPARE(fixture.gpu.size(), fixture.entities.size());
            QCOMPARE(std::size_t{fixture.layout->describe().capacity()}, fixture.gpu.size());
            QVERIFY(std::ranges::equal(fixture.gpu,
                                       fixture.layout->matrices().read({0, fixture.layout->matrices().size()})));
        }
    }
};

WADWRIGHT_TEST(LayoutsTest);

} // namespace wadwright::test

#include "layouts_test.moc"
