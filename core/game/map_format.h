#pragma once

#include <string>

namespace wadwright {

enum class MapFormat { Doom, Hexen, Udmf };

/// A format, and for UDMF a namespace.
struct Dialect {
    MapFormat format = MapFormat::Doom;
    std::string space; ///< In lower case.
    friend bool operator==(const Dialect&, const Dialect&) = default;
};

/// Specials take arguments and have Hexen's numbers, in that format and in the UDMF namespaces that come from it.
[[nodiscard]] inline bool hasHexenSpecials(const Dialect& dialect) {
    const std::string& space = dialect.space;
    return dialect.format == MapFormat::Hexen || space == "hexen" || space == "zdoom" || space == "eternity" ||
           space == "vavoom" || space == "dsda";
}

} // namespace wadwright
