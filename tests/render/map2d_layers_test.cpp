// Tests that the layers of the 2D view follow edits correctly, and that they do no more work than an edit needs.

#include "core/map/convert/conversion.h"
#include "core/map/renumbering.h"
#include "tests/render/open_map2d.h"
#include "tests/support/effects_map.h"
#include "tests/support/random_editor.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// Returns the shapes of one type in drawing order.
template <class Element>
std::vector<Element> elementsIn(const Map2dBuffer& layer) {
    std::vector<Element> elements;
    for (const Map2dBuffer::Batch& batch : layer.batches())
        if (const auto* buffer = std::get_if<TrackedBuffer<Element>>(&batch.elements))
            elements.append_range(buffer->read({0, buffer->size()}));
    std::erase(elements, Element{});
    return elements;
}

/// Returns, for each batch, its picture and its sorted triangles or strokes. Their order within a batch is left out,
/// because it depends on the order of the edits.
std::vector<std::pair<QImage, std::vector<std::string>>> contentsOf(const Map2dBuffer& layer) {
    std::vector<std::pair<QImage, std::vector<std::string>>> contents;
    for (const Map2dBuffer::Batch& batch : layer.batches()) {
        const std::uint32_t perShape = std::holds_alternative<TrackedBuffer<Stroke>>(batch.elements) ? 1 : 3;
        std::vector<std::string> shapes;
        for (std::uint32_t first = 0; first + perShape <= batch.view().capacity(); first += perShape) {
            const auto bytes = batch.view().bytesOf({first, perShape});
            if (std::ranges::any_of(bytes, [](std::byte byte) { return byte != std::byte{}; }))
                shapes.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        }
        std::ranges::sort(shapes);
        contents.emplace_back(batch.picture, std::move(shapes));
    }
    // Each thing layer has its own copies of the sprites, so textured batches have no fixed order.
    std::ranges::stable_sort(contents, {}, [](const auto& batch) {
        return batch.first.isNull() ? std::vector<std::string>{} : batch.second;
    });
    return contents;
}

/// Returns the number of the first layer that differs from a freshly built one, or -1.
int firstWrongLayer(OpenMap2d& open) {
    Map2dLayers fresh(open.editor);
    const Map2dFrame expected = fresh.update(open.camera, OpenMap2d::viewSize);
    const Map2dFrame actual = open.frame();
    for (std::size_t layer = 0; layer < expected.cached.size(); ++layer)
        if (contentsOf(*actual.cached.at(layer)) != contentsOf(*expected.cached[layer]))
            return static_cast<int>(layer);
    return -1;
}

/// Builds a square of rooms. Each has a thing, its own tag, and a linedef that targets that tag.
Map roomGrid(int side) {
    MapBuilder builder;
    for (int room = 0; room < side * side; ++room) {
        const glm::dvec2 corner = glm::dvec2(room % side, room / side) * 128.0;
        builder.box(corner, corner + 128.0, {.light = 128 + room % 128, .tag = room + 1});
        builder.thing(std::array{3001, 2012, 5, 2035}[static_cast<std::size_t>(room % 4)], corner + 48.0);
        Linedef& line = builder.line(corner, corner + glm::dvec2(128, 0));
        line.special = 62;
        line.tag = room + 1;
    }
    return builder.map;
}

/// Changes a tag, a special, a light level, a flat or a thing, which RandomEditor does not do.
Result<> changeRandomProperty(Document& document, std::mt19937& random) {
    const Map& map = document.map();
    const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
    const auto number = [&](std::uint32_t limit) { return static_cast<int>(below(limit)); };
    Transaction edit(document, "Change");
    edit.change(SectorId{below(map.sectors.idLimit())}, [&](Sector& sector) {
        sector.tag = number(4);
        sector.light = number(256);
        sector.floorTexture = edit.intern(std::array{"FLOOR", "CEIL", "F_SKY1"}[below(3)]);
    });
    edit.change(LinedefId{below(map.linedefs.idLimit())}, [&](Linedef& line) {
        line.special = std::array{0, 62, 242}[below(3)];
        line.tag = number(4);
    });
    edit.change(ThingId{below(map.things.idLimit())}, [&](Thing& thing) {
        thing.type = std::array{3001, 2012, 5}[below(3)];
        thing.position += glm::dvec2{number(129) - 64, number(129) - 64};
    });
    return edit.commit();
}

/// Returns how many items the layers rebuild, and how many bytes they upload, for one step of a drag.
std::pair<std::uint64_t, std::uint64_t> costOfDrag(int side, EditMode mode, SectorFill fill, bool dragsThing) {
    OpenMap2d open(sceneOf(roomGrid(side)));
    open.editor.setMode(mode);
    open.editor.setSettings({.fill = fill, .showsAllArrows = true});
    std::map<const Map2dBuffer::Batch*, WriteCursor> cursors;
    const auto upload = [&] {
        std::uint64_t bytes = 0;
        const Map2dFrame frame = open.frame();
        for (const Map2dBuffer* layer : frame.cached)
            for (const Map2dBuffer::Batch& batch : layer->batches())
                bytes += batch.view().bytesToCatchUp(cursors[&batch]);
        return bytes;
    };
    const VertexId vertex = open.document().index().nearestVertex({256, 256}).value();
    Drag drag(open.document(), dragsThing ? Selection{.things = {{0}}} : Selection{.vertices = {vertex}});
    upload();
    drag.preview(Transform::move({8, 16})).value();
    const std::uint64_t bytes = upload();

    // Every item is overwritten with a mark. The items that the next step rebuilds lose theirs.
    const Stroke mark{.radius = 12345};
    const std::uint32_t itemCount = 2 * open.document().map().linedefs.idLimit();
    const std::vector<Map2dBuffer*> layers = open.frame().cached;
    for (Map2dBuffer* layer : layers)
        for (std::uint32_t item = 0; item < itemCount; ++item)
            layer->set(item, {.strokes = {mark}});
    drag.preview(Transform::move({16, 8})).value();
    std::uint64_t items = 0;
    const Map2dFrame frame = open.frame();
    for (const Map2dBuffer* layer : frame.cached)
        items += itemCount - static_cast<std::uint64_t>(std::ranges::count(elementsIn<Stroke>(*layer), mark));
    return {items, bytes};
}

// These are the positions of layers in Map2dFrame::cached.
constexpr std::size_t linedefLayer = 2;
constexpr std::size_t thingLayer = 3;
constexpr std::size_t arrowLayer = 7;

} // namespace

class Map2dLayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layersThatFollowEditsEqualFreshOnes_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 16; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void layersThatFollowEditsEqualFreshOnes() {
        QFETCH(const unsigned, seed);
        OpenMap2d open(sceneOf(roomGrid(6)));
        Document& document = open.document();
        RandomEditor randomEditor(document, seed, 160);
        std::mt19937 random(seed);
        const auto chooseView = [&](std::size_t choice) {
            open.editor.setMode(static_cast<EditMode>(choice % 4));
            open.editor.setSettings(
                {.fill = static_cast<SectorFill>(choice / 4 % 4), .showsAllArrows = choice % 7 != 6});
            open.camera.scale = std::array{1.0, 0.45, 0.03, 0.1, 0.015}[choice % 5];
        };
        chooseView(seed);
        open.session.simulation().setInspecting(seed % 3 == 1);
        open.session.simulation().setRoomStreaming(seed % 5 == 2);
        for (int step = 0; step < 120; ++step) {
            // Some of the edits are refused, which the layers must also survive.
            switch (random() % 16) {
            case 0:
            case 1: document.undo(); break;
            case 2: document.jumpTo(random() % (document.stepCount() + 1)); break;
            case 3: open.session.renumber(Renumbering::compacting(document.map(), document.map())); break;
            case 4: chooseView(random()); break;
            case 5:
            case 6:
            case 7: std::ignore = changeRandomProperty(document, random); break;
            default: std::ignore = randomEditor.edit();
            }
            if (random() % 3 != 0)
                QCOMPARE(firstWrongLayer(open), -1);
        }
        QCOMPARE_GT(document.stepCount(), 0U);
    }

    void flatsFollowTheirControlSector() {
        EffectsMap rooms(MapFormat::Doom);
        rooms.control(242);
        OpenMap2d open(rooms.scene());
        open.editor.setSettings({.fill = SectorFill::Floors});
        const auto before = contentsOf(*open.frame().cached.front());
        Transaction edit(open.document(), "Change");
        edit.change(rooms.box, [&](Sector& sector) { sector.floorTexture = edit.intern("CEIL"); });
        VERIFY_OK(edit.commit());
        QVERIFY(contentsOf(*open.frame().cached.front()) != before);
        QCOMPARE(firstWrongLayer(open), -1);
    }

    void layersFollowAConversionAndANewScene() {
        OpenMap2d open(sceneOf(roomGrid(3)));
        open.editor.setSettings({.showsAllArrows = true});
        QCOMPARE(elementsIn<Stroke>(*open.frame().cached[arrowLayer]).size(), 9U * 3);
        open.document().convert(unwrap(convertMap(open.document().map(), formatOnlyTarget({MapFormat::Hexen}))).map,
                                "Convert");
        QCOMPARE(firstWrongLayer(open), -1);
        open.session.replaceScene(
            std::make_unique<Scene>(open.session.project(), open.document().map(), Strategy::Merged), {});
        QCOMPARE(firstWrongLayer(open), -1);
        QCOMPARE(elementsIn<Stroke>(*open.frame().cached[arrowLayer]).size(), 9U * 3);
    }

    void thingsFollowTheSimulation() {
        OpenMap2d open(sceneOf(roomGrid(4)));
        const auto strokes = [&] { return elementsIn<Stroke>(*open.frame().cached[thingLayer]); };
        open.session.simulation().setPlaying(false);
        open.session.simulation().setInspecting(true);
        const std::size_t count = strokes().size();
        open.session.spawner().spawn({200, 200});
        QCOMPARE_GT(strokes().size(), count);
        QCOMPARE(firstWrongLayer(open), -1);
        open.session.spawner().killMany(100);
        QCOMPARE_LT(strokes().size(), count);
        QCOMPARE(firstWrongLayer(open), -1);
    }

    void aDragCostsTheSameOnAnyMap() {
        for (const EditMode mode : {EditMode::Vertices, EditMode::Lines, EditMode::Things}) {
            for (const SectorFill fill : {SectorFill::Plain, SectorFill::Floors}) {
                const bool dragsThing = mode == EditMode::Things;
                const auto [items, bytes] = costOfDrag(24, mode, fill, dragsThing);
                QCOMPARE(items, costOfDrag(5, mode, fill, dragsThing).first);
                // A vertex has four sectors, four linedefs with their ticks, and at most six arrows.
                QVERIFY2(items > 0 && items <= (dragsThing ? 2U : 19U), qPrintable(QString::number(items)));
                QVERIFY2(bytes > 0 && bytes < 2048, qPrintable(QString::number(bytes)));
            }
        }
    }

    void wallsCoverTwoSidedLinesAndSpecialsCoverBoth() {
        const DoorMap rooms;
        OpenMap2d open(sceneOf(rooms.builder.map));
        open.frame();
        Transaction edit(open.document(), "Change");
        edit.change(rooms.builder.lineBetween({0, 0}, {0, 128}), [](Linedef& line) { line.special = 11; });
        edit.change(rooms.doorLine, [](Linedef& line) { line.special = 0; });
        VERIFY_OK(edit.commit());
        const std::vector<Stroke> lines = elementsIn<Stroke>(*open.frame().cached[linedefLayer]);
        QCOMPARE(lines.size(), std::size_t{open.document().map().linedefs.size()});
        QVERIFY(lines.front().from.x >= 256 && lines.front().to.x <= 272 && lines.front().from.x == lines.front().to.x);
        QVERIFY(std::ranges::is_sorted(lines, {}, &Stroke::minRadius));
        const auto exit = std::ranges::find_if(lines, [](const Stroke& line) { return line.from.x + line.to.x == 0; });
        QVERIFY(
            std::ranges::all_of(exit, lines.end(), [&](const Stroke& line) { return line.colour == exit->colour; }));
        QVERIFY(exit->colour != lines[lines.size() / 2].colour);
    }

    void thingMarkersAreSimplifiedWhenZoomedOut() {
        MapBuilder builder;
        builder.box({0, 0}, {1024, 1024});
        for (int x = 16; x < 1024; x += 32)
            for (int y = 16; y < 1024; y += 32)
                builder.thing(2012, {x, y});
        builder.thing(5, {500, 500});
        OpenMap2d open(sceneOf(builder.map));
        const auto thingsAt = [&](double scale) -> const Map2dBuffer& {
            open.camera.scale = scale;
            return *open.frame().cached[thingLayer];
        };
        QVERIFY(!elementsIn<TexturedVertex>(thingsAt(1)).empty() && elementsIn<TexturedVertex>(thingsAt(0.3)).empty());
        QCOMPARE(elementsIn<Stroke>(thingsAt(0.3)).size(), 1025U);
        QCOMPARE_LT(elementsIn<Stroke>(thingsAt(0.03)).size(), 30U);
        QCOMPARE(elementsIn<Stroke>(thingsAt(0.03)).back().from, glm::vec2(500, 500));
    }

    void aMonstersSpriteStaysLegible() {
        MapBuilder builder;
        builder.box({0, 0}, {256, 256});
        builder.thing(3001, {128, 128});
        OpenMap2d open(sceneOf(builder.map));
        for (const double scale : {0.36, 0.5, 1.0}) {
            open.camera.scale = scale;
            Box2 sprite;
            for (const TexturedVertex& corner : elementsIn<TexturedVertex>(*open.frame().cached[thingLayer]))
                sprite.add(corner.position);
            QCOMPARE_GE(std::max(sprite.size().x, sprite.size().y) * scale, 24.0);
        }
    }
};

WADWRIGHT_TEST(Map2dLayersTest);

} // namespace wadwright::test

#include "map2d_layers_test.moc"
