#include "views/problems/live_check.h"

#include "core/base/guarded.h"
#include "core/map/renumbering.h"

namespace wadwright {
namespace {

constexpr int pauseInEditing = 250; // ms

} // namespace

LiveCheck::LiveCheck(LiveScene& live, std::function<Files()> files) : m_live(live), m_files(std::move(files)) {
    m_worker.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &LiveCheck::checkNow);
    connect(&live, &LiveScene::mapEdited, this, &LiveCheck::takeEdit);
    connect(&live, &LiveScene::documentReplaced, this, [this] { m_opening.reset(); });
    // The same document in a new scene may have other textures or another game.
    connect(&live, &LiveScene::sceneReplaced, this, [this] { m_opening ? takeEdit() : takeDocument(); });
}

LiveCheck::~LiveCheck() {
    m_stopFirst.request_stop();
    m_stopLater.request_stop();
}

void LiveCheck::setPaused(bool paused) {
    m_isPaused = paused;
    if (!isCurrent())
        m_delay.start(0);
}

void LiveCheck::takeDocument() {
    m_delay.stop();
    std::exchange(m_stopFirst, {}).request_stop();
    std::exchange(m_stopLater, {}).request_stop();
    m_opening = std::make_shared<Opening>();
    m_verdict.reset();
    ++m_edits;
    start(m_stopFirst.get_token());
    Q_EMIT verdictChanged();
}

void LiveCheck::takeEdit() {
    ++m_edits;
    std::exchange(m_stopLater, {}).request_stop();
    m_delay.start(pauseInEditing);
    Q_EMIT outdated();
}

void LiveCheck::takeRenumbering(const Renumbering& numbers) {
    // On the worker, so that it comes between the checks with the old ids and those with the new.
    m_worker.start([opening = m_opening, numbers] {
        if (!opening || !opening->problems)
            return;
        std::set<Problem::Identity> problems;
        for (Problem::Identity problem : *opening->problems) {
            Culprit& culprit = std::get<Culprit>(problem);
            forEachKind([&]<class Element> {
                if (const Id<Element> id{culprit.index}; Culprit(id).kind == culprit.kind)
                    culprit = numbers.of(id);
            });
            problems.insert(problem);
        }
        opening->problems = std::move(problems);
    });
    checkNow();
}

void LiveCheck::checkNow() {
    m_delay.stop();
    if (!m_opening || m_isPaused || isCurrent())
        return;
    // A drag shows a map that is not yet stitched.
    if (m_live.document()->isEditing()) {
        m_delay.start(pauseInEditing);
        return;
    }
    std::exchange(m_stopLater, {}).request_stop();
    start(m_stopLater.get_token());
}

void LiveCheck::start(const std::stop_token& stop) {
    const auto map = std::make_shared<const Map>(m_live.document()->map());
    m_worker.start([this, map, stop, files = m_files(), target = m_live.document()->target(), opening = m_opening,
                    edits = m_edits] {
        if (stop.stop_requested())
            return;
        const auto verdict =
            guarded([&] { return std::make_shared<const Verdict>(judge(*map, files, target, *opening, stop)); });
        QMetaObject::invokeMethod(this, [this, verdict, stop, edits] {
            if (stop.stop_requested())
                return;
            if (!verdict) {
                Q_EMIT failed(tr("The map cannot be checked: %1").arg(QString::fromStdString(verdict.error().message)));
                return;
            }
            m_verdict = *verdict;
            m_checked = edits;
            Q_EMIT verdictChanged();
        });
    });
}

LiveCheck::Verdict LiveCheck::judge(const Map& map, const Files& files,
                                    const std::shared_ptr<const TargetEngine>& target, Opening& opening,
                                    const std::stop_token& stop) {
    const auto wad = files.stored ? files.stored->wad : nullptr;
    if (!opening.rules || opening.project != files.project || opening.target != target || opening.wad != wad) {
        opening.rules = rulesFor(*files.project, *target, files.stored);
        std::tie(opening.project, opening.target, opening.wad) = std::tie(files.project, target, wad);
    }
    Verdict verdict{.problems = checkMap(map, *opening.rules, stop),
                    .game = target->game(),
                    .port = target->port(),
                    .isPortChosen = files.project->choice.port.has_value(),
                    .checksNames = opening.rules->findPicture != nullptr};
    if (!opening.problems)
        opening.problems = verdict.problems | std::views::transform(&Problem::identity) | std::ranges::to<std::set>();
    verdict.isNew.reserve(verdict.problems.size());
    for (const Problem& problem : verdict.problems)
        verdict.isNew.push_back(!opening.problems->contains(problem.identity()));
    return verdict;
}

} // namespace wadwright
