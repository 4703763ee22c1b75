#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"
#include "picture.glsl"

layout(location = 0) flat in vec4 rect;
layout(location = 1) in vec3 direction;

layout(location = 0) out vec4 colour;

void main()
{
    // The game wraps 1024 columns around the player and lays the rows flat on the screen, with row 100 at the horizon.
    // That only works looking level, so the rows bend into a cylinder as the camera tilts.
    float ahead = dot(direction.xy, vec2(-view.right.y, view.right.x));
    float run = mix(ahead, length(direction.xy), smoothstep(0.0, 0.5, abs(view.pitch)));
    vec2 uv = vec2(atan(direction.y, direction.x) * (512.0 / 3.14159265), 100.0 - 160.0 * direction.z / max(run, 0.001));
    vec3 picture = pictureAt(rect, vec2(uv.x, max(abs(uv.y), 0.5))).rgb;
    colour = vec4(mix(picture, view.zenith, smoothstep(0.0, 24.0, -uv.y)), 1.0);
}
