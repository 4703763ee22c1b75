#include "core/nodes/node_builder.h"

#include "core/archive/file_io.h"
#include "core/archive/map_splicing.h"
#include "core/archive/paths.h"
#include "core/archive/wad_maps.h"
#include "core/map/binary/binary_layout.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTemporaryDir>

namespace wadwright {
namespace {

constexpr int pollMilliseconds = 20;

constexpr qsizetype maxOutputBytes = 400;

/// Waits for the process to finish, and keeps the end of what it prints in `output`.
Result<> waitFor(QProcess& process, std::chrono::milliseconds timeLimit, const std::stop_token& stop,
                 QByteArray& output) {
    QObject::connect(&process, &QProcess::readyRead,
                     [&] { output = (output + process.readAll()).right(maxOutputBytes); });
    if (!process.waitForStarted())
        return fail("it did not start: {}", process.errorString().toStdString());
    const QDeadlineTimer deadline(timeLimit);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            if (stop.stop_requested())
                return fail("it was cancelled");
            return fail("it did not finish within {} seconds", std::chrono::duration<double>(timeLimit).count());
        }
    }
    if (process.exitStatus() != QProcess::NormalExit)
        return fail("it crashed");
    if (process.exitCode() != 0)
        return fail("it exited with status {}", process.exitCode());
    return {};
}

/// Returns the last two lines of the output, joined into one.
std::string lastLinesOf(const QByteArray& output) {
    static const QRegularExpression lineEnd(R"(\s*[\r\n]\s*)");
    const QStringList lines = QString::fromLocal8Bit(output).trimmed().split(lineEnd, Qt::SkipEmptyParts);
    return lines.mid(std::max<qsizetype>(lines.size() - 2, 0)).join(u' ').simplified().toStdString();
}

Result<Nodes> runNodeBuilder(const QString& program, const QStringList& flags, const NodeInput& input,
                             std::chrono::milliseconds timeLimit, const std::stop_token& stop) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail("there is no temporary folder for it: {}", folder.errorString().toStdString());
    const QString inputPath = folder.filePath("in.wad");
    const QString outputPath = folder.filePath("out.wad");
    std::vector<Lump> lumps = emptyMapLumps("MAP01", input.copy.format);
    input.text.empty() ? setBinaryLumps(lumps, input.copy.lumps()) : setTextMap(lumps, input.text);

    QByteArray output;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::MergedChannels);
    auto nodes = wadBytes(lumps)
                     .and_then([&](const QByteArray& bytes) { return saveFile(inputPath, bytes); })
                     .and_then([&] {
                         process.start(program, flags + QStringList{"-o", outputPath, inputPath});
                         return waitFor(process, timeLimit, stop, output);
                     })
                     .and_then([&]() -> Result<Nodes> {
                         const auto wad = Wad::open(outputPath);
                         const auto entry = wad ? mapIn(*wad, "MAP01") : std::nullopt;
                         if (!entry)
                             return fail("it wrote no map");
                         return translateNodes(*entry, input);
                     });
    if (nodes)
        return nodes;
    std::string cause = nodes.error().message;
    if (const std::string lastLines = lastLinesOf(output); !lastLines.empty())
        cause += formatted(", and printed \"{}\"", lastLines);
    // A builder may not notice that its output was cut off.
    if (const QStorageInfo disk(folder.path()); disk.bytesTotal() > 0 && disk.bytesAvailable() == 0)
        cause += formatted("; the disk of {} is full", labelOf(QDir::tempPath()));
    return std::unexpected(Error{cause});
}

} // namespace

Result<Nodes> buildNodes(const NodeInput& input, const NodeBuilder& builder, const std::stop_token& stop) {
    if (input.mapLineNumbers.empty())
        return fail("no line borders a sector");
    const QString name = builder.program.isEmpty() ? "zdbsp" : builder.program;
    const bool isBareName = QFileInfo(name).fileName() == name;
    const QString program = QStandardPaths::findExecutable(isBareName ? name : QFileInfo(name).absoluteFilePath());
    if (program.isEmpty())
        return fail("the node builder {} was not found; install ZDBSP, or give its path", name.toStdString());

    // These flags keep unused sectors and make an all-zero REJECT.
    const QStringList flags{"-q", "-R"};
    const bool isBinary = input.copy.format != MapFormat::Udmf;
    auto nodes = runNodeBuilder(program, flags, input, builder.timeLimit, stop);
    // The builder does not count unused vertices, which stay in the map. If they push the total past the 16-bit limit,
    // extended nodes are needed.
    if (nodes && isBinary && input.vertices.size() + nodes->vertices.size() / binary::vertexBytes > binary::maxElements)
        nodes = runNodeBuilder(program, flags + QStringList{"-X"}, input, builder.timeLimit, stop);
    if (!nodes)
        return failIn(formatted("the node builder {} failed", name.toStdString()), nodes.error());
    return nodes;
}

} // namespace wadwright
