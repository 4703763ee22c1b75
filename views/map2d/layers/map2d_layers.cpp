#include "views/map2d/layers/map2d_layers.h"

#include "core/base/registration.h"

namespace wadwright {

/// Returns the layers from bottom to top.
static std::vector<std::unique_ptr<Map2dLayer>> makeMap2dLayers() {
    std::vector<std::unique_ptr<Map2dLayer>> layers;
    WADWRIGHT_REGISTER(layers, makeSectorLayer);
    WADWRIGHT_REGISTER(layers, makeGridLayer);
    WADWRIGHT_REGISTER(layers, makeLinedefLayer);
    WADWRIGHT_REGISTER(layers, makeThingLayer);
    WADWRIGHT_REGISTER(layers, makeThingBoxLayer);
    WADWRIGHT_REGISTER(layers, makeFrontSideLayer);
    WADWRIGHT_REGISTER(layers, makeVertexLayer);
    WADWRIGHT_REGISTER(layers, makeTriggerArrowLayer);
    WADWRIGHT_REGISTER(layers, makeRecordedInstanceLayer);
    WADWRIGHT_REGISTER(layers, makeInspectionLayer);
    WADWRIGHT_REGISTER(layers, makeToolOverlayLayer);
    WADWRIGHT_REGISTER(layers, makeCameraLayer);
    return layers;
}

Map2dLayers::Map2dLayers(const Map2dEditor& editor) : m_editor(editor), m_layers(makeMap2dLayers()) {
    const MapSession* session = &editor.session();
    connect(session, &MapSession::sceneReplaced, this, [this] {
        m_layers = makeMap2dLayers();
        Q_EMIT outOfDate();
    });
    connect(session, &MapSession::sceneEdited, this, [this, session](const ChangeSet& changes) {
        for (const auto& layer : m_layers)
            layer->onSceneEdited(*session->scene(), changes);
        Q_EMIT outOfDate();
    });
    connect(session, &MapSession::sceneChanged, this, [this, session] {
        for (const auto& layer : m_layers)
            if (layer->onSimulationChanged(*session->scene()))
                Q_EMIT outOfDate();
    });
}

Map2dFrame Map2dLayers::update(const Map2dCamera& camera, QSize size, const Map2dShapes& toolOverlay) {
    const MapSession& session = m_editor.session();
    const Map2dContext context{*session.scene(), session.view(), m_editor, camera, size, toolOverlay};
    Map2dFrame frame;
    for (const auto& layer : m_layers) {
        if (layer->kind() == Map2dLayer::Kind::CachedMap && !session.view().inspectorState().showsLevel())
            continue;
        layer->update(context);
        (layer->kind() == Map2dLayer::Kind::Dynamic ? frame.dynamic : frame.cached).push_back(&layer->shapes());
    }
    return frame;
}

} // namespace wadwright
