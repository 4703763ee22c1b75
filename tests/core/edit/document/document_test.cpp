#include "core/edit/document/transaction.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/map_builder.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

constexpr SectorId room{0};

Map oneRoom() {
    MapBuilder builder;
    builder.box({0, 0}, {256, 128});
    builder.thing(1, {64, 64});
    return builder.map;
}

Result<> setFloor(Document& document, double height) {
    Transaction edit(document, formatted("Floor {}", height));
    edit.change(room, [&](Sector& sector) { sector.floorHeight = height; });
    return edit.commit();
}

double floorOf(const Document& document) {
    return document.map().sectors[room].floorHeight;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rollsBackUnlessCommitted() {
        Document document(oneRoom());
        {
            Transaction edit(document, "Mess");
            edit.remove(LinedefId{0});
            edit.add(Thing{.position = {8, 8}});
            edit.change(VertexId{2}, [](Vertex& vertex) { vertex.position.x = 999; });
            QCOMPARE(document.index().nearestVertex({990, 128}), VertexId{2});
            QVERIFY(indexIsUpToDate(document));
        }
        QVERIFY(sameElements(document.map(), oneRoom()));
        QVERIFY(indexIsUpToDate(document));
        QCOMPARE(document.stepCount(), 0U);
    }

    void undoesRedoesAndJumps() {
        Document document(oneRoom());
        for (const double height : {8, 16, 24})
            VERIFY_OK(setFloor(document, height));
        QVERIFY(!document.redo());
        QVERIFY(document.undo());
        QCOMPARE(floorOf(document), 16);
        document.jumpTo(0);
        QVERIFY(!document.undo());
        document.jumpTo(99);
        QCOMPARE(floorOf(document), 24);

        document.jumpTo(1);
        VERIFY_OK(setFloor(document, 8));
        QCOMPARE(document.stepCount(), 3U);
        VERIFY_OK(setFloor(document, 40));
        QCOMPARE(document.stepCount(), 2U);
        QCOMPARE(document.stepName(1), "Floor 40");
    }

    void knowsTheSavedStateAfterUndo() {
        Document document(oneRoom());
        QVERIFY(document.isSaved());
        VERIFY_OK(setFloor(document, 8));
        QVERIFY(!document.isSaved());
        document.markSaved(document.revision());
        document.undo();
        QVERIFY(!document.isSaved());
        document.redo();
        QVERIFY(document.isSaved());
        document.undo();
        VERIFY_OK(setFloor(document, 16));
        QVERIFY(!document.isSaved());
    }

    void nestedTransactionsCommitAsOneUndoStep() {
        Document document(oneRoom());
        VERIFY_OK(setFloor(document, 8));
        Transaction script(document, "Script");
        for (const double height : {16, 24, 32})
            VERIFY_OK(setFloor(document, height));
        VERIFY_ERROR(setFloor(document, 0.5), "heightfloor is 0.5");
        QCOMPARE(floorOf(document), 32);
        while (document.undo()) {
        }
        QCOMPARE(floorOf(document), 8);
        QVERIFY(document.redo() && document.redo());
        VERIFY_OK(script.commit());
        QCOMPARE(floorOf(document), 24);
        QCOMPARE(document.stepCount(), 2U);
        document.undo();
        QCOMPARE(floorOf(document), 8);
        {
            const Transaction failing(document, "Script");
            VERIFY_OK(setFloor(document, 64));
        }
        QCOMPARE(floorOf(document), 8);
        QVERIFY(document.canRedo());
    }

    void listenersCanKeepACopy() {
        Document document(oneRoom());
        Map view = oneRoom();
        Map journal = oneRoom();
        int calls = 0;
        auto subscription = document.listen([&](const ChangeSet& changes) {
            ++calls;
            forEachKind([&]<class Element> {
                for (const Id<Element> id : elementsOf<Element>(changes)) {
                    elementsOf<Element>(view).exchange(id, elementsOf<Element>(document.map()).find(id));
                    if (!document.isEditing())
                        elementsOf<Element>(journal).exchange(id, elementsOf<Element>(document.map()).find(id));
                }
            });
        });
        const auto bothFollow = [&] { return sameElements(view, document.map()) && sameElements(journal, view); };
        for (const bool keep : {false, true}) {
            Transaction edit(document, "Preview");
            QVERIFY(bothFollow());
            edit.remove(ThingId{0});
            edit.add(Vertex{});
            VERIFY_OK(setFloor(document, 8));
            edit.publish();
            QVERIFY(sameElements(view, document.map()));
            if (keep)
                VERIFY_OK(edit.commit());
        }
        QVERIFY(bothFollow());
        document.undo();
        QVERIFY(bothFollow());
        subscription.reset();
        document.redo();
        QCOMPARE(calls, 5);
    }

    void refusesWhatTheFormatCannotHold() {
        Map map = oneRoom();
        for (const MapFormat format : {MapFormat::Doom, MapFormat::Udmf}) {
            map.format = format;
            Document document(map);
            const auto tryAdding = [&](auto make) {
                Transaction edit(document, "Add");
                edit.add(make(edit));
                return edit.commit().has_value();
            };
            const bool udmf = format == MapFormat::Udmf;
            QCOMPARE(tryAdding([](auto&) { return Vertex{{32768, 0}}; }), udmf);
            QCOMPARE(tryAdding([](auto&) { return Thing{.tag = 3}; }), udmf);
            QCOMPARE(tryAdding([](auto& edit) { return Sector{.floorTexture = edit.intern("NINECHARS")}; }), udmf);
            QVERIFY(!tryAdding([](auto&) { return Vertex{{std::nan(""), 0}}; }));
            QCOMPARE(sameElements(document.map(), map), !udmf);
            QVERIFY(tryAdding([](auto&) { return Vertex{{-32768, 32767}}; }));
        }
    }

    void theIndexFindsElementsByPosition() {
        MapBuilder builder;
        const SectorId diamond = builder.polygon({{0, 0}, {5000, 5000}, {10000, 0}, {5000, -5000}});
        builder.outline(diamond, {{4000, 0}, {4100, 0}, {4100, 100}, {4000, 100}});
        const SectorId island = builder.box({4000, 0}, {4100, 100});
        const ThingId thing = builder.thing(1, {9000, 0});
        const MapIndex index(builder.map);
        QCOMPARE(index.sectorAt({3000, 0}), diamond);
        QCOMPARE(index.sectorAt({4050, 50}), island);
        QCOMPARE(index.sectorAt({9000, 100}), diamond);
        for (const glm::dvec2 outside : {glm::dvec2(20000, 0), {6000, -5000}, {6000, 5000}, {-1, 0}})
            QVERIFY(!index.sectorAt(outside));
        QCOMPARE(index.nearestThing({-30000, 0}), thing);
        QVERIFY(!index.nearestThing({9010, 0}, 9));
        QCOMPARE(index.nearestLine({4050, 90}), builder.lineBetween({4100, 100}, {4000, 100}));
        QCOMPARE(index.sectorsIn({{3000, -10}, {5000, 200}}), std::vector{island});
        QCOMPARE(index.sidesOf(diamond).size(), 8U);

        const Document empty({});
        QVERIFY(!empty.index().nearestLine({0, 0}) && !empty.index().sectorAt({0, 0}));
    }
};

WADWRIGHT_TEST(DocumentTest);

} // namespace wadwright::test

#include "document_test.moc"
