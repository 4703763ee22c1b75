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
    /// What else changes with a property, within the same step.
    using Sequel = std::function<Result<>(const Subject&, const Target&)>;

    /// The document must outlive this.
    Subject(Document& document, EditDefaults defaults) : m_document(document), m_defaults(std::move(defaults)) {}

    [[nodiscard]] const Map& map() const { return m_document.map(); }
    [[nodiscard]] const TargetEngine& engine() const { return *m_document.target(); }
    [[nodiscard]] const std::vector<Target>& targets() const { return m_targets; }
    void setTargets(std::vector<Target> targets) { m_targets = std::move(targets); }

    /// Those of the format, then those that any of the elements has of its own.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// What all have, or nothing if they differ. An element's own field that is missing counts as false.
    [[nodiscard]] std::optional<Value> common(const std::string& key, const Mapping& part = {}) const;
    /// One step for them all, or none if one refuses. A vertex that moves is stitched to what it meets.
    [[nodiscard]] Result<> change(const std::string& key, const std::string& stepName, const Mapping& change,
                                  const Sequel& sequel = {}) const;
    /// One step, which gives them all the value whatever they had. No value removes a field of their own.
    [[nodiscard]] Result<> assign(const std::string& key, const std::string& stepName,
                                  const std::optional<Value>& value) const;
    /// That of the first element that has the property.
    [[nodiscard]] std::optional<Value> sample(const std::string& key) const;
    /// As "sidedef".
    [[nodiscard]] std::string_view kind() const;

    [[nodiscard]] std::optional<Value> read(const Target& target, const std::string& key) const;
    [[nodiscard]] Result<> write(const Target& target, const std::string& key, const std::optional<Value>& value) const;

private:
    [[nodiscard]] Result<> moveVertices(int axis, const Mapping& change) const;

    Document& m_document;
    EditDefaults m_defaults;
    std::vector<Target> m_targets;
};

/// 0 for what is no number.
[[nodiscard]] double numberOf(const Subject::Value& value);
[[nodiscard]] int integerOf(const Subject::Value& value);
[[nodiscard]] QString textOf(const Subject::Value& value);

} // namespace wadwright
