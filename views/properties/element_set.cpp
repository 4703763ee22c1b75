#include "views/properties/element_set.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/edit/properties/properties.h"

#include <QLocale>

#include <set>

namespace wadwright {
namespace {

/// Returns the element that stores the properties. For a side of a linedef, that is its sidedef.
template <class Element>
std::optional<Id<Element>> propertyOwnerOf(const Map& /*map*/, Id<Element> id) {
    return id;
}

std::optional<SidedefId> propertyOwnerOf(const Map& map, LineSide side) {
    return map.linedefs.contains(side.line) ? sidedefOn(map, side) : std::nullopt;
}

} // namespace

std::vector<std::string> ElementSet::keys() const {
    std::vector<std::string> keys;
    std::set<std::string> customKeys;
    const auto addKeys = [&]<class Element>(std::optional<Id<Element>> owner) {
        if (!owner || !elementsOf<Element>(map()).contains(*owner))
            return;
        if (keys.empty())
            keys = propertyNames(map(), *owner);
        for (const Field& field : elementsOf<Element>(map())[*owner].fields)
            customKeys.insert(field.key);
    };
    for (const ElementId& element : m_elements)
        std::visit([&](auto elementId) { addKeys(propertyOwnerOf(map(), elementId)); }, element);
    std::erase_if(keys, [&](const std::string& key) { return customKeys.contains(key); });
    keys.insert(keys.end(), customKeys.begin(), customKeys.end());
    return keys;
}

std::string_view ElementSet::kind() const {
    return std::array{"vertex", "linedef", "sidedef", "sector",
                      "thing"}[m_elements.empty() ? 0 : m_elements.front().index()];
}

std::optional<ElementSet::Value> ElementSet::firstValue(const std::string& key) const {
    for (const ElementId& element : m_elements)
        if (auto value = read(element, key))
            return value;
    return std::nullopt;
}

Result<> ElementSet::assign(const std::string& key, const std::string& stepName,
                            const std::optional<Value>& value) const {
    return assignAll({{key, value}}, stepName);
}

Result<> ElementSet::assignAll(const std::vector<std::pair<std::string, std::optional<Value>>>& values,
                               const std::string& stepName) const {
    if (m_document.isEditing())
        return fail("another edit is in progress; finish it first");
    Transaction edit(m_document, stepName);
    for (const ElementId& element : m_elements)
        for (const auto& [key, value] : values)
            if (Result<> written = read(element, key) == value ? Result<>() : write(element, key, value); !written)
                return written;
    return edit.commit();
}

std::optional<ElementSet::Value> ElementSet::read(const ElementId& element, const std::string& key) const {
    const auto valueOf = [&](auto elementId) -> std::optional<Value> {
        const auto owner = propertyOwnerOf(map(), elementId);
        if (!owner)
            return std::nullopt;
        return propertyOf(map(), *owner, key);
    };
    return std::visit(valueOf, element);
}

Result<> ElementSet::write(const ElementId& element, const std::string& key, const std::optional<Value>& value) const {
    return std::visit([&](auto elementId) { return changeProperty(m_document, elementId, key, value); }, element);
}

std::optional<ElementSet::Value> ElementSet::commonValue(const std::string& key,
                                                         const ValueFunction& extractPart) const {
    std::optional<Value> shared;
    for (const ElementId& element : m_elements) {
        const Value whole = read(element, key).value_or(false);
        const Value value = extractPart ? extractPart(whole) : whole;
        if (!shared)
            shared = value;
        else if (*shared != value)
            return std::nullopt;
    }
    return shared;
}

Result<> ElementSet::change(const std::string& key, const std::string& stepName, const ValueFunction& change,
                            const FollowUp& followUp) const {
    if (m_document.isEditing())
        return fail("another edit is in progress; finish it first");
    Transaction edit(m_document, stepName);
    const bool areVertices = !m_elements.empty() && std::holds_alternative<VertexId>(m_elements.front());
    if (areVertices && (key == "x" || key == "y"))
        return moveVertices(key == "x" ? 0 : 1, change).and_then([&] { return edit.commit(); });
    for (const ElementId& element : m_elements) {
        const Value old = read(element, key).value_or(false);
        const Value value = change(old);
        // Unchanged values are skipped, because writing one would still give the linedef its own copy of a shared
        // sidedef.
        if (textOf(value) == textOf(old) && (value.index() == old.index() || read(element, key)))
            continue;
        if (Result<> written =
                write(element, key, value).and_then([&] { return followUp ? followUp(*this, element) : Result<>(); });
            !written)
            return written;
    }
    return edit.commit();
}

Result<> ElementSet::moveVertices(int axis, const ValueFunction& change) const {
    // Vertices that move by the same distance are moved together, so that they do not cross each other's lines.
    std::map<double, Selection> byDistance;
    for (const ElementId& element : m_elements) {
        const VertexId vertex = std::get<VertexId>(element);
        const glm::dvec2 from = map().vertices[vertex].position;
        glm::dvec2 to = from;
        to[axis] = numberOf(change(from[axis]));
        if (const Result<> pointCheck = checkPoint(map().format, to); !pointCheck)
            return failIn(formatted("vertex {}", vertex.index), pointCheck.error());
        if (to != from)
            byDistance[to[axis] - from[axis]].vertices.push_back(vertex);
    }
    for (const auto& [distance, vertices] : byDistance) {
        glm::dvec2 offset{};
        offset[axis] = distance;
        if (Result<> moved = transformSelection(m_document, withThingsInside(m_document.index(), vertices),
                                                Transform::move(offset), m_defaults);
            !moved)
            return moved;
    }
    return {};
}

double numberOf(const ElementSet::Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return static_cast<double>(*whole);
    const auto* real = std::get_if<double>(&value);
    return real ? *real : 0;
}

int integerOf(const ElementSet::Value& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole ? static_cast<int>(*whole) : 0;
}

QString textOf(const ElementSet::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return QString::fromStdString(*text);
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? "true" : "false";
    return QString::number(numberOf(value), 'f', QLocale::FloatingPointShortest);
}

} // namespace wadwright
