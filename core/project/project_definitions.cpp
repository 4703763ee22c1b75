#include "core/project/project_definitions.h"

#include "core/archive/container.h"

#include <QRegularExpression>

namespace wadwright {
namespace {

constexpr std::uint64_t maxDefinitionBytes = 16 << 20;

/// Reads the text lumps that define actors and maps from all open files except IWADs.
class DefinitionTexts {
public:
    explicit DefinitionTexts(const Project& project) : m_project(project) {}

    /// Concatenates all lumps called `name`, all archive files whose path is `name`, and all files in the root of an
    /// archive that are called `name` plus an extension.
    [[nodiscard]] QString text(const QString& name) const {
        QString all;
        const std::string lumpName = name.toUpper().toStdString();
        for (const auto& wad : m_project.wads)
            for (const Lump& lump : wad->lumps())
                if (lump.name == lumpName && !wad->isIwad() && lump.bytes.size() <= maxDefinitionBytes)
                    all += QString::fromLatin1(QByteArrayView(lump.bytes)) + '\n';
        for (const auto& container : m_project.containers)
            for (const Container::Entry& entry : container->entries())
                if (pathMatches(entry.path, name) && entry.size <= maxDefinitionBytes)
                    all += QString::fromLatin1(container->read(entry).value_or(QByteArray())) + '\n';
        return all;
    }

    [[nodiscard]] bool has(const QString& name) const { return !text(name).isEmpty(); }

    /// Like `text`, but also appends every included file once.
    [[nodiscard]] QString withIncludes(const QString& name) const {
        static const QRegularExpression include(R"re((?:#|^\h*)include\s+"?([^"\s]+(?: [^"\s]+)*(?=")|[^"\s]+))re",
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::MultilineOption);
        QString all;
        std::set<QString> seen{name};
        for (QStringList open{name}; !open.isEmpty();) {
            const QString part = text(open.takeLast());
            for (const QRegularExpressionMatch& match : include.globalMatch(part))
                if (seen.insert(match.captured(1).toUpper()).second)
                    open << match.captured(1);
            all += part;
        }
        return all;
    }

private:
    static bool pathMatches(const QString& path, const QString& name) {
        return path.startsWith(name, Qt::CaseInsensitive) &&
               (path.size() == name.size() || (path[name.size()] == '.' && !path.contains('/')));
    }

    const Project& m_project;
};

QRegularExpression pattern(const char* text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

void addNumbers(std::set<int>& numbers, const char* numbered, const QString& text) {
    for (const QRegularExpressionMatch& match : pattern(numbered).globalMatch(text))
        numbers.insert(match.captured(1).toInt());
}

} // namespace

Definitions readDefinitions(const Project& project) {
    const DefinitionTexts texts(project);
    const QString dehacked = texts.text("DEHACKED");
    const QString decorate = texts.withIncludes("DECORATE");
    const QString mapInfo = texts.withIncludes("MAPINFO") + texts.withIncludes("ZMAPINFO");
    const bool hasZScript = texts.has("ZSCRIPT");
    Definitions found{.changesActors = hasZScript || !decorate.isEmpty() || texts.has("LOCKDEFS") ||
                                       dehacked.contains(pattern(R"(^\h*Thing\h+\d)")),
                      .hasScripts = hasZScript || texts.has("LOADACS"),
                      .hasBossActions = texts.text("UMAPINFO").contains("bossaction", Qt::CaseInsensitive) ||
                                        mapInfo.contains("specialaction", Qt::CaseInsensitive)};
    addNumbers(found.things, R"(^\h*ID #\h*=\h*(\d+))", dehacked);
    addNumbers(found.things, R"(^\h*actor\h+[^{\n/]*?\h(\d+)\h*(?:[{/\r]|$))", decorate);
    const std::size_t numbered = found.things.size();
    for (const QRegularExpressionMatch& block : pattern(R"(\bdoomednums\s*\{([^}]*))").globalMatch(mapInfo))
        addNumbers(found.things, R"((\d+)\s*=)", block.captured(1));

    // A project with COMPLVL often also has lumps for GZDoom, which other engines skip, so COMPLVL takes priority.
    if (const auto level = parseEnum<Port>(texts.text("COMPLVL").trimmed().toLower().toStdString(), portKeywords))
        found.ports = PortSet::since(*level);
    else if (hasZScript || !decorate.isEmpty() || texts.has("TEXTURES") || found.things.size() > numbered)
        found.ports = {Port::ZDoom};
    else if (dehacked.contains(pattern(R"(^\h*Doom version\h*=\h*2024)")))
        found.ports = PortSet::since(Port::Id24);
    else if (dehacked.contains(pattern(R"(^\h*Doom version\h*=\h*2021)")))
        found.ports = PortSet::since(Port::Mbf21);
    return found;
}

} // namespace wadwright
