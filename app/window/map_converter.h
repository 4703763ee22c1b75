#pragma once

#include "app/window/window_parts.h"
#include "core/map/dialect.h"

namespace wadwright {

/// File > Convert Map, and the notice of what a paste has converted. A conversion is a step of the document's history,
/// so undo and redo change the format too.
class MapConverter final : public QObject {
    Q_OBJECT

public:
    explicit MapConverter(const WindowParts& parts);

    void ask();

private:
    void convertTo(const Dialect& dialect);
    /// A scene follows edits of elements, but must be made again for another format.
    void followFormat();

    const WindowParts& m_parts;
    Dialect m_dialect; ///< The document's, when it was last looked at.
};

} // namespace wadwright
