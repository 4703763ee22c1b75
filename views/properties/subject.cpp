#include "views/properties/subject.h"

#include "core/edit/format_limits.h"
#include "core/edit/moving.h"
#include "core/edit/properties.h"

#include <QLocale>

#include <set>

namespace wadwright {
namespace {

/// The element that holds a target's properties.
template <class Element>
std::optional<Id<Element>> holderOf(const Map& /*map*/, Id<Element> id) {
    return id;
}

std::optional<SidedefId> holderOf(const Map& map, LineSide side) {
    return map.linedefs.contains(side.line) ? sidedefOn(map, side) : std::nullopt;
}

} // namespace

std::vector<std::string> Subject::keys() const {
    std::vector<std::string> keys;
    std::set<std::string> own;
    const auto addKeys = [&]<class Element>(std::optional<Id<Element>> holder) {
        if (!holder || !partOf<Element>(map()).contains(*holder))
            return;
        if (keys.empty())
            keys = propertyNames(map(), *holder);
        for (const Field& field : partOf<Element>(map())[*holder].fields)
            own.insert(field.key);
    };
    for (const Target& target : m_targets)
        std::visit([&](auto which) { addKeys(holderOf(map(), which)); }, target);
    std::erase_if(keys, [&](const std::string& key) { return own.contains(key); });
    keys.insert(keys.end(), own.begin(), own.end());
    return keys;
}

std::string_view Subject::kind() const {
    return std::array{"vertex", "linedef", "sidedef", "sector",
                      "thing"}[m_targets.empty() ? 0 : m_targets.front().index()];
}

std::optional<Subject::Value> Subject::sample(const std::string& key) const {
    for (const Target& target : m_targets)
        if (auto value = read(target, key))
            return value;
    return std::nullopt;
}

Result<> Subject::assign(const std::string& key, const std::string& stepName, const std::optional<Value>& value) const {
    if (m_document.isEditing())
        return fail("another edit is under way; finish it first");
    Transaction edit(m_document, stepName);
    for (const Target& target : m_targets)
        if (Result<> written = read(target, key) == value ? Result<>() : write(target, key, value); !written)
            return written;
    return edit.commit();
}

std::optional<Subject::Value> Subject::read(const Target& target, const std::string& key) const {
    const auto valueOf = [&](auto which) -> std::optional<Value> {
        const auto holder = holderOf(map(), which);
        if (!holder)
            return std::nullopt;
        return propertyOf(map(), *holder, key);
    };
    return std::visit(valueOf, target);
}

Result<> Subject::write(const Target& target, const std::string& key, const std::optional<Value>& value) const {
    return std::visit([&](auto which) { return changeProperty(m_document, which, key, value); }, target);
}

std::optional<Subject::Value> Subject::common(const std::string& key, const Mapping& part) const {
    std::optional<Value> shared;
    for (const Target& target : m_targets) {
        const Value whole = read(target, key).value_or(false);
        const Value value = part ? part(whole) : whole;
        if (!shared)
            shared = value;
        else if (*shared != value)
            return std::nullopt;
    }
    return shared;
}

Result<> Subject::change(const std::string& key, const std::string& stepName, const Mapping& change,
                         const Sequel& sequel) const {
    if (m_document.isEditing())
        return fail("another edit is under way; finish it first");
    Transaction edit(m_document, stepName);
    const bool areVertices = !m_targets.empty() && std::holds_alternative<VertexId>(m_targets.front());
    if (areVertices && (key == "x" || key == "y"))
        return moveVertices(key == "x" ? 0 : 1, change).and_then([&] { return edit.commit(); });
    for (const Target& target : m_targets) {
        const Value old = read(target, key).value_or(false);
        const Value value = change(old);
        // Even an equal value would give a shared sidedef's line a copy of its own.
        if (textOf(value) == textOf(old) && (value.index() == old.index() || read(target, key)))
            continue;
        if (Result<> written =
                write(target, key, value).and_then([&] { return sequel ? sequel(*this, target) : Result<>(); });
            !written)
            return written;
    }
    return edit.commit();
}

Result<> Subject::moveVertices(int axis, const Mapping& change) const {
    // Those that go equally far go together, so that they do not cross each other's lines on the way.
    std::map<double, Selection> byDistance;
    for (const Target& target : m_targets) {
        const VertexId vertex = std::get<VertexId>(target);
        const glm::dvec2 from = map().vertices[vertex].position;
        glm::dvec2 to = from;
        to[axis] = numberOf(change(from[axis]));
        if (const Result<> fits = checkPoint(map().format, to); !fits)
            return failIn(formatted("vertex {}", vertex.index), fits.error());
        if (to != from)
            byDistance[to[axis] - from[axis]].vertices.push_back(vertex);
    }
    for (const auto& [distance, vertices] : byDistance) {
        glm::dvec2 by{};
        by[axis] = distance;
        if (Result<> moved = transformSelection(m_document, withThingsInside(m_document.index(), vertices),
                                                Transform::move(by), m_defaults);
            !moved)
            return moved;
    }
    return {};
}

double numberOf(const Subject::Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return static_cast<double>(*whole);
    const auto* real = std::get_if<double>(&value);
    return real ? *real : 0;
}

int integerOf(const Subject::Value& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole ? static_cast<int>(*whole) : 0;
}

QString textOf(const Subject::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return QString::fromStdString(*text);
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? "true" : "false";
    return QString::number(numberOf(value), 'f', QLocale::FloatingPointShortest);
}

} // namespace wadwright
