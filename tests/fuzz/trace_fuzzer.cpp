#include "core/trace/file/trace_reader.h"
#include "tests/fuzz/fuzzing.h"

#include <QTemporaryDir>

#include <fstream>

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QTemporaryDir folder;
    static const std::filesystem::path path = [] {
        std::ofstream(folder.filePath("dump.bin").toStdString(), std::ios::binary) << std::string(640, '\0');
        return folder.filePath("fuzz.jsonl").toStdString();
    }();
    std::ofstream(path, std::ios::binary) << test::textOf({data, size});
    auto reader = TraceReader::open(path, TraceParts::All, size % 2 == 0 ? TraceEnd::Final : TraceEnd::Growing);
    for (bool more = reader.has_value(); more;)
        more = reader->next().value_or(std::nullopt).has_value();
    return 0;
}
