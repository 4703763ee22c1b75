#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/properties/properties.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeView>

namespace wadwright::test {
namespace {

/// Writes `DoorMap`, which has no exit, with an imp stuck in a wall.
QStringList filesWithProblems() {
    DoorMap rooms;
    rooms.builder.thing(3001, {520, 64});
    return {testIwad().write("problems_iwad.wad"), WadBuilder().addMap(rooms.builder.map).write("problems.wad")};
}

/// Writes a UDMF map with one room and two imps.
QStringList udmfFiles() {
    QByteArray text = R"(namespace="zdoom"; thing{x=64;y=64;type=3001;} thing{x=128;y=64;type=3001;user_a=3;})";
    text += R"(vertex{x=0;y=0;} vertex{x=0;y=256;} vertex{x=256;y=256;} vertex{x=256;y=0;})";
    text += R"(sector{heightceiling=128;texturefloor="FLOOR";textureceiling="CEIL";})";
    for (int side = 0; side < 4; ++side)
        text += QString(R"(sidedef{sector=0;texturemiddle="WALL";} linedef{v1=%1;v2=%2;sidefront=%1;})")
                    .arg(side)
                    .arg((side + 1) % 4)
                    .toUtf8();
    return {testIwad().write("fields_iwad.wad"),
            WadBuilder().add("MAP01").add("TEXTMAP", text).add("ENDMAP").write("fields.wad")};
}

QModelIndex rowWith(const Editor& editor, const QString& words) {
    const QAbstractItemModel& model = *editor.child<QTreeView>("problems.list").model();
    return model.match(model.index(0, 0), Qt::DisplayRole, words, 1, Qt::MatchContains | Qt::MatchRecursive).value(0);
}

void clickRow(const Editor& editor, const QString& words) {
    auto& tree = editor.child<QTreeView>("problems.list");
    tree.scrollTo(rowWith(editor, words));
    test::click(*tree.viewport(), tree.visualRect(rowWith(editor, words)).center());
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }

    void problemsAreListedSelectedAndFixed() {
        Editor editor(filesWithProblems());
        editor.press(Qt::Key_F4);
        QTRY_COMPARE(editor.text("problems.counts"), "1 error, 2 warnings");
        QVERIFY(rowWith(editor, "has no nodes").isValid());
        editor.chooseMenuItem("file.save");
        QTRY_COMPARE(editor.text("problems.counts"), "0 errors, 2 warnings");
        QCOMPARE(editor.child<QDockWidget>("dock.problems").windowTitle(), "Problems (2)");
        clickRow(editor, "The map has no exit");
        QVERIFY(!editor.child<QPushButton>("problems.fix").isEnabled());
        const glm::vec3 start = editor.window.session().view().camera().position;
        clickRow(editor, "(Imp) is stuck");
        QCOMPARE(editor.window.session().selection().elements, (Selection{.things = {ThingId{1}}}));
        QVERIFY(editor.window.session().view().camera().position != start);

        Document& document = documentOf(editor);
        editor.click("problems.fix");
        QTRY_COMPARE(editor.text("problems.counts"), "0 errors, 1 warning");
        QCOMPARE(document.map().things[{1}].position, glm::dvec2(508, 64));
        editor.click("problems.onlyNew");
        QVERIFY(editor.child<QLabel>("problems.empty").isVisible());

        // Only a port that skips unknown things lets an edit add them.
        const auto vanilla = document.target();
        document.setTarget(std::make_shared<const TargetEngine>(vanilla->with(Port::Boom)));
        for (const double x : {32.0, 96.0, 160.0})
            VERIFY_OK(addThing(document, thingOfType(31999, {x, 32})));
        document.setTarget(vanilla);
        QTRY_COMPARE(editor.text("problems.counts"), "3 errors, 1 warning · 3 new");
        QVERIFY(!rowWith(editor, "has no exit").isValid());
        clickRow(editor, "Unknown things (3)");
        editor.click("problems.fixKind");
        QCOMPARE(answerMessageBox(editor, QMessageBox::Cancel), "This fix deletes 3 things.");
        QCOMPARE(document.map().things.size(), 5U);
        editor.click("problems.fixKind");
        answerMessageBox(editor, QMessageBox::Discard);
        QTRY_COMPARE(editor.text("problems.counts"), "0 errors, 1 warning");
        QCOMPARE(document.stepName(document.position() - 1), "Fix unknown things");
        document.undo();
        QTRY_COMPARE(editor.text("problems.counts"), "3 errors, 1 warning · 3 new");
    }

    void theGameAndPortAreRememberedForTheFile() {
        const auto target = [](const Editor& editor) { return editor.child<QToolButton>("problems.target").text(); };
        const QStringList files = filesWithProblems();
        {
            Editor editor(files);
            editor.press(Qt::Key_F4);
            QTRY_COMPARE(target(editor), "Doom, Vanilla (guessed)");
            VERIFY_OK(changeProperty(documentOf(editor), LinedefId{0}, "special", std::int64_t{85}));
            QTRY_VERIFY(rowWith(editor, "needs Boom").isValid());
            editor.click("problems.target");
            editor.child<QComboBox>("game.game").setCurrentText("Heretic");
            editor.child<QComboBox>("game.port").setCurrentIndex(8);
            editor.child<QDialog>().accept();
            QTRY_COMPARE(target(editor), "Heretic, GZDoom");
            QVERIFY(!rowWith(editor, "needs").isValid() && rowWith(editor, "type 3001").isValid());
            QCOMPARE(documentOf(editor).position(), 1U);
        }
        QCOMPARE(Editor(files).scene().project()->tables.game, Game::Heretic);
        QCOMPARE(Editor(udmfFiles()).scene().project()->tables.game, Game::Doom);
    }

    void aNewMapIsForThePortThatWasChosen() {
        Editor editor(filesWithProblems());
        editor.press(Qt::Key_F4);
        editor.chooseMenuItem("file.new");
        QDialog& dialog = typeInDialog(editor, "map.name", "MAP03");
        editor.child<QComboBox>("map.port").setCurrentText("MBF21");
        confirm(editor, dialog);
        QTRY_COMPARE(editor.child<QToolButton>("problems.target").text(), "Doom, MBF21");
        QCOMPARE(documentOf(editor).map().name, "MAP03");
    }

    void propertiesNameActionsAndTheirArguments() {
        Editor editor(udmfFiles());
        const Map& map = documentOf(editor).map();
        selectElements(editor, {.linedefs = {{0}, {1}}});
        enterProperty(editor, "special", "Door_LockedRaise");
        QTRY_VERIFY(editor.window.findChild<QLineEdit*>("properties.arg3"));
        QCOMPARE(editor.child<QLineEdit>("properties.arg1").accessibleName(), "Speed");
        enterProperty(editor, "arg3", "blue keycard");
        QTRY_COMPARE(editor.text("properties.arg3.name"), "Blue keycard");
        QTest::qWait(0);
        clickProperty(editor, "playeruse");
        QCOMPARE(map.linedefs[{1}].args, (std::array{0, 16, 150, 2, 0}));
        QCOMPARE(map.linedefs[{1}].fields, (Fields{{"playeruse", true}}));
        QCOMPARE(documentOf(editor).position(), 3U);

        selectElements(editor, {.things = {{0}}});
        enterProperty(editor, "special", "Exit_Secret");
        QTRY_COMPARE(editor.child<QLineEdit>("properties.arg0").accessibleName(), "Player start");
        QCOMPARE(map.things[{0}].special, 244);
    }

    void propertiesAddChangeAndRemoveAnyField() {
        Editor editor(udmfFiles());
        const Map& map = documentOf(editor).map();
        selectElements(editor, {.things = {{0}, {1}}});
        QCOMPARE(displayedProperty(editor, "user_a"), "(mixed)");
        enterProperty(editor, "user_a", "++4");
        QCOMPARE(map.things[{0}].fields, (Fields{{"user_a", std::int64_t{4}}}));
        for (const char* typed : {"alpha", "User_Name = \"12\"", "scale = 2", "user_on = false"}) {
            QTest::qWait(0);
            enterProperty(editor, "add.thing", typed);
        }
        QTest::qWait(0);
        clickProperty(editor, "user_a.remove");
        const Fields expected{{"alpha", 1.0}, {"user_name", std::string("12")}, {"scale", 2.0}, {"user_on", false}};
        QVERIFY(map.things[{0}].fields == expected && map.things[{1}].fields == expected);
        QCOMPARE(documentOf(editor).position(), 6U);
        for (const auto& [typed, refusal] : {std::pair("pitch = high", "must be a whole number"),
                                             {"2x = 1", "is not a valid field name"},
                                             {"user_b", "give it a value"}}) {
            QTest::qWait(0);
            enterProperty(editor, "add.thing", typed);
            QVERIFY2(editor.text("properties.refusal").contains(refusal), typed);
            QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
        }
        QCOMPARE(documentOf(editor).position(), 6U);
    }
};

WADWRIGHT_TEST(ProblemsTest);

} // namespace wadwright::test

#include "problems_test.moc"
