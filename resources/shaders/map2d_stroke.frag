#version 440

layout(location = 0) in vec2 local;
layout(location = 1) flat in vec2 shape;
layout(location = 2) flat in vec4 lineColour;

layout(location = 0) out vec4 colour;

void main()
{
    float away = length(vec2(max(abs(local.x) - shape.x, 0.0), local.y));
    colour = lineColour * clamp(shape.y + 0.5 - away, 0.0, min(1.0, 2.0 * shape.y));
}
