#include "core/texture/picture_formats.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Palette palette = greyPalette();
    std::ignore = decodePalette({data, size});
    std::ignore = decodePatch({data, size}, palette);
    std::ignore = decodeFlat({data, size}, palette, true);
    return 0;
}
