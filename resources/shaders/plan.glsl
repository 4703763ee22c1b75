// The 2D view. PlanUniforms in views/render/plan_renderer.cpp has the same layout.

layout(std140, binding = 0) uniform Plan {
    mat4 clipFromPixels;
    vec2 centre;      // in map units
    float scale;      // device pixels a map unit
    float pixelRatio; // device pixels a logical one
} plan;

vec2 pixelsFromCentre(vec2 point)
{
    return (point - plan.centre) * plan.scale;
}
