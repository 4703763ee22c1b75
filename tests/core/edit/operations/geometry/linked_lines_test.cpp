// Tests that splitting a line portal or a line-to-line teleport does not change where it leads.

#include "core/edit/operations/geometry/draw_lines.h"
#include "core/map/line_links.h"
#include "core/map/tags.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/map_builder.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// Three separate pairs of rooms. The lines between them are at x = 64, 364 and 664, and start at y = 0.
struct LinkedRooms : MapBuilder {
    explicit LinkedRooms(MapFormat format, std::array<double, 3> lengths = {128, 128, 128}) {
        for (std::size_t pair = 0; pair < 3; ++pair) {
            const double x = 300.0 * static_cast<double>(pair);
            box({x, 0}, {x + 64, lengths[pair]});
            box({x + 64, 0}, {x + 128, lengths[pair]});
            ids[pair] = lineBetween({x + 64, 0}, {x + 64, lengths[pair]});
        }
        map.format = format;
        if (format == MapFormat::Udmf)
            map.fields = {{"namespace", std::string("zdoom")}};
    }

    LinkedRooms& link(std::size_t pair, int special, int tag, const std::array<int, 5>& args = {}) {
        Linedef& linked = map.linedefs[ids[pair]];
        linked.special = special;
        linked.tag = tag;
        linked.args = args;
        return *this;
    }

    std::array<LinedefId, 3> ids;
};

/// Returns where crossing each linked line at some sample heights leads, by the engines' formulas.
std::map<std::pair<double, double>, glm::dvec2> exitsOf(const Map& map) {
    std::map<std::pair<double, double>, glm::dvec2> exits;
    for (const LineLink& link : findLineLinks(map)) {
        const Edge from = edgeOf(map, {link.source}).value();
        const Edge to = edgeOf(map, {link.destination}).value();
        for (const double y : {3.5, 20.5, 40.5, 70.5, 90.5, 125.5}) {
            double along = (y - from.from.y) / (from.to.y - from.from.y);
            if (along < 0 || along > 1)
                continue;
            along *= link.isPortal ? lengthOf(from) / lengthOf(to) : 1;
            const glm::dvec2 exit = glm::mix(to.from, to.to, link.isReversed ? along : 1 - along);
            exits[{from.from.x, y}] = glm::round(exit * 1024.0);
        }
    }
    return exits;
}

} // namespace

class LinkedLinesTest : public QObject {
    Q_OBJECT
    using enum MapFormat;

private Q_SLOTS:
    void splittingEitherEndKeepsEveryExit() {
        const std::vector<Map> maps{
            LinkedRooms(Doom).link(0, 244, 5).link(1, 0, 5).map,
            LinkedRooms(Doom).link(0, 244, 5).link(1, 244, 5).map,
            LinkedRooms(Doom).link(0, 263, 5).link(1, 0, 5).map,
            LinkedRooms(Doom, {128, 256, 64}).link(0, 244, 5).link(1, 0, 5).map,
            LinkedRooms(Doom).link(0, 244, 5).link(1, 0, 5).link(2, 0, 5).map,
            LinkedRooms(Doom).link(0, 0, 5).link(1, 244, 5).link(2, 267, 5).map,
            LinkedRooms(Doom).link(0, 244, 5).link(1, 244, 5).link(2, 263, 5).map,
            LinkedRooms(Hexen).link(0, 215, 0, {0, 5}).link(1, 121, 0, {5}).link(2, 215, 0, {0, 5, 1}).map,
            LinkedRooms(Hexen).link(0, 156, 0, {2, 1, 3}).link(1, 156, 0, {1, 2, 3}).map,
            LinkedRooms(Udmf).link(0, 215, 5, {5, 5}).link(1, 215, 5, {5, 5}).map,
            LinkedRooms(Udmf).link(0, 156, 1, {2, 0, 3}).link(1, 156, 2, {1, 0, 3}).link(2, 156, 0, {1}).map,
            LinkedRooms(Udmf).link(0, 156, 5, {0, 0, 4}).link(1, 156, 5, {1, 0, 4}).map,
            LinkedRooms(Udmf).link(0, 301, 5).link(1, 301, 5).map};
        for (std::size_t row = 0; row < maps.size(); ++row) {
            const auto exits = exitsOf(maps[row]);
            QVERIFY2(exits.size() >= 6, QByteArray::number(row));
            for (const double x : {64.0, 364.0}) {
                TestDocument document(maps[row]);
                const auto keepsExits = [&] {
                    return exitsOf(document.map()) == exits && firstMapError(document.map()).empty();
                };
                VERIFY_OK(insertVertex(document, {x, 32}));
                QVERIFY2(keepsExits(), QByteArray::number(row));
                document.drawShape({{x - 16, 48}, {x - 16, 112}, {x + 16, 112}, {x + 16, 48}});
                QVERIFY2(keepsExits(), QByteArray::number(row));
                // This splits both ends at once.
                document.drawShape({{40, 8}, {40, 120}, {400, 120}, {400, 8}});
                QVERIFY2(keepsExits(), QByteArray::number(row));
                document.jumpTo(0);
                QVERIFY(sameElements(document.map(), maps[row]));
            }
        }
    }

    void theNewPairGetsAFreeTag() {
        TestDocument document(LinkedRooms(Doom).link(0, 244, 1).link(1, 0, 1).map);
        VERIFY_OK(insertVertex(document, {64, 32}));
        const auto tagAt = [&](glm::dvec2 point) { return document.map().linedefs[document.line(point)].tag; };
        QCOMPARE(tagAt({64, 31}), tagAt({364, 97}));
        QCOMPARE(tagAt({64, 33}), tagAt({364, 95}));
        QCOMPARE((std::set{tagAt({64, 31}), tagAt({64, 33})}), (std::set{1, 2}));
    }

    void inUdmfEveryPieceKeepsItsOldIdToo() {
        TestDocument document(LinkedRooms(Udmf).link(0, 156, 0, {7}).link(1, 0, 7).map);
        VERIFY_OK(insertVertex(document, {64, 32}));
        QCOMPARE(TagIndex<Linedef>(document.map()).find(7).size(), 2U);
    }

    void aSplitThatCannotKeepTheLinkIsRefused() {
        const auto split = [](const LinkedRooms& rooms) {
            TestDocument document(rooms.map);
            const Result<VertexId> result = insertVertex(document, {64, 8});
            return sameElements(document.map(), rooms.map) ? result : VertexId{};
        };
        VERIFY_ERROR(split(LinkedRooms(Doom, {128, 2, 64}).link(0, 244, 5).link(1, 0, 5)), "no room for a vertex");
        VERIFY_ERROR(split(LinkedRooms(Doom).link(0, 244, 5).link(1, 88, 5)), "needs its id");
        VERIFY_ERROR(split(LinkedRooms(Doom).link(0, 244, 5).link(1, 0, 5).link(2, 254, 5)), "also uses its id 5");
        VERIFY_ERROR(split(LinkedRooms(Doom).link(0, 244, 5).link(1, 263, 5)), "both normally and reversed");
        VERIFY_ERROR(split(LinkedRooms(Udmf, {128, 64, 64}).link(0, 301, 5).link(1, 301, 5)), "differ in length");
    }
};

WADWRIGHT_TEST(LinkedLinesTest);

} // namespace wadwright::test

#include "linked_lines_test.moc"
