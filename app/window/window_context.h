#pragma once

#include "app/settings/settings.h"
#include "core/session/scene_loader.h"
#include "views/panels/notice_bar.h"

class QMainWindow;

namespace wadwright {

class Map2dEditor;
class StatusLine;

/// Holds the parts of the window that saving, recovery, Test Map and scripts need.
struct WindowContext {
    QMainWindow& window;
    MapSession& session;
    Map2dEditor& editor;
    SceneLoader& loader;
    NoticeBar& notices;
    StatusLine& status;
    Settings& settings;
    /// Commits a half-typed property value and an unapplied transform. If the map is in the middle of an edit such as a
    /// drag, it tells the user and returns false.
    std::function<bool()> commitPendingEdits;

    void postError(const QString& message) const { notices.post(NoticeBar::Severity::Error, {message}); }
};

} // namespace wadwright
