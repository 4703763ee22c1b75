#pragma once

#include "core/session/map_session.h"
#include "views/properties/sections.h"

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace wadwright {

/// Shows and edits the properties of the selection. Each change is one undo step.
class PropertiesPanel final : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(MapSession& session);
    ~PropertiesPanel() override;

    /// An inactive panel does no work. The dock sets this, because a widget cannot tell that another tab covers it.
    void setActive(bool active);
    [[nodiscard]] bool isTyping() const;
    /// Commits a value that has been typed but not entered. Returns false if the value is rejected.
    bool commitTyping();
    [[nodiscard]] QSize sizeHint() const override { return {264, 400}; }

private:
    void onSelectionChanged();
    void refresh();
    void rebuild(const std::vector<Section>& sections);
    void clear();
    void cancelTyping();
    void markClickedSurface();
    void showError(const QString& errorText);

    MapSession& m_session;
    QLabel* m_errorLabel;
    QLabel* m_emptyLabel;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    std::vector<PropertyForm*> m_forms;
    std::vector<Section::RowLayout> m_rowLayouts; ///< This has one entry for each of `m_forms`.
    Selection m_displayedElements;
    std::weak_ptr<const TextureSet> m_textures; ///< The forms list the textures of this set.
    QTimer m_refreshTimer;
    bool m_isActive = false;
    bool m_isChanging = false; ///< One of the fields is applying an edit, and must not be deleted.
};

} // namespace wadwright
