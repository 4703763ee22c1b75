#include "core/edit/document/transaction.h"
#include "core/edit/operations/geometry/pack_sidedefs.h"
#include "core/map/convert/conversion.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/files.h"
#include "tests/support/random_editor.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// Saves the map and renumbers the document, as the window does.
SavedMap saveAndRenumber(Document& document, MapLocation& location) {
    SaveResult saved = saveMap(document.map(), location);
    if (!saved)
        throw std::runtime_error(saved.error().message);
    location = saved->location;
    if (!saved->packed.empty())
        unwrap(packSidedefs(document, saved->packed));
    document.markSaved(document.revision());
    location.renumber(saved->numbers);
    document.renumber(saved->numbers);
    return *std::move(saved);
}

/// Names the first element of the file that has a different number in the map. Returns an empty string if all match.
std::string firstMisnumbered(const Map& map, const Map& file) {
    std::string found;
    forEachKind([&]<class Element> {
        for (const Id<Element> id : elementsOf<Element>(file).ids()) {
            const std::optional<Element> own = elementsOf<Element>(map).find(id);
            const Element& stored = elementsOf<Element>(file)[id];
            bool isSame = own.has_value();
            if constexpr (std::same_as<Element, Sidedef>)
                isSame = own && own->sector == stored.sector && own->offset == stored.offset;
            else if constexpr (std::same_as<Element, Sector>)
                isSame = own && own->floorHeight == stored.floorHeight && own->light == stored.light;
            else
                isSame = own == stored;
            if (!isSame && found.empty())
                found = formatted("{} {}", kindName<Element>, id.index);
        }
    });
    return found;
}

} // namespace

class SavedNumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savedNumbersMatchTheDocumentAndUndoRestoresTheFile_data() {
        QTest::addColumn<bool>("isUdmf");
        QTest::newRow("binary") << false;
        QTest::newRow("UDMF") << true;
    }

    void savedNumbersMatchTheDocumentAndUndoRestoresTheFile() {
        QFETCH(const bool, isUdmf);
        const QString path = scratchPath("numbers.wad");
        const Map binary = unwrap(readMap(mapEntryIn(freedoomIwad("freedoom2"))));
        OpenMap(isUdmf ? unwrap(convertMap(binary, formatOnlyTarget({MapFormat::Udmf, "doom"}))).map : binary)
            .saveAs(path);
        const QByteArray original = fileBytes(path);
        OpenMap open(path);
        Document document(open.map);
        RandomEditor randomEditor(document, 1, 256);
        std::vector<std::pair<std::size_t, QByteArray>> saves{{0, original}};
        int renumberings = 0;
        const auto save = [&] {
            const Renumbering numbers = saveAndRenumber(document, open.location).numbers;
            renumberings += numbers.isIdentity() ? 0 : 1;
            QCOMPARE(firstMisnumbered(document.map(), unwrap(readMap(mapEntryIn(path)))), "");
            QVERIFY(document.isSaved() && indexIsUpToDate(document));
        };
        for (int round = 0; round < 4; ++round) {
            for (int edit = 0; edit < 15; ++edit)
                std::ignore = randomEditor.edit();
            save();
            saves.emplace_back(document.position(), fileBytes(path));
        }
        QVERIFY(renumberings > 1);
        for (const std::size_t which : {2U, 0U, 4U, 1U, 0U}) {
            document.jumpTo(saves[which].first);
            QVERIFY(!document.isSaved());
            save();
            QCOMPARE(elementsDigest(mapEntryIn(path)),
                     elementsDigest(mapsIn(unwrap(Wad::parse({}, saves[which].second))).front()));
        }
        QVERIFY(fileBytes(path) == original);
    }

    void packedSidedefsAreSharedInTheDocumentToo() {
        const QString path = scratchPath("packed.wad");
        OpenMap open(playableMap().map);
        open.saveAs(path);
        Document document(open.map);
        Transaction edit(document, "Add lines");
        edit.add(Sidedef{.sector = SectorId{0}});
        const auto side = [&](int x) { return edit.add(Sidedef{.offset = {x % 7, 0}, .sector = SectorId{0}}); };
        // The lines have zero length, so the node builder has no work to do for them.
        for (int line = 0; line < 33000; ++line)
            edit.add(Linedef{VertexId{0}, VertexId{0}, side(line), side(0), {}, 0, line == 9 ? 48 : 0});
        VERIFY_OK(edit.commit());
        const std::uint32_t unpacked = document.map().sidedefs.size();

        saveAndRenumber(document, open.location);
        const QByteArray saved = fileBytes(path);
        const Map file = unwrap(readMap(mapEntryIn(path)));
        QCOMPARE(document.map().sidedefs.size(), file.sidedefs.size());
        QCOMPARE(firstMisnumbered(document.map(), file), "");
        QVERIFY(saveAndRenumber(document, open.location).numbers.isIdentity());
        QVERIFY(fileBytes(path) == saved);
        QVERIFY(document.undo());
        QCOMPARE(document.map().sidedefs.size(), unpacked);
    }

    void aRefusalNamesTheElementByItsNewNumber() {
        OpenMap open(playableMap().map);
        open.saveAs(scratchPath("refusal.wad"));
        const ThingId added = open.map.things.add({.type = 2});
        open.map.things.remove({0});
        const SaveResult saved = saveMap(open.map, open.location);
        VERIFY_OK(saved);
        MapLocation location = saved->location;
        location.renumber(saved->numbers);
        Map map = saved->numbers.of(open.map);
        QCOMPARE(saved->numbers.of(added).index, 0U);
        map.things[{0}].position.x = 1e6;
        VERIFY_ERROR(saveMap(map, location), "thing 0: x");
    }
};

WADWRIGHT_TEST(SavedNumbersTest);

} // namespace wadwright::test

#include "saved_numbers_test.moc"
