#pragma once

#include "core/definitions/lexer.h"

namespace wadwright {

/// Calls `readOne` until the text ends. After an error it adds a warning, and goes on at the next line that starts with
/// one of `keywords`. Such a line may still belong to the bad definition, so `readOne` is told whether the last call
/// failed, and returns whether an error is worth a warning.
void readEachDefinition(DefinitionLexer& in, std::span<const std::string_view> keywords,
                        std::vector<std::string>& warnings, const auto& readOne) {
    // Each attempt may read to the end of the text, so their number must be limited.
    constexpr int maxErrors = 1000;
    int errors = 0;
    for (bool followsError = false; !in.atEnd();) {
        const DefinitionLexer start = in;
        const bool warns = readOne(followsError);
        followsError = in.error().has_value();
        if (!followsError)
            continue;
        if (warns)
            warnings.push_back(in.error()->message);
        if (++errors == maxErrors) {
            warnings.push_back(formatted("line {}: the rest is skipped after {} errors", start.line(), maxErrors));
            return;
        }
        in = start;
        in.resumeAtLineStartingWith(keywords);
    }
    if (in.error())
        warnings.push_back(in.error()->message);
}

} // namespace wadwright
