// Samples a repeating image from any position in an atlas texture. `rect` is its corner and size in texels.

layout(binding = 1) uniform sampler2D pictures;

vec4 wrappedTexel(vec4 rect, vec2 uv)
{
    // Add integers, because a float sum would round differently depending on where the image is in the atlas.
    return texelFetch(pictures, ivec2(rect.xy) + ivec2(min(fract(uv / rect.zw) * rect.zw, rect.zw - 0.5)), 0);
}

vec4 pictureAt(vec4 rect, vec2 uv)
{
#ifdef SMOOTH
    vec2 part = fract(uv - 0.5);
    vec2 centre = floor(uv - 0.5) + 0.5;
    vec4 colour = mix(mix(wrappedTexel(rect, centre), wrappedTexel(rect, centre + vec2(1.0, 0.0)), part.x),
                      mix(wrappedTexel(rect, centre + vec2(0.0, 1.0)), wrappedTexel(rect, centre + 1.0), part.x), part.y);
    // Divide by alpha, because transparent texels are black and would darken the edges.
    return vec4(colour.rgb / max(colour.a, 0.01), colour.a);
#else
    return wrappedTexel(rect, uv);
#endif
}
