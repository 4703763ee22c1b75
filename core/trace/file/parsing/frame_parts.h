#pragma once

// Parses the entries of a frame's lists. These functions throw a LineError.

#include "core/trace/file/parsing/field.h"

namespace wadwright {

[[nodiscard]] GameEvent parseEvent(const Field& field, FrameContext& context);
void parsePackedEvents(const Field& field, FrameContext& context, std::vector<GameEvent>& events);
[[nodiscard]] BufferDeclaration parseDeclaration(const Field& field, FrameContext& context);
[[nodiscard]] HeapOperation parseHeapOperation(const Field& field, FrameContext& context);
/// Appends a write to the frame's `writes` or `elementWrites`, depending on the kind of its buffer.
void parseWrite(const Field& field, FrameContext& context, FrameRecord& frame);
[[nodiscard]] Upload parseUpload(const Field& field, FrameContext& context);
[[nodiscard]] DrawCall parseDraw(const Field& field, FrameContext& context);

/// Returns the buffer that an object's `buffer` key names. It must have been declared and, if `kind` is given, be of
/// that kind.
[[nodiscard]] BufferId parseBuffer(const Field& object, const FrameContext& context,
                                   std::optional<BufferKind> kind = {});
/// Reads the elements that an object with `file` and `offset` refers to. They are `stride` bytes apart in the result
/// too.
[[nodiscard]] std::vector<std::byte> parseDump(const Field& object, FrameContext& context,
                                               DumpReader::Elements elements);
/// Reads a list of offsets, which is either inline or in a dump.
[[nodiscard]] std::vector<std::uint32_t> parseOffsets(const Field& field, FrameContext& context);

} // namespace wadwright
