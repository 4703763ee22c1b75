#pragma once

// These functions run a parser on a lump, report its errors as warnings, and follow its include directives.

#include "core/archive/resources.h"

#include <set>

namespace wadwright {

/// Reads a resource and returns the result of `parse`. On failure it adds a warning that names the resource, and
/// returns nothing.
[[nodiscard]] auto parseOrWarn(const Resource& resource, const auto& parse, std::vector<std::string>& warnings) {
    using Parsed = std::optional<typename decltype(parse(Bytes()))::value_type>;
    const auto data = resource.read();
    if (!data) {
        warnings.push_back(data.error().message);
        return Parsed();
    }
    auto parsed = parse(asByteSpan(*data));
    if (!parsed) {
        warnings.push_back(resource.label() + ": " + parsed.error().message);
        return Parsed();
    }
    return Parsed(*std::move(parsed));
}

/// Parses each of `lumps` and passes the result to `onParsed`. Included files are handled afterwards, each of them only
/// once.
void readWithIncludes(const Resources& resources, std::vector<Resource> lumps, const auto& parse, const auto& onParsed,
                      std::vector<std::string>& warnings) {
    std::set<std::string> included;
    for (std::size_t next = 0; next < lumps.size(); ++next) {
        const Resource source = lumps[next];
        auto text = parseOrWarn(source, parse, warnings);
        if (!text)
            continue;
        onParsed(*text, source);
        for (const std::string& name : text->includes) {
            if (!included.insert(name).second)
                continue;
            if (const auto found =
                    resources.findPath(name).or_else([&] { return resources.find(LumpNamespace::Global, name); }))
                lumps.push_back(*found);
            else
                warnings.push_back(formatted("{}: it includes {}, which no open file has", source.label(), name));
        }
    }
}

} // namespace wadwright
