#include "core/edit/operations/builders/light_gradient.h"
#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/builders/make_exit.h"
#include "core/edit/operations/builders/make_lift.h"
#include "core/edit/operations/builders/make_stairs.h"
#include "core/edit/operations/builders/make_teleporter.h"
#include "core/edit/operations/builders/special_presets.h"
#include "core/edit/operations/surfaces/align_textures.h"
#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/properties/properties.h"
#include "core/edit/search/find_replace.h"
#include "core/edit/search/surface_search.h"
#include "core/map/hexen_bits.h"
#include "core/map/tags.h"
#include "core/scene/camera/walker.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

using enum SurfacePart;

/// Returns a row of rooms, 256 wide and 128 deep, that starts at x = 0 and has these floor heights.
Map row(std::initializer_list<double> floors, MapFormat format = MapFormat::Doom) {
    MapBuilder builder;
    for (double x = 0; const double floor : floors) {
        builder.box({x, 0}, {x + 256, 128}, {.floor = floor, .ceiling = 256, .wallTexture = "ROWS"});
        x += 256;
    }
    builder.map.format = format;
    if (format == MapFormat::Udmf)
        builder.map.fields.push_back({"namespace", "zdoom"});
    return builder.map;
}

std::optional<glm::dvec2> sizeOf(const std::string& name) {
    return name == "ROWS" ? std::optional(glm::dvec2(64, 72)) : std::nullopt;
}

/// Returns the texel that the renderer draws at a point on a wall.
glm::vec2 texelAt(const Scene& scene, SurfaceRef wall, glm::vec3 point) {
    const Batcher& batcher = scene.level().batcher();
    const Placement& placed = *batcher.find(wall.id());
    const auto vertices = batcher.vertices().read(placed.batch, placed.vertices);
    const LevelVertex& corner = *std::ranges::min_element(vertices, {}, [&](const LevelVertex& vertex) {
        return glm::distance(glm::vec2(vertex.position), glm::vec2(point));
    });
    return glm::mod(corner.uv + glm::vec2(0, corner.position.z - point.z), glm::vec2(64, 72));
}

double floorAt(const TestDocument& document, glm::dvec2 point) {
    return document.map().sectors[document.sectorAt(point).value()].floorHeight;
}

} // namespace

class SurfacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void raisingMovesEachPlaneOnceAndTexturesOnlyNewSteps() {
        Map map = row({0, 0, 64});
        for (const SidedefId side : map.sidedefs.ids())
            map.sidedefs[side].lowerTexture = map.sidedefs[side].upperTexture = {};
        TestDocument document(map);
        QVERIFY(raiseSurfaces(document, {{1, Floor}, wallOf(document.side({250, 64}), Lower)}, 8));
        QCOMPARE(floorAt(document, {300, 64}), 8);
        QCOMPARE(document.textures({250, 64}), "- - ROWS");
        QCOMPARE(document.textures({506, 64}), "- - -");
        QVERIFY(!raiseSurfaces(document, {wallOf(document.side({100, 4}), Middle)}, 8));
        QVERIFY(!raiseSurfaces(document, {{1, Floor}}, 40'000));
        QVERIFY(raiseSurfaces(document, {{1, Ceiling}}, -249).error().message.contains("below its floor"));
        QCOMPARE(document.stepCount(), 1U);
        QVERIFY(raiseSurfaces(document, {{1, Ceiling}}, -248) &&
                raiseSurfaces(document, {{1, Ceiling}, {1, Floor}}, -8));
    }

    void lightChangesInStepsOfSixteen() {
        TestDocument document(row({0}));
        for (const auto& [steps, light] : {std::pair(1, 255), {-1, 240}, {-2, 208}, {-99, 0}, {3, 48}}) {
            QVERIFY(brightenSectors(document, {{0}, {0}}, steps));
            QCOMPARE(document.map().sectors[{0}].light, light);
        }
    }

    void aFloodFillStopsAtAnotherTexture() {
        TestDocument document(row({0, 0, 0}));
        QVERIFY(setTextures(
            document, {{1, Floor}, wallOf(document.side({300, 4}), Middle), wallOf(document.side({300, 124}), Middle)},
            "EAST"));
        QCOMPARE(floodFillSurfaces(document.index(), {0, Floor}).size(), 1U);
        QCOMPARE(floodFillSurfaces(document.index(), {0, Ceiling}).size(), 3U);
        QCOMPARE(floodFillSurfaces(document.index(), wallOf(document.side({4, 64}), Middle)).size(), 3U);
    }

    void alignedWallsMeetInTheSameTexel() {
        MapBuilder builder;
        builder.polygon({{0, 0}, {0, 100}, {70, 170}, {150, 100}, {150, 0}}, {.wallTexture = "ROWS"});
        builder.box({150, 0}, {333, 100}, {.floor = 24, .ceiling = 111, .wallTexture = "ROWS"});
        builder.line({150, 100}, {333, 100}).flags.set(LineFlag::LowerUnpegged);
        TestDocument document(builder.map);
        const SurfaceRef start = wallOf(document.side({2, 50}), Middle);
        QVERIFY(nudgeTextures(document, {start}, {-5, -9}));
        QCOMPARE_GE(unwrap(alignTextures(document, start, {}, AlignAxes::Both, sizeOf)), 7U);
        const auto scene = sceneOf(document.map());
        const auto middle = [&](glm::dvec2 nearby) { return wallOf(document.side(nearby), Middle); };
        QCOMPARE(texelAt(*scene, start, {0, 0, 128}), glm::vec2(5, 9));
        for (const auto& [before, corner, after] :
             std::initializer_list<std::array<glm::dvec2, 3>>{{{{2, 50}, {0, 100}, {37, 133}}},
                                                              {{{37, 133}, {70, 170}, {108, 133}}},
                                                              {{{108, 133}, {150, 100}, {240, 98}}},
                                                              {{{70, 2}, {0, 0}, {2, 50}}},
                                                              {{{240, 2}, {150, 0}, {70, 2}}}}) {
            const glm::vec2 gap =
                texelAt(*scene, middle(before), {corner, 60}) - texelAt(*scene, middle(after), {corner, 60});
            QCOMPARE_LE(glm::length(gap), 1.0F);
        }
        QVERIFY(setTextures(document, {start}, "NOSUCH"));
        QVERIFY(alignTextures(document, start, {}, AlignAxes::Both, sizeOf).error().message.contains("NOSUCH"));
    }

    void fittingScalesTheTextureIfTheFormatAllowsIt() {
        TestDocument plain(row({0, 40}));
        QVERIFY(togglePegging(plain, {wallOf(plain.side({250, 64}), Lower)}, LineFlag::LowerUnpegged));
        QVERIFY(fitTextures(plain, {wallOf(plain.side({250, 64}), Lower)}, sizeOf));
        QCOMPARE(texelAt(*sceneOf(plain.map()), wallOf(plain.side({250, 64}), Lower), {256, 128, 40}), glm::vec2(0, 0));
        QVERIFY(!nudgeTextures(plain, {{0, Floor}}, {1, 0}));

        TestDocument text(row({0, 48}, MapFormat::Udmf));
        const LineSide step = text.side({250, 64});
        QVERIFY(fitTextures(text, {wallOf(step, Lower)}, sizeOf) &&
                nudgeTextures(text, {wallOf(step, Lower), {0, Floor}}, {3, 0}));
        const SidedefId side = sidedefOn(text.map(), step).value();
        QVERIFY(propertyOf(text.map(), side, "scaley_bottom") == Field::Value(1.5));
        QVERIFY(propertyOf(text.map(), side, "offsetx_bottom") == Field::Value(-3.0));
        QVERIFY(propertyOf(text.map(), SectorId{0}, "xpanningfloor") == Field::Value(-3.0));
        QVERIFY(resetOffsets(text, {wallOf(step, Lower)}) && text.map().sidedefs[side].fields.empty());
    }

    void stairsCanBeClimbed() {
        TestDocument document(row({0, 0, 128}));
        QCOMPARE(unwrap(makeStairs(document, {{1}})).size(), 7U);
        QCOMPARE(firstMapError(document.map()), "");
        QCOMPARE(floorAt(document, {260, 64}), 16);
        QCOMPARE(floorAt(document, {508, 64}), 112);
        QVERIFY(document.textures({290, 64}).ends_with("ROWS"));
        const auto scene = sceneOf(document.map());
        QCOMPARE(Walker().walk(scene->level(), {64, 64, 41}, {900, 0}, 0), glm::vec3(752, 64, 169));
        QVERIFY(document.undo() && sameElements(document.map(), row({0, 0, 128})) && !document.canUndo());

        TestDocument several(row({72, 5, 5, 0}));
        QVERIFY(makeStairs(several, {{1}, {2}}));
        QCOMPARE(floorAt(several, {300, 64}), 48);
        QCOMPARE(floorAt(several, {600, 64}), 24);
        TestDocument level(row({0, 0, 0}));
        QVERIFY(!makeStairs(level, {{1}}));
    }

    void stairsFollowABend() {
        MapBuilder builder;
        builder.polygon({{0, 0}, {0, 64}, {192, 64}, {192, 256}, {256, 256}, {256, 0}}, {.ceiling = 256});
        builder.box({-64, 0}, {0, 64}, {.ceiling = 256});
        builder.box({192, 256}, {256, 320}, {.floor = 144, .ceiling = 256});
        TestDocument document(builder.map);
        QCOMPARE(unwrap(makeStairs(document, {{0}})).size(), 8U);
        QCOMPARE(firstMapError(document.map()), "");
        double floor = 0;
        for (const glm::dvec2 tread :
             {glm::dvec2(32, 32), {96, 32}, {160, 32}, {220, 10}, {246, 40}, {224, 96}, {224, 160}, {224, 224}}) {
            floor += 16;
            QCOMPARE(floorAt(document, tread), floor);
        }
    }

    void aligningAfterFittingLeavesNoRoundingResidue() {
        MapBuilder builder;
        builder.map = row({}, MapFormat::Udmf);
        builder.box({0, 0}, {150, 150}, {.wallTexture = "ROWS"});
        TestDocument document(builder.map);
        const SurfaceRef start = wallOf(document.side({2, 50}), Middle);
        QVERIFY(fitTextures(document, {start}, sizeOf) && alignTextures(document, start, {}, AlignAxes::Both, sizeOf));
        for (const SidedefId side : document.map().sidedefs.ids())
            QVERIFY(!std::ranges::contains(document.map().sidedefs[side].fields, "offsetx_mid", &Field::key));
    }

    void aWalkerFallsSlidesAndStopsAtWhatIsTooHigh() {
        const auto scene = sceneOf(row({0, 25}));
        Walker walker;
        QCOMPARE(walker.walk(scene->level(), {64, 64, 41}, {400, 200}, 0), glm::vec3(240, 112, 41));
        const glm::vec3 falling = walker.walk(scene->level(), {64, 64, 200}, {}, 0.1F);
        QVERIFY(falling.z < 200 && falling.z > 41 && walker.isFalling());
        QCOMPARE(walker.walk(scene->level(), falling, {}, 1).z, 41.0F);
        QCOMPARE(Walker().walk(sceneOf(DoorMap().builder.map)->level(), {64, 64, 41}, {400, 0}, 0).x, 240.0F);
    }

    void aLiftCanBeTriggeredFromBelowAndFromAbove() {
        for (const glm::dvec2 from : {glm::dvec2(250, 64), glm::dvec2(518, 64)}) {
            TestDocument document(row({0, 0, 96}));
            QVERIFY(makeLift(document, {{1}}, Game::Doom, {.liftTexture = "BARS"}));
            QCOMPARE(document.stepCount(), 1U);
            QCOMPARE(floorAt(document, {300, 64}), 96);
            QVERIFY(!document.side(from).isBack && document.textures({250, 64}).ends_with("BARS"));
            QVERIFY(setTextures(document, wallsOf(document.index(), {.sectors = {{0}}}), "WALL"));
            QVERIFY(document.textures({250, 64}).ends_with("BARS") && document.textures({4, 64}) == "- WALL -");
            QVERIFY(!document.textures({506, 64}).ends_with("-"));
            QVERIFY(makeTeleporter(document, {1}, {0}).error().message.contains("already has special"));
            const auto scene = sceneOf(document.map());
            QVERIFY(scene->trigger(document.line(from)) == TriggerResult::Started);
            scene->advance(40);
            QCOMPARE(scene->map().sectors[{1}].floorHeight, 0);
        }
        TestDocument level(row({0, 0}));
        QVERIFY(!makeLift(level, {{1}}, Game::Doom));
    }

    void teleportersAndExitsGetTheFormatsSpecials() {
        for (const MapFormat format : {MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf}) {
            TestDocument document(row({0, 0, 0}, format));
            QVERIFY(makeTeleporter(document, {0}, {2}));
            const Linedef& line = document.map().linedefs[document.line({256, 64})];
            const Thing& spot = document.map().things[{0}];
            QVERIFY(!document.side({260, 64}).isBack && document.stepCount() == 1);
            QVERIFY(spot.type == 14 && spot.position == glm::dvec2(640, 64));
            if (format == MapFormat::Doom)
                QVERIFY(line.special == 97 && line.tag == 1 && document.map().sectors[{2}].tag == 1);
            else
                QVERIFY(line.special == 70 && line.args[0] == 1 && spot.tag == 1);
            QVERIFY(makeExits(document, {document.line({768, 64}), document.line({512, 64})}, Game::Doom,
                              {.exitTexture = "SW1TEST"}));
            QCOMPARE(document.textures({760, 64}), "- SW1TEST -");
            QCOMPARE(document.map().linedefs[document.line({768, 64})].special, format == MapFormat::Doom ? 11 : 243);
            QCOMPARE(document.map().linedefs[document.line({512, 64})].special, format == MapFormat::Doom ? 52 : 243);
        }
    }

    void aTeleporterToASectorWithASharedTagIsRefused() {
        Map map = row({0, 0, 0, 0});
        map.sectors[{2}].tag = map.sectors[{3}].tag = 5;
        TestDocument document(map);
        QVERIFY(makeTeleporter(document, {0}, {2}));
        VERIFY_ERROR(makeTeleporter(document, {0}, {3}), "shares tag 5 with sector 2");
    }

    void aNewSpecialDoesNotKeepTheOldLock() {
        TestDocument document(row({0, 0}, MapFormat::Udmf));
        const LinedefId line = document.line({256, 64});
        QVERIFY(changeProperty(document, line, "locknumber", std::int64_t{2}));
        QVERIFY(setLineSpecial(document, line, doorPreset(document.map())));
        QVERIFY(!propertyOf(document.map(), line, "locknumber"));
    }

    void combinedHexenActivationsAppearAsSeparateFlags() {
        TestDocument document(row({0, 0}, MapFormat::Hexen));
        const LinedefId id = document.line({256, 64});
        const auto setActivation = [&](Activation::Kind kind) {
            return changeElements(document, "Arm", std::vector{id},
                                  [&](Linedef& line) { line.otherFlagBits = hexen::bitsOf({kind}); });
        };
        const auto has = [&](const char* name) { return propertyOf(document.map(), id, name) == Field::Value(true); };
        QVERIFY(setActivation(Activation::Kind::UseThrough) && has("playeruse"));
        QVERIFY(changeProperty(document, id, "playeruse", true));
        QCOMPARE(hexen::activationIn(document.map().linedefs[id].otherFlagBits).kind, Activation::Kind::UseThrough);
        QVERIFY(setActivation(Activation::Kind::AnyMissile) && has("impact") && has("missilecross"));
        QVERIFY(changeProperty(document, id, "impact", false) && !has("impact") && has("missilecross"));
    }

    void anUnpeggedStepBetweenSkiesIsAlignedAsItIsDrawn() {
        MapBuilder builder;
        builder.box({0, 0}, {256, 128}, {.ceiling = 256, .ceilingTexture = "F_SKY1", .wallTexture = "ROWS"});
        builder.box({256, 0}, {512, 128},
                    {.floor = 64, .ceiling = 200, .ceilingTexture = "F_SKY1", .wallTexture = "ROWS"});
        builder.line({256, 0}, {256, 128}).flags.set(LineFlag::LowerUnpegged);
        TestDocument document(builder.map);
        const SurfaceRef wall = wallOf(document.side({128, 126}), Middle);
        const SurfaceRef step = wallOf(document.side({254, 64}), Lower);
        QVERIFY(alignTextures(document, wall, {}, AlignAxes::Both, sizeOf));
        const auto scene = sceneOf(document.map());
        QCOMPARE(texelAt(*scene, step, {256, 128, 30}), texelAt(*scene, wall, {256, 128, 30}));
    }

    void aLightGradientFollowsTheSelectionOrder() {
        TestDocument document(row({0, 0, 0, 0}));
        QVERIFY(!makeLightGradient(document, {{0}, {1}, {2}}));
        QVERIFY(changeProperty(document, SectorId{1}, "lightlevel", std::int64_t{105}));
        QVERIFY(makeLightGradient(document, {{3}, {0}, {2}, {1}}));
        QVERIFY(document.map().sectors[{0}].light == 205 && document.map().sectors[{2}].light == 155);
    }

    void findsByPatternAndReplacesAllOrNothing() {
        TestDocument document(row({0, 16, 32}));
        const auto count = [&](FindWhat what, std::string_view pattern, const Selection* within = nullptr) {
            return unwrap(findInMap(document.index(), what, pattern, within)).size();
        };
        QCOMPARE(count(FindWhat::Flat, "*"), 6U);
        QCOMPARE(count(FindWhat::Texture, "f?o*r"), 3U);
        QCOMPARE(count(FindWhat::WallTexture, "FLOOR"), 0U);
        QCOMPARE(count(FindWhat::FloorHeight, "40 .. 1"), 2U);
        QCOMPARE(count(FindWhat::Number, "2"), 3U);
        const Selection first{.sectors = {{0}}};
        QCOMPARE(count(FindWhat::Light, "255", &first), 1U);
        QVERIFY(!findInMap(document.index(), FindWhat::Light, "bright") &&
                !findInMap(document.index(), FindWhat::Light, ".."));

        const std::vector<Match> walls = unwrap(findInMap(document.index(), FindWhat::WallTexture, "rows"));
        QVERIFY(!replaceMatches(document, walls, "FARTOOLONG") && !document.canUndo());
        QVERIFY(replaceMatches(document, walls, "bars") && document.stepCount() == 1);
        QVERIFY(count(FindWhat::Texture, "BARS") == walls.size() && count(FindWhat::Texture, "ROWS") == 0);
        QCOMPARE(valueOf(document.map(), walls.front()), "BARS");
    }

    void aLiftKeepsItsUniqueTagAndReplacesNoOtherSpecial() {
        Map map = row({0, 0, 96}, MapFormat::Udmf);
        map.sectors[{0}].fields = {{"moreids", std::string("1")}};
        QCOMPARE(unusedTag(map), 2);
        map.sectors[{1}].tag = 9;
        TestDocument document(map);
        QVERIFY(makeLift(document, {{1}}, Game::Doom));
        QCOMPARE(document.map().sectors[{1}].tag, 9);
        QVERIFY(setLineSpecial(document, document.line({256, 64}), doorPreset(map)));
        VERIFY_ERROR(makeLift(document, {{1}}, Game::Doom), "already has special 12");
    }
};

WADWRIGHT_TEST(SurfacesTest);

} // namespace wadwright::test

#include "surfaces_test.moc"
