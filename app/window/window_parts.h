#pragma once

#include "app/window/scene_loader.h"
#include "app/window/settings.h"
#include "views/panels/notice_bar.h"

class QMainWindow;

namespace wadwright {

class StatusLine;

/// What saving, recovering, testing and scripts all work with.
struct WindowParts {
    QMainWindow& window;
    LiveScene& live;
    SceneLoader& loader;
    NoticeBar& notices;
    StatusLine& status;
    Settings& settings;
    /// Takes a value that is typed but not entered. False, and the user is told, if the map is in the midst of an edit.
    std::function<bool()> settleEdits;

    void postError(const QString& message) const { notices.post(NoticeBar::Severity::Error, {message}); }
    /// With none, the bar is hidden.
    void postWarnings(const std::vector<std::string>& warnings) const {
        notices.post(NoticeBar::Severity::Warning,
                     warnings | std::views::transform(&QString::fromStdString) | std::ranges::to<QStringList>());
    }
};

} // namespace wadwright
