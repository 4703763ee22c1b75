// Shared by all passes of the 3D view. The block must match ViewUniforms in views/render/passes/view_uniforms.h.

layout(std140, binding = 0) uniform View {
    mat4 clipFromEye;
    vec3 eye;
    float usesTexturePages; // 1 if the bound texture is a texture page, 0 if it holds a single image
    vec3 right;
    float pitch; // radians
    vec3 zenith;
    float overlays;
    float lightBoost;
    float crackExpansion; // how far surfaces expand to hide cracks, in map units per unit of depth
    vec2 size;   // pixels
} view;

// Tables are float textures, because QRhi guarantees storage buffers only in compute pipelines.
vec4 tableRow(sampler2D table, uint row)
{
    return texelFetch(table, ivec2(row & 1023u, row >> 10), 0);
}

vec3 channelsOf(float packedColour)
{
    return vec3(uvec3(packedColour) >> uvec3(16u, 8u, 0u) & 255u) / 255.0;
}

// Returns the COLORMAP level far from the eye. The game has 32 levels, and moves by two for every 8 units of light.
// `contrast` is the fake contrast: -1, 0 or 1.
float farDarkness(float light, float contrast)
{
    return 60.0 - 2.0 * clamp(floor((light + view.lightBoost) / 8.0) + 2.0 * contrast, 0.0, 31.0);
}

// These two return how many COLORMAP levels brighter a surface is near the eye. Both curves are DSDA-Doom's at 4:3,
// without its rounding to whole levels.
float wallDistanceLight(float inverseDepth)
{
    return min(1536.0 * inverseDepth, 23.5);
}

float flatDistanceLight(float inverseDepth)
{
    return 1280.0 * inverseDepth / (1.0 + 8.0 * inverseDepth);
}

// Adding half a level compensates for the game's rounding down.
float brightness(float darkness)
{
    return 1.0 - clamp(darkness + 0.5, 0.0, 31.0) / 32.0;
}
