#pragma once

// These helpers detect leaked QObjects and signal connections, by counting them before and after a soak run.

#include <map>
#include <string>

namespace wadwright::test {

/// Holds the number of objects of each class, and the number of connections to each class's signals. It covers the
/// application, its windows and all their children.
using ObjectCounts = std::map<std::string, int>;

ObjectCounts countObjects();

/// Returns one line of text for each count that has grown.
std::string growthBetween(const ObjectCounts& before, const ObjectCounts& after);

} // namespace wadwright::test
