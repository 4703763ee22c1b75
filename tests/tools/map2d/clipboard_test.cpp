// Copy and paste go through the system clipboard.

#include "core/map/udmf/udmf_reader.h"
#include "core/session/map_clipboard.h"
#include "tests/support/registry.h"
#include "tests/tools/tool_user.h"
#include "views/map2d/commands/clipboard_commands.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wadwright::test {
namespace {

void pasteAt(ToolUser& user, glm::dvec2 point) {
    startPasting(user.editor);
    if (user.editor.gesture())
        user.click(point);
}

} // namespace

class ClipboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QGuiApplication::clipboard()->clear(); }

    void aCopyOutlivesItsSessionAndKeepsUnknownFlagBits() {
        DoorMap original;
        original.builder.map.things[{0}].otherFlagBits = 0x4000;
        {
            ToolUser source(original.builder.map);
            source.editor.select({.sectors = {original.west}});
            cutTarget(source.editor);
            QCOMPARE(source.map().things.size(), 0U);
        }
        ToolUser target;
        pasteAt(target, {128, 448});
        QVERIFY((target.extentOfSectorAt({128, 448}) == std::pair<glm::dvec2, glm::dvec2>({0, 384}, {256, 512})));
        QCOMPARE(target.map().things.size(), 2U);
        QVERIFY(target.map().things[{1}].otherFlagBits == 0x4000);
    }

    void theCopyIsAlsoUdmfTextThatCanBePastedAgain() {
        const DoorMap original;
        ToolUser user;
        user.editor.select({.sectors = {original.west, original.door}});
        copyTarget(user.editor);
        const QString text = QGuiApplication::clipboard()->text();
        const Map read = unwrap(readUdmfMap(text.toStdString()));
        QCOMPARE(read.sectors.size(), 2U);
        QCOMPARE(read.linedefs.size(), 7U);

        QGuiApplication::clipboard()->setText(text);
        pasteAt(user, {136, 448});
        QCOMPARE(user.map().sectors.size(), 5U);
        const int doorSpecial = original.builder.map.linedefs[original.doorLine].special;
        QVERIFY(doorSpecial != 0);
        const auto countDoors = [&](const Map& map) {
            return std::ranges::count(map.linedefs.ids(), doorSpecial,
                                      [&](LinedefId id) { return map.linedefs[id].special; });
        };
        QVERIFY(countDoors(user.map()) > countDoors(original.builder.map));
    }

    void numbersThatMeanSomethingElseInThisGameAreLeftOut() {
        constexpr int barrelOrPod = 2035;
        constexpr int playerTwoStart = 2;
        MapBuilder heretic;
        heretic.thing(barrelOrPod, {0, 0});
        heretic.thing(playerTwoStart, {32, 0});
        putOnClipboard(heretic.map, Game::Heretic);
        ToolUser doom;
        std::vector<std::string> losses;
        connect(&doom.editor, &Map2dEditor::pasted, this, [&](const auto& listed) { losses = listed; });
        pasteAt(doom, {128, 64});
        QCOMPARE(doom.map().things.size(), 2U);
        QCOMPARE(doom.map().things[{1}].type, playerTwoStart);
        QCOMPARE(losses.size(), 1U);
        QVERIFY2(losses.front().contains("thing type 2035 (") && losses.front().contains("another game"),
                 losses.front().c_str());
    }

    void otherTextIsRefusedWithAReason_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("empty") << "" << "nothing has been copied";
        QTest::newRow("prose") << "Dear mapper, hello." << "is not UDMF";
        QTest::newRow("no elements") << "namespace = \"zdoom\";" << "no linedefs or things";
        QTest::newRow("missing vertices")
            << "namespace = \"zdoom\"; linedef { v1 = 7; v2 = 8; sidefront = 3; }" << "no linedefs or things";
    }

    void otherTextIsRefusedWithAReason() {
        QFETCH(const QString, text);
        QFETCH(const QString, reason);
        QGuiApplication::clipboard()->setText(text);
        ToolUser user;
        pasteAt(user, {128, 448});
        QVERIFY2(user.status.contains(reason), qPrintable(user.status));
        QVERIFY(!user.session.isModified());
    }
};

WADWRIGHT_TEST(ClipboardTest);

} // namespace wadwright::test

#include "clipboard_test.moc"
