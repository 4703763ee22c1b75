#pragma once

#include "core/scene/scene.h"
#include "views/render/graphics_api.h"

#include <QCommandLineParser>

namespace wadwright {

/// Parses the program's arguments, and defines the options that several commands share.
class CommandLine {
public:
    /// Describes the positional arguments in the --help text.
    struct PositionalArgument {
        const char* name;
        const char* description;
    };
    static constexpr PositionalArgument wadsAndPacks{
        "FILES...", "WADs, PK3s, zips, project folders and mesh packs. Later files override earlier ones."};

    static const QCommandLineOption map;
    static const QCommandLineOption game;
    static const QCommandLineOption port;
    static const QCommandLineOption strategy;
    static const QCommandLineOption api;
    static const QCommandLineOption json;

    /// `command` is empty for the editor.
    CommandLine(int argc, char** argv, QString command, const QString& summary);

    /// For --help and --version, this prints the text and exits, without needing a display. Returns an error if a
    /// subcommand is given no file.
    [[nodiscard]] Result<> parse(const QList<QCommandLineOption>& options,
                                 const PositionalArgument& positional = wadsAndPacks);

    [[nodiscard]] bool has(const QCommandLineOption& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QCommandLineOption& option) const { return m_parser.value(option); }
    /// Returns the values of an option that may be repeated.
    [[nodiscard]] QStringList values(const QCommandLineOption& option) const { return m_parser.values(option); }
    [[nodiscard]] QStringList files() const { return m_parser.positionalArguments(); }
    /// Returns the request to open the files, with the values of --map, --game and --port.
    [[nodiscard]] OpenRequest request() const;
    [[nodiscard]] Strategy chosenStrategy() const { return m_strategy; }
    [[nodiscard]] std::optional<GraphicsApi> chosenApi() const { return m_api; }

    /// Opens the files' map and prints its warnings.
    [[nodiscard]] Result<std::unique_ptr<Scene>> openScene() const;

    /// Creates the Qt application object. Qt is given only the program's name, because it would otherwise interpret
    /// some of the arguments as its own options.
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
