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
// rotation in columns, texture row at the horizon, -1 if flipped, 1 for a sky transfer
layout(location = 2) flat out vec4 skyMapping;
#else
layout(location = 1) out vec2 texel;
layout(location = 2) flat out vec3 shading; // darkness, 1 on a wall, strength of the missing-texture mark
#endif
#ifdef COLOURED
layout(location = 3) flat out vec4 tint;     // light colour, desaturation
layout(location = 4) flat out vec3 fog;
layout(location = 5) flat out vec2 coverage; // source alpha, and the fraction of the background that is covered
#endif

// These must match the vertex style bits in core/geometry.
const uint darker = 1u, brighter = 2u, wall = 4u, missing = 8u, expands = 16u, expandsUp = 32u;
const uint expandDirectionShift = 6u, scrollShift = 12u;
const uint flipped = darker, transferred = brighter;
// This must match how TextureMapping::vertex packs the material and sector indices.
const uint rowBits = 22u, rowMask = (1u << rowBits) - 1u;

// With a level camera at integer coordinates, rows of pixels fall exactly between texels, and drivers round those
// differently. This bias breaks the tie.
const float tieBreak = 1.0 / 512.0;

float has(uint flag)
{
    return (rows.z & flag) != 0u ? 1.0 : 0.0;
}

void main()
{
    vec3 offset = position - view.eye;
    gl_Position = view.clipFromEye * vec4(offset, 1.0);
    float heading = float(rows.z >> expandDirectionShift & 63u) * (3.14159265 / 32.0);
    vec3 outward = vec3(cos(heading), sin(heading), 2.0 * has(expandsUp) - 1.0);
    gl_Position += view.clipFromEye * vec4(outward * (has(expands) * view.crackExpansion * gl_Position.w), 0.0);
    rect = tableRow(materials, rows.x & rowMask);
    rect.xy *= view.usesTexturePages;
    vec2 scrolled = uv + tableRow(scrolls, rows.z >> scrollShift).xy;
#ifdef SKY
    direction = offset;
    skyMapping = vec4(scrolled.x / 64.0, has(transferred) > 0.0 ? mod(scrolled.y, rect.w) : uv.y, 1.0 - 2.0 * has(flipped),
                   has(transferred));
#else
    texel = scrolled + tieBreak;
    vec4 light = tableRow(lights, rows.y & rowMask);
    float level = float(int(rows.y) >> (rowBits + 1u)) + ((rows.y >> rowBits & 1u) != 0u ? 0.0 : light.x);
    shading = vec3(farDarkness(level, has(brighter) - has(darker)), has(wall), has(missing) * view.overlays * 0.45);
#endif
#ifdef COLOURED
    tint = vec4(1.0 - channelsOf(light.y), light.w);
    fog = channelsOf(light.z);
    float alpha = 1.0 - float(rows.x >> rowBits & 255u) / 255.0;
    coverage = vec2(alpha, (rows.x >> rowBits & 256u) != 0u ? 0.0 : alpha);
#endif
}
