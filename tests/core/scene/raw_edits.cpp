#include "tests/core/scene/raw_edits.h"

namespace wadwright::test {
namespace {

class RawEditor {
public:
    RawEditor(Map& map, std::mt19937& random) : m_map(map), m_random(random), m_line(randomId(map.linedefs)) {}

    UndoStep step;

    void editOnce() {
        // A removed element keeps its last state, so its position can still be used to place the next edit.
        const Linedef line = m_map.linedefs[m_line];
        const VertexId vertex = line.start.id().value_or(randomId(m_map.vertices));
        const SidedefId side = (randomBelow(2) ? line.back : line.front).id().value_or(randomId(m_map.sidedefs));
        const SectorId sector = m_map.sidedefs[side].sector.id().value_or(randomId(m_map.sectors));
        const glm::dvec2 nearby = m_map.vertices[vertex].position + glm::dvec2(nudge(), nudge());
        switch (randomBelow(11)) {
        case 0:
        case 1: put(m_map.vertices, step.vertices, vertex, {nearby}); break;
        case 2:
        case 3: put(m_map.sectors, step.sectors, sector, changed(m_map.sectors[sector])); break;
        case 4: put(m_map.sidedefs, step.sidedefs, side, changed(m_map.sidedefs[side])); break;
        case 5:
        case 6: put(m_map.linedefs, step.linedefs, m_line, changed(line)); break;
        case 7: addTriangle(nearby, sector); break;
        case 8: editThing(nearby); break;
        case 9: split(nearby); break;
        default: removeOne(vertex, side, sector);
        }
    }

private:
    std::uint32_t randomBelow(std::size_t limit) { return static_cast<std::uint32_t>(m_random() % limit); }
    double nudge() { return 8.0 * randomBelow(17) - 64; }
    template <class Value>
    Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[randomBelow(values.size())];
    }
    template <class Element>
    Id<Element> randomId(const Elements<Element>& elements) {
        return {randomBelow(elements.idLimit())};
    }
    NameId randomName() {
        return m_map.names.intern(oneOf({"-", "WALL", "BARS", "sw1test", "F_SKY1", "FLOOR", "NEW"}));
    }

    template <class Element>
    void exchange(Elements<Element>& elements, UndoStep::Swaps<Element>& swaps, Id<Element> id,
                  std::optional<Element> element) {
        auto before = elements.exchange(id, std::move(element));
        if (!std::ranges::contains(swaps, id, &UndoStep::Swap<Element>::id))
            swaps.push_back({id, std::move(before)});
    }
    template <class Element>
    Id<Element> put(Elements<Element>& elements, UndoStep::Swaps<Element>& swaps, Id<Element> id, Element element) {
        exchange<Element>(elements, swaps, id, std::move(element));
        return id;
    }
    template <class Element>
    Id<Element> add(Elements<Element>& elements, UndoStep::Swaps<Element>& swaps, Element element) {
        return put(elements, swaps, {elements.idLimit()}, std::move(element));
    }

    Sector changed(Sector sector) {
        switch (randomBelow(7)) {
        case 0: sector.floorHeight += nudge(); break;
        case 1: sector.ceilingHeight = sector.floorHeight + oneOf({0, 64, 128}); break;
        case 2: sector.floorTexture = randomName(); break;
        case 3: sector.ceilingTexture = randomName(); break;
        case 4: sector.light = oneOf({0, 96, 255}); break;
        case 5: sector.special = oneOf({0, 8, 10, 13}); break;
        default: sector.tag = oneOf({0, 1, 2});
        }
        return sector;
    }

    Sidedef changed(Sidedef side) {
        switch (randomBelow(4)) {
        case 0: side.offset.x += nudge(); break;
        case 1: side.middleTexture = randomName(); break;
        case 2: side.upperTexture = side.lowerTexture = randomName(); break;
        default: side.sector = randomId(m_map.sectors);
        }
        return side;
    }

    Linedef changed(Linedef line) {
        switch (randomBelow(8)) {
        case 0: std::swap(line.start, line.end); [[fallthrough]];
        case 1: std::swap(line.front, line.back); break;
        case 2: line.back = oneOf<Ref<Sidedef>>({{}, line.front, randomId(m_map.sidedefs)}); break;
        case 3: line.flags.set(oneOf({LineFlag::BlockSound, LineFlag::LowerUnpegged}), randomBelow(2) == 0); break;
        case 4: line.tag = oneOf({0, 1, 2}); break;
        default:
            // These are doors, a lift, stairs, a donut, a floor change, a light, and each kind of scroller.
            line.special = oneOf({0, 1, 63, 62, 7, 9, 22, 138, 48, 255, 254, 251, 249, 1024});
            line.tag = oneOf({1, 2});
        }
        return line;
    }

    /// Adds a triangular sector. At random, it is an island inside `around`, a separate sector, or self-referencing.
    void addTriangle(glm::dvec2 at, SectorId around) {
        const SectorId sector = add(m_map.sectors, step.sectors, changed(m_map.sectors[around]));
        const auto outside = oneOf<std::optional<SectorId>>({around, std::nullopt, sector});
        const std::array corners{add(m_map.vertices, step.vertices, {at}),
                                 add(m_map.vertices, step.vertices, {at + glm::dvec2(0, 40)}),
                                 add(m_map.vertices, step.vertices, {at + glm::dvec2(40, 0)})};
        for (std::size_t i = 0; i < 3; ++i) {
            Linedef line{corners[i], corners[(i + 1) % 3],
                         add(m_map.sidedefs, step.sidedefs, {.middleTexture = randomName(), .sector = sector})};
            if (outside)
                line.back = add(m_map.sidedefs, step.sidedefs, {.sector = *outside});
            add(m_map.linedefs, step.linedefs, line);
        }
    }

    /// Splits the line in two. The halves share their sidedefs.
    void split(glm::dvec2 at) {
        Linedef first = m_map.linedefs[m_line];
        Linedef second = first;
        first.end = second.start = add(m_map.vertices, step.vertices, {at});
        put(m_map.linedefs, step.linedefs, m_line, first);
        add(m_map.linedefs, step.linedefs, second);
    }

    void editThing(glm::dvec2 at) {
        const ThingId id =
            randomBelow(2) ? ThingId{m_map.things.idLimit()} : ThingId{randomBelow(m_map.things.idLimit() + 1)};
        // The types are two monsters, a prop, a sprite, a hanging thing and an unknown thing.
        put(m_map.things, step.things, id,
            {.position = at, .angle = oneOf({0, 90}), .type = oneOf({3001, 3002, 2035, 2012, 49, 31999})});
    }

    void removeOne(VertexId vertex, SidedefId side, SectorId sector) {
        switch (randomBelow(5)) {
        case 0: exchange<Vertex>(m_map.vertices, step.vertices, vertex, {}); break;
        case 1: exchange<Sidedef>(m_map.sidedefs, step.sidedefs, side, {}); break;
        case 2: exchange<Sector>(m_map.sectors, step.sectors, sector, {}); break;
        case 3: exchange<Linedef>(m_map.linedefs, step.linedefs, m_line, {}); break;
        default: exchange<Thing>(m_map.things, step.things, {randomBelow(m_map.things.idLimit() + 1)}, {});
        }
    }

    Map& m_map;
    std::mt19937& m_random;
    LinedefId m_line;
};

} // namespace

UndoStep applyRandomRawEdit(Map& map, std::mt19937& random) {
    RawEditor editor(map, random);
    do
        editor.editOnce();
    while (random() % 3 == 0);
    return std::move(editor.step);
}

} // namespace wadwright::test
