#pragma once

#include "app/window/window_context.h"
#include "core/map/dialect.h"

namespace wadwright {

/// Implements File > Convert Map, and warns about what was lost when pasted elements were converted. A conversion is an
/// undo step, so undo and redo also change the map format.
class MapConverter final : public QObject {
    Q_OBJECT

public:
    explicit MapConverter(const WindowContext& context);

    void ask();

private:
    void convertTo(const Dialect& dialect);
    /// Rebuilds the scene if the map format has changed. A scene updates itself only for edits of elements.
    void onFormatChange();

    const WindowContext& m_context;
    Dialect m_lastDialect; ///< This is the dialect that the document had at the last check.
};

} // namespace wadwright
