#include "app/window/script_runner.h"

#include "app/window/docks.h"
#include "core/scene/default_textures.h"
#include "core/scene/edit_review.h"

#include <QDockWidget>
#include <QFontDatabase>
#include <QMainWindow>
#include <QPlainTextEdit>

namespace wadwright {
namespace {

constexpr int linesKept = 1000;
constexpr int longestLine = 2000;
constexpr int showInterval = 200; // ms

} // namespace

ScriptRunner::ScriptRunner(const WindowParts& parts, QDockWidget& neighbour)
    : m_parts(parts), m_console(new QPlainTextEdit),
      m_dock(addDock(parts.window, parts.window.dockWidgetArea(&neighbour), "console", tr("Console"), m_console)),
      m_job(parts.status, "script") {
    m_console->setObjectName("console");
    m_console->setReadOnly(true);
    m_console->setFrameShape(QFrame::NoFrame);
    m_console->setMaximumBlockCount(linesKept);
    m_console->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_console->setPlaceholderText(tr("What a script prints with console.log appears here."));
    parts.window.tabifyDockWidget(&neighbour, m_dock);
    m_dock->hide();
    m_showTimer.setInterval(showInterval);
    m_showTimer.callOnTimeout(this, &ScriptRunner::showPrinted);
    connect(&parts.live, &LiveScene::documentReplaced, this, [this] {
        m_isForThisDocument = false;
        m_job.cancel();
    });
}

void ScriptRunner::run(const QString& path) {
    if (m_job.isRunning()) {
        Q_EMIT m_parts.live.reported(tr("A script is still running. Wait for it, or cancel it"));
        return;
    }
    if (!m_parts.settleEdits())
        return;
    m_console->clear();
    m_isForThisDocument = true;
    const auto script = Script::load(path);
    if (!script) {
        finish(std::unexpected(script.error()));
        return;
    }
    const Document& document = *m_parts.live.document();
    MapSnapshot snapshot = MapSnapshot::of(document);
    snapshot.target = scriptTargetFor(*document.target(), m_parts.loader.project()->choice.port.has_value());
    m_showTimer.start();
    m_job.start(
        tr("Running %1…").arg(script->name),
        [this, script = *script, snapshot = std::move(snapshot), project = m_parts.loader.project(),
         target = document.target(),
         defaults = editDefaultsFor(*m_parts.loader.project(), document.map().name)](const std::stop_token& stop) {
            const ScriptOptions options{defaults, [this](const QString& line) { print(line); }, stop};
            auto edit = runScript(script, snapshot, options).and_then([&](ScriptEdit made) {
                return reviewEdit(project, *target, snapshot.map, made.result.map).transform([&](const auto& warnings) {
                    made.warnings.append_range(warnings);
                    return std::move(made);
                });
            });
            return [this, edit = std::move(edit)] { finish(edit); };
        },
        [this, name = script->name.toStdString()](const Error& error) { finish(failIn(name, error)); });
}

void ScriptRunner::print(const QString& line) {
    const QMutexLocker lock(&m_mutex);
    m_printed << (line.size() > longestLine ? line.left(longestLine) + "…" : line);
    if (m_printed.size() > linesKept)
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
    const Result<> applied =
        edit.and_then([this](const ScriptEdit& made) { return applyScriptEdit(*m_parts.live.document(), made); });
    if (!applied) {
        const QString cause = QString::fromStdString(applied.error().message);
        m_console->appendPlainText(cause.left(longestLine));
        m_parts.notices.postAbout("script", NoticeBar::Severity::Error,
                                  {tr("The script changed nothing. %1").arg(cause.left(longestLine / 4))});
        return;
    }
    m_parts.notices.warnAbout("script", edit->warnings);
    Q_EMIT m_parts.live.reported(edit->changes.empty() ? tr("The script has run, and changed nothing")
                                                       : tr("The script has run. One Undo takes it all back"));
}

} // namespace wadwright
