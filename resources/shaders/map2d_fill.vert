#version 440
#extension GL_GOOGLE_include_directive : require
#include "map2d.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 colour;

layout(location = 0) flat out vec4 fill;

void main()
{
    gl_Position = map2d.clipFromPixels * vec4(pixelsFromCentre(position), 0.0, 1.0);
    fill = vec4(colour.rgb * colour.a, colour.a);
}
