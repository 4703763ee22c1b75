// Draws the vertices in Vertices mode, and when zoomed in also in Lines and Sectors mode.

#include "views/map2d/layers/declutter_grid.h"
#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

class VertexLayer final : public Map2dLayer {
public:
    VertexLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& /*scene*/, const ChangeSet& changes) override { m_stale.add(changes.vertices); }

    void update(const Map2dContext& context) override {
        constexpr QColor vertexColour{120, 184, 255};
        constexpr double closeScale = 0.4;
        const double scale = context.camera.scale;
        const EditMode mode = context.editor.mode();
        if (mode == EditMode::Things || (mode != EditMode::Vertices && scale < closeScale)) {
            if (assignIfChanged(m_cellSize, 0))
                shapes().clear();
            m_stale.addAll();
            return;
        }
        const auto width = static_cast<float>(mode == EditMode::Vertices ? std::clamp(16 * scale, 2.5, 6.0) : 3);
        if (assignIfChanged(m_cellSize, DeclutterGrid::cellSizeFor(scale < closeScale ? 2 * width : 1, scale))) {
            m_declutter.emplace(m_cellSize);
            m_stale.addAll();
        }
        if (assignIfChanged(m_width, width))
            m_stale.addAll();

        const Elements<Vertex>& vertices = context.scene.map().vertices;
        std::vector<std::uint32_t> affected;
        for (const VertexId vertex : m_stale.take(vertices)) {
            affected.push_back(vertex.index);
            m_declutter->place(vertex.index,
                               vertices.contains(vertex) ? std::optional(vertices[vertex].position) : std::nullopt, 0,
                               affected);
        }
        sortUnique(affected);
        for (const std::uint32_t index : affected) {
            Map2dOverlay drawing;
            if (m_declutter->isChosen(index))
                drawing.drawDot(vertices[{index}].position, width, vertexColour);
            shapes().set(index, drawing.shapes);
        }
    }

private:
    StaleElements<Vertex> m_stale;
    std::optional<DeclutterGrid> m_declutter;
    double m_cellSize = 0; ///< This is 0 while the vertices are hidden.
    float m_width = 0;
};

} // namespace

std::unique_ptr<Map2dLayer> makeVertexLayer() {
    return std::make_unique<VertexLayer>();
}

} // namespace wadwright
