#include "app/documents/map_converter.h"

#include "app/dialogs/document_dialogs.h"
#include "core/project/checks/project_rules.h"
#include "core/project/project_conversion.h"
#include "views/map2d/map2d_editor.h"

#include <QMainWindow>

namespace wadwright {

MapConverter::MapConverter(const WindowContext& context) : m_context(context) {
    connect(&context.session, &MapSession::documentReplaced, this,
            [this] { m_lastDialect = dialectOf(m_context.session.document()->map()); });
    connect(&context.session, &MapSession::mapEdited, this, &MapConverter::onFormatChange);
    connect(&context.editor, &Map2dEditor::pasted, this, [this](std::vector<std::string> losses) {
        for (std::string& loss : losses)
            loss.insert(0, "In the paste, ");
        m_context.notices.warnAbout("paste", losses);
    });
}

void MapConverter::onFormatChange() {
    Document& document = *m_context.session.document();
    const Dialect currentDialect = dialectOf(document.map());
    if (std::exchange(m_lastDialect, currentDialect) == currentDialect)
        return;
    document.setTarget(std::make_shared<const TargetEngine>(
        targetFor(m_context.session.project(), document.map(), m_context.session.location().stored())));
    m_context.loader.restart();
}

void MapConverter::ask() {
    if (!m_context.commitPendingEdits())
        return;
    const Map& map = m_context.session.document()->map();
    const auto& project = m_context.session.project();
    const auto& stored = m_context.session.location().stored();
    const auto preview = [project, map, stored](const Dialect& target) -> Result<ConversionPreview> {
        // If a port was chosen, converting to the same format is useful, because the map may use features that it
        // lacks.
        if (target == dialectOf(map) && !project->choice.port)
            return fail("it is in this format already");
        return convertInProject(project, map, stored, target).transform([&](ProjectConversion conversion) {
            return ConversionPreview{std::move(conversion.losses), std::move(conversion.warnings), conversion.port,
                                     portsSupportingFormat(target, project->tables.game)};
        });
    };
    Dialect suggested{hasHexenSpecials(map) ? MapFormat::Hexen : MapFormat::Doom};
    if (map.format != MapFormat::Udmf) {
        const auto best = convertInProject(project, map, stored, {MapFormat::Udmf});
        suggested = best ? dialectOf(best->map) : Dialect{MapFormat::Udmf, "zdoom"};
    }
    askForConversion(m_context.window, dialectOf(map), suggested, preview,
                     [this](const Dialect& target) { convertTo(target); });
}

void MapConverter::convertTo(const Dialect& dialect) {
    if (!m_context.commitPendingEdits())
        return;
    Document& document = *m_context.session.document();
    const auto conversion =
        convertInProject(m_context.session.project(), document.map(), m_context.session.location().stored(), dialect);
    if (!conversion) {
        m_context.postError(
            tr("The map cannot be converted: %1").arg(QString::fromStdString(conversion.error().message)));
        return;
    }
    document.convert(conversion->map, "Convert to " + describe(dialect));
    m_context.session.report(tr("Converted to %1").arg(QString::fromStdString(describe(dialect))));
}

} // namespace wadwright
