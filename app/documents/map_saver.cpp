#include "app/documents/map_saver.h"

#include "app/dialogs/document_dialogs.h"
#include "app/dialogs/file_dialogs.h"
#include "core/archive/container.h"
#include "core/archive/paths.h"
#include "core/base/text.h"
#include "core/game/target_engine.h"
#include "core/project/saved_project.h"
#include "core/save/save_target.h"

#include <QDir>
#include <QMainWindow>

#include <mutex>

namespace wadwright {
namespace {

void callIfSet(const MapSaver::Answer& answer, bool yes) {
    if (answer)
        answer(yes);
}

/// Returns the path of the map's WAD, or of the archive that contains the WAD.
QString fileOf(const MapLocation& location) {
    return splitAtZip(location.path()).value_or(ZipPath{location.path()}).archive;
}

QStringList openFolders(const Project& project) {
    QStringList folders;
    for (const auto& container : project.containers)
        if (container->kind() == Container::Kind::Folder)
            folders << container->path();
    return folders;
}

} // namespace

MapSaver::MapSaver(const WindowContext& context)
    : m_context(context), m_renumberer(context), m_saveTask(context.status, "save") {
    connect(&m_renumberer, &Renumberer::renumbered, this, &MapSaver::renumbered);
    connect(&context.session, &MapSession::documentReplaced, this, [this] { m_revisionBeingSaved.reset(); });
}

bool MapSaver::isAllSaved() const {
    return !isBusy() && !m_context.session.isModified();
}

QString MapSaver::suggestedPath() const {
    if (!m_context.session.location().path().isEmpty())
        return fileOf(m_context.session.location());
    const Container& last = *m_context.session.project()->containers.back();
    const QDir folder = std::ranges::any_of(last.wads(), &Wad::isIwad) ? QDir::current() : QFileInfo(last.path()).dir();
    return folder.filePath(fileNameFor(lowerCased(m_context.session.document()->map().name)) + ".wad");
}

void MapSaver::save(const Answer& done) {
    if (const QString path = m_context.session.location().path(); path.isEmpty())
        saveAs(done);
    else
        start({saveMap, path, false, done});
}

void MapSaver::saveAs(const Answer& done) {
    const bool hasOwnFile = !m_context.session.location().path().isEmpty();
    askForWadPath(m_context.window, hasOwnFile ? tr("Save As") : tr("Save the Map to a New PWAD"), suggestedPath(),
                  true, [this, done](const QString& path) {
                      const auto write = [path](const Map& map, const MapLocation& location,
                                                const SaveOptions& options) {
                          SaveResult saved = saveMapAs(map, location, path, options);
                          if (!saved && saved.error().needsConfirmation && !isSameFile(path, fileOf(location)))
                              saved.error().message += ". To add this map to it, cancel and use File > Save Into";
                          return saved;
                      };
                      path.isEmpty() ? callIfSet(done, false) : start({write, path, false, done});
                  });
}

void MapSaver::saveInto() {
    askForWadPath(m_context.window, tr("Save the Map Into a WAD"), suggestedPath(), false, [this](const QString& path) {
        if (path.isEmpty())
            return;
        askForMapName(m_context.window, tr("Save Into"),
                      tr("The map's name in %1. The rest of that file stays as it is.").arg(QFileInfo(path).fileName()),
                      m_context.session.document()->map().name, [this, path](const std::string& name) {
                          const auto write = [=](const Map& map, const MapLocation& location,
                                                 const SaveOptions& options) {
                              return saveMapInto(map, location, path, name, options);
                          };
                          start({write, path, true});
                      });
    });
}

void MapSaver::start(const Request& request) {
    if (isBusy()) {
        // The save in progress may change the map's location. A plain Save must use the new one, so `write` is given
        // the location only when it starts.
        m_afterSaveCallbacks.emplace_back([this, request](bool) { start(request); });
        return;
    }
    if (!m_context.commitPendingEdits()) {
        callIfSet(request.done, false);
        return;
    }
    const Document& document = *m_context.session.document();
    m_revisionBeingSaved = document.revision();
    // Saving an unmodified map builds missing nodes. Saving after undoing every edit, or saving a copy, writes the
    // original bytes.
    const bool needsNodes = document.isSaved() && request.path == m_context.session.location().path() &&
                            document.target()->port() != Port::ZDoom;
    m_saveTask.start(
        tr("Saving %1…").arg(QFileInfo(request.path).fileName()),
        [this, request, map = document.map(), location = m_context.session.location(),
         folders = openFolders(*m_context.session.project()), builder = m_context.settings.preferences.nodeBuilder,
         needsNodes](const std::stop_token& stop) {
            SaveOptions options;
            options.builder.program = builder;
            options.stop = stop;
            options.buildsMissingNodes = needsNodes;
            options.overwrite = request.overwrite;
            options.needsBackup = request.overwrite;
            // The file dialog has asked whether to replace the file, but has not said which contents would be lost.
            options.protectsContents = true;
            options.projectFolders = folders;
            // Two windows may save different maps of one WAD. Each save must start from what the other has written.
            static std::mutex oneSaveAtATime;
            const std::scoped_lock lock(oneSaveAtATime);
            const SaveResult result = request.write(map, location, options);
            return [this, request, result, file = result ? containerOf(result->location.stored()->wad) : nullptr] {
                finish(request, result, file);
            };
        },
        [this, request](const Error& error) { finish(request, std::unexpected(SaveError{error}), nullptr); });
}

void MapSaver::finish(const Request& request, const SaveResult& result, const std::shared_ptr<const Container>& file) {
    const bool savedWithoutWarnings = result && result->warnings.empty();
    if (result) {
        const QString oldPath = m_context.session.location().path();
        const QString newPath = result->location.path();
        const bool isAddedToOtherFile = request.isSaveInto && newPath != oldPath;
        const bool isComplete = result->leftOut.empty();
        if (m_revisionBeingSaved && isComplete)
            m_context.session.document()->markSaved(*m_revisionBeingSaved);
        else
            m_context.session.document()->markUnsaved();
        // After Save Into, the map's previous file may hold its textures, so it stays loaded below the new file.
        m_context.session.setSavedLocation(result->location, file, isAddedToOtherFile ? QString() : oldPath);
        if (m_revisionBeingSaved)
            m_renumberer.follow(*result, *m_revisionBeingSaved);
        Q_EMIT saved();
        std::vector<std::string> warnings = result->warnings;
        if (!isComplete)
            warnings.insert(
                warnings.begin(),
                tr("The map stays unsaved until you finish or delete what could not be saved.").toStdString());
        m_context.notices.warnAbout("save", warnings);
        if (isAddedToOtherFile && !m_context.loader.isBusy())
            m_context.loader.rereadFiles();
        m_context.session.report((isComplete ? tr("Saved %1") : tr("Saved only part of the map to %1"))
                                     .arg(QDir::toNativeSeparators(newPath)));
        callIfSet(request.done, savedWithoutWarnings);
    } else if (const QString cause = QString::fromStdString(result.error().message); result.error().needsConfirmation) {
        ask(m_context.window,
            {tr("Replace It?"),
             tr("%1.\n\nReplace it with yours? The file as it is now is kept as a backup.").arg(cause),
             {{QMessageBox::Save, tr("&Replace")}, {QMessageBox::Cancel}}},
            [this, originalRequest = request](QMessageBox::StandardButton button) {
                Request forced = originalRequest;
                forced.overwrite = true;
                button == QMessageBox::Save ? start(forced) : callIfSet(originalRequest.done, false);
            });
    } else {
        m_context.notices.postAbout("save", NoticeBar::Severity::Error, {tr("Not saved: %1").arg(cause)});
        callIfSet(request.done, false);
    }
    for (const Answer& waiting : std::exchange(m_afterSaveCallbacks, {}))
        waiting(savedWithoutWarnings);
}

void MapSaver::confirmClose(const Answer& canClose) {
    if (isBusy()) {
        m_afterSaveCallbacks.emplace_back([this, canClose](bool savedWithoutWarnings) {
            savedWithoutWarnings ? confirmClose(canClose) : canClose(false);
        });
        return;
    }
    if (isAllSaved()) {
        canClose(true);
        return;
    }
    const QString name = QString::fromStdString(m_context.session.document()->map().name);
    const std::optional<MapEntry>& stored = m_context.session.location().stored();
    ask(m_context.window,
        {tr("Unsaved Edits"),
         stored ? tr("%1 in %2 has unsaved edits. Save them?").arg(name, QFileInfo(stored->wad->path()).fileName())
                : tr("The new map %1 has unsaved edits. Save them?").arg(name),
         {{QMessageBox::Save}, {QMessageBox::Discard, tr("&Discard")}, {QMessageBox::Cancel}}},
        [this, canClose](QMessageBox::StandardButton button) {
            // The map may be edited again while it is being saved.
            if (button == QMessageBox::Save)
                save([this, canClose](bool savedWithoutWarnings) {
                    savedWithoutWarnings ? confirmClose(canClose) : canClose(false);
                });
            else
                canClose(button == QMessageBox::Discard);
        });
}

} // namespace wadwright
