#include "core/archive/iwad_search.h"
#include "core/geometry/math_2d.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

double areaEnclosedBy(std::span<const Side> sides) {
    double twice = 0;
    for (const Side& side : sides)
        twice += side.to.x * side.from.y - side.from.x * side.to.y;
    return twice / 2;
}

/// Opens every door and runs every lift at once.
void triggerEverything(Scene& scene) {
    for (const LinedefId line : scene.map().linedefs.ids())
        if (scene.map().linedefs[line].special != 0)
            scene.level().trigger(line);
}

bool drawsWhatAFreshBuildDraws(Level& level) {
    Batcher fresh;
    fresh.build(level.buildAllSurfaces());
    return drawnTriangles(level.batcher()) == drawnTriangles(fresh);
}

} // namespace

class RealMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMapLoadsBatchesAndMoves_data() {
        QTest::addColumn<QString>("iwad");
        QTest::addColumn<QString>("map");
        int count = 0;
        for (const char* iwad : {"freedoom1", "freedoom2", "freedm"}) {
            for (const MapEntry& entry : mapsIn(unwrap(Wad::open(freedoomIwad(iwad))))) {
                QTest::addRow("%s %s", iwad, entry.name.c_str()) << iwad << QString::fromStdString(entry.name);
                ++count;
            }
        }
        QCOMPARE(count, 68 + 32);
    }

    void everyMapLoadsBatchesAndMoves() {
        QFETCH(const QString, iwad);
        QFETCH(const QString, map);
        const auto scene = freedoomScene(iwad, map.toStdString());
        Level& level = scene->level();
        QVERIFY2(scene->warnings().empty(), scene->warnings().empty() ? "" : scene->warnings()[0].c_str());
        QCOMPARE_LE(level.batcher().batches().size(), 8U);

        for (const SectorId sector : scene->map().sectors.ids()) {
            const SectorShape& shape = level.geometry().shape(sector);
            const double enclosed = areaEnclosedBy(level.geometry().topology().sides(sector));
            QVERIFY2(!shape.closed || std::abs(shape.mesh.area() - enclosed) < 1e-3,
                     formatted("sector {}: {} for {}", sector.index, shape.mesh.area(), enclosed).c_str());
        }

        const auto triangles = drawnTriangles(level.batcher());
        QVERIFY(!triangles.empty());
        for (const Strategy strategy : allStrategies) {
            level.setStrategy(strategy);
            VERIFY_OK(level.batcher().check());
            QVERIFY(drawnTriangles(level.batcher()) == triangles);
        }

        level.setStrategy(allStrategies[qHash(map, 0) % allStrategies.size()]);
        triggerEverything(*scene);
        for (const int tics : {1, 30, 200}) {
            scene->advance(tics);
            QVERIFY(drawsWhatAFreshBuildDraws(level));
        }
    }

    void eachStrategyHasFarFewerDrawsThanTheOneBefore() {
        const auto scene = freedoomScene("freedoom2", "MAP12");
        const std::array<std::pair<std::size_t, std::size_t>, 4> bounds{
            {{13000, 17000}, {5500, 7000}, {180, 230}, {1, 8}}};
        for (const Strategy strategy : allStrategies) {
            scene->level().setStrategy(strategy);
            const auto [minBatches, maxBatches] = bounds[static_cast<std::size_t>(strategy)];
            QCOMPARE_GE(scene->level().batcher().batches().size(), minBatches);
            QCOMPARE_LE(scene->level().batcher().batches().size(), maxBatches);
        }
    }

    void theCorpusWadsLoadAndMove() {
        const QString corpus = qEnvironmentVariable("WADWRIGHT_CORPUS");
        if (corpus.isEmpty())
            QSKIP("WADWRIGHT_CORPUS is not set");
        int count = 0;
        for (QDirIterator files(corpus + "/maps", {"*.wad"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const auto scene = unwrap(Scene::open({{files.next()}, "", iwadFolders()}, Strategy::Merged));
            scene->setStandIns(true);
            triggerEverything(*scene);
            scene->advance(40);
            QVERIFY2(scene->level().batcher().surfaceCount() > 0 && drawsWhatAFreshBuildDraws(scene->level()),
                     qPrintable(files.fileName()));
        }
        QCOMPARE_GT(count, 0);
    }
};

WADWRIGHT_TEST(RealMapsTest);

} // namespace wadwright::test

#include "real_maps_test.moc"
