#include "core/mesh/pack/manifest_writer.h"

#include "core/mesh/pack/pack_manifest.h"

#include <algorithm>

namespace wadwright {
namespace {

Json toJsonArray(glm::vec3 vector) {
    return Json::array(std::array{vector.x, vector.y, vector.z});
}

void write(const ModelEdit& edit, Json& entry) {
    if (edit.things)
        entry.set("things", Json::array(*edit.things));
    if (edit.scale && *edit.scale)
        entry.set("scale", **edit.scale);
    else if (edit.scale)
        entry.remove("scale");
    if (edit.rotation)
        entry.set("rotation", toJsonArray(*edit.rotation));
    if (edit.offset)
        entry.set("offset", toJsonArray(*edit.offset));
    Json clips = entry["clips"];
    for (std::size_t role = 0; role < clipRoleCount; ++role)
        if (edit.clips[role])
            clips.set(clipRoleKeys[role], *edit.clips[role]);
    if (!clips.isNull())
        entry.set("clips", clips);
}

} // namespace

Result<QByteArray> editedManifest(const QByteArray& before, const PackEdits& edits) {
    const QByteArray text = before.isEmpty() ? "{}" : before;
    const auto listed = parseManifest(text);
    if (!listed)
        return std::unexpected(listed.error());
    const Json old = *parseManifestJson(text);
    std::vector<Json> models = old["models"].items();
    for (const auto& [name, edit] : edits) {
        auto found = std::ranges::find(*listed, name, [](const ManifestEntry& entry) { return entry.settings.name; });
        if (found == listed->end())
            found = std::ranges::find_if(*listed, [&](const ManifestEntry& entry) {
                return entry.settings.name.empty() && entry.settings.entry == edit.entry;
            });
        if (found == listed->end())
            models.push_back(Json::object({{"name", name}, {"file", edit.entry.file.toStdString()}}));
        write(edit, found == listed->end() ? models.back() : models[static_cast<std::size_t>(found - listed->begin())]);
    }
    Json root = Json::object({{"format", manifestFormat}, {"version", manifestVersion}});
    for (const std::string& key : old.keys())
        if (key != "format" && key != "version")
            root.set(key, old[key]);
    root.set("models", Json::array(models));

    QByteArray after = QByteArray::fromStdString(root.print());
    if (before.contains("\r\n"))
        after.replace("\n", "\r\n");
    // The result is parsed again, because a file name may contain characters that pack.json forbids. It is better to
    // fail the save than to write a pack that no longer opens.
    return parseManifest(after).transform([&](const auto&) { return after; });
}

} // namespace wadwright
