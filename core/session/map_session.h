#pragma once

#include "core/edit/document/document.h"
#include "core/save/wad_saving.h"
#include "core/session/batching.h"
#include "core/session/session_journal.h"
#include "core/session/simulation.h"
#include "core/session/spawner.h"
#include "core/session/view_state.h"

namespace wadwright {

/// Owns one open map: its document, where it is stored, the selection, the recovery journal, and the scene that draws
/// it. Each window has one session, which its views, panels and tools share. It uses no widgets.
class MapSession final : public QObject {
    Q_OBJECT

public:
    explicit MapSession(QObject* parent = nullptr);

    /// Returns the map that is being edited, with its undo history, or null until a map has been opened.
    [[nodiscard]] Document* document() const { return m_document.get(); }
    /// Returns the scene, or null until a map has been opened. The scene runs on its own copy of the map, and every
    /// edit of the document is applied to that copy.
    [[nodiscard]] const Scene* scene() const { return m_scene.get(); }
    /// Returns the open files. Unlike the scene's project, this includes the saves made since the scene was built.
    [[nodiscard]] const std::shared_ptr<const Project>& project() const { return m_project; }
    [[nodiscard]] const MapLocation& location() const { return m_location; }
    [[nodiscard]] bool isModified() const { return m_document && !m_document->isSaved(); }

    /// Replaces the open map. If `document` is null, one is made from the scene's map.
    void open(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document = nullptr, MapLocation location = {});
    /// Replaces only the scene, and keeps the document and the camera. `laterEdits` are the edits made since the map
    /// was copied for the new scene. They are read after `sceneAboutToReset`, which can roll back a drag.
    void replaceScene(std::unique_ptr<Scene> scene, const ChangeSet& laterEdits);

    /// Records that the map is now stored at `location`. The saved `file`, from `containerOf`, takes the place of the
    /// open file `replaced`, if there is one.
    void setSavedLocation(const MapLocation& location, const std::shared_ptr<const Container>& file,
                          const QString& replaced);
    /// Gives the elements new ids, in the document, the scene and the selection.
    void renumber(const Renumbering& numbers);

    [[nodiscard]] const SharedSelection& selection() const { return m_inspectorState.selection; }
    void select(const SharedSelection& selection);
    /// Returns the selected linedef if exactly one is selected.
    [[nodiscard]] std::optional<LinedefId> selectedLine() const;

    [[nodiscard]] ViewState& view() { return m_view; }
    [[nodiscard]] const ViewState& view() const { return m_view; }
    [[nodiscard]] Simulation& simulation() { return m_simulation; }
    [[nodiscard]] const Simulation& simulation() const { return m_simulation; }
    [[nodiscard]] Spawner& spawner() { return m_spawner; }
    [[nodiscard]] Batching& batching() { return m_batching; }
    [[nodiscard]] SessionJournal& journal() { return m_journal; }
    [[nodiscard]] const SessionJournal& journal() const { return m_journal; }

    /// Tells the user what a command did, or why it did nothing.
    void report(const QString& message) { Q_EMIT reported(message); }

Q_SIGNALS:
    /// The scene is about to be replaced or renumbered. Drop every pointer into it, and every element id.
    void sceneAboutToReset();
    void documentReplaced();
    void sceneReplaced(bool keptDocument);
    /// An edit has been applied to the scene. Besides the edited elements, `affected` lists the linedefs and sectors
    /// that changed with them, such as those around a moved vertex. This is emitted just before `mapEdited`.
    void sceneEdited(const ChangeSet& affected);
    /// The document was edited, and the scene has already been updated.
    void mapEdited(const ChangeSet& changes);
    /// Something in the scene has changed, through an edit or through the simulation.
    void sceneChanged();
    void selectionChanged();
    void locationChanged();
    void reported(const QString& message);

private:
    // Only the session's own parts may change the scene.
    friend class Batching;
    friend class Simulation;
    friend class Spawner;
    friend class ViewState;

    /// A null `document` keeps the current one.
    void install(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document, const ChangeSet& laterEdits);
    void applyEdit(const ChangeSet& changes);

    std::shared_ptr<const Project> m_project;
    MapLocation m_location;
    std::unique_ptr<Scene> m_scene;
    std::unique_ptr<Document> m_document;
    Document::Subscription m_editSubscription;
    InspectorState m_inspectorState;
    ViewState m_view{*this};
    Simulation m_simulation{*this};
    Spawner m_spawner{*this};
    Batching m_batching{*this};
    SessionJournal m_journal{*this};
};

} // namespace wadwright
