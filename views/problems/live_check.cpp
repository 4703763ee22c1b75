#include "views/problems/live_check.h"

#include "core/map/renumbering.h"

namespace wadwright {
namespace {

constexpr int checkDelay = 250; // ms

} // namespace

LiveCheck::LiveCheck(MapSession& session) : m_session(session) {
    m_checkTimer.setSingleShot(true);
    m_checkTimer.callOnTimeout(this, &LiveCheck::checkNow);
    connect(&session, &MapSession::mapEdited, this, &LiveCheck::scheduleCheck);
    connect(&session, &MapSession::documentReplaced, this, [this] { m_workerState.reset(); });
    // When the scene is rebuilt for the same document, it may have other textures or another game.
    connect(&session, &MapSession::sceneReplaced, this,
            [this] { m_workerState ? scheduleCheck() : checkNewDocument(); });
}

void LiveCheck::setPaused(bool paused) {
    m_isPaused = paused;
    if (!isCurrent())
        m_checkTimer.start(0);
}

void LiveCheck::checkNewDocument() {
    m_checkTimer.stop();
    m_firstCheck.cancel();
    m_laterCheck.cancel();
    m_workerState = std::make_shared<WorkerState>();
    m_result.reset();
    ++m_editCount;
    m_firstCheck = start();
    Q_EMIT resultChanged();
}

void LiveCheck::scheduleCheck() {
    ++m_editCount;
    m_laterCheck.cancel();
    m_checkTimer.start(checkDelay);
    Q_EMIT outdated();
}

void LiveCheck::applyRenumbering(const Renumbering& numbers) {
    // This runs on the worker, so that it comes between the checks with the old ids and those with the new ids.
    m_tasks.add([state = m_workerState, numbers] {
        if (!state || !state->problems)
            return nullptr;
        std::set<Problem::Identity> problems;
        for (Problem::Identity problem : *state->problems) {
            ElementRef& element = std::get<ElementRef>(problem);
            forEachKind([&]<class Element> {
                if (const Id<Element> id{element.index}; ElementRef(id).kind == element.kind)
                    element = numbers.of(id);
            });
            problems.insert(problem);
        }
        state->problems = std::move(problems);
        return nullptr;
    });
    checkNow();
}

void LiveCheck::checkNow() {
    m_checkTimer.stop();
    if (!m_workerState || m_isPaused || isCurrent())
        return;
    // During a drag the geometry is not stitched yet, so the check waits.
    if (m_session.document()->isEditing()) {
        m_checkTimer.start(checkDelay);
        return;
    }
    m_laterCheck.cancel();
    m_laterCheck = start();
}

Task LiveCheck::start() {
    const auto map = std::make_shared<const Map>(m_session.document()->map());
    return m_tasks.start(
        [this, map, files = Files{m_session.project(), m_session.location().stored()},
         target = m_session.document()->target(), state = m_workerState,
         edits = m_editCount](const std::stop_token& stop) {
            return [this, edits,
                    result = std::make_shared<const CheckResult>(computeResult(*map, files, target, *state, stop))] {
                m_result = result;
                m_checkedEditCount = edits;
                Q_EMIT resultChanged();
            };
        },
        [this](const Error& error) {
            Q_EMIT failed(tr("The map cannot be checked: %1").arg(QString::fromStdString(error.message)));
        });
}

LiveCheck::CheckResult LiveCheck::computeResult(const Map& map, const Files& files,
                                                const std::shared_ptr<const TargetEngine>& target, WorkerState& state,
                                                const std::stop_token& stop) {
    const auto wad = files.stored ? files.stored->wad : nullptr;
    if (!state.rules || state.project != files.project || state.target != target || state.wad != wad) {
        state.rules = rulesFor(*files.project, *target, files.stored);
        std::tie(state.project, state.target, state.wad) = std::tie(files.project, target, wad);
    }
    CheckResult result{.problems = checkMap(map, *state.rules, stop),
                       .game = target->game(),
                       .port = target->port(),
                       .isPortChosen = files.project->choice.port.has_value(),
                       .checksNames = state.rules->findPicture != nullptr};
    if (!state.problems)
        state.problems = result.problems | std::views::transform(&Problem::identity) | std::ranges::to<std::set>();
    result.isNew.reserve(result.problems.size());
    for (const Problem& problem : result.problems)
        result.isNew.push_back(!state.problems->contains(problem.identity()));
    return result;
}

} // namespace wadwright
