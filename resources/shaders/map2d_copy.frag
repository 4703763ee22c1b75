#version 440

layout(std140, binding = 0) uniform Copy {
    vec4 offset; // pixels
} copy;
layout(binding = 1) uniform sampler2D picture;

layout(location = 0) out vec4 colour;

void main()
{
    colour = texelFetch(picture, ivec2(gl_FragCoord.xy + copy.offset.xy), 0);
}
