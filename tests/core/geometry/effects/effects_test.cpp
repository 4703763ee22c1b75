#include "core/export/export_level.h"
#include "core/geometry/effects/level_effects.h"
#include "core/scene/camera/start_camera.h"
#include "core/scene/inspection/frame_source.h"
#include "core/scene/picking/pick_result.h"
#include "core/sim/actors/walking.h"
#include "tests/support/effects_map.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>

namespace wadwright::test {
namespace {

using enum SurfacePart;

constexpr glm::vec3 down{0, 0, -1};
constexpr glm::vec3 up{0, 0, 1};
constexpr glm::vec3 eastward{1, 0, 0};

SurfaceHit hitFrom(const Scene& scene, glm::vec3 from, glm::vec3 direction) {
    const Level& level = scene.level();
    return pickSurface(level.map(), level.geometry(), level.batcher(), {from, direction},
                       std::array{Blend::Opaque, Blend::Masked, Blend::Translucent, Blend::Sky})
        .value();
}

/// Returns the height of the floor at the point, rounded to two decimals.
double floorAt(const Scene& scene, glm::vec2 point) {
    return std::round(100 * (100 - hitFrom(scene, {point, 100}, down).distance)) / 100.0;
}

std::string materialAt(const Scene& scene, glm::vec3 from, glm::vec3 direction) {
    const Level& level = scene.level();
    return level.materials()[level.batcher().find(hitFrom(scene, from, direction).surface.id())->material.id].name;
}

/// Returns the fields of a floor that rises from 0 at x = 128 to 32 at x = 256. GZDoom normalises the plane's normal,
/// but does not scale its fourth coefficient.
Fields ramp() {
    return {{"floorplane_a", -0.5},
            {"floorplane_b", 0.0},
            {"floorplane_c", 2.0},
            {"floorplane_d", 64 / std::hypot(0.5, 2.0)}};
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void effectsAreRebuiltOnlyWhenTheirLinksChange() {
        EffectsMap rooms(MapFormat::Doom);
        rooms.control(242);
        const auto scene = rooms.scene();
        const LevelEffects* before = &scene->level().geometry().effects();
        rooms[rooms.middle].floorHeight -= 8;
        scene->updateFromMap(rooms.map, {.sectors = {rooms.middle}});
        QCOMPARE(&scene->level().geometry().effects(), before);
        QVERIFY(before->of(rooms.middle).water);
        rooms[rooms.middle].tag = 0;
        scene->updateFromMap(rooms.map, {.sectors = {rooms.middle}});
        QVERIFY(!scene->level().geometry().effects().of(rooms.middle).water);
    }

    void eachKindOfSlopeMakesTheSameRamp() {
        const auto thing = [](EffectsMap& rooms, int type, double height, int argument) -> Thing& {
            return rooms.map.things[rooms.map.things.add(
                {.position = {192, 64}, .height = height, .type = type, .args = {argument}})];
        };
        const auto copied = [](EffectsMap& rooms) {
            rooms[rooms.box].fields = ramp();
            rooms[rooms.box].tag = 7;
        };
        const auto aligned = [](EffectsMap& rooms, int special) {
            rooms[rooms.middle].floorHeight = 32;
            rooms.map.linedefs[rooms.doorway].special = special;
            rooms.map.linedefs[rooms.doorway].args[0] = rooms.map.format == MapFormat::Doom ? 0 : 2;
        };
        const std::vector<std::pair<MapFormat, std::function<void(EffectsMap&)>>> slopeKinds{
            {MapFormat::Udmf, [](EffectsMap& rooms) { rooms[rooms.middle].fields = ramp(); }},
            {MapFormat::Hexen, [&](EffectsMap& rooms) { aligned(rooms, 181); }},
            {MapFormat::Doom, [&](EffectsMap& rooms) { aligned(rooms, 343); }},
            {MapFormat::Udmf,
             [&](EffectsMap& rooms) {
                 copied(rooms);
                 rooms.map.linedefs[rooms.doorway].special = 118;
                 rooms.map.linedefs[rooms.doorway].args[2] = 7;
             }},
            {MapFormat::Udmf,
             [&](EffectsMap& rooms) {
                 copied(rooms);
                 thing(rooms, 9510, 0, 7);
             }},
            {MapFormat::Hexen,
             [&](EffectsMap& rooms) {
                 rooms.map.linedefs[rooms.doorway].special = 121;
                 rooms.map.linedefs[rooms.doorway].args[0] = 5;
                 thing(rooms, 9500, 16, 5);
             }},
            {MapFormat::Hexen, [&](EffectsMap& rooms) {
                 rooms.map.linedefs[rooms.doorway].args[0] = 5;
                 thing(rooms, 1500, 16, 0).tag = 5;
             }}};
        for (const auto& [format, slope] : slopeKinds) {
            EffectsMap rooms(format);
            slope(rooms);
            const auto scene = rooms.scene();
            QCOMPARE((std::array{floorAt(*scene, {64, 9}), floorAt(*scene, {160, 9}), floorAt(*scene, {240, 99})}),
                     (std::array{0.0, 8.0, 28.0}));
        }
        EffectsMap rooms;
        thing(rooms, 9502, 16, 45).angle = 180;
        QCOMPARE(floorAt(*rooms.scene(), {202, 9}), 26.0);
        rooms.map.fields = {{"namespace", std::string("Doom")}};
        QCOMPARE(floorAt(*rooms.scene(), {202, 9}), 0.0);
    }

    void vertexHeightsSlopeOnlyTriangles() {
        EffectsMap rooms;
        rooms.builder.polygon({{384, 0}, {384, 128}, {512, 0}});
        for (const VertexId id : rooms.map.vertices.ids())
            if (rooms.map.vertices[id].position == glm::dvec2(384, 128))
                rooms.map.vertices[id].fields = {{"zfloor", 64.0}};
        rooms.map.things.add({.position = {512, 0}, .height = 96, .type = 1505});
        const auto scene = rooms.scene();
        QCOMPARE((std::array{floorAt(*scene, {400, 32}), floorAt(*scene, {380, 120})}), (std::array{16.0, 0.0}));
        QCOMPARE(hitFrom(*scene, {448, 8, 100}, up).distance, 12.0F);
    }

    void aWallBetweenCrossingFloorsIsATriangleOnEachSide() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = {{"floorplane_a", 0.0},
                                      {"floorplane_b", -0.5},
                                      {"floorplane_c", 1.0},
                                      {"floorplane_d", 32 / std::hypot(0.5, 1.0)}};
        const auto scene = rooms.scene();
        for (const bool isBack : {false, true})
            QCOMPARE(scene->level().batcher().find(SurfaceRef{rooms.doorway.index, Lower, isBack}.id())->indices.count,
                     3U);
        QCOMPARE(hitFrom(*scene, {64, 120, 20}, eastward).distance, 64.0F);
        QCOMPARE(hitFrom(*scene, {64, 100, 20}, eastward).distance, 320.0F);
        QCOMPARE(hitFrom(*scene, {192, 8, -20}, -eastward).distance, 64.0F);
    }

    void thingsStandAndWalkOnSlopes() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = ramp();
        rooms.builder.thing(2012, {160, 64});
        rooms.builder.thing(1, {192, 64});
        const auto scene = rooms.scene();
        QCOMPARE(scene->sprites().find({0})->placement.feet(scene->map()).z, 8.0F);
        QCOMPARE(startCameraOf(*scene).position.z, 16 + Camera::eyeHeight);
        ThingPlacement placement = placedInSector({{100, 64}}, scene->level().geometry());
        for (int step = 0; step < 100; ++step)
            placement = walk(scene->map(), scene->level().geometry(), placement, {2, 0}).value_or(placement);
        // The drop at the top of the ramp stops the actor.
        QCOMPARE(placement.feet(scene->map()), glm::vec3(236, 64, 27));
    }

    void a3dFloorsSurfacesMapToItsControlSector() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 255});
        rooms.map.things[rooms.builder.thing(1, {192, 64})].height = 48;
        const auto scene = rooms.scene();
        const auto edited = [&](glm::vec3 from, glm::vec3 direction) {
            const SurfaceId id = pickAlongRay(*scene, {from, direction}).surface.value();
            return editedSurfaceOf(scene->level().geometry(), scene->map(), SurfaceRef::of(id)).id();
        };
        QCOMPARE(floorAt(*scene, {192, 64}), 48.0);
        QCOMPARE(edited({192, 60, 100}, down), (SurfaceRef{rooms.box.index, Ceiling}.id()));
        QCOMPARE(edited({192, 60, 8}, up), (SurfaceRef{rooms.box.index, Floor}.id()));
        QCOMPARE(edited({64, 60, 40}, eastward), (SurfaceRef{rooms.controlLine.index, Middle}.id()));
        QCOMPARE(materialAt(*scene, {192, 60, 100}, down), "flat:SOUTH");
        QCOMPARE(materialAt(*scene, {300, 60, 40}, -eastward), "wall:ROWS");
        QCOMPARE(hitFrom(*scene, {64, 60, 30}, eastward).distance, 320.0F);
        QCOMPARE(hitFrom(*scene, {192, 60, 8}, up).surface.text(),
                 formatted("sector 1, underside of the 3D floor of linedef {}", rooms.controlLine.index));
        QCOMPARE(startCameraOf(*scene).position.z, 48 + Camera::eyeHeight);
        const auto lightAt = [&](double rise) { return scene->level().lightOn({{192, 64}, rooms.middle, rise}).x; };
        QCOMPARE((std::array{lightAt(0), lightAt(48)}), (std::array{96.0F, 255.0F}));
    }

    void a3dFloorsFaceWithoutAFlatIsNotDrawn() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 255});
        rooms[rooms.box].ceilingTexture = rooms.map.names.intern("-");
        const auto scene = rooms.scene();
        QCOMPARE(materialAt(*scene, {192, 60, 100}, down), "flat:FLOOR");
        QCOMPARE(materialAt(*scene, {192, 60, 8}, up), "flat:EAST");
    }

    void aSelectedLineIncludesTheSideOfIts3dFloor() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 255});
        const auto scene = rooms.scene();
        const Level& level = scene->level();
        const auto surfaces = surfacesOf({.elements = {.linedefs = {rooms.doorway}}}, level.batcher(), level.extras());
        QVERIFY(std::ranges::contains(surfaces, hitFrom(*scene, {64, 60, 40}, eastward).surface.id(), &Placement::id));
    }

    void a3dFloorMatchesAnyTagAndJoinsAcrossLines() {
        EffectsMap rooms;
        rooms.control(160, {1, 2, 0, 128});
        rooms[rooms.east].fields = {{"moreids", std::string("9 1")}};
        const SurfaceHit fromInside = hitFrom(*rooms.scene(), {300, 60, 40}, -eastward);
        QVERIFY(fromInside.surface.isInner && fromInside.blend == Blend::Translucent);
        QCOMPARE(fromInside.distance, 172.0F);

        EffectsMap hexen(MapFormat::Hexen);
        hexen[hexen.middle].tag = 513;
        hexen.control(160, {1, 1, 0, 255, 2});
        QCOMPARE(floorAt(*hexen.scene(), {192, 64}), 48.0);
    }

    void movingAControlSectorRewritesOnlyIts3dFloor() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 1, 255});
        const auto scene = rooms.scene();
        const std::uint64_t layout = scene->level().batcher().layoutRevision();
        rooms[rooms.box].ceilingHeight = 70;
        scene->updateFromMap(rooms.map, {.sectors = {rooms.box}});
        QCOMPARE(floorAt(*scene, {192, 64}), 70.0);
        QCOMPARE(scene->level().batcher().layoutRevision(), layout);

        const LevelEffects* effects = &scene->level().geometry().effects();
        rooms[rooms.west].floorHeight = 8;
        scene->updateFromMap(rooms.map, {.sectors = {rooms.west}});
        QCOMPARE(&scene->level().geometry().effects(), effects);
    }

    void deepWaterHidesTheRealFloorAndItsColormapIsNoTexture() {
        for (const auto& [format, special] : {std::pair(MapFormat::Doom, 242), std::pair(MapFormat::Hexen, 209)}) {
            EffectsMap rooms(format);
            rooms[rooms.middle].floorHeight = -64;
            rooms[rooms.box].floorHeight = -8;
            rooms[rooms.box].ceilingHeight = 120;
            rooms.control(special, {1});
            rooms.builder.front({0, 512}, {0, 576}).middleTexture = rooms.map.names.intern("WATERMAP");
            rooms.builder.thing(2012, {192, 64});
            const auto scene = rooms.scene();
            QVERIFY(scene->level().materials().unknownNames().empty());
            QCOMPARE(floorAt(*scene, {192, 60}), -8.0);
            QCOMPARE(hitFrom(*scene, {192, 60, 100}, up).distance, 20.0F);
            QCOMPARE(materialAt(*scene, {192, 60, 100}, down), "flat:FLOOR");
            QCOMPARE(materialAt(*scene, {192, 60, -30}, down), "flat:EAST");
            QCOMPARE(materialAt(*scene, {192, 60, -30}, up), "flat:SOUTH");
            QCOMPARE(hitFrom(*scene, {192, 60, -30}, eastward).distance, 64.0F);
            QCOMPARE(scene->sprites().find({0})->placement.feet(scene->map()).z, -64.0F);
        }
    }

    void anExportHasSlopesAnd3dFloors() {
        EffectsMap rooms;
        rooms[rooms.box].fields = {{"ceilingplane_a", 0.25},
                                   {"ceilingplane_b", 0.0},
                                   {"ceilingplane_c", -1.0},
                                   {"ceilingplane_d", 16 / std::hypot(0.25, 1.0)}};
        rooms.control(160, {1, 1, 0, 128});
        const QString path = scratchPath("slab.glb");
        QVERIFY(exportLevel(rooms.scene()->level(), path));
        const auto model = unwrap(loadMeshPack(path)).models.at(0).model;
        for (const glm::vec3 corner : {glm::vec3(128, 48, 0), glm::vec3(256, 80, -128), glm::vec3(256, 32, 0)})
            QVERIFY(
                std::ranges::any_of(model->vertices, [&](const auto& vertex) { return vertex.position == corner; }));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("BLEND"));
    }

    void aTranslucentPageIsNamedInTheBatchTable() {
        EffectsMap rooms;
        rooms.control(160, {1, 1, 0, 128});
        QVERIFY(std::ranges::contains(batchTableOf(rooms.scene()->level()).rows, "page 0, translucent",
                                      &BatchRow::material));
    }

    void aDoomSpecialInUdmfActsOnItsArgument() {
        const Map map{.format = MapFormat::Udmf, .fields = {{"namespace", std::string("doom")}}};
        QCOMPARE(effectOf(map, {.special = 242, .tag = 5, .args = {7}}).value().args[0], 7);
    }
};

WADWRIGHT_TEST(EffectsTest);

} // namespace wadwright::test

#include "effects_test.moc"
