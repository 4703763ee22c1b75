// The uniforms of the 2D view. They must match Map2dUniforms in views/render/map2d/map2d_renderer.cpp.

layout(std140, binding = 0) uniform Map2d {
    mat4 clipFromPixels;
    vec2 centre;      // in map units
    float scale;      // device pixels per map unit
    float pixelRatio; // device pixels per logical pixel
} map2d;

vec2 pixelsFromCentre(vec2 point)
{
    return (point - map2d.centre) * map2d.scale;
}
