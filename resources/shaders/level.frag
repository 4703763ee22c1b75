#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"
#include "picture.glsl"

layout(location = 0) flat in vec4 rect;
layout(location = 1) in vec2 texel;
layout(location = 2) flat in vec3 shading;

layout(location = 0) out vec4 colour;

void main()
{
    vec4 picture = pictureAt(rect, texel);
#ifdef MASKED
    if (picture.a < 0.5)
        discard;
#endif
    float stripe = shading.z * step(0.5, fract((texel.x + texel.y) / 16.0));
    colour = vec4(mix(picture.rgb * brightness(shading.x, gl_FragCoord.w, shading.y), vec3(1.0, 0.55, 0.1), stripe), 1.0);
}
