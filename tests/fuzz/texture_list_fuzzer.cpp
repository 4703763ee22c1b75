#include "core/definitions/animdefs.h"
#include "core/definitions/mapinfo.h"
#include "core/definitions/textures.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<std::string> patches{"A", "B", "C"};
    const Bytes bytes(data, size);
    std::ignore = parsePatchNames(bytes);
    std::ignore = parseTextureList(bytes, patches);
    std::ignore = parseAnimated(bytes);
    std::ignore = parseSwitches(bytes);
    std::ignore = parseTextures(bytes);
    std::ignore = parseAnimDefs(bytes);
    std::ignore = parseMapInfo(bytes);
    return 0;
}
