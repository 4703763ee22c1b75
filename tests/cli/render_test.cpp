#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QImage>

namespace wadwright::test {

class RenderTest : public QObject {
    Q_OBJECT

    /// Returns the red channel of the rendered image's centre pixel. At full brightness, that is the texel's palette
    /// index.
    static int centreOf(const QStringList& arguments) {
        const Run render = run(QStringList{"render", "-o", "centre.png", "--size", "64x48"} + arguments);
        if (render.status != 0)
            throw std::runtime_error(render.err.toStdString());
        return QImage(scratchPath("centre.png")).pixelColor(32, 24).red();
    }

private Q_SLOTS:
    void monstersUseSpritesUnlessStandInsAreRequested() {
        DoorMap rooms;
        rooms.builder.thing(3001, {140, 64}, 180);
        WadBuilder wad = testIwad().addMap(rooms.builder.map);
        wad.add("S_START").add("TROOA0", patchBytes(40, 56, [](int, int) { return 3; }, {20, 56})).add("S_END");
        const QString file = wad.write("monster.wad");
        QCOMPARE(centreOf({file}), 3);
        const int standIn = centreOf({file, "--stand-in-models"});
        QVERIFY(standIn != 3 && standIn != wallIndex);
        QCOMPARE(centreOf({file, "--stand-in-models", "--game", "hexen"}), wallIndex);
    }

    void thePortDecidesWhetherAPatchOffsetIsObeyed() {
        WadBuilder wad = testIwad().addMap(DoorMap().builder.map);
        wad.add("SHEET", patchBytes(64, 250, [](int, int y) { return y < 122 ? 30 : 60; }));
        const QString file = wad.addTextures({{"WALL", {64, 128}, {{"SHEET", {0, -122}}}}}).write("offset.wad");
        QCOMPARE(centreOf({file}), 30);
        QCOMPARE(centreOf({file, "--port", "zdoom"}), 60);
    }
};

WADWRIGHT_TEST(RenderTest);

} // namespace wadwright::test

#include "render_test.moc"
