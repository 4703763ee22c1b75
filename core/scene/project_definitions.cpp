#include "core/scene/project_definitions.h"

#include "core/archive/container.h"

#include <QRegularExpression>

namespace wadwright {
namespace {

constexpr std::uint64_t maxDefinitionBytes = 16 << 20;

/// The texts that the open files other than IWADs define actors and maps with.
class DefinitionTexts {
public:
    explicit DefinitionTexts(const Project& project) : m_project(project) {}

    /// All lumps of that name, and the files at a root that have it before their ending or have that path.
    [[nodiscard]] QString text(const QString& name) const {
        QString all;
        const std::string lumpName = name.toUpper().toStdString();
        for (const auto& wad : m_project.wads)
            for (const Lump& lump : wad->lumps())
                if (lump.name == lumpName && !wad->isIwad() && lump.bytes.size() <= maxDefinitionBytes)
                    all += QString::fromLatin1(QByteArrayView(lump.bytes)) + '\n';
        for (const auto& container : m_project.containers)
            for (const Container::Entry& entry : container->entries())
                if (isCalled(entry.path, name) && entry.size <= maxDefinitionBytes)
                    all += QString::fromLatin1(container->read(entry).value_or(QByteArray())) + '\n';
        return all;
    }

    [[nodiscard]] bool has(const QString& name) const { return !text(name).isEmpty(); }

    /// With the files that it includes, each once.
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
    static bool isCalled(const QString& path, const QString& name) {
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

    // A project that names its compatibility level often has lumps for GZDoom as well, which other engines skip.
    if (const auto level = enumeratorCalled<Port>(texts.text("COMPLVL").trimmed().toLower().toStdString(), portWords))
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
