#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in uvec3 rows; // material, sector, style

layout(binding = 2) uniform sampler2D materials;
layout(binding = 3) uniform sampler2D lights;
layout(binding = 4) uniform sampler2D scrolls;

layout(location = 0) flat out vec4 rect;
#ifdef SKY
layout(location = 1) out vec3 direction;
#else
layout(location = 1) out vec2 texel;
layout(location = 2) flat out vec3 shading; // darkness, 1 on a wall, strength of the missing-texture mark
#endif

// As in core/geometry/surface_builder.h.
const uint darker = 1u, brighter = 2u, wall = 4u, missing = 8u, swells = 16u, swellsUp = 32u;
const uint swellDirectionShift = 6u, scrollShift = 12u;

// A level view from a whole-numbered spot has rows of pixels exactly between texels, which drivers round differently.
const float tieBreak = 1.0 / 512.0;

float has(uint flag)
{
    return (rows.z & flag) != 0u ? 1.0 : 0.0;
}

void main()
{
    vec3 offset = position - view.eye;
    gl_Position = view.clipFromEye * vec4(offset, 1.0);
    float heading = float(rows.z >> swellDirectionShift & 63u) * (3.14159265 / 32.0);
    vec3 outward = vec3(cos(heading), sin(heading), 2.0 * has(swellsUp) - 1.0);
    gl_Position += view.clipFromEye * vec4(outward * (has(swells) * view.swell * gl_Position.w), 0.0);
    rect = tableRow(materials, rows.x);
    rect.xy *= view.paged;
#ifdef SKY
    direction = offset;
#else
    texel = uv + tableRow(scrolls, rows.z >> scrollShift).xy + tieBreak;
    shading = vec3(farDarkness(tableRow(lights, rows.y).x, has(brighter) - has(darker)), has(wall),
                   has(missing) * view.overlays * 0.45);
#endif
}
