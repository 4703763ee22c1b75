#pragma once

// The UDMF field names that the reader and the writer share.

#include <array>
#include <string_view>

namespace wadwright::udmf {

/// The keys are in the order of LineFlag.
inline constexpr std::array<std::string_view, 10> lineFlags{
    "blocking", "blockmonsters", "twosided", "dontpegtop", "dontpegbottom",
    "secret",   "blocksound",    "dontdraw", "mapped",     "passuse"};
/// The keys are in the order of ThingFlag.
inline constexpr std::array<std::string_view, 10> thingFlags{"skill1", "skill2", "skill3", "skill4", "skill5",
                                                             "ambush", "single", "dm",     "coop",   "friend"};
inline constexpr std::array<std::string_view, 5> arguments{"arg0", "arg1", "arg2", "arg3", "arg4"};

} // namespace wadwright::udmf
