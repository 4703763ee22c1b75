#include "app/window/map_converter.h"

#include "app/window/document_dialogs.h"
#include "core/scene/project_conversion.h"
#include "core/scene/project_rules.h"
#include "views/viewport/plan_editor.h"

#include <QMainWindow>

namespace wadwright {

MapConverter::MapConverter(const WindowParts& parts) : m_parts(parts) {
    connect(&parts.live, &LiveScene::documentReplaced, this,
            [this] { m_dialect = dialectOf(m_parts.live.document()->map()); });
    connect(&parts.live, &LiveScene::mapEdited, this, &MapConverter::followFormat);
    connect(&parts.editor, &PlanEditor::pasted, this, [this](std::vector<std::string> losses) {
        for (std::string& loss : losses)
            loss.insert(0, "In the paste, ");
        m_parts.notices.warnAbout("paste", losses);
    });
}

void MapConverter::followFormat() {
    Document& document = *m_parts.live.document();
    const Dialect now = dialectOf(document.map());
    if (std::exchange(m_dialect, now) == now)
        return;
    document.setTarget(std::make_shared<const TargetEngine>(
        targetFor(m_parts.loader.project(), document.map(), m_parts.loader.home().stored())));
    m_parts.loader.restart();
}

void MapConverter::ask() {
    if (!m_parts.settleEdits())
        return;
    const Map& map = m_parts.live.document()->map();
    const auto& project = m_parts.loader.project();
    const auto& stored = m_parts.loader.home().stored();
    const auto preview = [project, map, stored](const Dialect& target) -> Result<ConversionPreview> {
        // With a chosen port, the map may still have what that lacks.
        if (target == dialectOf(map) && !project->choice.port)
            return fail("it is in this format already");
        return convertInProject(project, map, stored, target).transform([&](ProjectConversion made) {
            return ConversionPreview{std::move(made.losses), std::move(made.warnings), made.port,
                                     portsReading(target, project->tables.game)};
        });
    };
    Dialect suggested{hasHexenSpecials(map) ? MapFormat::Hexen : MapFormat::Doom};
    if (map.format != MapFormat::Udmf) {
        const auto best = convertInProject(project, map, stored, {MapFormat::Udmf});
        suggested = best ? dialectOf(best->map) : Dialect{MapFormat::Udmf, "zdoom"};
    }
    askForConversion(m_parts.window, dialectOf(map), suggested, preview,
                     [this](const Dialect& target) { convertTo(target); });
}

void MapConverter::convertTo(const Dialect& dialect) {
    if (!m_parts.settleEdits())
        return;
    Document& document = *m_parts.live.document();
    const auto made =
        convertInProject(m_parts.loader.project(), document.map(), m_parts.loader.home().stored(), dialect);
    if (!made) {
        m_parts.postError(tr("The map cannot be converted: %1").arg(QString::fromStdString(made.error().message)));
        return;
    }
    document.convert(made->map, "Convert to " + describe(dialect));
    Q_EMIT m_parts.live.reported(tr("Converted to %1").arg(QString::fromStdString(describe(dialect))));
}

} // namespace wadwright
