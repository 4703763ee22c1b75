// Moving, rotating or mirroring a whole real map must change only what the transform requires, whatever errors and
// mapping tricks the map has.

#include "core/archive/container.h"
#include "core/archive/wad_maps.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/edit/selection/edit_mode.h"
#include "core/geometry/sectors/sector_planes.h"
#include "core/map/element_kinds.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

Sector withoutPositionalFields(Sector sector) {
    std::erase_if(sector.fields, [](const Field& field) {
        return field.key.contains("plane_") || field.key.contains("panning") || field.key.starts_with("rotation") ||
               field.key.contains("scale");
    });
    return sector;
}

/// Names the first element of `before` that differs in `after` from what the transform should produce.
std::string firstChange(const Map& before, const Map& after, const Transform& transform) {
    const bool changesDirection = transform.linear != glm::dmat2(1);
    const auto expected = [&]<class Element>(Element element, const Element& now) {
        if constexpr (requires { element.position; })
            if (glm::distance(transform(element.position), now.position) < 1e-5)
                element.position = now.position;
        if constexpr (std::same_as<Element, Thing>)
            element.angle = changesDirection ? now.angle : element.angle;
        if constexpr (std::same_as<Element, Linedef>) {
            // In every format, this range includes the scrollers and winds that take their direction from their line.
            const auto mayBeVector = [](int special) { return special >= 214 && special <= 253; };
            if (transform.determinant() < 0 && (mayBeVector(element.special) || mayBeVector(now.special)))
                element = now;
            else if (transform.determinant() < 0)
                std::swap(element.start, element.end);
        }
        // The arguments of action specials may hold directions.
        if constexpr (requires { element.args; })
            if (changesDirection && element.special != 0 && before.format != MapFormat::Doom)
                std::tie(element.special, element.args) = std::tie(now.special, now.args);
        if constexpr (std::same_as<Element, Sector>) {
            element.special = changesDirection && before.format != MapFormat::Doom ? now.special : element.special;
            if (withoutPositionalFields(element) != element &&
                withoutPositionalFields(element) == withoutPositionalFields(now))
                element = now;
        }
        return element;
    };
    std::string change;
    forEachKind([&]<class Element> {
        if (elementsOf<Element>(before).size() != elementsOf<Element>(after).size())
            change = formatted("the number of each {}", kindName<Element>);
        for (const Id<Element> id : elementsOf<Element>(before).ids())
            if (const auto now = elementsOf<Element>(after).find(id);
                change.empty() && (!now || expected(elementsOf<Element>(before)[id], *now) != *now))
                change = formatted("{} {}", kindName<Element>, id.index);
    });
    if (!change.empty() || before.format != MapFormat::Udmf)
        return change;

    const SectorGeometry first(before);
    const SectorGeometry second(after);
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
    const Map map = unwrap(readMap(entry));
    TestDocument document(map);
    const Selection all{.vertices = allOf(map, EditMode::Vertices).vertices,
                        .things = allOf(map, EditMode::Things).things};
    const glm::dvec2 centre = glm::round(boundsOf(document.index(), all).centre());
    for (const Transform& transform :
         {Transform::move({64, -3}), Transform::rotate(centre, 90), Transform::mirrorEastWest(centre)}) {
        const Result<> moved = transformSelection(document, all, transform);
        if (const std::string change = moved ? firstChange(map, document.map(), transform) : moved.error().message;
            !change.empty())
            return formatted("{}, {}: {}", entry.name, transform.name(), change);
        document.undo();
    }
    return {};
}

} // namespace

class RigidMovesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freedoomMapsSurviveRigidTransforms() {
        int count = 0;
        for (const char* iwad : {"freedoom1", "freedoom2"}) {
            for (const MapEntry& entry : mapsIn(unwrap(Wad::open(freedoomIwad(iwad))))) {
                QCOMPARE(firstChangeIn(entry), "");
                ++count;
            }
        }
        QCOMPARE(count, 68);
    }

    void corpusMapsSurviveRigidTransforms() {
        const QString corpus = qEnvironmentVariable("WADWRIGHT_CORPUS");
        if (corpus.isEmpty())
            QSKIP("WADWRIGHT_CORPUS is not set");
        int count = 0;
        for (QDirIterator files(corpus + "/maps", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            for (const MapEntry& entry : mapsIn(*unwrap(Container::open(path)))) {
                const std::string change = firstChangeIn(entry);
                QVERIFY2(change.empty(), (path.toStdString() + ": " + change).c_str());
                ++count;
            }
        }
        QCOMPARE_GT(count, 0);
    }

    void movedGeometryKeepsItsErrorsWhereItTouchesNothing() {
        MapBuilder builder;
        const SectorId west = builder.box({0, 0}, {128, 128});
        const SectorId east = builder.box({128, 0}, {256, 128});
        const SectorId apart = builder.box({512, 0}, {640, 128});
        // The platform's lines have no sidedefs that face the room around it.
        const SectorId platform = builder.box({80, 80}, {112, 112});
        TestDocument document(builder.map);
        VERIFY_OK(transformSelection(document, {.sectors = {west, east, platform}}, Transform::move({256, 0})));
        for (const SidedefId id : builder.map.sidedefs.ids())
            if (const Sidedef& side = builder.map.sidedefs[id]; side.sector == Ref(platform))
                QVERIFY(document.map().sidedefs[id] == side);
        QVERIFY(!sectorOn(document.map(), document.side({330, 96})));
        QCOMPARE(sectorOn(document.map(), document.side({510, 64}).opposite()), apart);
    }
};

WADWRIGHT_TEST(RigidMovesTest);

} // namespace wadwright::test

#include "rigid_moves_test.moc"
