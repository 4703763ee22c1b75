#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/operations/surfaces/align_textures.h"
#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"
#include "core/project/default_textures.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

const Sidedef& sidedefNear(const TestDocument& document, glm::dvec2 point) {
    return document.map().sidedefs[sidedefOn(document.map(), document.side(point)).value()];
}

double totalOffset(const TestDocument& document, glm::dvec2 point, std::string_view key = "offsetx_mid") {
    const Sidedef& side = sidedefNear(document, point);
    return side.offset.x + field::number(side.fields, key).value_or(0);
}

EditDefaults withScaledWall(bool worldPanning) {
    return {.wallScales = {{"WALL", {4, 2, worldPanning}}}};
}

} // namespace

class TextureOffsetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void splittingALineRespectsTextureScales() {
        const auto afterSplit = [](MapFormat format, std::optional<double> scale, const EditDefaults& defaults) {
            EffectsMap rooms(format);
            if (scale)
                rooms.builder.front({0, 128}, {128, 128}).fields = {{"scalex_mid", *scale}};
            TestDocument document(rooms.map);
            std::ignore = unwrap(insertVertex(document, {41, 128}, defaults));
            const double offset = totalOffset(document, {100, 126});
            // Dissolving the vertex again leaves the texture where it was.
            const bool isUndone = dissolveSelection(document, {.vertices = {document.vertex({41, 128})}}, defaults) &&
                                  totalOffset(document, {100, 126}) == 0;
            return isUndone ? offset : -1;
        };
        QCOMPARE(afterSplit(MapFormat::Udmf, 2, {}), 82);
        QCOMPARE(afterSplit(MapFormat::Udmf, -2, {}), 82);
        QCOMPARE(afterSplit(MapFormat::Udmf, 0.25, {}), 10.25);
        QCOMPARE(afterSplit(MapFormat::Udmf, 2, withScaledWall(false)), 328);
        QCOMPARE(afterSplit(MapFormat::Udmf, 2, withScaledWall(true)), 41);
        QCOMPARE(afterSplit(MapFormat::Hexen, {}, withScaledWall(false)), 164);
    }

    void theScalesComeFromTheProjectsTextures() {
        const QString file =
            testIwad()
                .add("TEXTURES", "Texture FINE, 64, 64 { XScale 4.0 } Texture PANS, 64, 64 { WorldPanning }")
                .addMap(DoorMap().builder.map)
                .write("scaled.wad");
        const auto scales = editDefaultsFor(*unwrap(openProject({.files = {file}})), "MAP01").wallScales;
        QCOMPARE(scales.size(), 2U);
        QVERIFY(scales.at("FINE").x == 4 && !scales.at("FINE").worldPanning && scales.at("PANS").worldPanning);
    }

    void eachPartOfASplitWallStaysAligned() {
        EffectsMap rooms;
        Sidedef& side = rooms.builder.front({128, 0}, {128, 128});
        side.upperTexture = side.lowerTexture = rooms.map.names.intern("WALL");
        side.fields = {{"scalex_bottom", 0.5}, {"offsetx_bottom", 3.0}};
        TestDocument document(rooms.map);
        VERIFY_OK(insertVertex(document, {128, 88}));
        QCOMPARE(totalOffset(document, {126, 40}, "offsetx_bottom"), 23);
        QCOMPARE(totalOffset(document, {126, 40}, "offsetx_top"), 40);
        QVERIFY(sidedefNear(document, {130, 100}).fields.empty());
    }

    void splittingKeepsScrollerOffsetsAndOnePolyobjectStartLine() {
        EffectsMap boom(MapFormat::Doom);
        boom.control(255);
        TestDocument scrolling(boom.map);
        VERIFY_OK(insertVertex(scrolling, {0, 530}));
        QCOMPARE(totalOffset(scrolling, {2, 560}), 0);

        EffectsMap hexen(MapFormat::Hexen);
        hexen.control(1, {7});
        TestDocument polyobject(hexen.map);
        VERIFY_OK(insertVertex(polyobject, {0, 530}));
        QCOMPARE(polyobject.map().linedefs[polyobject.line({0, 520})].special, 1);
        QCOMPARE(polyobject.map().linedefs[polyobject.line({0, 560})].special, 0);
    }

    void aligningAndFittingUseTheTexturesOwnScale() {
        const auto sizes = [](const std::string&) { return std::optional(glm::dvec2(48, 64)); };
        for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf}) {
            for (const bool worldPanning : {false, true}) {
                TestDocument document(EffectsMap(format).map);
                const SurfaceRef start = wallOf(document.side({2, 64}), SurfacePart::Middle);
                const SurfaceRef next = wallOf(document.side({64, 126}), SurfacePart::Middle);
                VERIFY_OK(alignTextures(document, start, {start, next}, AlignAxes::Both, sizes,
                                        withScaledWall(worldPanning)));
                QCOMPARE(totalOffset(document, {64, 126}), worldPanning ? 32 : 128);
                VERIFY_OK(fitTextures(document, {start}, sizes, withScaledWall(worldPanning)));
                QCOMPARE(totalOffset(document, {2, 64}), format == MapFormat::Udmf ? 0 : worldPanning ? 8 : 32);
            }
        }
    }

    void noEditWritesAFractionIntoAnIntegerField() {
        MapBuilder builder;
        builder.map = emptyMap("MAP01", {MapFormat::Udmf, "zdoom"});
        const SectorId room = builder.polygon({{0, 0}, {0, 256}, {256, 356}, {256, 0}}, {.floor = 0.25});
        builder.front({0, 256}, {256, 356}).offset = {0, 1.5};
        TestDocument document(builder.map);
        document.drawShape({{64, 281}, {192, 331}, {160, 420}, {40, 380}});
        document.box({32, 32}, {64, 64});
        VERIFY_OK(pasteMap(document, copySelection(document.index(), {.sectors = {room}}), Transform::move({1024, 0})));
        VERIFY_OK(raiseSurfaces(document, {{room.index, SurfacePart::Floor}}, 8));
        QCOMPARE(totalOffset(document, {128, 304}), 69);
        for (const SectorId id : document.map().sectors.ids())
            QCOMPARE(std::fmod(document.map().sectors[id].floorHeight, 1), 0);
        for (const SidedefId id : document.map().sidedefs.ids()) {
            const Sidedef& side = document.map().sidedefs[id];
            QVERIFY(side.fields.empty());
            QVERIFY(side.offset == glm::round(side.offset) || side == builder.map.sidedefs.find(id));
        }
    }
};

WADWRIGHT_TEST(TextureOffsetsTest);

} // namespace wadwright::test

#include "texture_offsets_test.moc"
