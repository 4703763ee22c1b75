#version 440
#extension GL_GOOGLE_include_directive : require
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
// per instance: matrix slot, first joint of the current and of the previous pose, mark
layout(location = 4) in uvec4 rows;
layout(location = 5) in vec2 lightAndFade;  // per instance: light level, blend weight of the previous pose
layout(location = 6) in vec4 instanceColour; // per instance
#ifdef SKINNED
layout(location = 7) in uvec4 jointIndices;
layout(location = 8) in vec4 weights;
layout(binding = 3) uniform sampler2D joints;
#endif

layout(binding = 2) uniform sampler2D matrices;
layout(binding = 5) uniform sampler2D substituteMatrices;
layout(std140, binding = 4) uniform Model {
    mat4 placement;
} model;

layout(location = 0) out vec2 pictureUv;
layout(location = 1) out vec4 tint;
layout(location = 2) flat out uint mark;

#ifdef SKINNED
mat3x4 jointRows(uint joint)
{
    uint row = 3u * joint;
    return mat3x4(tableRow(joints, row), tableRow(joints, row + 1u), tableRow(joints, row + 2u));
}

mat3x4 skinIn(uint pose)
{
    uvec4 joint = pose + jointIndices;
    return jointRows(joint.x) * weights.x + jointRows(joint.y) * weights.y
         + jointRows(joint.z) * weights.z + jointRows(joint.w) * weights.w;
}
#endif

mat4 matrixIn(sampler2D table, uint slot)
{
    uint row = 4u * slot;
    return mat4(tableRow(table, row), tableRow(table, row + 1u), tableRow(table, row + 2u), tableRow(table, row + 3u));
}

void main()
{
    vec4 point = vec4(position, 1.0);
    vec4 facing = vec4(normal, 0.0);
#ifdef SKINNED
    mat3x4 skin = skinIn(rows.y);
    if (lightAndFade.y > 0.0)
        skin = skin * (1.0 - lightAndFade.y) + skinIn(rows.z) * lightAndFade.y;
    point.xyz = point * skin;
    facing.xyz = facing * skin;
#endif
    const uint substituteBit = 0x80000000u;
    mat4 fromEye = rows.x < substituteBit ? matrixIn(matrices, rows.x) : matrixIn(substituteMatrices, rows.x - substituteBit);
    fromEye[3].xyz -= view.eye;
    gl_Position = view.clipFromEye * (fromEye * (model.placement * point));

    // A level has no light sources, so models are shaded by a directional light over the viewer's left shoulder.
    vec3 towardLight = normalize(vec3(view.right.y, -view.right.x, 0.9) - 0.55 * view.right);
    vec3 direction = (fromEye * (model.placement * facing)).xyz;
    float lambert = dot(direction, towardLight) * inversesqrt(max(dot(direction, direction), 1e-12));
    float light = brightness(farDarkness(lightAndFade.x, 0.0) - wallDistanceLight(1.0 / max(gl_Position.w, 1.0)));
    tint = vec4(colour.rgb * instanceColour.rgb * light * (0.72 + 0.33 * lambert), colour.a);
    pictureUv = uv;
    mark = rows.w;
}
