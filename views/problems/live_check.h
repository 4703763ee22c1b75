#pragma once

#include "core/project/checks/project_rules.h"
#include "core/session/map_session.h"

namespace wadwright {

/// Checks the map for problems when it is opened and shortly after each edit. It checks a copy, on a worker thread.
class LiveCheck final : public QObject {
    Q_OBJECT

public:
    struct CheckResult {
        std::vector<Problem> problems;
        /// For each problem, this is true if the map did not have it when it was opened.
        std::vector<bool> isNew;
        Game game = Game::Doom;
        Port port = Port::Doom;
        bool isPortChosen = false;
        /// This is false without an IWAD, because texture names cannot be checked then.
        bool checksNames = true;
    };

    explicit LiveCheck(MapSession& session);

    /// Returns the latest result, or null until the document has been checked.
    [[nodiscard]] const std::shared_ptr<const CheckResult>& result() const { return m_result; }
    /// Returns whether the result reflects the latest edit.
    [[nodiscard]] bool isCurrent() const { return m_result && m_checkedEditCount == m_editCount; }
    /// While it is paused, only a newly opened map is checked.
    void setPaused(bool paused);
    /// Schedules a check, because the map or its files have changed.
    void scheduleCheck();
    /// Updates the stored ids after the document has been renumbered, so that old problems are not reported as new.
    void applyRenumbering(const Renumbering& numbers);
    /// Starts a pending check without the usual delay.
    void checkNow();

Q_SIGNALS:
    void resultChanged();
    void outdated();
    /// This is emitted if a check fails. The previous result is kept.
    void failed(const QString& cause);

private:
    struct Files {
        std::shared_ptr<const Project> project;
        std::optional<MapEntry> stored;
    };
    /// Holds what the worker keeps from one check of a document to the next.
    struct WorkerState {
        std::optional<std::set<Problem::Identity>> problems; ///< The map had these problems when it was opened.
        /// The rules are cached, together with the project, target and WAD that they were made from.
        std::optional<CheckRules> rules;
        std::shared_ptr<const Project> project;
        std::shared_ptr<const TargetEngine> target;
        std::shared_ptr<const Wad> wad;
    };

    [[nodiscard]] static CheckResult computeResult(const Map& map, const Files& files,
                                                   const std::shared_ptr<const TargetEngine>& target,
                                                   WorkerState& state, const std::stop_token& stop);
    void checkNewDocument();
    [[nodiscard]] Task start();

    MapSession& m_session;
    std::shared_ptr<const CheckResult> m_result;
    std::shared_ptr<WorkerState> m_workerState;
    std::uint64_t m_editCount = 0;
    std::uint64_t m_checkedEditCount = 0;
    bool m_isPaused = false;
    /// An edit does not cancel the first check, which decides which problems count as new.
    Task m_firstCheck;
    Task m_laterCheck;
    QTimer m_checkTimer;
    TaskQueue m_tasks;
};

} // namespace wadwright
