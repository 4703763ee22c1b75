#include "core/definitions/definition_files.h"

#include <QDir>

namespace wadwright {

std::optional<Resource> findByFullName(const Resources& resources, std::string_view name) {
    std::string path = upperCased(name);
    std::ranges::replace(path, '\\', '/');
    return resources.findPath(path).or_else([&] { return resources.find(LumpNamespace::Global, path); });
}

std::vector<Resource> DefinitionFiles::named(std::string_view name) const {
    std::vector<Resource> found;
    std::ranges::copy_if(m_resources.all(LumpNamespace::Global), std::back_inserter(found),
                         [&](const Resource& resource) { return resource.name == name; });
    return found;
}

void DefinitionFiles::read(const Resource& resource, const Parser& parse) {
    m_included = {{resource.lump, resource.entry}};
    readNested(resource, parse, 0);
}

void DefinitionFiles::readAll(std::string_view name, const Parser& parse) {
    for (const Resource& resource : named(name))
        read(resource, parse);
}

std::optional<Resource> DefinitionFiles::findIncluded(const std::string& name, const Resource& from) const {
    if (!name.starts_with("./") && !name.starts_with("../"))
        return findByFullName(m_resources, name);
    const std::string path = from.path();
    const std::string joined = path.substr(0, path.rfind('/') + 1) + name;
    return findByFullName(m_resources, QDir::cleanPath(QString::fromStdString(joined)).toStdString());
}

void DefinitionFiles::readNested(const Resource& resource, const Parser& parse, std::size_t depth) {
    const std::uint64_t size = resource.entry ? resource.entry->size : resource.lump->bytes.size();
    if (size > definition_limits::fileBytes || m_totalBytes + size > definition_limits::totalBytes) {
        m_warnings.push_back(formatted("{}: it is skipped, because definitions may have {} MiB in one file and {} MiB "
                                       "in all",
                                       resource.label(), definition_limits::fileBytes >> 20,
                                       definition_limits::totalBytes >> 20));
        return;
    }
    m_totalBytes += size;
    const auto data = resource.read();
    if (!data) {
        m_warnings.push_back(data.error().message);
        return;
    }
    m_hash = qHash(*data, m_hash);
    DefinitionText text{asByteSpan(*data), resource.label(), m_warnings};
    text.include = [&](const std::string& name, int line) {
        const auto found = findIncluded(name, resource);
        // An empty file may be included, although it is no resource.
        const auto isEmptyFile = [&](const Container::Entry& entry) {
            return entry.size == 0 && entry.path.compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0;
        };
        if (!found && resource.container && std::ranges::any_of(resource.container->entries(), isEmptyFile))
            return;
        if (!found)
            m_warnings.push_back(formatted("{}: it includes {}, which no open file has", text.placeOf(line), name));
        else if (depth == definition_limits::includeDepth)
            m_warnings.push_back(formatted("{}: includes are nested more than {} deep", text.placeOf(line), depth));
        else if (m_included.emplace(found->lump, found->entry).second)
            readNested(*found, parse, depth + 1);
    };
    parse(text);
}

} // namespace wadwright
