#pragma once

#include "core/session/map_session.h"
#include "views/models/pack_editor.h"
#include "views/render/graphics_api.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace wadwright {

class ClipsForm;
class ModelPreview;
class PlacementForm;
class ThingChooser;

/// The Models panel. It previews one model of the open packs and edits that model's entry in pack.json.
class ModelsPanel final : public QWidget {
    Q_OBJECT

public:
    /// `session` supplies the thing types. Both it and `editor` must outlive the panel.
    ModelsPanel(PackEditor& editor, const MapSession& session, GraphicsApi api, QWidget* parent = nullptr);
    ~ModelsPanel() override;

    /// An inactive panel neither draws nor updates when the packs change. The owner must call this, because Qt does not
    /// hide a dock that is behind another tab.
    void setActive(bool active);

Q_SIGNALS:
    void saveRequested(const QString& path);
    void failed(const QString& cause);

private:
    void buildLayout();
    void connectFields();
    void refresh();
    void listModels();
    void showModel(bool modelChanged);
    void showThings(bool modelChanged);
    void showNotesTab(const std::vector<std::string>& bakeWarnings);

    PackEditor& m_editor;
    const MapSession& m_session;
    MapSession m_previewSession;
    QComboBox* m_models;
    ModelPreview* m_preview;
    QComboBox* m_previewClipBox;
    QTabWidget* m_tabs;
    ThingChooser* m_things;
    PlacementForm* m_placement;
    ClipsForm* m_clips;
    QPlainTextEdit* m_notesView;
    QPushButton* m_revert;
    QPushButton* m_save;

    bool m_isActive = false;
    std::vector<MeshPack> m_packs; ///< The packs, with their edits applied.
    QString m_path;                ///< The path of the displayed model's pack.
    PackModel m_model;
    std::string m_previewClipName; ///< The name of the clip that is playing. It is empty for the idle clip.
};

} // namespace wadwright
