#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

// A line as a quad of constant width on the screen.

layout(location = 0) in vec4 from; // and the width
layout(location = 1) in vec4 to;   // and the length of a dash
layout(location = 2) in vec4 colour;

layout(location = 0) out vec3 place; // dashes along; pixels across, and 1, both times the depth
layout(location = 1) flat out float radius;
layout(location = 2) flat out vec4 ink;

void main()
{
    const float nearest = 1.5;
    vec4 a = view.clipFromEye * vec4(from.xyz - view.eye, 1.0);
    vec4 b = view.clipFromEye * vec4(to.xyz - view.eye, 1.0);
    // What lies behind the eye is cut off here, since the direction on the screen needs both ends.
    float cut = (nearest - a.w) / (b.w - a.w);
    vec2 shares = vec2(a.w < nearest ? cut : 0.0, b.w < nearest ? cut : 1.0);
    vec4 first = mix(a, b, shares.x);
    vec4 last = mix(a, b, shares.y);
    vec2 along = normalize((last.xy / last.w - first.xy / first.w) * view.size + vec2(1e-6, 0.0));

    bool atLast = (gl_VertexIndex & 1) != 0;
    radius = from.w * max(view.size.y / 600.0, 1.0) / 2.0;
    float across = (float(gl_VertexIndex >> 1) * 2.0 - 1.0) * (radius + 0.5);
    gl_Position = atLast ? last : first;
    gl_Position.xy += vec2(-along.y, along.x) * across * 2.0 / view.size * gl_Position.w;
    if (max(a.w, b.w) < nearest)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    float dashes = to.w > 0.0 ? (atLast ? shares.y : shares.x) * distance(from.xyz, to.xyz) / to.w : 0.0;
    place = vec3(dashes, vec2(across, 1.0) * gl_Position.w);
    ink = vec4(colour.rgb * colour.a, colour.a);
}
