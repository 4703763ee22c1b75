#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

#include <QString>

#include <variant>

namespace wadwright {

/// Reads and writes the properties of the selected elements of one kind. Properties are identified by their UDMF names.
class ElementSet {
public:
    using Value = Field::Value;
    using ElementId = std::variant<VertexId, LinedefId, LineSide, SectorId, ThingId>;
    using ValueFunction = std::function<Value(const Value&)>;
    /// Makes further changes to an element after one of its properties has changed, in the same undo step.
    using FollowUp = std::function<Result<>(const ElementSet&, const ElementId&)>;

    /// The document must outlive this.
    ElementSet(Document& document, EditDefaults defaults) : m_document(document), m_defaults(std::move(defaults)) {}

    [[nodiscard]] const Map& map() const { return m_document.map(); }
    [[nodiscard]] const TargetEngine& engine() const { return *m_document.target(); }
    [[nodiscard]] const std::vector<ElementId>& elements() const { return m_elements; }
    void setElements(std::vector<ElementId> elements) { m_elements = std::move(elements); }

    /// Returns the keys that the map format defines, followed by the custom fields of any of the elements.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// Returns the value that all elements share, or nullopt if they differ. A missing custom field counts as false.
    [[nodiscard]] std::optional<Value> commonValue(const std::string& key, const ValueFunction& extractPart = {}) const;
    /// Changes all elements in one undo step, or none if any change fails. A moved vertex is stitched to the geometry
    /// that it lands on.
    [[nodiscard]] Result<> change(const std::string& key, const std::string& stepName, const ValueFunction& change,
                                  const FollowUp& followUp = {}) const;
    /// Gives all elements the value, in one undo step. Passing nullopt removes a custom field.
    [[nodiscard]] Result<> assign(const std::string& key, const std::string& stepName,
                                  const std::optional<Value>& value) const;
    /// Assigns several properties in their order, in one undo step.
    [[nodiscard]] Result<> assignAll(const std::vector<std::pair<std::string, std::optional<Value>>>& values,
                                     const std::string& stepName) const;
    /// Returns the value of the first element that has the property.
    [[nodiscard]] std::optional<Value> firstValue(const std::string& key) const;
    /// Returns the kind of the elements, such as "sidedef".
    [[nodiscard]] std::string_view kind() const;

    [[nodiscard]] std::optional<Value> read(const ElementId& element, const std::string& key) const;
    [[nodiscard]] Result<> write(const ElementId& element, const std::string& key,
                                 const std::optional<Value>& value) const;

private:
    [[nodiscard]] Result<> moveVertices(int axis, const ValueFunction& change) const;

    Document& m_document;
    EditDefaults m_defaults;
    std::vector<ElementId> m_elements;
};

/// Returns 0 if the value is not a number.
[[nodiscard]] double numberOf(const ElementSet::Value& value);
[[nodiscard]] int integerOf(const ElementSet::Value& value);
[[nodiscard]] QString textOf(const ElementSet::Value& value);

} // namespace wadwright
