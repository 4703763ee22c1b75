#include "app/window/scene_loader.h"

#include "core/archive/iwad_search.h"
#include "core/scene/open_over.h"

namespace wadwright {

SceneLoader::SceneLoader(LiveScene& live, QObject* parent) : QObject(parent), m_live(live) {
    m_worker.setMaxThreadCount(1);
}

void SceneLoader::open(const OpenRequest& request) {
    run([request](Strategy strategy) { return loadedFrom(Scene::open(request, strategy), false); });
}

void SceneLoader::openOrAdd(const QStringList& files) {
    const Scene* scene = m_live.scene();
    run([files, project = scene ? scene->project() : nullptr, map = scene ? scene->map().name : ""](Strategy strategy) {
        return requestOver(project.get(), map, files, iwadFolders()).and_then([&](const OpenRequest& request) {
            return loadedFrom(Scene::open(request, strategy), !request.map.empty());
        });
    });
}

void SceneLoader::switchTo(const QString& map) {
    run([project = m_live.scene()->project(), name = map.toStdString()](Strategy strategy) {
        return loadedFrom(Scene::load(project, name, strategy), false);
    });
}

std::function<Result<Map>()> SceneLoader::openMap() const {
    return [project = m_live.scene()->project(), name = m_live.scene()->map().name] {
        return project->findMap(name).and_then(readMap);
    };
}

void SceneLoader::restart() {
    run([project = m_live.scene()->project(), copyMap = openMap()](Strategy strategy) {
        return copyMap().transform(
            [&](Map map) { return Loaded{std::make_unique<Scene>(project, std::move(map), strategy), true}; });
    });
}

void SceneLoader::changeProject(std::function<std::shared_ptr<const Project>(const Project&)> change) {
    run([project = m_live.scene()->project(), copyMap = openMap(), change = std::move(change)](Strategy strategy) {
        return copyMap().transform([&](Map map) {
            return Loaded{std::make_unique<Scene>(change(*project), std::move(map), strategy), true, true};
        });
    });
}

Result<SceneLoader::Loaded> SceneLoader::loadedFrom(Result<std::unique_ptr<Scene>> scene, bool keepView) {
    return std::move(scene).transform([&](std::unique_ptr<Scene> made) { return Loaded{std::move(made), keepView}; });
}

void SceneLoader::run(std::function<Result<Loaded>(Strategy)> job) {
    if (!std::exchange(m_busy, true))
        Q_EMIT busyChanged(true);
    m_worker.start([this, job = std::move(job), number = ++m_latest, strategy = m_live.strategy()] {
        if (number != m_latest)
            return;
        const auto result = std::make_shared<Result<Loaded>>();
        try {
            *result = job(strategy);
        } catch (const std::bad_alloc&) {
            *result = fail("there is not enough memory to open this");
        }
        QMetaObject::invokeMethod(this, [this, result, number] {
            if (number == m_latest)
                finish(std::move(*result));
        });
    });
}

void SceneLoader::finish(Result<Loaded> result) {
    m_busy = false;
    Q_EMIT busyChanged(false);
    if (!result) {
        Q_EMIT failed(QString::fromStdString(result.error().message));
        return;
    }
    const auto& project = result->scene->project();
    std::vector<std::string> warnings;
    if (!m_live.scene() || m_live.scene()->project() != project)
        warnings = project->warnings;
    std::ranges::copy(result->scene->warnings(), std::back_inserter(warnings));
    m_live.setScene(std::move(result->scene), result->keepView);
    if (result->onlyProjectChanged)
        Q_EMIT projectChanged();
    else
        Q_EMIT loaded(warnings);
}

} // namespace wadwright
