#include "app/commands/command_list.h"
#include "core/game/generalised_specials.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"
#include "views/browsers/tile_list.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace wadwright::test {

/// Types mappers' words into the real search boxes.
class SearchBoxesTest : public QObject {
    Q_OBJECT

    DoorMap m_rooms;
    QStringList m_files;

    static QStringList listedChoices() {
        QStringList rows;
        if (const auto* list = qobject_cast<QListView*>(QApplication::activePopupWidget()))
            for (int row = 0; row < list->model()->rowCount(); ++row)
                rows << list->model()->index(row, 0).data().toString();
        return rows;
    }

private Q_SLOTS:
    void initTestCase() {
        for (const int type : {3004, 3001, 25})
            m_rooms.builder.thing(type, {200, 64});
        Map& map = m_rooms.builder.map;
        map.sectors[{0}].special = 9;
        map.sectors[{2}].special = 128 + 8;
        map.linedefs[m_rooms.builder.lineBetween({0, 0}, {256, 0})].special = generalised::crusher;
        m_files = {testIwad().write("search_iwad.wad"),
                   WadBuilder().addMap(map).add("COMPLVL", "boom").write("search.wad")};
    }

    void thingsPanelKnowsAliases() {
        Editor editor(m_files);
        editor.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        const auto& list = editor.child<TileList>("things.list");
        for (const auto& [search, type] : {std::pair{"ssg", 82}, {"former human", 3004}, {"arch vile", 64}}) {
            editor.child<QLineEdit>("things.search").selectAll();
            typeKeys(editor, search);
            QVERIFY2(!list.tiles().empty(), search);
            QCOMPARE(list.tiles().front().number, type);
        }
    }

    void propertiesListTheBestSpecialsFirst() {
        Editor editor(m_files);
        const Map& map = documentOf(editor).map();
        selectElements(editor, {.linedefs = {m_rooms.doorLine}});
        typeProperty(editor, "special", "lower floor s1");
        QCOMPARE(listedChoices().value(0), "23  S1 Lower floor to lowest floor");
        QCOMPARE(listedChoices().filter("Raise"), QStringList());
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Down);
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
        QCOMPARE(map.linedefs[m_rooms.doorLine].special, 23);
        enterProperty(editor, "special", "deep water");
        QCOMPARE(map.linedefs[m_rooms.doorLine].special, 242);

        selectElements(editor, {.sectors = {{1}}});
        enterProperty(editor, "special", "nukage");
        QCOMPARE(map.sectors[{1}].special, 7);
        selectElements(editor, {.things = {{1}}});
        enterProperty(editor, "type", "supercharge");
        QCOMPARE(map.things[{1}].type, 2013);
    }

    void findListsEverythingThatMatches() {
        Editor editor(m_files);
        editor.press(Qt::Key_F3);
        const auto valuesFound = [&](const QString& what, const QString& search) {
            editor.child<QComboBox>("find.what").setCurrentText(what);
            editor.child<QLineEdit>("find.pattern").selectAll();
            typeKeys(editor, search);
            const QAbstractItemModel& rows = *editor.child<QTableView>("find.matches").model();
            QStringList values;
            for (int row = 0; row < rows.rowCount(); ++row)
                values << rows.index(row, 1).data().toString();
            return values.join('|');
        };
        QCOMPARE(valuesFound("Thing type", "monsters"), "3004  Zombieman|3001  Imp");
        QCOMPARE(valuesFound("Thing type", "imp"), "3001  Imp");
        QCOMPARE(valuesFound("Sector special", "secret"), "9  Secret|136  Light glows; Secret");
        QCOMPARE(valuesFound("Line special", "crusher"), "12160  W1 Start crusher (slow)");
        QCOMPARE(valuesFound("Line special", "zebra"), "");
        QVERIFY(editor.text("find.summary").startsWith("Nothing is called"));
    }

    void commandsAreFoundByWordsAndShortcuts() {
        Editor editor(m_files);
        editor.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto& search = editor.child<QLineEdit>("commands.search");
        const auto& list = editor.child<CommandList>("commands.list");
        for (const char* words : {"things search", "searchthings", "ctrl+shift+b"}) {
            search.selectAll();
            QTest::keyClicks(&search, words);
            QVERIFY2(list.current(), words);
            QCOMPARE(list.current()->id, "browse.things");
        }
        QTest::keyClick(&search, Qt::Key_Escape);
    }
};

WADWRIGHT_TEST(SearchBoxesTest);

} // namespace wadwright::test

#include "search_boxes_test.moc"
