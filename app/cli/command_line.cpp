#include "app/cli/command_line.h"

#include "app/cli/output.h"
#include "core/archive/iwad_search.h"

namespace wadwright {
namespace {

template <class Enum, std::size_t Count>
Result<> readEnumerator(const QCommandLineParser& parser, const QCommandLineOption& option,
                        const std::array<std::string_view, Count>& keywords, std::optional<Enum>& choice) {
    const QString name = option.names().constFirst();
    if (!parser.optionNames().contains(name))
        return {};
    choice = parseEnum<Enum>(parser.value(option).toLower().toStdString(), keywords);
    if (choice)
        return {};
    std::string keywordList;
    for (const std::string_view word : keywords)
        keywordList += formatted("{}{}", keywordList.empty() ? "" : ", ", word);
    return fail("there is no {} \"{}\"; use one of {}", name.toStdString(), parser.value(option).toStdString(),
                keywordList);
}

} // namespace

const QCommandLineOption CommandLine::map{
    "map", "The map to open. Default: the first map of the last file that has any.", "name"};
const QCommandLineOption CommandLine::game{"game", "doom, heretic or hexen. Default: guessed from the files.", "name"};
const QCommandLineOption CommandLine::port{
    "port",
    "The engine that the maps are for: vanilla, limit-removing, boom, mbf, mbf21, id24, dsda or zdoom. Default: "
    "guessed for each map.",
    "name"};
const QCommandLineOption CommandLine::strategy{"strategy", "Batch by surface, sector, texture or merged (the default).",
                                               "name"};
const QCommandLineOption CommandLine::api{"api", "Draw with opengl or vulkan. Default: one that works.", "name"};
const QCommandLineOption CommandLine::json{"json", "Print the result as JSON."};

CommandLine::CommandLine(int argc, char** argv, QString command, const QString& summary)
    : m_argc(argc), m_argv(argv), m_command(std::move(command)) {
    m_parser.setApplicationDescription(summary);
}

Result<> CommandLine::parse(const QList<QCommandLineOption>& options, const PositionalArgument& positional) {
    const QCommandLineOption help({"h", "help"}, "Show this help.");
    const QCommandLineOption version({"v", "version"}, "Show the version.");
    m_parser.addOptions(options + QList{help, version});
    m_parser.addPositionalArgument(positional.name, positional.description,
                                   QString(m_command.isEmpty() ? "[%1]" : "%1").arg(positional.name));
    const QString program = ("wadwright " + m_command).trimmed();
    // Only an application object decodes the arguments correctly on every system.
    const QCoreApplication argumentDecoder(m_argc, m_argv);
    if (!m_parser.parse(QCoreApplication::arguments().mid(m_command.isEmpty() ? 0 : 1)))
        return fail("{} See {} --help.", m_parser.errorText().toStdString(), program.toStdString());
    if (has(version))
        m_parser.showVersion();
    if (has(help)) {
        const QString text = m_parser.helpText();
        printText(("Usage: " + program + text.mid(text.indexOf(" [options]"))).toStdString());
        std::exit(0);
    }
    if (files().isEmpty() && !m_command.isEmpty())
        return fail("no file was given. See {} --help.", program.toStdString());

    const auto isGiven = [&](const QCommandLineOption& option) {
        return m_parser.optionNames().contains(option.names().front());
    };
    m_map = isGiven(map) ? value(map) : QString();
    if (auto read = readEnumerator(m_parser, game, gameKeywords, m_choice.game); !read)
        return read;
    if (auto read = readEnumerator(m_parser, port, portKeywords, m_choice.port); !read)
        return read;
    if (isGiven(strategy)) {
        const auto parsed = strategyNamed(value(strategy).toLower().toStdString());
        if (!parsed)
            return fail("there is no strategy \"{}\"; use surface, sector, texture or merged",
                        value(strategy).toStdString());
        m_strategy = *parsed;
    }
    if (isGiven(api))
        return graphicsApiNamed(value(api)).transform([this](GraphicsApi parsed) { m_api = parsed; });
    return {};
}

OpenRequest CommandLine::request() const {
    return {files(), m_map.toStdString(), iwadFolders(), m_choice};
}

Result<std::unique_ptr<Scene>> CommandLine::openScene() const {
    auto scene = Scene::open(request(), m_strategy);
    if (scene) {
        printWarnings((*scene)->project()->warnings);
        printWarnings((*scene)->warnings());
    }
    return scene;
}

} // namespace wadwright
