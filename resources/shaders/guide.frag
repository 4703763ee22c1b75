#version 440

layout(location = 0) in vec3 place;
layout(location = 1) flat in float radius;
layout(location = 2) flat in vec4 ink;

layout(location = 0) out vec4 colour;

void main()
{
    colour = ink * clamp(radius + 0.5 - abs(place.y / place.z), 0.0, 1.0) * step(fract(place.x), 0.6);
}
