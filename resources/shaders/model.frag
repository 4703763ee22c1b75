#version 440

layout(location = 0) in vec2 pictureUv;
layout(location = 1) in vec4 tint;
layout(location = 2) flat in uint mark;

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) out vec4 colour;

// These must match ModelInstance::Mark. The colours below must match those in core/inspect.
const uint hovered = 1u, selected = 2u, wronglyDrawn = 3u, preview = 4u;

void main()
{
    vec4 base = texture(picture, pictureUv) * tint;
    if (base.a < 0.1)
        discard;
    vec4 highlight = vec4(0.0);
    if (mark == hovered) {
        highlight = vec4(1.0, 0.95, 0.8, 0.22);
    } else if (mark == selected) {
        highlight = vec4(1.0, 0.36, 0.78, 0.35);
    } else if (mark == wronglyDrawn) {
        highlight = vec4(1.0, 0.23, 0.19, mod(gl_FragCoord.x + gl_FragCoord.y, 8.0) < 3.0 ? 1.0 : 0.15);
    } else if (mark == preview) {
        // Screen-door transparency discards every other pixel, so it needs neither blending nor sorting.
        if (mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0) < 1.0)
            discard;
        highlight = vec4(0.56, 0.94, 1.0, 0.7);
    }
    colour = vec4(mix(base.rgb, highlight.rgb, highlight.a), 1.0);
}
