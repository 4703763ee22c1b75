#pragma once

#include "views/models/pack_editor.h"
#include "views/render/graphics_api.h"
#include "views/viewport/live_scene.h"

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

/// The open packs' models: a preview of one, and the fields of its entry in pack.json.
class ModelsPanel final : public QWidget {
    Q_OBJECT

public:
    /// `level` supplies the thing types. It and `editor` must outlive the panel.
    ModelsPanel(PackEditor& editor, const LiveScene& level, GraphicsApi api, QWidget* parent = nullptr);
    ~ModelsPanel() override;

    /// While it is not active it neither draws nor follows the packs. A dock behind another's tab is not hidden, so
    /// the panel cannot tell by itself.
    void setActive(bool active);

Q_SIGNALS:
    void saveRequested(const QString& path);
    void failed(const QString& cause);

private:
    void arrange();
    void connectFields();
    void refresh();
    void listModels();
    void showModel(bool isAnother);
    void showThings(bool isAnother);
    void showNotes(const std::vector<std::string>& bakingNotes);

    PackEditor& m_editor;
    const LiveScene& m_level;
    LiveScene m_stage;
    QComboBox* m_models;
    ModelPreview* m_preview;
    QComboBox* m_playing;
    QTabWidget* m_tabs;
    ThingChooser* m_things;
    PlacementForm* m_placement;
    ClipsForm* m_clips;
    QPlainTextEdit* m_notes;
    QPushButton* m_revert;
    QPushButton* m_save;

    bool m_isActive = false;
    std::vector<MeshPack> m_packs; ///< With their edits.
    QString m_path;                ///< Of the shown model's pack.
    PackModel m_model;
    std::string m_clip; ///< The name of the one that plays; empty for idle.
};

} // namespace wadwright
