#version 440

layout(location = 0) in vec2 pictureUv;
layout(location = 1) in vec4 tint;
layout(location = 2) flat in float highlight;

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) out vec4 colour;

void main()
{
    vec4 base = texture(picture, pictureUv) * tint;
    if (base.a < 0.1)
        discard;
    colour = vec4(mix(base.rgb, vec3(1.0, 0.95, 0.8), 0.22 * highlight), 1.0);
}
