#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"
#include "picture.glsl"

layout(location = 0) flat in vec4 rect;
layout(location = 1) in vec3 direction;
layout(location = 2) flat in vec4 skyMapping;

layout(location = 0) out vec4 colour;

void main()
{
    // The game wraps 1024 columns around the player and maps the rows flat onto the screen, with 100 rows above the
    // horizon. That works only for a level view, so the rows are bent into a cylinder as the camera tilts.
    float ahead = dot(direction.xy, vec2(-view.right.y, view.right.x));
    float run = mix(ahead, length(direction.xy), smoothstep(0.0, 0.5, abs(view.pitch)));
    float column = skyMapping.z * (atan(direction.y, direction.x) * (512.0 / 3.14159265) + skyMapping.x);
    float top = min(skyMapping.y - 100.0, 0.0);
    float belowTop = skyMapping.y - top - 160.0 * direction.z / max(run, 0.001);
    // A sky that is wider than 1024 texels is scaled to wrap around exactly once.
    float zoom = max(rect.z / 1024.0, 1.0);
    vec3 picture = pictureAt(rect, zoom * vec2(column, top + max(abs(belowTop), 0.5))).rgb;
    vec3 zenith = view.zenith;
    if (skyMapping.w > 0.0 && belowTop < 0.0) {
        zenith = vec3(0.0);
        for (float part = 0.0; part < 1.0; part += 0.125)
            zenith += 0.125 * wrappedTexel(rect, vec2(part * rect.z, zoom * top + 0.5)).rgb;
    }
    colour = vec4(mix(picture, zenith, smoothstep(0.0, 24.0, -belowTop)), 1.0);
}
