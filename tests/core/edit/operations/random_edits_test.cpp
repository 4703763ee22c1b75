#include "core/save/map_writing.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/files.h"
#include "tests/support/random_editor.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// WADWRIGHT_SEEDS multiplies the number of runs.
unsigned seedFactor() {
    return static_cast<unsigned>(std::max(1, qEnvironmentVariableIntValue("WADWRIGHT_SEEDS")));
}

/// Materials are compared by name, because each scene numbers them in order of first use.
auto surfacesOf(const Scene& scene) {
    std::map<decltype(Surface::id), std::tuple<std::vector<LevelVertex>, decltype(Surface::indices), std::string>> all;
    for (Surface& surface : scene.level().batcher().surfaces()) {
        for (LevelVertex& vertex : surface.vertices)
            vertex.material = {};
        all[surface.id] = {surface.vertices, surface.indices, scene.level().materials()[surface.material->id].name};
    }
    return all;
}

/// Gives one line in eight an error of a kind that real maps have.
void addErrors(Map& map, unsigned seed) {
    std::mt19937 random(seed);
    const auto any = [&]<class Element>(const Elements<Element>& elements) {
        return Ref<Element>::fromFile(static_cast<std::uint32_t>(random() % (elements.size() * 5 / 4)),
                                      elements.size());
    };
    for (std::uint32_t i = map.linedefs.size() / 8; i > 0; --i) {
        Linedef& line = map.linedefs[LinedefId{8 * i - 1}];
        switch (random() % 7) {
        case 0: line.end = line.start; break;
        case 1: line.start = any(map.vertices); break;
        case 2: line.front = any(map.sidedefs); break;
        case 3: line.back = line.front; break;
        case 4: line.end = map.vertices.add(map.vertices[*line.end.id()]); break;
        case 5: map.sidedefs[*line.front.id()].sector = any(map.sectors); break;
        default: map.linedefs.add(line);
        }
    }
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aValidMapStaysValid_data() {
        QTest::addColumn<bool>("udmf");
        QTest::addColumn<int>("radius");
        QTest::addRow("Doom") << false << 256;
        QTest::addRow("Doom, where all is rounding") << false << 12;
        QTest::addRow("UDMF") << true << 256;
    }

    void aValidMapStaysValid() {
        QFETCH(const bool, udmf);
        QFETCH(const int, radius);
        // With these seeds, rounding turns a sliver of an unmoved sector inside out.
        std::vector<unsigned> seeds{49, 122};
        for (unsigned seed = 0; seed < 20 * seedFactor(); ++seed)
            seeds.push_back(seed);
        for (const unsigned seed : seeds) {
            Document document({.format = udmf ? MapFormat::Udmf : MapFormat::Doom});
            RandomEditor randomEditor(document, seed, radius);
            // The line count is limited because pasting many crossing lines onto themselves squares their number.
            for (int step = 0; step < 30 && document.map().linedefs.size() < 1000; ++step) {
                const Result<> done = randomEditor.edit();
                const bool tooSmall = !done && (done.error().message.contains("two different points") ||
                                                done.error().message.contains("no room for a vertex"));
                const std::string message = done || tooSmall ? firstMapError(document.map()) : done.error().message;
                QVERIFY2(message.empty(), formatted("seed {}, step {}: {}", seed, step, message).c_str());
            }
        }
    }

    void realMapsStayClosedAndUndo_data() {
        QTest::addColumn<QString>("iwad");
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 6 * seedFactor(); ++seed)
            for (const char* iwad : {"freedoom1", "freedoom2"})
                QTest::addRow("%s %u", iwad, seed) << iwad << seed;
    }

    void realMapsStayClosedAndUndo() {
        QFETCH(const QString, iwad);
        QFETCH(const unsigned, seed);
        const std::vector<MapEntry> entries = mapsIn(unwrap(Wad::open(freedoomIwad(iwad))));
        const MapEntry& entry = entries[std::size_t{seed} * 5 % entries.size()];
        const Map original = unwrap(readMap(entry));
        const std::vector<SectorId> unclosed = sectorsWithoutShapeFlag(original, &SectorShape::closed);
        Document document(original);
        const auto scene = freedoomScene(iwad, entry.name);
        const auto firstSurfaces = surfacesOf(*scene);
        const auto subscription =
            document.listen([&](const ChangeSet& changes) { scene->updateFromMap(document.map(), changes); });
        RandomEditor randomEditor(document, seed, 192);
        int refusals = 0;
        for (int step = 0; step < 60; ++step) {
            const Document::Revision before = document.revision();
            if (const Result<> done = randomEditor.edit(); !done) {
                QCOMPARE(document.revision(), before);
                ++refusals;
            }
            if (step % 10 == 9)
                QVERIFY2(std::ranges::includes(unclosed, sectorsWithoutShapeFlag(document.map(), &SectorShape::closed)),
                         formatted("step {}", step).c_str());
        }
        QCOMPARE_LE(refusals, 3);
        QVERIFY(indexIsUpToDate(document));
        const Map edited = document.map();
        QVERIFY(surfacesOf(*scene) == surfacesOf(Scene(scene->project(), edited, scene->level().batcher().strategy())));

        document.jumpTo(0);
        QVERIFY(sameElements(document.map(), original));
        QVERIFY(indexIsUpToDate(document));
        QVERIFY(surfacesOf(*scene) == firstSurfaces);
        QVERIFY(unwrap(writeMap(document.map(), entry, std::array{entry}, {})).entry.wad->contents() ==
                entry.wad->contents());
        document.jumpTo(document.stepCount());
        QVERIFY(sameElements(document.map(), edited));
    }

    void brokenMapsCanBeEditedAndUndone() {
        const Map valid = unwrap(readMap(mapsIn(unwrap(Wad::open(freedoomIwad("freedoom2")))).front()));
        for (unsigned seed = 0; seed < 5 * seedFactor(); ++seed) {
            Map original = valid;
            addErrors(original, seed);
            Document document(original);
            RandomEditor randomEditor(document, seed, 192);
            for (int step = 0; step < 40; ++step)
                if (const Map before = document.map(); !randomEditor.edit())
                    QVERIFY(sameElements(document.map(), before));
            QVERIFY(document.canUndo());
            QVERIFY(indexIsUpToDate(document));
            document.jumpTo(0);
            QVERIFY(sameElements(document.map(), original));
        }
    }
};

WADWRIGHT_TEST(RandomEditsTest);

} // namespace wadwright::test

#include "random_edits_test.moc"
