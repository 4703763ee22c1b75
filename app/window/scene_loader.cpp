#include "app/window/scene_loader.h"

#include "app/window/game_choices.h"
#include "app/window/recovered_map.h"
#include "core/archive/iwad_search.h"
#include "core/base/guarded.h"
#include "core/map/dialect.h"
#include "core/map/kinds.h"
#include "core/scene/open_over.h"
#include "core/scene/project_target.h"
#include "core/scene/saved_project.h"
#include "core/scene/stand_ins.h"

#include <QFileInfo>

#include <limits>

namespace wadwright {

SceneLoader::Loaded SceneLoader::Start::sameMap(std::shared_ptr<const Project> in) {
    return {std::make_unique<Scene>(std::move(in), std::move(map), strategy)};
}

Result<std::shared_ptr<const Project>> SceneLoader::Start::reopened(const GameChoice& choice) const {
    OpenRequest request{project->files, map.name, iwadFolders, choice};
    // An IWAD that was found stays, wherever it was looked for.
    if (!project->iwad.isEmpty())
        request.iwadFolders.prepend(project->iwad);
    return openProject(request).transform(
        [&](const auto& opened) { return withPacks(*opened, packsKept(*project, *opened)); });
}

Result<SceneLoader::Loaded> SceneLoader::Start::reread(const GameChoice& choice, bool isReload) {
    return reopened(choice).transform([&](const auto& opened) {
        Loaded made = sameMap(opened);
        made.onlyProjectChanged = true;
        made.isReload = isReload;
        return made;
    });
}

TargetEngine SceneLoader::Start::targetOf(const Loaded& made) const {
    const auto& in = made.scene->project();
    const Map& shown = made.scene->map();
    const auto stored = (made.document ? made.home : home).stored();
    TargetEngine fresh = targetFor(in, shown, stored);
    const bool wasGuessedAlike = !made.document && target && !project->choice.port && target->game() == fresh.game() &&
                                 target->dialect() == fresh.dialect();
    if (!wasGuessedAlike || in->choice.port || fresh.port() == Port::ZDoom || target->port() == Port::ZDoom)
        return fresh;
    // A guess stays what the map needed when it was opened, or it would follow every mistake. Only files raise it.
    return fresh.with(std::max(target->port(), targetFor(in, emptyMap({}, fresh.dialect()), stored).port()));
}

SceneLoader::Loaded SceneLoader::Start::of(std::shared_ptr<const Project> in, std::unique_ptr<Document> document,
                                           MapHome home) const {
    auto scene = std::make_unique<Scene>(std::move(in), document->map(), strategy);
    return {std::move(scene), std::move(document), std::move(home)};
}

Result<SceneLoader::Loaded> SceneLoader::Start::stored(const std::shared_ptr<const Project>& in,
                                                       std::string_view name) const {
    return in->findMap(name).and_then([&](const MapEntry& entry) {
        return readMap(entry).transform(
            [&](Map read) { return of(in, std::make_unique<Document>(std::move(read)), MapHome(entry)); });
    });
}

SceneLoader::SceneLoader(LiveScene& live, QObject* parent) : QObject(parent), m_live(live) {
    m_worker.setMaxThreadCount(1);
    connect(&live, &LiveScene::mapEdited, this, [this](const ChangeSet& changes) {
        if (m_job)
            forEachKind([&]<class Element> {
                std::ranges::copy(partOf<Element>(changes), std::back_inserter(partOf<Element>(m_missed)));
            });
    });
}

void SceneLoader::changeIwad(const QString& path) {
    m_iwad = path;
    const QString old = m_project->iwad;
    if (m_home.stored() && (m_home.stored()->wad->path() == old || m_home.stored()->wad->path() == demoWad)) {
        open({{path}});
        return;
    }
    run([path, old](Start& start) {
        QStringList files = start.project->files;
        files.removeIf([&](const QString& file) { return file == old || file == path || file == demoWad; });
        return openProject(withRememberedGame({QStringList{path} + files})).transform([&](const auto& project) {
            return start.sameMap(project);
        });
    });
}

void SceneLoader::open(OpenRequest request) {
    if (!m_iwad.isEmpty())
        request.iwadFolders.prepend(m_iwad);
    run([request](const Start& start) {
        return openProject(withRememberedGame(request)).and_then([&](const auto& project) {
            return start.stored(project, request.map);
        });
    });
}

void SceneLoader::openOrAdd(const QStringList& files) {
    run([files](Start& start) {
        return requestOver(start.project.get(), start.map.name, files, start.iwadFolders)
            .and_then([&](const OpenRequest& request) {
                return openProject(withRememberedGame(request)).and_then([&](const auto& project) -> Result<Loaded> {
                    if (request.map.empty())
                        return start.stored(project, {});
                    return start.sameMap(project);
                });
            });
    });
}

void SceneLoader::switchTo(const QString& map) {
    run([name = map.toStdString()](const Start& start) { return start.stored(start.project, name); });
}

void SceneLoader::startNew(const Map& map, Port port) {
    run([map, port](const Start& start) {
        auto project = std::make_shared<Project>(*start.project);
        project->choice.port = port;
        return start.of(std::move(project), std::make_unique<Document>(map), {});
    });
}

void SceneLoader::recover(const JournalContents& journal, bool homeChanged, const std::function<void()>& shown) {
    run([=](const Start& start) {
        return openRecovered(journal, homeChanged).transform([&](RecoveredMap recovered) {
            Loaded made = start.of(recovered.project, std::move(recovered.document), recovered.home);
            made.warnings = std::move(recovered.warnings);
            made.shown = shown;
            return made;
        });
    });
}

void SceneLoader::restart() {
    run([](Start& start) { return start.sameMap(start.project); });
}

void SceneLoader::changeProject(const std::function<std::shared_ptr<const Project>(const Project&)>& change) {
    run([change](Start& start) {
        Loaded made = start.sameMap(change(*start.project));
        made.onlyProjectChanged = true;
        return made;
    });
}

void SceneLoader::rereadFiles() {
    run([](Start& start) { return start.reread(start.project->choice, false); });
}

void SceneLoader::changeTarget(const GameChoice& choice) {
    run([choice](Start& start) { return start.reread(choice, false); });
}

void SceneLoader::reloadResources() {
    run([](Start& start) { return start.reread(start.project->choice, true); });
}

void SceneLoader::moveHome(const MapHome& home, const std::shared_ptr<const Container>& file, const QString& replaced) {
    m_home = home;
    m_project = withSavedWad(*m_project, replaced, home.stored()->wad, file);
    m_live.document()->rename(home.stored()->name);
    if (m_job)
        run(m_job);
}

void SceneLoader::run(Job job) {
    m_job = std::move(job);
    m_missed = {};
    m_isAtGate = false;
    if (!std::exchange(m_isLoading, true))
        Q_EMIT busyChanged(true);
    const auto start =
        std::make_shared<Start>(m_project, m_live.document() ? m_live.document()->map() : Map{}, m_live.strategy(),
                                m_iwad.isEmpty() ? iwadFolders() : QStringList{m_iwad} + iwadFolders(),
                                m_live.document() ? m_live.document()->target() : nullptr, m_home);
    m_worker.start([this, job = m_job, start, number = ++m_latest] {
        if (number != m_latest)
            return;
        const auto result = std::make_shared<Result<Loaded>>(guarded([&] {
            return job(*start).transform([&](Loaded made) {
                made.target = std::make_shared<const TargetEngine>(start->targetOf(made));
                return made;
            });
        }));
        QMetaObject::invokeMethod(this, [this, result, number] {
            if (number == m_latest)
                finish(result);
        });
    });
}

void SceneLoader::finish(const std::shared_ptr<Result<Loaded>>& result) {
    m_isLoading = false;
    Q_EMIT busyChanged(false);
    if (!*result) {
        m_job = {};
        Q_EMIT failed(QString::fromStdString(result->error().message));
    } else if (!(*result)->document) {
        show(**result);
    } else {
        m_isAtGate = true;
        m_gate([this, result, number = m_latest.load()](bool mayGo) {
            // A save on the way out has started the job again. If the user is to stay after all, that must end too.
            if (mayGo && number != m_latest)
                return;
            m_isAtGate = false;
            if (mayGo) {
                show(**result);
                return;
            }
            m_job = {};
            ++m_latest;
            if (std::exchange(m_isLoading, false))
                Q_EMIT busyChanged(false);
            Q_EMIT stayed();
        });
    }
}

void SceneLoader::show(Loaded& made) {
    std::vector<std::string> warnings = std::move(made.warnings);
    if (std::exchange(m_project, made.scene->project()) != made.scene->project())
        std::ranges::copy(m_project->warnings, std::back_inserter(warnings));
    std::ranges::copy(made.scene->warnings(), std::back_inserter(warnings));
    // The panels are made again for a new target, which would drop a half-typed value.
    Document& document = made.document ? *made.document : *m_live.document();
    const auto keyOf = [](const TargetEngine& target) {
        return std::tuple(target.game(), target.port(), target.dialect());
    };
    if (!document.target() || keyOf(*document.target()) != keyOf(*made.target))
        document.setTarget(made.target);
    if (made.document) {
        m_home = made.home;
        m_live.setScene(std::move(made.scene), std::move(made.document));
    } else {
        m_live.remakeScene(std::move(made.scene), m_missed);
    }
    m_job = {};
    if (made.onlyProjectChanged)
        Q_EMIT projectChanged();
    else
        Q_EMIT loaded(warnings);
    if (made.isReload)
        Q_EMIT resourcesReloaded(warnings);
    if (made.shown)
        made.shown();
}

} // namespace wadwright
