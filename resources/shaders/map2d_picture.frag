#version 440

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 shade;
layout(location = 0) out vec4 colour;

void main()
{
    colour = texture(picture, uv) * shade;
}
