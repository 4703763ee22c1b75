#pragma once

#include "core/base/sorted.h"
#include "views/map2d/map2d_editor.h"
#include "views/render/map2d/map2d_renderer.h"

namespace wadwright {

/// Everything that a layer can draw from.
struct Map2dContext {
    const Scene& scene;
    const ViewState& view;
    const Map2dEditor& editor;
    Map2dCamera camera;
    QSize size;                     ///< The size of the view in logical pixels.
    const Map2dShapes& toolOverlay; ///< The shapes that the editing tools draw.
};

/// One layer of the 2D view. It lives as long as one scene, and decides for itself which of its shapes are out of date.
/// To add a layer, write a file in this folder and register it in map2d_layers.cpp.
class Map2dLayer {
public:
    enum class Kind {
        CachedMap, ///< The layer is cached, and is hidden while a trace hides the map.
        Cached,    ///< The layer is cached, and is always shown.
        Dynamic,   ///< The layer changes often and has few shapes, so it is drawn over the cache in every frame.
    };

    explicit Map2dLayer(Kind kind) : m_kind(kind) {}
    virtual ~Map2dLayer() = default;

    /// Notes what an edit has made out of date. See MapSession::sceneEdited.
    virtual void onSceneEdited(const Scene& /*scene*/, const ChangeSet& /*changes*/) {}
    /// Notes what the simulation has made out of date, and returns whether the view must be repainted.
    [[nodiscard]] virtual bool onSimulationChanged(const Scene& /*scene*/) { return false; }
    /// Brings `shapes()` up to date. It is called before each frame in which the layer is visible.
    virtual void update(const Map2dContext& context) = 0;

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] Map2dBuffer& shapes() { return m_shapes; }

private:
    Kind m_kind;
    Map2dBuffer m_shapes;
};

/// Collects the elements whose shapes a layer must rebuild. At first, that is all of them.
template <class Element>
class StaleElements {
public:
    void add(std::span<const Id<Element>> ids) {
        if (!m_isAllStale)
            m_ids.insert(ids.begin(), ids.end());
    }
    void addAll() { m_isAllStale = true; }

    /// Returns the collected ids, which can include those of deleted elements, and forgets them.
    [[nodiscard]] std::vector<Id<Element>> take(const Elements<Element>& elements) {
        std::vector<Id<Element>> ids(m_isAllStale ? elements.idLimit() : 0);
        for (std::uint32_t index = 0; index < ids.size(); ++index)
            ids[index] = {index};
        if (!std::exchange(m_isAllStale, false))
            ids.assign(m_ids.begin(), m_ids.end());
        m_ids.clear();
        return ids;
    }

private:
    bool m_isAllStale = true;
    std::set<Id<Element>> m_ids;
};

/// Stores `value` in `stored`, and returns whether that changed it.
template <class Value>
[[nodiscard]] bool assignIfChanged(Value& stored, const std::type_identity_t<Value>& value) {
    return std::exchange(stored, value) != value;
}

} // namespace wadwright
