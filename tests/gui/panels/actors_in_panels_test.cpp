#include "core/edit/document/document.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {

class ActorsInPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }

    void propertiesKnowsTheActorAndFollowsItsFile() {
        const QByteArray textMap =
            "namespace = \"zdoom\"; thing { x = 8; y = 8; type = 1; }"
            "vertex { x = 0; y = 0; } vertex { x = 0; y = 256; } vertex { x = 256; y = 0; }"
            "linedef { v1 = 0; v2 = 1; sidefront = 0; } linedef { v1 = 1; v2 = 2; sidefront = 0; }"
            "linedef { v1 = 2; v2 = 0; sidefront = 0; } sidedef { sector = 0; }"
            "sector { heightceiling = 128; texturefloor = \"FLOOR\"; textureceiling = \"CEIL\"; }";
        writeScratch("actors/maps/map01.wad", WadBuilder().add("MAP01").add("TEXTMAP", textMap).add("ENDMAP").bytes());
        const auto define = [](const QByteArray& title) {
            writeScratch("actors/decorate.txt",
                         "actor OilLamp 15000 {\n//$Title " + title + "\nvar float user_fuel; }");
        };
        define("Old lamp");
        Editor editor({testIwad().write("actors_iwad.wad"), scratchPath("actors")}, GraphicsApi::OpenGl, {}, false,
                      Workspace::Design);
        const Map& map = documentOf(editor).map();
        selectElements(editor, {.things = {{0}}});
        enterProperty(editor, "type", "OilLamp");
        QCOMPARE(map.things[{0}].type, 15000);
        QCOMPARE(editor.text("properties.type.name"), "Old lamp");
        QTest::qWait(0);
        enterProperty(editor, "add.thing", "user_fuel = 2");
        QCOMPARE(map.things[{0}].fields, (Fields{{"user_fuel", 2.0}}));
        define("Brand new lamp");
        QTRY_COMPARE(editor.text("properties.type.name"), "Brand new lamp");
    }
};

WADWRIGHT_TEST(ActorsInPanelsTest);

} // namespace wadwright::test

#include "actors_in_panels_test.moc"
