#version 440
#extension GL_GOOGLE_include_directive : require
#include "map2d.glsl"

layout(location = 0) in vec4 positionAndUv;
layout(location = 1) in vec4 colour;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 shade;

void main()
{
    gl_Position = map2d.clipFromPixels * vec4(pixelsFromCentre(positionAndUv.xy), 0.0, 1.0);
    uv = positionAndUv.zw;
    shade = vec4(colour.rgb * colour.a, colour.a);
}
