#include "core/edit/properties/properties.h"
#include "core/game/titles.h"
#include "core/game_tables/load_tables.h"
#include "core/sim/specials/line_specials.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"
#include "views/properties/generalised_lines.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QTableView>

namespace wadwright::test {
namespace {

QStringList filesOf(const Map& map) {
    return {testIwad().addMap(map).write("properties.wad")};
}

/// Writes the map to a PWAD whose COMPLVL lump selects Boom.
QStringList boomFilesOf(const Map& map) {
    return {testIwad().write("properties_iwad.wad"), WadBuilder().addMap(map).add("COMPLVL", "boom").write("boom.wad")};
}

QString lastStep(Editor& editor) {
    return QString::fromStdString(documentOf(editor).stepName(documentOf(editor).position() - 1));
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }

    void aClickedWallIsShownAndRetexturedFromTheList() {
        DoorMap rooms;
        Map& map = rooms.builder.map;
        map.sidedefs[map.linedefs[rooms.doorLine].back.id().value()].lowerTexture = map.names.intern("ABSENT");
        Editor editor(filesOf(map));
        QVERIFY(editor.child<QLabel>("properties.empty").isVisible());
        editor.click3d({256, 64, 41});
        QCOMPARE(displayedProperty(editor, "special"), "1");
        QVERIFY(editor.text("properties.special.name").startsWith("DR "));
        QVERIFY(editor.child<QLineEdit>("properties.front.texturetop").font().bold());
        auto& picture = editor.child<QLabel>("properties.front.texturetop.picture");
        QCOMPARE(grabScreen(picture).pixelColor(picture.rect().center()), paletteColour(wallIndex));

        typeProperty(editor, "front.texturetop", "sky");
        const auto* list = qobject_cast<QListView*>(QApplication::activePopupWidget());
        QVERIFY(list);
        QCOMPARE(list->model()->rowCount(), 1);
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Down);
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
        QCOMPARE(displayedProperty(editor, "front.texturetop"), "SKY1");
        QCOMPARE(lastStep(editor), "Set front upper texture");

        enterProperty(editor, "back.texturetop", "missing");
        QVERIFY(editor.text("properties.refusal").contains("texture MISSING, which no open file has"));
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
        QCOMPARE(displayedProperty(editor, "back.texturebottom"), "ABSENT");
        QVERIFY(editor.child<QLabel>("properties.back.texturebottom.picture").toolTip().contains("does not find"));
        selectElements(editor, {});
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf({256, 64, 41})), paletteColour(skyIndex));
    }

    void relativeChangesApplyToMixedValuesInOneStep() {
        DoorMap rooms;
        rooms.builder.map.sectors[rooms.east].floorHeight = 25;
        Editor editor(filesOf(rooms.builder.map));
        const auto floors = [&] {
            const auto& sectors = editor.scene().map().sectors;
            return QList{sectors[rooms.west].floorHeight, sectors[rooms.east].floorHeight};
        };
        selectElements(editor, {.sectors = {rooms.west, rooms.east}});
        QCOMPARE(displayedProperty(editor, "heightfloor"), "(mixed)");
        QCOMPARE(displayedProperty(editor, "heightceiling"), "128");
        enterProperty(editor, "heightfloor", "++8");
        QCOMPARE(floors(), (QList{8.0, 33.0}));
        QCOMPARE(documentOf(editor).stepCount(), 1U);
        QCOMPARE(lastStep(editor), "Set floor height");
        enterProperty(editor, "heightfloor", "--16");
        QCOMPARE(floors(), (QList{-8.0, 17.0}));
        enterProperty(editor, "heightfloor", "//3");
        QCOMPARE(floors(), (QList{-3.0, 6.0}));
        enterProperty(editor, "heightfloor", "-8");
        QCOMPARE(floors(), (QList{-8.0, -8.0}));
        documentOf(editor).undo();
        QCOMPARE(displayedProperty(editor, "heightfloor"), "(mixed)");
    }

    void aBadValueIsRefusedWithTheReason() {
        Editor editor(filesOf(DoorMap().builder.map));
        selectElements(editor, {.sectors = {{0}, {1}}});
        for (const auto& [name, text, reason] :
             {std::tuple("heightfloor", "tall", "not a number"), std::tuple("heightfloor", "40000", "32767"),
              std::tuple("heightfloor", "1.5", "whole"), std::tuple("lightlevel", "//0", "divide by 0"),
              std::tuple("id", "1e30", "whole"), std::tuple("texturefloor", "toolonganame", "up to 8"),
              std::tuple("special", "light", "choose one"), std::tuple("special", "<b>zebra", "nothing is called")}) {
            enterProperty(editor, name, text);
            QVERIFY2(editor.text("properties.refusal").contains(reason), qPrintable(editor.text("properties.refusal")));
            QCOMPARE(displayedProperty(editor, name), text);
            QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
            QCOMPARE_NE(displayedProperty(editor, name), text);
        }
        QCOMPARE(documentOf(editor).stepCount(), 0U);
        enterProperty(editor, "lightlevel", "96");
        QVERIFY(!editor.child<QLabel>("properties.refusal").isVisible());
    }

    void typingIsNotDisturbed() {
        Editor editor(filesOf(DoorMap().builder.map));
        selectElements(editor, {.sectors = {{0}}});
        const ViewOptions options = editor.window.session().view().options();
        typeProperty(editor, "texturefloor", "bpnk-+x");
        QCOMPARE(editor.window.session().view().options(), options);
        QVERIFY(editor.window.session().simulation().isPlaying());
        QCOMPARE(displayedProperty(editor, "texturefloor"), "bpnk-+x");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);

        typeProperty(editor, "heightfloor", "1");
        QTest::mouseMove(editor.window.windowHandle(), editor.view3d().mapTo(&editor.window, QPoint(20, 20)));
        editor.press(Qt::Key_R, Qt::ControlModifier);
        editor.waitUntilIdle();
        typeKeys(editor, "6");
        QCOMPARE(documentOf(editor).stepCount(), 0U);
        // The value is applied to the elements that were selected while it was typed.
        editor.click3d({256, 64, 41});
        QCOMPARE(floorOf(documentOf(editor).map()), 16);
        QCOMPARE(documentOf(editor).stepCount(), 1U);
    }

    void thingTypesAreEnteredByNameAndFlagsMayBeMixed() {
        DoorMap rooms;
        const ThingId odd = rooms.builder.thing(12345, {128, 64});
        const ThingId other = rooms.builder.thing(3001, {160, 64});
        Editor editor(filesOf(rooms.builder.map));
        const Map& map = documentOf(editor).map();
        selectElements(editor, {.things = {odd}});
        QCOMPARE(editor.text("properties.type.name"), "Unknown type");
        clickProperty(editor, "ambush");
        QCOMPARE(map.things[odd].type, 12345);
        selectElements(editor, {.things = {odd, other}});
        QCOMPARE(editor.child<QCheckBox>("properties.ambush").checkState(), Qt::PartiallyChecked);
        clickProperty(editor, "ambush");
        QVERIFY(map.things[odd].flags.has(ThingFlag::Ambush) && map.things[other].flags.has(ThingFlag::Ambush));
        clickProperty(editor, "ambush");
        QVERIFY(!map.things[odd].flags.has(ThingFlag::Ambush) && !map.things[other].flags.has(ThingFlag::Ambush));
        enterProperty(editor, "type", "cacodemon");
        QCOMPARE(map.things[odd].type, 3005);
        enterProperty(editor, "x", "++32");
        QCOMPARE(map.things[other].position.x, 192);
    }

    void sectorSpecialsKeepBoomsBitsAndTagsAreNew() {
        DoorMap rooms;
        rooms.builder.map.sectors[rooms.east].tag = 1;
        rooms.builder.map.linedefs[rooms.doorLine].tag = 2;
        Editor editor(boomFilesOf(rooms.builder.map));
        const Sector& sector = documentOf(editor).map().sectors[rooms.west];
        selectElements(editor, {.sectors = {rooms.west}});
        clickProperty(editor, "special.secret");
        chooseOption(editor, "special.damage", "Damage 10%");
        enterProperty(editor, "special", "glows");
        QCOMPARE(sector.special, 128 + 64 + 8);
        enterProperty(editor, "special", "9");
        QCOMPARE(sector.special, 9);
        QVERIFY(editor.child<QCheckBox>("properties.special.secret").isChecked());
        clickProperty(editor, "id.new");
        QCOMPARE(sector.tag, 3);
    }

    void aVanillaMapIsOfferedOnlyWhatVanillaHas() {
        DoorMap rooms;
        rooms.builder.map.linedefs[rooms.doorLine].flags.set(LineFlag::PassUse);
        Editor editor(filesOf(rooms.builder.map));
        const auto isShown = [&](const char* name) {
            return editor.window.findChild<QWidget*>(QString("properties.") + name) != nullptr;
        };
        const Sector& sector = documentOf(editor).map().sectors[rooms.west];
        selectElements(editor, {.sectors = {rooms.west}});
        QVERIFY(!isShown("special.damage"));
        clickProperty(editor, "special.secret");
        QCOMPARE(sector.special, 9);
        clickProperty(editor, "special.secret");
        QCOMPARE(sector.special, 0);
        enterProperty(editor, "special", "8");
        clickProperty(editor, "special.secret");
        QCOMPARE(sector.special, 8);
        QVERIFY(editor.text("properties.refusal").contains("needs Boom"));

        selectElements(editor, {.linedefs = {rooms.builder.lineBetween({0, 0}, {256, 0})}});
        QVERIFY(isShown("blocking") && !isShown("passuse") && !isShown("blockplayers") && !isShown("special.kind"));
        enterProperty(editor, "special", "silent teleport");
        QVERIFY(editor.text("properties.refusal").contains("needs Boom"));
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
        selectElements(editor, {.linedefs = {rooms.doorLine}});
        QVERIFY(editor.child<QCheckBox>("properties.passuse").isChecked());
    }

    void hexenOffersOnlyItsOwnLocksAndTagsADoorSwitch() {
        const DoorMap rooms;
        Editor editor(filesOf(rooms.builder.map));
        Document& document = documentOf(editor);
        Map hexen = document.map();
        hexen.format = MapFormat::Hexen;
        document.convert(hexen, "Convert");
        editor.waitUntilIdle();
        const auto tables = std::make_shared<const GameTables>(unwrap(loadTables(Game::Hexen)));
        document.setTarget(std::make_shared<const TargetEngine>(tables, Port::Doom, document.target()->dialect()));
        const LinedefId wall = rooms.builder.lineBetween({0, 0}, {256, 0});
        VERIFY_OK(changeProperty(document, wall, "playeruse", true));
        selectElements(editor, {.linedefs = {wall}});
        enterProperty(editor, "special", "13");
        QCOMPARE(document.map().linedefs[wall].special, 13);
        QCOMPARE(document.map().linedefs[wall].args[0], 1);
        QTRY_VERIFY(editor.window.findChild<QWidget*>("properties.arg3"));
        enterProperty(editor, "arg3", "castle");
        QCOMPARE(document.map().linedefs[wall].args[3], 11);
        enterProperty(editor, "arg3", "all eleven");
        QVERIFY(editor.text("properties.refusal").contains("needs GZDoom"));
    }

    void generalisedLinesAreMadeOfTheirFields() {
        const DoorMap rooms;
        Editor editor(boomFilesOf(rooms.builder.map));
        selectElements(editor, {.linedefs = {rooms.doorLine}});
        chooseOption(editor, "special.kind", "Lift");
        chooseOption(editor, "special.speed", "Turbo");
        chooseOption(editor, "special.wait", "165 tics");
        QCOMPARE(displayedProperty(editor, "special"), QString::number(0x3400 + 3 + (3 << 3) + (2 << 6)));
        QCOMPARE(editor.text("properties.special.name"), "SR Lift to lowest floor (turbo, wait 165 tics)");
        turnWheel(editor.child<QComboBox>("properties.special.speed"), {8, 8}, 1);
        QCOMPARE(documentOf(editor).stepCount(), 3U);
        enterProperty(editor, "special", "11");
        QTRY_VERIFY(!editor.window.findChild<QWidget*>("properties.special.speed"));
    }

    void theFieldsOfEachGeneralisedKindCoverItsNumberRange() {
        const GameTables tables = unwrap(loadTables(Game::Doom));
        for (int next = 0x8000; const GeneralisedKind& kind : generalisedKinds()) {
            int masks = 0;
            for (const BitField& field : kind.fields) {
                QCOMPARE(masks & field.mask, 0);
                masks |= field.mask;
                std::set<std::string> meanings;
                for (const auto& [bits, name] : field.options) {
                    // A lock's "colours" field only has an effect when the lock asks for a coloured key.
                    const LineSpecial special =
                        *lineSpecial(tables, kind.base | bits | (field.id == "colours" ? 64 : 0));
                    meanings.insert(triggerCode(special) + special.name);
                }
                QCOMPARE(meanings.size(), 1U << std::popcount(static_cast<unsigned>(field.mask)));
            }
            QCOMPARE(kind.base + masks + 1, std::exchange(next, kind.base));
        }
    }

    void aSharedSidedefChangesForOneLineAndAVertexStitches() {
        DoorMap rooms;
        const LinedefId south = rooms.builder.lineBetween({0, 0}, {256, 0});
        const LinedefId north = rooms.builder.lineBetween({0, 128}, {256, 128});
        rooms.builder.map.linedefs[north].front = rooms.builder.map.linedefs[south].front;
        Editor editor(filesOf(rooms.builder.map));
        const Map& map = documentOf(editor).map();
        selectElements(editor, {.linedefs = {south}});
        QVERIFY(!editor.window.findChild<QWidget*>("properties.back.offsetx"));
        enterProperty(editor, "front.offsetx", "24");
        QCOMPARE(map.sidedefs[*sidedefOn(map, {south})].offset.x, 24);
        QCOMPARE(map.sidedefs[*sidedefOn(map, {north})].offset.x, 0);

        const std::uint32_t vertices = map.vertices.size();
        selectElements(editor, {.vertices = {*documentOf(editor).index().nearestVertex({0, 128})}});
        enterProperty(editor, "y", "0");
        QCOMPARE(map.vertices.size(), vertices - 1);
        QCOMPARE(lastStep(editor), "Set y");
    }

    void aUdmfElementShowsItsOwnFields() {
        const QByteArray text = R"(namespace="zdoom"; thing{x=1.5;y=0;type=1;comment="<b>hi";score=3;dormant=true;})";
        Editor editor({testIwad().add("MAP01").add("TEXTMAP", text).add("ENDMAP").write("udmf.wad")});
        selectElements(editor, {.things = {{0}}});
        QCOMPARE(displayedProperty(editor, "comment"), "<b>hi");
        QVERIFY(editor.child<QCheckBox>("properties.dormant").isChecked());
        enterProperty(editor, "x", "++0,25");
        enterProperty(editor, "score", "**2");
        QCOMPARE(displayedProperty(editor, "x"), "1.75");
        QVERIFY(propertyOf(documentOf(editor).map(), ThingId{0}, "score") == Field::Value(std::int64_t{6}));
    }

    void aScriptIsPickedByNumberOrName() {
        const QByteArray text = R"(namespace="zdoom"; thing{x=0;y=0;type=1;special=80;arg0=9;})";
        const QByteArray source = "script 4 (void) // Raise the bridge\n{}\nscript \"OpenGate\" (void) {}";
        Editor editor(
            {testIwad().add("MAP01").add("TEXTMAP", text).add("SCRIPTS", source).add("ENDMAP").write("acs.wad")});
        selectElements(editor, {.things = {{0}}});
        const Map& map = documentOf(editor).map();
        QCOMPARE(editor.text("properties.arg0.name"), "Unknown script");
        typeProperty(editor, "arg0", "open");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Down);
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
        QTRY_COMPARE(displayedProperty(editor, "arg0"), "\"OpenGate\"");
        QVERIFY(propertyOf(map, ThingId{0}, "arg0str") == Field::Value(std::string("OpenGate")));
        QCOMPARE(map.things[{0}].args[0], 0);
        QCOMPARE(documentOf(editor).position(), 1U);

        enterProperty(editor, "arg0", "bridge");
        QTRY_COMPARE(editor.text("properties.arg0.name"), "Raise the bridge. Not compiled yet");
        QCOMPARE(map.things[{0}].args[0], 4);
        QVERIFY(!propertyOf(map, ThingId{0}, "arg0str"));
    }

    void historyNamesTheStepsAndJumps() {
        Editor editor(doorFiles("history.wad"));
        setFloor(editor, 8);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.waitUntilIdle();
        enterProperty(editor, "lightlevel", "96");
        editor.showTab("History");
        QTRY_VERIFY(!editor.window.findChild<QLineEdit*>("properties.lightlevel"));
        auto& table = editor.child<QTableView>("history");
        const auto rows = [&] {
            QStringList texts;
            for (int row = 0; row < table.model()->rowCount(); ++row)
                texts << table.model()->index(row, 0).data().toString() + '|' +
                             table.model()->index(row, 1).data().toString();
            return texts;
        };
        QCOMPARE(rows(), (QStringList{"Start|", "Set floor height|saved", "Set light|"}));
        click(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
        QCOMPARE(floorOf(editor.scene().map()), 0);
        editor.press(Qt::Key_Down);
        QCOMPARE(floorOf(editor.scene().map()), 8);
        QVERIFY(!editor.window.windowTitle().contains('*'));
        editor.press(Qt::Key_Up);
        QVERIFY(changeProperty(documentOf(editor), SectorId{0}, "id", std::int64_t{4}));
        QCOMPARE(rows(), (QStringList{"Start|", "Set id|"}));
        QCOMPARE(table.currentIndex().row(), 1);
    }
};

WADWRIGHT_TEST(PropertiesTest);

} // namespace wadwright::test

#include "properties_test.moc"
