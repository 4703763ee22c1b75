#include "app/cli/commands.h"

#include "app/cli/output.h"
#include "core/base/guarded.h"

#include <csignal>
#include <cstdio>

namespace wadwright {
namespace {

constexpr int refused = 2;

struct Command {
    std::string_view name;
    const char* summary;
    Result<Finding> (*run)(CommandLine&);
};

/// For a command that is done or refused, and judges nothing.
template <Result<> (*Run)(CommandLine&)>
Result<Finding> plain(CommandLine& line) {
    return Run(line).transform([] { return Finding::NoFaults; });
}

constexpr std::array commands{
    Command{"info", "List the maps and models of the last file.", runInfo},
    Command{"batches", "Print a map's unculled batch table.", plain<runBatches>},
    Command{"render", "Draw a map's 3D view into a picture, without a window.", plain<runRender>},
    Command{"export", "Write a map's geometry and textures as GLB or OBJ.", plain<runExport>},
    Command{"check", "Find the problems in the last file's maps.", runCheck},
    Command{"play", "Play a map in an engine, as Test Map does.", runPlay},
    Command{"convert", "Save the last file as the editor does, also in another map format.", plain<runConvert>},
    Command{"script", "Run JavaScript on a map, and save the last file with nodes.", plain<runScriptCommand>},
    Command{"simulate", "Replay a scenario or a trace's events through a matrix layout.", runSimulate},
    Command{"inspect", "Find the faults in a trace of an engine's matrix buffer.", runInspect},
};

QString editorSummary() {
    QString text = "An editor for Doom levels that shows what the GPU is given.\n\n"
                   "Without a command it opens its window. Commands (each has its own --help):";
    for (const Command& command : commands)
        text += QString::fromStdString(formatted("\n  wadwright {:<9}{}", command.name, command.summary));
    return text;
}

Result<Finding> dispatch(int argc, char** argv) {
    const auto named = std::ranges::find(commands, argc > 1 ? argv[1] : "", &Command::name);
    if (named == commands.end()) {
        CommandLine line(argc, argv, {}, editorSummary());
        return plain<runEditor>(line);
    }
    CommandLine line(argc, argv, QString::fromUtf8(named->name), named->summary);
    return named->run(line);
}

} // namespace

int runProgram(int argc, char** argv) {
#ifdef SIGXFSZ
    // A file that outgrows the user's limit is then a failed write, as on a full disk, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    Result<Finding> outcome = guarded([&] { return dispatch(argc, argv); });
    if (outcome && std::ferror(stdout) != 0)
        outcome = fail("standard output could not be written");
    if (!outcome)
        printMessage(outcome.error().message);
    return outcome ? static_cast<int>(*outcome) : refused;
}

} // namespace wadwright
