#pragma once

#include "app/cli/command_line.h"

namespace wadwright {

/// Runs the subcommand that the first argument names, or else the editor, and returns the exit status.
int runProgram(int argc, char** argv);

// One file each. An error is a refusal: the program prints it and exits with status 2.
Result<> runEditor(CommandLine& line);
Result<> runBatches(CommandLine& line);
Result<> runRender(CommandLine& line);
Result<> runExport(CommandLine& line);
Result<> runConvert(CommandLine& line);
Result<> runScriptCommand(CommandLine& line);

/// What a command that judges its files found. The value is the exit status.
enum class Finding { NoFaults = 0, Faults = 1 };

Result<Finding> runInfo(CommandLine& line);
Result<Finding> runCheck(CommandLine& line);
Result<Finding> runPlay(CommandLine& line);
Result<Finding> runSimulate(CommandLine& line);
Result<Finding> runInspect(CommandLine& line);

} // namespace wadwright
