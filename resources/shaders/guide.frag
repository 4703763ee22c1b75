#version 440

layout(location = 0) in vec3 local;
layout(location = 1) flat in float radius;
layout(location = 2) flat in vec4 lineColour;

layout(location = 0) out vec4 colour;

void main()
{
    colour = lineColour * clamp(radius + 0.5 - abs(local.y / local.z), 0.0, 1.0) * step(fract(local.x), 0.6);
}
