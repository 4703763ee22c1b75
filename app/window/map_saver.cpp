#include "app/window/map_saver.h"

#include "app/window/document_dialogs.h"
#include "app/window/file_dialogs.h"
#include "core/archive/container.h"
#include "core/archive/paths.h"
#include "core/archive/save_target.h"
#include "core/base/text.h"
#include "core/game/target_engine.h"
#include "core/scene/saved_project.h"

#include <QDir>
#include <QMainWindow>

namespace wadwright {
namespace {

void tell(const MapSaver::Answer& answer, bool yes) {
    if (answer)
        answer(yes);
}

/// The WAD, or the archive that it is in.
QString fileOf(const MapHome& home) {
    return splitAtZip(home.path()).value_or(ZipPath{home.path()}).archive;
}

QStringList openFolders(const Project& project) {
    QStringList folders;
    for (const auto& container : project.containers)
        if (container->kind() == Container::Kind::Folder)
            folders << container->path();
    return folders;
}

} // namespace

MapSaver::MapSaver(const WindowParts& parts) : m_parts(parts), m_renumberer(parts), m_job(parts.status, "save") {
    connect(&m_renumberer, &Renumberer::renumbered, this, &MapSaver::renumbered);
    connect(&parts.live, &LiveScene::documentReplaced, this, [this] { m_revision.reset(); });
}

bool MapSaver::isAllSaved() const {
    const Document* document = m_parts.live.document();
    return !isBusy() && (!document || document->isSaved());
}

QString MapSaver::suggestedPath() const {
    if (!m_parts.loader.home().path().isEmpty())
        return fileOf(m_parts.loader.home());
    const Container& last = *m_parts.loader.project()->containers.back();
    const QDir folder = std::ranges::any_of(last.wads(), &Wad::isIwad) ? QDir::current() : QFileInfo(last.path()).dir();
    return folder.filePath(fileNameFor(lowerCased(m_parts.live.document()->map().name)) + ".wad");
}

void MapSaver::save(const Answer& done) {
    if (const QString path = m_parts.loader.home().path(); path.isEmpty())
        saveAs(done);
    else
        start({saveMap, path, false, done});
}

void MapSaver::saveAs(const Answer& done) {
    const bool isWholeFile = !m_parts.loader.home().path().isEmpty();
    askForWadPath(m_parts.window, isWholeFile ? tr("Save As") : tr("Save the Map to a New PWAD"), suggestedPath(), true,
                  [this, done](const QString& path) {
                      const auto write = [path](const Map& map, const MapHome& home, const SaveOptions& options) {
                          SaveResult saved = saveMapAs(map, home, path, options);
                          if (!saved && saved.error().isQuestion && !isSameFile(path, fileOf(home)))
                              saved.error().message += ". To add this map to it, cancel and use File > Save Into";
                          return saved;
                      };
                      path.isEmpty() ? tell(done, false) : start({write, path, false, done});
                  });
}

void MapSaver::saveInto() {
    askForWadPath(m_parts.window, tr("Save the Map Into a WAD"), suggestedPath(), false, [this](const QString& path) {
        if (path.isEmpty())
            return;
        askForMapName(m_parts.window, tr("Save Into"),
                      tr("The map's name in %1. The rest of that file stays as it is.").arg(QFileInfo(path).fileName()),
                      m_parts.live.document()->map().name, [this, path](const std::string& name) {
                          const auto write = [=](const Map& map, const MapHome& home, const SaveOptions& options) {
                              return saveMapInto(map, home, path, name, options);
                          };
                          start({write, path, true});
                      });
    });
}

void MapSaver::start(const Request& request) {
    if (isBusy()) {
        // The save under way may move the home, which a plain Save must follow; `write` gets the home anew.
        m_waiting.emplace_back([this, request](bool) { start(request); });
        return;
    }
    if (!m_parts.settleEdits()) {
        tell(request.done, false);
        return;
    }
    const Document& document = *m_parts.live.document();
    m_revision = document.revision();
    // Save with nothing to save supplies missing nodes. Undoing every edit, or making a copy, gives the original bytes.
    const bool needsNodes =
        document.isSaved() && request.path == m_parts.loader.home().path() && document.target()->port() != Port::ZDoom;
    m_job.start(
        tr("Saving %1…").arg(QFileInfo(request.path).fileName()),
        [this, request, map = document.map(), home = m_parts.loader.home(),
         folders = openFolders(*m_parts.loader.project()), builder = m_parts.settings.preferences.nodeBuilder,
         needsNodes](const std::stop_token& stop) {
            SaveOptions options;
            options.builder.program = builder;
            options.stop = stop;
            options.alwaysNodes = needsNodes;
            options.overwrite = request.overwrite;
            options.needsBackup = request.overwrite;
            // The file dialog has asked whether to replace the file, but not said what would go with it.
            options.protectsContents = true;
            options.projectFolders = folders;
            const SaveResult result = request.write(map, home, options);
            return [this, request, result, file = result ? containerOf(result->home.stored()->wad) : nullptr] {
                finish(request, result, file);
            };
        },
        [this, request](const Error& error) { finish(request, std::unexpected(SaveError{error}), nullptr); });
}

void MapSaver::finish(const Request& request, const SaveResult& result, const std::shared_ptr<const Container>& file) {
    const bool isClean = result && result->warnings.empty();
    if (result) {
        const QString before = m_parts.loader.home().path();
        const QString now = result->home.path();
        const bool joinsOthers = request.isInto && now != before;
        const bool isWhole = result->leftOut.empty();
        if (m_revision && isWhole)
            m_parts.live.document()->markSaved(*m_revision);
        else
            m_parts.live.document()->markUnsaved();
        // The file that the map has left may hold its textures, so it stays open under the other.
        m_parts.loader.moveHome(result->home, file, joinsOthers ? QString() : before);
        if (m_revision)
            m_renumberer.follow(*result, *m_revision);
        Q_EMIT saved();
        std::vector<std::string> warnings = result->warnings;
        if (!isWhole)
            warnings.insert(warnings.begin(),
                            tr("The map stays unsaved until you finish or delete what was left out.").toStdString());
        m_parts.notices.warnAbout("save", warnings);
        if (joinsOthers && !m_parts.loader.isBusy())
            m_parts.loader.rereadFiles();
        Q_EMIT m_parts.live.reported(
            (isWhole ? tr("Saved %1") : tr("Saved only part of the map to %1")).arg(QDir::toNativeSeparators(now)));
        tell(request.done, isClean);
    } else if (const QString cause = QString::fromStdString(result.error().message); result.error().isQuestion) {
        ask(m_parts.window,
            {tr("Replace It?"),
             tr("%1.\n\nReplace it with yours? The file as it is now is kept as a backup.").arg(cause),
             {{QMessageBox::Save, tr("&Replace")}, {QMessageBox::Cancel}}},
            [this, again = request](QMessageBox::StandardButton button) {
                Request forced = again;
                forced.overwrite = true;
                button == QMessageBox::Save ? start(forced) : tell(again.done, false);
            });
    } else {
        m_parts.notices.postAbout("save", NoticeBar::Severity::Error, {tr("Not saved: %1").arg(cause)});
        tell(request.done, false);
    }
    for (const Answer& waiting : std::exchange(m_waiting, {}))
        waiting(isClean);
}

void MapSaver::askToLeave(const Answer& mayGo) {
    if (isBusy()) {
        m_waiting.emplace_back([this, mayGo](bool isClean) { isClean ? askToLeave(mayGo) : mayGo(false); });
        return;
    }
    if (isAllSaved()) {
        mayGo(true);
        return;
    }
    ask(m_parts.window,
        {tr("Unsaved Edits"),
         tr("%1 has unsaved edits. Save them?").arg(QString::fromStdString(m_parts.live.document()->map().name)),
         {{QMessageBox::Save}, {QMessageBox::Discard, tr("&Discard")}, {QMessageBox::Cancel}}},
        [this, mayGo](QMessageBox::StandardButton button) {
            // The map may be edited again while it is being saved.
            if (button == QMessageBox::Save)
                save([this, mayGo](bool isClean) { isClean ? askToLeave(mayGo) : mayGo(false); });
            else
                mayGo(button == QMessageBox::Discard);
        });
}

} // namespace wadwright
