#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/edit_defaults.h"

#include <QString>

#include <variant>

namespace wadwright {

/// The elements of one kind that a part of the panel shows. Their properties go by their UDMF names.
class Subject {
public:
    using Value = Field::Value;
    using Target = std::variant<VertexId, LinedefId, LineSide, SectorId, ThingId>;
    using Mapping = std::function<Value(const Value&)>;

    /// The document must outlive this.
    Subject(Document& document, EditDefaults defaults) : m_document(document), m_defaults(std::move(defaults)) {}

    [[nodiscard]] const Map& map() const { return m_document.map(); }
    [[nodiscard]] const std::vector<Target>& targets() const { return m_targets; }
    void setTargets(std::vector<Target> targets) { m_targets = std::move(targets); }

    /// Those of the format, then the first element's own.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// What all have, or nothing if they differ. An element's own field that is missing counts as false.
    [[nodiscard]] std::optional<Value> common(const std::string& key, const Mapping& part = {}) const;
    /// One step for them all, or none if one refuses. A vertex that moves is stitched to what it meets.
    [[nodiscard]] Result<> change(const std::string& key, const std::string& stepName, const Mapping& change) const;

private:
    [[nodiscard]] std::optional<Value> read(const Target& target, const std::string& key) const;
    [[nodiscard]] Result<> write(const Target& target, const std::string& key, const Value& value) const;
    [[nodiscard]] Result<> moveVertices(int axis, const Mapping& change) const;

    Document& m_document;
    EditDefaults m_defaults;
    std::vector<Target> m_targets;
};

/// 0 for what is no number.
[[nodiscard]] double numberOf(const Subject::Value& value);
[[nodiscard]] int integerOf(const Subject::Value& value);
[[nodiscard]] QString textOf(const Subject::Value& value);

/// The lowest tag above 0 that nothing in the map has or names.
[[nodiscard]] int unusedTag(const Map& map);

} // namespace wadwright
