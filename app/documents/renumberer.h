#pragma once

#include "app/window/window_context.h"

namespace wadwright {

/// After a save, renumbers the document's elements to match their indices in the file. It waits while anything that
/// holds element ids is in progress, such as a drag, a half-typed value, a script or another save.
class Renumberer final : public QObject {
    Q_OBJECT

public:
    explicit Renumberer(const WindowContext& context);

    /// Schedules the renumbering, replacing one that is still pending. `revision` is the revision that was saved.
    void follow(const SavedMap& saved, Document::Revision revision);

Q_SIGNALS:
    /// Notifies code that keeps element ids across edits. The document and the selection already have the new ids.
    void renumbered(const Renumbering& numbers);

private:
    struct Pending {
        Renumbering numbers;
        PackedSidedefs packed;
        Document::Revision revision = 0;
    };

    void applyWhenIdle();
    void apply(const Pending& pending);

    WindowContext m_context;
    std::optional<Pending> m_pending;
    QTimer m_retryTimer;
};

} // namespace wadwright
