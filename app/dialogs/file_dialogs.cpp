#include "app/dialogs/file_dialogs.h"

#include "app/dialogs/form_dialog.h"
#include "core/archive/iwad_search.h"
#include "core/archive/paths.h"
#include "core/scene/scene.h"
#include "views/panels/translate.h"

#include <QFileDialog>

namespace wadwright {
namespace {

QFileDialog* fileDialog(QWidget& parent, const QString& title, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

void askForFiles(QWidget& parent, const Scene* currentScene, std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, tr("Open WADs, Archives, Models or a Trace"), QFileDialog::ExistingFiles);
    dialog->setNameFilters({tr("WADs, archives, models and traces (*.wad *.WAD *.pk3 *.PK3 *.ZIP *.ipk3 *.deh *.DEH "
                               "*.bex *.glb *.gltf *.fbx "
                               "*.obj *.dae *.iqm *.md2 *.md3 "
                               "*.md5mesh *.zip pack.json *.jsonl)"),
                            tr("All files (*)")});
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    if (currentScene && !currentScene->project()->files.isEmpty() && currentScene->project()->files.back() != demoWad)
        dialog->setDirectory(QFileInfo(currentScene->project()->files.back()).path());
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, std::move(chosen));
    dialog->open();
}

void askForIwad(QWidget& parent, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, tr("Choose the Game's IWAD"), QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("WADs (*.wad *.WAD)"), tr("All files (*)")});
    if (const QStringList found = findIwads(iwadFolders(), {}); !found.isEmpty())
        dialog->setDirectory(QFileInfo(found.front()).path());
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
}

void askForFolder(QWidget& parent, std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog =
        fileDialog(parent, tr("Open a Project Folder, or a Folder of Models"), QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, std::move(chosen));
    dialog->open();
}

void askForExportPath(QWidget& parent, const Scene& scene, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, tr("Export Geometry"), QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("Binary glTF (*.glb)"), tr("Wavefront OBJ (*.obj)")});
    dialog->setDefaultSuffix("glb");
    dialog->selectFile(fileNameFor(scene.map().name) + ".glb");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.right(4).left(3)); });
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
}

void askForTrace(QWidget& parent, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, tr("Open a Trace"), QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Traces (*.jsonl *.ndjson)"), tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
}

void askForSavePath(QWidget& parent, const SaveQuestion& question, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, question.title, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(question.filter);
    dialog->setDefaultSuffix(QFileInfo(question.suggestedName).suffix());
    dialog->selectFile(question.suggestedName);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
}

void askForWadPath(QWidget& parent, const QString& title, const QString& suggested, bool confirmsOverwrite,
                   std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(&parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !confirmsOverwrite);
    dialog->setNameFilter(tr("WADs and archives (*.wad *.WAD *.pk3 *.PK3 *.zip *.ZIP)"));
    dialog->setDefaultSuffix("wad");
    dialog->setDirectory(QFileInfo(suggested).absolutePath());
    dialog->selectFile(QFileInfo(suggested).fileName());
    openForPath(dialog, std::move(chosen));
}

void askForScript(QWidget& parent, const QString& start, std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(&parent, tr("Run Script"), start);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Scripts (*.js)"), tr("All files (*)")});
    openForPath(dialog, [chosen = std::move(chosen)](const QString& path) {
        if (!path.isEmpty())
            chosen(path);
    });
}

} // namespace wadwright
