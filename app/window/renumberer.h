#pragma once

#include "app/window/window_parts.h"

namespace wadwright {

/// After a save, gives the document's elements the numbers that they have in the file. It waits while anything that
/// holds ids is under way, such as a drag, a half-typed value, a script or another save.
class Renumberer final : public QObject {
    Q_OBJECT

public:
    explicit Renumberer(const WindowParts& parts);

    /// `revision` is the one that was saved. It replaces a renumbering that is still waiting.
    void follow(const SavedMap& saved, Document::Revision revision);

Q_SIGNALS:
    /// For whatever keeps ids across edits. The document and the selection have the new ones.
    void renumbered(const Renumbering& numbers);

private:
    struct Pending {
        Renumbering numbers;
        PackedSidedefs packed;
        Document::Revision revision = 0;
    };

    void applyWhenFree();
    void apply(const Pending& pending);

    WindowParts m_parts;
    std::optional<Pending> m_pending;
    QTimer m_retry;
};

} // namespace wadwright
