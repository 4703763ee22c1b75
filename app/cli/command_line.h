#pragma once

#include "core/scene/scene.h"
#include "views/render/graphics_api.h"

#include <QCommandLineParser>

namespace wadwright {

/// The arguments of one run, and the options that several commands share.
class CommandLine {
public:
    /// What the arguments that are no options stand for, in the help.
    struct Operand {
        const char* name;
        const char* meaning;
    };
    static constexpr Operand wadsAndPacks{
        "FILES...", "WADs, PK3s, zips, project folders and mesh packs, later ones over earlier ones."};

    static const QCommandLineOption map;
    static const QCommandLineOption game;
    static const QCommandLineOption port;
    static const QCommandLineOption strategy;
    static const QCommandLineOption api;
    static const QCommandLineOption json;

    /// `command` is empty for the editor.
    CommandLine(int argc, char** argv, QString command, const QString& summary);

    /// Prints and exits for --help and --version, which need no display. A subcommand needs at least one file.
    [[nodiscard]] Result<> parse(const QList<QCommandLineOption>& options, const Operand& operand = wadsAndPacks);

    [[nodiscard]] bool has(const QCommandLineOption& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QCommandLineOption& option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList files() const { return m_parser.positionalArguments(); }
    /// The files, with what --map, --game and --port say.
    [[nodiscard]] OpenRequest request() const;
    [[nodiscard]] Strategy chosenStrategy() const { return m_strategy; }
    [[nodiscard]] std::optional<GraphicsApi> chosenApi() const { return m_api; }

    /// Opens the files' map and prints its warnings.
    [[nodiscard]] Result<std::unique_ptr<Scene>> openScene() const;

    /// Qt is given the program's name alone, or it would take some of the arguments for its own.
    template <class Application>
    [[nodiscard]] Application start() {
        return Application(m_qtArgumentCount, m_argv);
    }

private:
    int m_argc;
    char** m_argv;
    int m_qtArgumentCount = 1;
    QString m_command;
    QCommandLineParser m_parser;
    QString m_map;
    GameChoice m_choice;
    Strategy m_strategy = Strategy::Merged;
    std::optional<GraphicsApi> m_api;
};

} // namespace wadwright
