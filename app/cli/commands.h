#pragma once

#include "app/cli/command_line.h"

namespace wadwright {

/// Runs the subcommand that the first argument names, or else the editor, and returns the exit status.
int runProgram(int argc, char** argv);

// Each command has its own source file. If it returns an error, the program prints it and exits with status 2.
Result<> runEditor(CommandLine& commandLine);
Result<> runBatches(CommandLine& commandLine);
Result<> runThings(CommandLine& commandLine);
Result<> runRender(CommandLine& commandLine);
Result<> runExport(CommandLine& commandLine);
Result<> runConvert(CommandLine& commandLine);
Result<> runScriptCommand(CommandLine& commandLine);

/// Tells whether a command found errors in its input. The value is the exit status.
enum class CommandStatus { NoFaults = 0, Faults = 1 };

Result<CommandStatus> runInfo(CommandLine& commandLine);
Result<CommandStatus> runCheck(CommandLine& commandLine);
Result<CommandStatus> runPlay(CommandLine& commandLine);
Result<CommandStatus> runSimulate(CommandLine& commandLine);
Result<CommandStatus> runInspect(CommandLine& commandLine);

} // namespace wadwright
