#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

// Draws a guide line as a quad of constant width on the screen.

layout(location = 0) in vec4 from; // w is the line width
layout(location = 1) in vec4 to;   // w is the dash length
layout(location = 2) in vec4 colour;

layout(location = 0) out vec3 local; // x: distance along the line in dashes; y / z: distance from its axis in pixels
layout(location = 1) flat out float radius;
layout(location = 2) flat out vec4 lineColour;

void main()
{
    const float nearest = 1.5;
    vec4 a = view.clipFromEye * vec4(from.xyz - view.eye, 1.0);
    vec4 b = view.clipFromEye * vec4(to.xyz - view.eye, 1.0);
    // Clip the line at the near plane here, because its direction on screen needs both ends in front of the eye.
    float cut = (nearest - a.w) / (b.w - a.w);
    vec2 clipRange = vec2(a.w < nearest ? cut : 0.0, b.w < nearest ? cut : 1.0);
    vec4 first = mix(a, b, clipRange.x);
    vec4 last = mix(a, b, clipRange.y);
    vec2 along = normalize((last.xy / last.w - first.xy / first.w) * view.size + vec2(1e-6, 0.0));

    bool atLast = (gl_VertexIndex & 1) != 0;
    radius = from.w * max(view.size.y / 600.0, 1.0) / 2.0;
    float across = (float(gl_VertexIndex >> 1) * 2.0 - 1.0) * (radius + 0.5);
    gl_Position = atLast ? last : first;
    gl_Position.xy += vec2(-along.y, along.x) * across * 2.0 / view.size * gl_Position.w;
    if (max(a.w, b.w) < nearest)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    float dashes = to.w > 0.0 ? (atLast ? clipRange.y : clipRange.x) * distance(from.xyz, to.xyz) / to.w : 0.0;
    local = vec3(dashes, vec2(across, 1.0) * gl_Position.w);
    lineColour = vec4(colour.rgb * colour.a, colour.a);
}
