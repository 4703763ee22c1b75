#include "core/mesh/game_models/game_model.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (const GameModelRequest& request : {GameModelRequest{.contents = bytes},
                                            {.contents = bytes, .frameName = "a"},
                                            {.name = "a_d.3d", .contents = bytes, .vertices = bytes.mid(64)}}) {
        const auto read = readKeyframeModel(request);
        if (!read || !*read)
            continue;
        for (const std::uint32_t index : (*read)->model.indices)
            test::require(index < (*read)->model.vertices.size(), "every index has a vertex");
    }
    return 0;
}
