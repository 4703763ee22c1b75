#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // per instance

layout(location = 0) flat out vec4 ink;

void main()
{
    // A little nearer along the line of sight: the same pixels, in front of the surface.
    gl_Position = view.clipFromEye * vec4((position - view.eye) * 0.999, 1.0);
    ink = vec4(colour.rgb * colour.a, colour.a);
}
