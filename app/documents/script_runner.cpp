#include "app/documents/script_runner.h"

#include "app/docks/docks.h"
#include "core/project/checks/edit_review.h"
#include "core/project/default_textures.h"

#include <QDockWidget>
#include <QFontDatabase>
#include <QMainWindow>
#include <QPlainTextEdit>

namespace wadwright {
namespace {

constexpr int maxConsoleLines = 1000;
constexpr int maxLineLength = 2000;
constexpr int showInterval = 200; // ms

} // namespace

ScriptRunner::ScriptRunner(const WindowContext& context, QDockWidget& neighbour)
    : m_context(context), m_console(new QPlainTextEdit),
      m_dock(addDock(context.window, context.window.dockWidgetArea(&neighbour), "console", tr("Console"), m_console)),
      m_job(context.status, "script") {
    m_console->setObjectName("console");
    m_console->setReadOnly(true);
    m_console->setFrameShape(QFrame::NoFrame);
    m_console->setMaximumBlockCount(maxConsoleLines);
    m_console->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_console->setPlaceholderText(tr("What a script prints with console.log appears here."));
    context.window.tabifyDockWidget(&neighbour, m_dock);
    m_dock->hide();
    m_showTimer.setInterval(showInterval);
    m_showTimer.callOnTimeout(this, &ScriptRunner::showPrinted);
    connect(&context.session, &MapSession::documentReplaced, this, [this] {
        m_isForThisDocument = false;
        m_job.cancel();
    });
}

void ScriptRunner::run(const QString& path) {
    if (m_job.isRunning()) {
        m_context.session.report(tr("A script is still running. Wait for it, or cancel it"));
        return;
    }
    if (!m_context.commitPendingEdits())
        return;
    m_console->clear();
    m_isForThisDocument = true;
    const auto script = Script::load(path);
    if (!script) {
        finish(std::unexpected(script.error()));
        return;
    }
    const Document& document = *m_context.session.document();
    MapSnapshot snapshot = MapSnapshot::of(document);
    snapshot.target = scriptTargetFor(*document.target(), m_context.session.project()->choice.port.has_value());
    m_showTimer.start();
    m_job.start(
        tr("Running %1…").arg(script->name),
        [this, script = *script, snapshot = std::move(snapshot), project = m_context.session.project(),
         target = document.target(),
         defaults = editDefaultsFor(*m_context.session.project(), document.map().name)](const std::stop_token& stop) {
            const ScriptOptions options{defaults, [this](const QString& line) { print(line); }, stop};
            auto edit = runScript(script, snapshot, options).and_then([&](ScriptEdit scriptEdit) -> Result<ScriptEdit> {
                const auto warnings =
                    reviewEdit(project, *target, snapshot.map, scriptEdit.result.map, scriptEdit.changes);
                if (!warnings)
                    return failIn(script.name.toStdString(), warnings.error());
                scriptEdit.warnings.append_range(*warnings);
                return scriptEdit;
            });
            return [this, edit = std::move(edit)] { finish(edit); };
        },
        [this, name = script->name.toStdString()](const Error& error) { finish(failIn(name, error)); });
}

void ScriptRunner::print(const QString& line) {
    const QMutexLocker lock(&m_mutex);
    m_printed << (line.size() > maxLineLength ? line.left(maxLineLength) + "…" : line);
    if (m_printed.size() > maxConsoleLines)
        m_printed.removeFirst();
}

void ScriptRunner::showPrinted() {
    QMutexLocker lock(&m_mutex);
    const QStringList lines = std::exchange(m_printed, {});
    lock.unlock();
    if (lines.isEmpty())
        return;
    if (m_console->document()->isEmpty()) {
        bringForward(*m_dock);
    }
    m_console->appendPlainText(lines.join('\n'));
}

void ScriptRunner::finish(const Result<ScriptEdit>& edit) {
    m_showTimer.stop();
    showPrinted();
    if (!m_isForThisDocument)
        return;
    const Result<> applied = edit.and_then(
        [this](const ScriptEdit& scriptEdit) { return applyScriptEdit(*m_context.session.document(), scriptEdit); });
    if (!applied) {
        const QString cause = QString::fromStdString(applied.error().message);
        m_console->appendPlainText(cause.left(maxLineLength));
        m_context.notices.postAbout("script", NoticeBar::Severity::Error,
                                    {tr("The script changed nothing. %1").arg(cause.left(maxLineLength / 4))});
        return;
    }
    m_context.notices.warnAbout("script", edit->warnings);
    m_context.session.report(edit->changes.empty() ? tr("The script has run, and changed nothing")
                                                   : tr("The script has run. One Undo reverts all its changes"));
}

} // namespace wadwright
