#include "core/session/scene_loader.h"

#include "core/archive/container.h"
#include "core/archive/iwad_search.h"
#include "core/base/guarded.h"
#include "core/game/target_resources.h"
#include "core/map/dialect.h"
#include "core/map/element_kinds.h"
#include "core/project/open_request.h"
#include "core/project/project_definitions.h"
#include "core/project/project_target.h"
#include "core/project/stand_ins.h"
#include "core/session/game_choices.h"
#include "core/session/recovered_map.h"

#include <QFileInfo>

#include <limits>

namespace wadwright {
namespace {

bool hasSameLumps(const MapEntry& a, const MapEntry& b) {
    return std::ranges::equal(a.lumps, b.lumps, [](const Lump& one, const Lump& other) {
        return one.name == other.name && std::ranges::equal(one.bytes, other.bytes);
    });
}

/// Another window or program may have saved the map since its file was opened. If so, this returns the project with
/// that file as it is on disk now.
std::shared_ptr<const Project> withCurrentMap(const std::shared_ptr<const Project>& project, const std::string& name) {
    const Result<MapEntry> known = project->findMap(name);
    if (!known || known->wad->isGame())
        return project;
    auto updated = std::make_shared<Project>(*project);
    for (auto& container : updated->containers)
        if (std::ranges::contains(container->allWads(), known->wad))
            container = Container::open(container->path()).value_or(container);
    updated->listMaps();
    const Result<MapEntry> current = updated->findMap(name);
    return current && !hasSameLumps(*known, *current) ? updated : project;
}

} // namespace

Result<std::shared_ptr<const Project>> SceneLoader::JobInput::openFiles(OpenRequest request) const {
    request.stop = stop;
    return openProject(withRememberedGame(std::move(request)));
}

SceneLoader::LoadResult SceneLoader::JobInput::withSameMap(std::shared_ptr<const Project> newProject) {
    return {std::make_unique<Scene>(std::move(newProject), std::move(map), strategy)};
}

Result<std::shared_ptr<const Project>> SceneLoader::JobInput::reopenProject(const GameChoice& choice) const {
    OpenRequest request{project->files, map.name, iwadFolders, choice, stop};
    // An IWAD that was found earlier is kept, whichever folders were searched for it.
    if (!project->iwad.isEmpty())
        request.iwadFolders.prepend(project->iwad);
    return openProject(request).transform(
        [&](const auto& opened) { return withPacks(*opened, packsToKeep(*project, *opened)); });
}

Result<SceneLoader::LoadResult> SceneLoader::JobInput::rereadProject(const GameChoice& choice, bool isReload) {
    return reopenProject(choice).transform([&](const auto& opened) {
        LoadResult loadResult = withSameMap(opened);
        loadResult.onlyProjectChanged = true;
        loadResult.isReload = isReload;
        return loadResult;
    });
}

TargetEngine SceneLoader::JobInput::targetOf(const LoadResult& loadResult) const {
    const auto& newProject = loadResult.scene->project();
    const Map& sceneMap = loadResult.scene->map();
    const auto stored = (loadResult.document ? loadResult.location : location).stored();
    TargetEngine guessed = targetFor(newProject, sceneMap, stored);
    const bool keepsEarlierGuess = !loadResult.document && target && !project->choice.port &&
                                   target->game() == guessed.game() && target->dialect() == guessed.dialect();
    if (!keepsEarlierGuess || newProject->choice.port || guessed.port() == Port::ZDoom || target->port() == Port::ZDoom)
        return guessed;
    // A guessed port stays the one that the map needed when it was opened; otherwise it would adapt to every editing
    // mistake. Only the resource files can change it to a more advanced port.
    return guessed.with(
        std::max(target->port(), targetFor(newProject, emptyMap({}, guessed.dialect()), stored).port()));
}

SceneLoader::LoadResult SceneLoader::JobInput::withDocument(std::shared_ptr<const Project> newProject,
                                                            std::unique_ptr<Document> document,
                                                            MapLocation location) const {
    auto scene = std::make_unique<Scene>(std::move(newProject), document->map(), strategy);
    return {std::move(scene), std::move(document), std::move(location)};
}

Result<SceneLoader::LoadResult> SceneLoader::JobInput::loadStoredMap(const std::shared_ptr<const Project>& newProject,
                                                                     std::string_view name) const {
    return newProject->findMap(name).and_then([&](const MapEntry& entry) {
        return readMap(entry).transform([&](Map read) {
            return withDocument(newProject, std::make_unique<Document>(std::move(read)), MapLocation(entry));
        });
    });
}

SceneLoader::SceneLoader(MapSession& session, QObject* parent) : QObject(parent), m_session(session) {
    // A save changes the files that a job in progress is reading, so the job starts again.
    connect(&session, &MapSession::locationChanged, this, [this] {
        if (m_job)
            run(m_job);
    });
    connect(&session, &MapSession::mapEdited, this, [this](const ChangeSet& changes) {
        if (m_job)
            forEachKind([&]<class Element> {
                std::ranges::copy(elementsOf<Element>(changes),
                                  std::back_inserter(elementsOf<Element>(m_editsDuringJob)));
            });
    });
}

void SceneLoader::changeIwad(const QString& path) {
    m_iwad = path;
    const QString old = m_session.project()->iwad;
    if (m_session.location().stored() &&
        (m_session.location().stored()->wad->path() == old || m_session.location().stored()->wad->path() == demoWad)) {
        open({{path}});
        return;
    }
    run([path, old](JobInput& input) {
        QStringList files = input.project->files;
        files.removeIf([&](const QString& file) { return file == old || file == path || file == demoWad; });
        return input.openFiles({QStringList{path} + files}).transform([&](const auto& project) {
            return input.withSameMap(project);
        });
    });
}

void SceneLoader::open(OpenRequest request) {
    if (!m_iwad.isEmpty())
        request.iwadFolders.prepend(m_iwad);
    run([request](const JobInput& input) {
        return input.openFiles(request).and_then(
            [&](const auto& project) { return input.loadStoredMap(project, request.map); });
    });
}

void SceneLoader::openOrAdd(const QStringList& files) {
    run([files](JobInput& input) {
        return openRequestFor(input.project.get(), input.map.name, files, input.iwadFolders)
            .and_then([&](const OpenRequest& request) {
                return input.openFiles(request).and_then([&](const auto& project) -> Result<LoadResult> {
                    if (request.map.empty())
                        return input.loadStoredMap(project, {});
                    return input.withSameMap(project);
                });
            });
    });
}

void SceneLoader::switchTo(const QString& map) {
    run([name = map.toStdString()](const JobInput& input) {
        return input.loadStoredMap(withCurrentMap(input.project, name), name);
    });
}

void SceneLoader::startNew(const Map& map, Port port) {
    run([map, port](const JobInput& input) {
        auto project = std::make_shared<Project>(*input.project);
        project->choice.port = port;
        return input.withDocument(std::move(project), std::make_unique<Document>(map), {});
    });
}

void SceneLoader::recover(const JournalContents& journal, bool mapFileChanged, const std::function<void()>& onShown) {
    run([=](const JobInput& input) {
        return openRecovered(journal, mapFileChanged).transform([&](RecoveredMap recovered) {
            LoadResult loadResult =
                input.withDocument(recovered.project, std::move(recovered.document), recovered.location);
            loadResult.warnings = std::move(recovered.warnings);
            loadResult.onShown = onShown;
            return loadResult;
        });
    });
}

void SceneLoader::restart() {
    run([](JobInput& input) { return input.withSameMap(input.project); });
}

void SceneLoader::changeProject(const std::function<std::shared_ptr<const Project>(const Project&)>& change) {
    run([change](JobInput& input) {
        LoadResult loadResult = input.withSameMap(change(*input.project));
        loadResult.onlyProjectChanged = true;
        return loadResult;
    });
}

void SceneLoader::rereadFiles() {
    run([](JobInput& input) { return input.rereadProject(input.project->choice, false); });
}

void SceneLoader::changeTarget(const GameChoice& choice) {
    run([choice](JobInput& input) { return input.rereadProject(choice, false); });
}

void SceneLoader::reloadResources() {
    run([](JobInput& input) { return input.rereadProject(input.project->choice, true); });
}

void SceneLoader::run(Job job) {
    m_job = std::move(job);
    m_editsDuringJob = {};
    m_isAwaitingConfirmation = false;
    if (!std::exchange(m_isLoading, true))
        Q_EMIT busyChanged(true);
    const auto input = std::make_shared<JobInput>(
        m_session.project(), m_session.document() ? m_session.document()->map() : Map{},
        m_session.batching().strategy(), m_iwad.isEmpty() ? iwadFolders() : QStringList{m_iwad} + iwadFolders(),
        m_session.document() ? m_session.document()->target() : nullptr, m_session.location());
    ++m_latestJobNumber;
    m_task.cancel();
    m_task = m_tasks.start([this, job = m_job, input](const std::stop_token& stop) {
        input->stop = stop;
        const auto result = std::make_shared<Result<LoadResult>>(guarded([&] {
            return job(*input).transform([&](LoadResult loadResult) {
                loadResult.target = std::make_shared<const TargetEngine>(
                    withResourcesOf(*loadResult.scene->project(), input->targetOf(loadResult)));
                return loadResult;
            });
        }));
        return [this, result] { finish(result); };
    });
}

void SceneLoader::finish(const std::shared_ptr<Result<LoadResult>>& result) {
    m_isLoading = false;
    Q_EMIT busyChanged(false);
    if (!*result) {
        m_job = {};
        Q_EMIT failed(QString::fromStdString(result->error().message));
    } else if (!(*result)->document) {
        show(**result);
    } else {
        m_isAwaitingConfirmation = true;
        m_confirmClose([this, result, number = m_latestJobNumber](bool canClose) {
            // Saving before closing has restarted the job, so this result is outdated. If the user cancels instead, the
            // restarted job is cancelled below.
            if (canClose && number != m_latestJobNumber)
                return;
            m_isAwaitingConfirmation = false;
            if (canClose) {
                show(**result);
                return;
            }
            m_job = {};
            ++m_latestJobNumber;
            m_task.cancel();
            if (std::exchange(m_isLoading, false))
                Q_EMIT busyChanged(false);
            Q_EMIT cancelled();
        });
    }
}

void SceneLoader::show(LoadResult& loadResult) {
    std::vector<std::string> warnings = std::move(loadResult.warnings);
    if (const auto& project = loadResult.scene->project(); project != m_session.project())
        std::ranges::copy(project->warnings, std::back_inserter(warnings));
    std::ranges::copy(loadResult.scene->warnings(), std::back_inserter(warnings));
    // Setting the target rebuilds the panels, which would drop a half-typed value, so it is set only if it differs.
    Document& document = loadResult.document ? *loadResult.document : *m_session.document();
    const auto keyOf = [](const TargetEngine& target) {
        return std::tuple(target.game(), target.port(), target.dialect(), *target.resources());
    };
    const bool hasNewActors = m_session.project() && m_session.project()->definitions->textHash !=
                                                         loadResult.scene->project()->definitions->textHash;
    if (hasNewActors || !document.target() || !document.target()->resources() ||
        keyOf(*document.target()) != keyOf(*loadResult.target))
        document.setTarget(loadResult.target);
    if (loadResult.document)
        m_session.open(std::move(loadResult.scene), std::move(loadResult.document), loadResult.location);
    else
        m_session.replaceScene(std::move(loadResult.scene), m_editsDuringJob);
    m_job = {};
    if (loadResult.onlyProjectChanged)
        Q_EMIT projectChanged();
    else
        Q_EMIT loaded(warnings);
    if (loadResult.isReload)
        Q_EMIT resourcesReloaded(warnings);
    if (loadResult.onShown)
        loadResult.onShown();
}

} // namespace wadwright
