#include "core/archive/file_io.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/worker/worker_role.h"
#include "tests/bench/benchmark_map.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <benchmark/benchmark.h>

namespace wadwright::bench {
namespace {

void run(const QStringList& arguments) {
    const QCommandLineOption iwad("iwad", "Freedoom 2.", "FILE", "/usr/share/games/doom/freedoom2.wad");
    const QCommandLineOption large("large", "Edit this file's first map in place of MAP12.", "FILE");
    const QCommandLineOption write("write-tenfold", "Only write ten copies of MAP12 as a TEXTMAP.", "FILE");
    QCommandLineParser parser;
    parser.addOptions({iwad, large, write});
    parser.process(arguments);

    const BenchmarkMap map12 = BenchmarkMap::open({parser.value(iwad)}, "MAP12");
    const BenchmarkMap tenfold = map12.tenfold();
    if (parser.isSet(write))
        return orThrow(saveFile(parser.value(write), QByteArray::fromStdString(orThrow(writeUdmfMap(tenfold.map)))));
    const BenchmarkMap edited =
        parser.isSet(large) ? BenchmarkMap::open({parser.value(iwad), parser.value(large)}, {}) : map12;
    const BenchmarkMap editedTenfold = edited.tenfold();
    addEditBenchmarks("one", edited);
    addEditBenchmarks("tenfold", editedTenfold);
    addMap2dBenchmarks(edited);
    addLayoutBenchmarks(map12);
    addRecorderBenchmarks();
    addFrameBenchmarks(map12, tenfold);
    benchmark::RunSpecifiedBenchmarks();
}

} // namespace
} // namespace wadwright::bench

int main(int argc, char** argv) try {
    if (const auto status = wadwright::WorkerRole::runIfWorker(argc, argv))
        return *status;
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    wadwright::bench::run(QCoreApplication::arguments());
    return 0;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 2;
}
