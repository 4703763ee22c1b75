#include "core/trace/file/trace_reader.h"
#include "core/trace/history/history.h"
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
    if (!reader)
        return 0;
    History history(reader->header(), History::Overflow::Discard);
    while (auto frame = reader->next().value_or(std::nullopt))
        history.append({std::move(*frame)}, reader->modelNames());
    if (const auto snapshot = history.snapshotAt(history.extent().end - 1))
        for (BufferId id = 0; id < (*snapshot)->renderer.buffers.size(); ++id)
            std::ignore = (*snapshot)->structureOf(id);
    return 0;
}
