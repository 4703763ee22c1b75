#version 440

layout(location = 0) flat in vec4 tintColour;

layout(location = 0) out vec4 colour;

void main()
{
    colour = tintColour;
}
