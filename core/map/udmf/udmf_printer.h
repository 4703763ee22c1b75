#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

#include <span>

namespace wadwright {

/// Prints a map's elements as UDMF blocks, one at a time. Fields that have their default value are left out.
///
/// Elements are numbered in the order of their ids. A dangling reference keeps its number unless an element now has
/// that number.
class UdmfPrinter {
public:
    UdmfPrinter(const Map& map, std::string_view lineEnd);

    /// Each `print` overload returns one block, up to its closing brace. The text is valid until the next call.
    std::string_view print(const Vertex& vertex);
    std::string_view print(const Linedef& line);
    std::string_view print(const Sidedef& side);
    std::string_view print(const Sector& sector);
    std::string_view print(const Thing& thing);
    std::string_view print(const ForeignBlock& block);
    /// Returns the global fields, each followed by a line ending.
    std::string_view printGlobals();

    /// Returns an error for the first key or value so far that the reader would not accept.
    [[nodiscard]] const Result<>& status() const { return m_status; }

private:
    struct Numbering {
        std::vector<std::int32_t> numbers; ///< The index in the file for each id, or -1 for a removed element.
        std::uint32_t count = 0;
    };
    template <class Element>
    static Numbering numbered(const Elements<Element>& elements);
    template <class Element>
    void putReference(std::string_view key, Ref<Element> ref, const Numbering& numbering);
    template <class Flag>
    void flags(FlagSet<Flag> set, std::span<const std::string_view> keys);

    void openBlock(std::string_view kind);
    std::string_view closeBlock(const Fields& extraFields);
    void put(std::string_view key, const Field::Value& value);
    void putInteger(std::string_view key, int value, int defaultValue = 0);
    void coordinate(std::string_view key, double value);
    void putIntegerOrReal(std::string_view key, double value);
    void putTexture(std::string_view key, NameId name);
    void putAction(int special, const std::array<int, 5>& args);

    const Map& m_map;
    std::string_view m_lineEnd;
    Numbering m_vertices;
    Numbering m_sidedefs;
    Numbering m_sectors;
    std::string m_text;
    Result<> m_status;
};

} // namespace wadwright
