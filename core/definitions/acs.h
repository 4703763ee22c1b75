#pragma once

// These parsers list the scripts of compiled ACS (BEHAVIOR and libraries) and of ACS source code (SCRIPTS).

#include "core/base/byte_reader.h"
#include "core/base/error.h"

#include <vector>

namespace wadwright {

/// A script has either a name or a number.
struct AcsScript {
    int number = 0;
    std::string name;
    std::string comment; ///< The comment at the end of its first line in the source code.
    bool isCompiled = true;
};

struct AcsModule {
    std::vector<AcsScript> scripts;
    std::vector<std::string> libraries; ///< The lump names of the libraries that it imports.
    bool isComplete = true;             ///< False if source code may define further scripts, as in an included file.
};

/// Reads Hexen's format (ACS0) and ZDoom's (ACSE and ACSe), also where those are disguised as Hexen's.
[[nodiscard]] Result<AcsModule> parseCompiledAcs(Bytes bytes);

/// Finds the scripts' first lines and the imports. It does not check the rest of the code.
[[nodiscard]] AcsModule parseAcsSource(Bytes bytes);

} // namespace wadwright
