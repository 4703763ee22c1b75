#include "app/cli/commands.h"

#include "app/cli/output.h"
#include "core/base/guarded.h"

#include <csignal>
#include <cstdio>

namespace wadwright {
namespace {

constexpr int errorExitStatus = 2;

struct Command {
    std::string_view name;
    const char* summary;
    Result<CommandStatus> (*run)(CommandLine&);
};

/// Adapts a command that never exits with status 1, which means that problems were found.
template <Result<> (*Run)(CommandLine&)>
Result<CommandStatus> withStatus(CommandLine& commandLine) {
    return Run(commandLine).transform([] { return CommandStatus::NoFaults; });
}

constexpr std::array commands{
    Command{"info", "List the maps and models of the last file.", runInfo},
    Command{"things", "List the thing types that the game, the port and the files define.", withStatus<runThings>},
    Command{"batches", "Print a map's draw batches, without culling.", withStatus<runBatches>},
    Command{"render", "Render a map's 3D view to an image, without a window.", withStatus<runRender>},
    Command{"export", "Write a map's geometry and textures as GLB or OBJ.", withStatus<runExport>},
    Command{"check", "Find the problems in the last file's maps.", runCheck},
    Command{"play", "Play a map in an engine, as Test Map does.", runPlay},
    Command{"convert", "Save the last file, optionally converting its maps to another format.", withStatus<runConvert>},
    Command{"script", "Run JavaScript on a map, and save the last file with nodes.", withStatus<runScriptCommand>},
    Command{"simulate", "Replay recorded spawns, moves and kills with an instance buffer layout.", runSimulate},
    Command{"inspect", "Find the faults in a trace of an engine's matrix buffer.", runInspect},
};

QString editorSummary() {
    QString text = "An editor for Doom levels that shows what the GPU is given.\n\n"
                   "Without a command it opens its window. Commands (each has its own --help):";
    for (const Command& command : commands)
        text += QString::fromStdString(formatted("\n  wadwright {:<9}{}", command.name, command.summary));
    return text;
}

Result<CommandStatus> dispatch(int argc, char** argv) {
    const auto namedCommand = std::ranges::find(commands, argc > 1 ? argv[1] : "", &Command::name);
    if (namedCommand == commands.end()) {
        CommandLine commandLine(argc, argv, {}, editorSummary());
        return withStatus<runEditor>(commandLine);
    }
    CommandLine commandLine(argc, argv, QString::fromUtf8(namedCommand->name), namedCommand->summary);
    return namedCommand->run(commandLine);
}

} // namespace

int runProgram(int argc, char** argv) {
#ifdef SIGXFSZ
    // Writing past the user's file size limit then fails, as on a full disk, and does not kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    Result<CommandStatus> outcome = guarded([&] { return dispatch(argc, argv); });
    if (outcome && std::ferror(stdout) != 0)
        outcome = fail("standard output could not be written");
    if (!outcome)
        printMessage(outcome.error().message);
    return outcome ? static_cast<int>(*outcome) : errorExitStatus;
}

} // namespace wadwright
