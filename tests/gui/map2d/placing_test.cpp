// These tests cover where pasted and inserted elements are placed.

#include "core/map/udmf/udmf_writer.h"
#include "tests/gui/editor_2d.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {

class PlacingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPasteThatWasOnTheGridStaysOnIt() {
        MapBuilder builder;
        // The corner nearest the south-west is off the grid, and so is the room that it is pasted beside.
        builder.polygon({{5, 3}, {0, 64}, {96, 64}, {96, 0}});
        builder.box({-256, -192}, {-192, -128});
        builder.box({201, 99}, {384, 256});
        Editor2d editor({testIwad().addMap(builder.map).write("offgrid.wad")});
        editor.press(Qt::Key_S);
        editor.clickAt({48, 32});
        editor.press(Qt::Key_C, Qt::ControlModifier);
        const auto cornersOnGrid = [&] {
            return std::ranges::count_if(editor.map().vertices.ids(), [&](VertexId id) {
                return glm::mod(editor.map().vertices[id].position, 32.0) == glm::dvec2(0);
            });
        };
        const auto before = cornersOnGrid();
        for (const auto& [point, turns] : {std::pair(glm::dvec2(-120, 150), false), {{100, -120}, true}}) {
            editor.pointAt(point);
            editor.press(Qt::Key_V, Qt::ControlModifier);
            if (turns)
                editor.press(Qt::Key_R);
            editor.press(Qt::Key_Return);
            QCOMPARE(cornersOnGrid(), before + 3);
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void aThingInsertedOnA3dFloorStandsOnIt() {
        for (const int alpha : {255, 128}) {
            EffectsMap rooms;
            rooms.control(160, {1, 1, 0, alpha});
            rooms.builder.thing(1, {16, 16});
            const QByteArray text = QByteArray::fromStdString(unwrap(writeUdmfMap(rooms.map)));
            Editor editor({testIwad().add("MAP01").add("TEXTMAP", text).add("ENDMAP").write("bridge.wad")},
                          GraphicsApi::OpenGl, {}, false, Workspace::Design);
            editor.window.session().view().setCamera({{10, 64, 110}, 0, -35});
            const auto insertAt = [&](glm::vec3 point) {
                QTest::mouseMove(editor.window.windowHandle(),
                                 editor.view3d().mapTo(&editor.window, editor.pixelOf(point)));
                editor.press(Qt::Key_Insert);
                const Map& map = editor.window.session().document()->map();
                const Thing& thing = map.things[{map.things.idLimit() - 1}];
                return glm::dvec3(thing.position, thing.height);
            };
            QCOMPARE(insertAt({192, 64, 48}), glm::dvec3(192, 64, 48));
            QCOMPARE(insertAt({96, 64, 0}), glm::dvec3(96, 64, 0));
        }
    }
};

WADWRIGHT_TEST(PlacingTest);

} // namespace wadwright::test

#include "placing_test.moc"
