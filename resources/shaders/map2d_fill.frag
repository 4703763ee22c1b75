#version 440

layout(location = 0) flat in vec4 fill;
layout(location = 0) out vec4 colour;

void main()
{
    colour = fill;
}
