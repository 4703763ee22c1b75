#include "core/mesh/pack/manifest_writer.h"
#include "core/mesh/pack/pack_manifest.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray text = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    const auto entries = parseManifest(text);
    if (!entries || entries->empty())
        return 0;
    const PackModel& first = entries->front().settings;
    const auto edited = editedManifest(text, {{first.name, {.entry = first.entry, .things = std::vector{9}}}});
    test::require(edited && parseManifest(*edited).has_value(), "an edited pack.json can be read");
    return 0;
}
