#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // per instance

layout(location = 0) flat out vec4 tintColour;

void main()
{
    // Move the vertex slightly towards the eye. It covers the same pixels, but lies in front of the surface.
    gl_Position = view.clipFromEye * vec4((position - view.eye) * 0.999, 1.0);
    tintColour = vec4(colour.rgb * colour.a, colour.a);
}
