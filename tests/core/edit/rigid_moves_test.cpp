// Moving, turning or mirroring a whole real map changes only what it must, whatever faults and tricks the map has.

#include "core/archive/container.h"
#include "core/archive/wad_maps.h"
#include "core/edit/edit_mode.h"
#include "core/edit/moving.h"
#include "core/geometry/sector_space.h"
#include "core/map/kinds.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

Sector withoutPlaces(Sector sector) {
    std::erase_if(sector.fields, [](const Field& field) {
        return field.key.contains("plane_") || field.key.contains("panning") || field.key.starts_with("rotation") ||
               field.key.contains("scale");
    });
    return sector;
}

/// The first element of `before` that is not in `after` as the transform should leave it.
std::string firstChange(const Map& before, const Map& after, const Transform& transform) {
    const bool turns = transform.linear != glm::dmat2(1);
    const auto expected = [&]<class Element>(Element element, const Element& now) {
        if constexpr (requires { element.position; })
            if (glm::distance(transform(element.position), now.position) < 1e-5)
                element.position = now.position;
        if constexpr (std::same_as<Element, Thing>)
            element.angle = turns ? now.angle : element.angle;
        if constexpr (std::same_as<Element, Linedef>) {
            // Among these, in every format, are the scrollers and winds that run along their line.
            const auto mayBeVector = [](int special) { return special >= 214 && special <= 253; };
            if (transform.areaFactor() < 0 && (mayBeVector(element.special) || mayBeVector(now.special)))
                element = now;
            else if (transform.areaFactor() < 0)
                std::swap(element.start, element.end);
        }
        // Action specials may hold directions.
        if constexpr (requires { element.args; })
            if (turns && element.special != 0 && before.format != MapFormat::Doom)
                std::tie(element.special, element.args) = std::tie(now.special, now.args);
        if constexpr (std::same_as<Element, Sector>) {
            element.special = turns && before.format != MapFormat::Doom ? now.special : element.special;
            if (withoutPlaces(element) != element && withoutPlaces(element) == withoutPlaces(now))
                element = now;
        }
        return element;
    };
    std::string change;
    forEachKind([&]<class Element> {
        if (partOf<Element>(before).size() != partOf<Element>(after).size())
            change = formatted("the number of each {}", kindName<Element>);
        for (const Id<Element> id : partOf<Element>(before).ids())
            if (const auto now = partOf<Element>(after).find(id);
                change.empty() && (!now || expected(partOf<Element>(before)[id], *now) != *now))
                change = formatted("{} {}", kindName<Element>, id.index);
    });
    if (!change.empty() || before.format != MapFormat::Udmf)
        return change;

    const FloorPlan first(before);
    const FloorPlan second(after);
    for (const SectorId id : before.sectors.ids()) {
        const Planes old = realPlanesOf(before, first, id);
        const Planes now = realPlanesOf(after, second, id);
        for (const Side& side : first.topology().sides(id))
            if (std::abs(old.floor.at(side.from) - now.floor.at(transform(side.from))) > 0.01 ||
                std::abs(old.ceiling.at(side.from) - now.ceiling.at(transform(side.from))) > 0.01)
                return formatted("the slope of sector {}", id.index);
    }
    return {};
}

std::string firstChangeIn(const MapEntry& entry) {
    const Map map = must(readMap(entry));
    Sketch sketch(map);
    const Selection all{.vertices = allOf(map, EditMode::Vertices).vertices,
                        .things = allOf(map, EditMode::Things).things};
    const glm::dvec2 centre = glm::round(boundsOf(sketch.index(), all).centre());
    for (const Transform& transform :
         {Transform::move({64, -3}), Transform::rotate(centre, 90), Transform::mirrorEastWest(centre)}) {
        const Result<> moved = transformSelection(sketch, all, transform);
        if (const std::string change = moved ? firstChange(map, sketch.map(), transform) : moved.error().message;
            !change.empty())
            return formatted("{}, {}: {}", entry.name, transform.name(), change);
        sketch.undo();
    }
    return {};
}

} // namespace

class RigidMovesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freedoomsMaps() {
        int count = 0;
        for (const char* iwad : {"freedoom1", "freedoom2"}) {
            for (const MapEntry& entry : mapsIn(must(Wad::open(freeIwad(iwad))))) {
                QCOMPARE(firstChangeIn(entry), "");
                ++count;
            }
        }
        QCOMPARE(count, 68);
    }

    void theCorpus() {
        const QString corpus = qEnvironmentVariable("WADWRIGHT_CORPUS");
        if (corpus.isEmpty())
            QSKIP("WADWRIGHT_CORPUS is not set");
        int count = 0;
        for (QDirIterator files(corpus + "/maps", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            for (const MapEntry& entry : mapsIn(*must(Container::open(path)))) {
                const std::string change = firstChangeIn(entry);
                QVERIFY2(change.empty(), (path.toStdString() + ": " + change).c_str());
                ++count;
            }
        }
        QCOMPARE_GT(count, 0);
    }

    void aPieceKeepsItsFaultsWhereItMeetsNothing() {
        MapBuilder builder;
        const SectorId west = builder.box({0, 0}, {128, 128});
        const SectorId east = builder.box({128, 0}, {256, 128});
        const SectorId apart = builder.box({512, 0}, {640, 128});
        // Its lines have no sides that look into the room around it.
        const SectorId platform = builder.box({80, 80}, {112, 112});
        Sketch sketch(builder.map);
        VERIFY_OK(transformSelection(sketch, {.sectors = {west, east, platform}}, Transform::move({256, 0})));
        for (const SidedefId id : builder.map.sidedefs.ids())
            if (const Sidedef& side = builder.map.sidedefs[id]; side.sector == Ref(platform))
                QVERIFY(sketch.map().sidedefs[id] == side);
        QVERIFY(!sectorOn(sketch.map(), sketch.side({330, 96})));
        QCOMPARE(sectorOn(sketch.map(), sketch.side({510, 64}).opposite()), apart);
    }
};

WADWRIGHT_TEST(RigidMovesTest);

} // namespace wadwright::test

#include "rigid_moves_test.moc"
