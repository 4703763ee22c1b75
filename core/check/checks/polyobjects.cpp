// Checks polyobjects. Each one needs one start spot, one anchor, and linedefs that carry its number.

#include "core/check/check_context.h"
#include "core/game/features.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

constexpr int startLineSpecial = 1;
constexpr int explicitLineSpecial = 5;
constexpr std::size_t maxExplicitLines = 64;

constexpr int zdoomAnchor = 9300;
constexpr std::array zdoomStartSpots{9301, 9302, 9303};
constexpr int hexenAnchor = 3000;
constexpr std::array hexenStartSpots{3001, 3002};

struct Polyobject {
    std::vector<ThingId> startSpots;
    std::vector<ThingId> anchors;
    std::vector<LinedefId> startLines;
    std::vector<LinedefId> explicitLines;
};

class PolyobjectCheck {
public:
    explicit PolyobjectCheck(CheckContext& context) : m_context(context), m_map(context.map) {
        const bool hasHexenNumbers = context.tables.game == Game::Hexen;
        for (const ThingId id : m_map.things.ids()) {
            const Thing& thing = m_map.things[id];
            const auto hasTypeIn = [&](const auto& types) { return std::ranges::contains(types, thing.type); };
            if (!context.target.thing(thing.type) || context.rules.customThings.contains(thing.type))
                continue;
            if (thing.type == zdoomAnchor || (hasHexenNumbers && thing.type == hexenAnchor))
                m_byNumber[thing.angle].anchors.push_back(id);
            else if (hasTypeIn(zdoomStartSpots) || (hasHexenNumbers && hasTypeIn(hexenStartSpots)))
                m_byNumber[thing.angle].startSpots.push_back(id);
        }
        for (const LinedefId id : m_map.linedefs.ids()) {
            const Linedef& line = m_map.linedefs[id];
            if (line.special == startLineSpecial)
                m_byNumber[line.args[0]].startLines.push_back(id);
            else if (line.special == explicitLineSpecial)
                m_byNumber[line.args[0]].explicitLines.push_back(id);
        }
    }

    void run() {
        for (const auto& [number, polyobject] : m_byNumber)
            check(number, polyobject);
        for (const LinedefId line : m_map.linedefs.ids())
            checkPolyobjectAction(line, m_map.linedefs[line], "Linedef");
        for (const ThingId thing : m_map.things.ids())
            checkPolyobjectAction(thing, m_map.things[thing], "Thing");
    }

private:
    void add(ElementRef element, std::string message, Severity severity = Severity::Error) {
        m_context.add(Check::Polyobject, severity, element, std::move(message)).distinguisher =
            m_problemCounts[element]++;
    }

    [[nodiscard]] bool exists(int number) const {
        const auto found = m_byNumber.find(number);
        return found != m_byNumber.end() && !found->second.startSpots.empty();
    }

    void check(int number, const Polyobject& polyobject) {
        const auto& [startSpots, anchors, startLines, explicitLines] = polyobject;
        if (startSpots.empty()) {
            if (anchors.empty())
                add(startLines.empty() ? explicitLines.front() : startLines.front(),
                    formatted("Polyobject {} has lines, but neither a start spot nor an anchor", number),
                    Severity::Warning);
            else
                add(anchors.front(), formatted("Polyobject {} has an anchor, but no start spot", number));
            return;
        }
        if (startSpots.size() > 1)
            add(startSpots[1], formatted("Polyobject {} has {} start spots", number, startSpots.size()));
        if (anchors.empty())
            add(startSpots.front(), formatted("Polyobject {} has a start spot, but no anchor", number));
        else if (anchors.size() > 1)
            add(anchors[1], formatted("Polyobject {} has {} anchors", number, anchors.size()));

        if (!startLines.empty()) {
            checkLoop(number, startLines.front());
            checkMirror(number, startLines.front(), 1);
        } else if (!explicitLines.empty()) {
            checkOrder(number, explicitLines);
            checkMirror(number, std::ranges::min(explicitLines, {}, [&](LinedefId line) { return orderOf(line); }), 2);
        } else {
            add(startSpots.front(),
                formatted("Polyobject {} has no lines: give one of them Polyobj_StartLine with that number", number));
        }
    }

    /// The engines follow each line from its end to a side that starts there, until they return to the first line.
    void checkLoop(int number, LinedefId first) {
        const auto edge = edgeOf(m_map, {first});
        if (!edge || m_context.target.has(feature::acceptsAnyPolyobjectShape))
            return;
        std::set<LinedefId> walked{first};
        for (glm::dvec2 position = edge->to; position != edge->from;) {
            std::optional<LineSide> next;
            for (const VertexId vertex : m_context.index.verticesIn(boxAround(position)))
                for (const LinedefId line : m_context.index.linesAt(vertex))
                    for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
                        if (const auto sideEdge = edgeOf(m_map, side);
                            sideEdge && sideEdge->from == position && sidedefOn(m_map, side) && !walked.contains(line))
                            next = side;
            if (!next) {
                add(first, formatted("The lines of polyobject {} do not form a closed loop: there is a gap at {}",
                                     number, coordinatesText(position)));
                return;
            }
            walked.insert(next->line);
            position = edgeOf(m_map, *next)->to;
        }
    }

    [[nodiscard]] int orderOf(LinedefId line) const { return m_map.linedefs[line].args[1]; }

    void checkOrder(int number, const std::vector<LinedefId>& lines) {
        const auto orders =
            lines | std::views::transform([&](LinedefId line) { return orderOf(line); }) | std::ranges::to<std::set>();
        const bool isStrict = !m_context.target.has(feature::acceptsAnyPolyobjectShape);
        for (const LinedefId line : lines) {
            if (const int order = orderOf(line); order == 0)
                add(line, formatted("Linedef {} of polyobject {} has no order number", line.index, number));
            else if (isStrict && order > 1 && !orders.contains(order - 1))
                add(line, formatted("Linedef {} is line {} of polyobject {}, which has no line {}", line.index, order,
                                    number, order - 1));
        }
        if (isStrict && lines.size() > maxExplicitLines)
            add(lines.front(), formatted("Polyobject {} has {} explicit lines, but {} allows at most {}", number,
                                         lines.size(), titleOf(m_context.target.port()), maxExplicitLines));
    }

    void checkMirror(int number, LinedefId line, std::size_t argument) {
        if (const int mirror = m_map.linedefs[line].args[argument]; mirror != 0 && !exists(mirror))
            add(line, formatted("Polyobject {} is mirrored by polyobject {}, which does not exist", number, mirror),
                m_context.errorUnlessPortHas(feature::acceptsAnyPolyobjectShape));
    }

    /// Checks that the polyobject that a linedef's or thing's special acts on exists.
    void checkPolyobjectAction(auto id, const auto& element, std::string_view kind) {
        const ActionSpecial* action = m_context.target.action(element.special);
        if (action && action->effect.category == LineSpecial::Category::Polyobject && !action->isPassive &&
            !exists(element.args[0]))
            add(id,
                formatted("{} {} ({}) acts on polyobject {}, which does not exist", kind, id.index, action->code,
                          element.args[0]),
                m_context.errorUnlessPortHas(feature::acceptsAnyPolyobjectShape));
    }

    CheckContext& m_context;
    const Map& m_map;
    std::map<int, Polyobject> m_byNumber;
    std::map<ElementRef, std::uint32_t> m_problemCounts;
};

void checkPolyobjects(CheckContext& context) {
    if (hasHexenSpecials(context.map))
        PolyobjectCheck(context).run();
}

} // namespace

MapCheck polyobjectsCheck() {
    return checkPolyobjects;
}

} // namespace wadwright
