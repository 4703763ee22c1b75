#pragma once

#include "core/base/byte_reader.h"

#include <cstdio>
#include <cstdlib>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace wadwright::test {

inline std::string_view textOf(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Aborts if an invariant does not hold, so that the fuzzer reports it like a crash.
inline void require(bool condition, const char* invariant) {
    if (condition)
        return;
    std::fprintf(stderr, "It does not hold that %s\n", invariant);
    std::abort();
}

} // namespace wadwright::test
