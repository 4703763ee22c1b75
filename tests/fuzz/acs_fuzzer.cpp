#include "core/definitions/acs.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const AcsModule compiled = parseCompiledAcs({data, size}).value_or(AcsModule());
    test::require(compiled.scripts.size() <= size / 8, "each compiled script takes at least eight bytes");
    std::ignore = parseAcsSource({data, size});
    return 0;
}
