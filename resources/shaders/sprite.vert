#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

layout(location = 0) in vec4 feetAndLight;
layout(location = 1) in vec4 extent;
layout(location = 2) in uvec2 materialAndMirror; // material, mirrored
layout(location = 3) in vec3 colours;

layout(binding = 2) uniform sampler2D materials;

// These outputs must match level.vert, because level.frag draws sprites too.
layout(location = 0) flat out vec4 rect;
layout(location = 1) out vec2 texel;
layout(location = 2) flat out vec3 shading;
#ifdef COLOURED
layout(location = 3) flat out vec4 tint;
layout(location = 4) flat out vec3 fog;
layout(location = 5) flat out vec2 coverage;
#endif

void main()
{
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 offset = mix(extent.xy, extent.zw, corner);
    gl_Position = view.clipFromEye * vec4(feetAndLight.xyz - view.eye + view.right * offset.x + vec3(0.0, 0.0, offset.y), 1.0);
    rect = tableRow(materials, materialAndMirror.x);
    // Stay slightly inside the image, which would otherwise wrap at its edges.
    texel = mix(vec2(0.01), rect.zw - 0.01, vec2(materialAndMirror.y != 0u ? 1.0 - corner.x : corner.x, 1.0 - corner.y));
    shading = vec3(farDarkness(feetAndLight.w, 0.0), 1.0, 0.0);
#ifdef COLOURED
    tint = vec4(1.0 - channelsOf(colours.x), colours.z);
    fog = channelsOf(colours.y);
    coverage = vec2(1.0);
#endif
}
