#pragma once

#include "core/edit/document.h"
#include "core/scene/project.h"

#include <random>

namespace wadwright::test {

/// Sets properties, specials, textures and UDMF fields at random, adds things, and pastes from another map. It knows
/// nothing of the target: many values are for other ports, out of range or of the wrong type. Half of the edits are
/// made near the player's start, where a short game meets them.
class RandomValues {
public:
    RandomValues(Document& document, const Project& project, const Map& pasteSource, std::mt19937& random);

    /// Says what it tried, whether or not the edit was refused.
    std::string edit();

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    auto oneOf(const auto& values) {
        return *std::next(std::begin(values), static_cast<std::ptrdiff_t>(below(std::size(values))));
    }

    glm::dvec2 place();
    Field::Value number();
    Field::Value textureName(bool isFlat);
    int actionOrLineSpecial();
    Field::Value valueFor(std::string_view element, const std::string& key, const std::optional<Field::Value>& old);
    template <class Element>
    std::string set(Id<Element> id, const std::string& key, const Field::Value& value);
    template <class Element>
    std::string setAny(Id<Element> id);
    std::string makeTrigger(LinedefId line);
    std::string paste(glm::dvec2 where);

    Document& m_document;
    const GameTables& m_tables;
    std::vector<std::string> m_walls;
    std::vector<std::string> m_flats;
    MapIndex m_pasteSource;
    std::mt19937& m_random;
};

} // namespace wadwright::test
