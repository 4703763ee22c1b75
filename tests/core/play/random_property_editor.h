#pragma once

#include "core/edit/document/document.h"
#include "core/project/project.h"

#include <random>

namespace wadwright::test {

/// Sets properties, specials, textures and UDMF fields at random, adds things, and pastes from another map. It ignores
/// the target engine, so many values are meant for other ports, out of range or of the wrong type. Half of the edits
/// are made near the player start, where a short demo will reach them.
class RandomPropertyEditor {
public:
    RandomPropertyEditor(Document& document, const Project& project, const Map& pasteSource, std::mt19937& random);

    /// Makes one edit and returns a description of it, even if the edit was refused.
    std::string edit();

private:
    std::size_t randomBelow(std::size_t limit) { return m_random() % limit; }
    auto oneOf(const auto& values) {
        return *std::next(std::begin(values), static_cast<std::ptrdiff_t>(randomBelow(std::size(values))));
    }

    glm::dvec2 randomPosition();
    Field::Value number();
    Field::Value textureName(bool isFlat);
    int actionOrLineSpecial();
    Field::Value valueFor(std::string_view element, const std::string& key, const std::optional<Field::Value>& old);
    template <class Element>
    std::string set(Id<Element> id, const std::string& key, const Field::Value& value);
    template <class Element>
    std::string setRandomProperty(Id<Element> id);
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
