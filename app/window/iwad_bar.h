#pragma once

#include "core/session/scene_loader.h"

#include <QFrame>

namespace wadwright {

/// Lets the user choose the game's IWAD. The bar appears above the views while no IWAD is loaded.
class IwadBar final : public QFrame {
    Q_OBJECT

public:
    /// If `mayShow` is false, the bar always stays hidden.
    IwadBar(const MapSession& session, SceneLoader& loader, bool mayShow);

    /// Opens the file dialog.
    void ask();

Q_SIGNALS:
    void chosen(const QString& path);

private:
    bool m_mayShow;
};

/// Returns an error if the file cannot be used as an IWAD.
[[nodiscard]] Result<> checkIwad(const QString& path);

} // namespace wadwright
