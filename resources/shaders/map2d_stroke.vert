#version 440
#extension GL_GOOGLE_include_directive : require
#include "map2d.glsl"

// Draws a line with round caps, or a disc if both ends are the same point. Not every backend supports wide lines.
layout(location = 0) in vec4 ends;
layout(location = 1) in vec2 radii; // radius in map units, minimum radius in logical pixels
layout(location = 2) in vec4 colour;

layout(location = 0) out vec2 local; // pixels from the middle: along, across
layout(location = 1) flat out vec2 shape; // half length, radius
layout(location = 2) flat out vec4 lineColour;

void main()
{
    vec2 from = pixelsFromCentre(ends.xy);
    vec2 to = pixelsFromCentre(ends.zw);
    shape = vec2(distance(from, to) / 2.0, max(radii.x * map2d.scale, radii.y * map2d.pixelRatio));
    vec2 along = shape.x > 0.001 ? normalize(to - from) : vec2(1.0, 0.0);
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
    local = corner * (vec2(shape.x, 0.0) + shape.y + 0.5);
    vec2 point = (from + to) / 2.0 + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = map2d.clipFromPixels * vec4(point, 0.0, 1.0);
    lineColour = vec4(colour.rgb * colour.a, colour.a);
}
