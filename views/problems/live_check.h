#pragma once

#include "core/scene/project_rules.h"
#include "views/viewport/live_scene.h"

#include <QThreadPool>

namespace wadwright {

/// Checks the document when it is opened and shortly after each edit, on a copy and off the UI thread.
class LiveCheck final : public QObject {
    Q_OBJECT

public:
    struct Files {
        std::shared_ptr<const Project> project;
        std::optional<MapEntry> stored;
    };

    struct Verdict {
        std::vector<Problem> problems;
        std::vector<bool> isNew; ///< By problem: the map did not have it when it was opened.
        Game game = Game::Doom;
        Port port = Port::Doom;
        bool isPortChosen = false;
        bool checksNames = true; ///< False without an IWAD.
    };

    /// `files` says what the document is open with just now.
    LiveCheck(LiveScene& live, std::function<Files()> files);
    ~LiveCheck() override;

    /// Null until the document has been checked.
    [[nodiscard]] const std::shared_ptr<const Verdict>& verdict() const { return m_verdict; }
    /// Whether the verdict is of the map as it is now.
    [[nodiscard]] bool isCurrent() const { return m_verdict && m_checked == m_edits; }
    /// While it is paused, only a newly opened map is checked.
    void setPaused(bool paused);
    /// The map or its files have changed.
    void takeEdit();
    /// The document has been given these ids. Problems that it was opened with stay old.
    void takeRenumbering(const Renumbering& numbers);
    /// Without the usual wait.
    void checkNow();

Q_SIGNALS:
    void verdictChanged();
    void outdated();
    /// The last verdict stays.
    void failed(const QString& cause);

private:
    /// What the worker keeps from one check of a document to the next.
    struct Opening {
        std::optional<std::set<Problem::Identity>> problems; ///< Of the map as it was opened.
        /// The rules, and what they were made from.
        std::optional<Rules> rules;
        std::shared_ptr<const Project> project;
        std::shared_ptr<const TargetEngine> target;
        std::shared_ptr<const Wad> wad;
    };

    [[nodiscard]] static Verdict judge(const Map& map, const Files& files,
                                       const std::shared_ptr<const TargetEngine>& target, Opening& opening,
                                       const std::stop_token& stop);
    void takeDocument();
    void start(const std::stop_token& stop);

    LiveScene& m_live;
    std::function<Files()> m_files;
    std::shared_ptr<const Verdict> m_verdict;
    std::shared_ptr<Opening> m_opening;
    std::uint64_t m_edits = 0;
    std::uint64_t m_checked = 0;
    bool m_isPaused = false;
    std::stop_source m_stopFirst; ///< An edit does not stop the first check, which tells what is new.
    std::stop_source m_stopLater;
    QTimer m_delay;
    QThreadPool m_worker; ///< Last, so that it waits for its job before the rest goes.
};

} // namespace wadwright
