#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"
#include "picture.glsl"

layout(location = 0) flat in vec4 rect;
layout(location = 1) in vec2 texel;
layout(location = 2) flat in vec3 shading;
#ifdef COLOURED
layout(location = 3) flat in vec4 tint;
layout(location = 4) flat in vec3 fog;
layout(location = 5) flat in vec2 coverage;
#endif

layout(location = 0) out vec4 colour;

#ifdef PALETTE
layout(binding = 5) uniform sampler2D colormap; // the COLORMAP look-up table that core/texture builds

vec3 lit(vec3 albedo, float darkness)
{
    ivec3 channels = ivec3(albedo * 255.0 + 0.5) >> 2;
    int cell = channels.r << 12 | channels.g << 6 | channels.b;
    int index = int(texelFetch(colormap, ivec2(cell & 511, cell >> 9), 0).r * 255.0 + 0.5);
    return texelFetch(colormap, ivec2(index, 512 + int(clamp(ceil(darkness), 0.0, 31.0))), 0).rgb;
}
#else
vec3 lit(vec3 albedo, float darkness)
{
    return albedo * brightness(darkness);
}
#endif

void main()
{
    vec4 albedo = pictureAt(rect, texel);
#ifdef MASKED
    if (albedo.a < 0.5)
        discard;
#endif
    float darknessFarAway = shading.x, isWall = shading.y, stripeOpacity = shading.z;
    float distanceLight = mix(flatDistanceLight(gl_FragCoord.w), wallDistanceLight(gl_FragCoord.w), isWall);
    float stripe = stripeOpacity * step(0.5, fract((texel.x + texel.y) / 16.0));
    float darkness = darknessFarAway - distanceLight;
    vec3 shaded = lit(albedo.rgb, darkness);
#ifdef COLOURED
    // As in ZDoom's software renderer, distance fades to the fog's colour and not to black.
    shaded = mix(shaded, vec3(dot(shaded, vec3(0.3, 0.56, 0.14))), tint.a) * tint.rgb + fog * (1.0 - brightness(darkness));
#endif
    colour = vec4(mix(shaded, vec3(1.0, 0.55, 0.1), stripe), 1.0);
#ifdef TRANSLUCENT
    colour *= albedo.a * coverage.xxxy;
#endif
}
