# Records MultiMeshInstance nodes of Godot 3 as a Wadwright trace. See docs/engines.md.
#
#   var trace = preload("res://wadwright.gd").new("user://game.jsonl")
#   add_child(trace)
#   trace.watch($Crates, crates)
extends Node

var _file := File.new()
var _watched := []
var _events := []
var _next_id := 1


class Watched:
	var node: MultiMeshInstance
	var model: String
	var entities: Dictionary
	# The id, the last place and the visibility that the trace has for each of the game's keys.
	var known := {}
	# The transforms that the trace has for the buffer.
	var slots := []


# The header may have further keys of the trace's header, such as "interpolated".
func _init(path: String, header := {}) -> void:
	if _file.open(path, File.WRITE) != OK:
		push_error("Cannot write the trace to " + path)
		return
	var line := {"format": "wadwright-trace", "version": 2, "up": "y"}
	for key in header:
		line[key] = header[key]
	_file.store_line(to_json(line))
	# Events are read after the game's other nodes have run.
	process_priority = 1 << 30
	VisualServer.connect("frame_post_draw", self, "_record_frame")


# The game keeps `entities` up to date. It maps any key to a position (a Vector3) or a Transform in world space,
# or to null while that entity is hidden.
func watch(node: MultiMeshInstance, entities: Dictionary) -> void:
	var watched := Watched.new()
	watched.node = node
	watched.model = node.name if _is_free(node.name) else str(node.get_path())
	watched.entities = entities
	_watched.append(watched)


func _is_free(model: String) -> bool:
	for watched in _watched:
		if watched.model == model:
			return false
	return true


# An interpolated transform lies between the last two ticks, so each tick is recorded even if no frame shows it.
func _physics_process(_delta: float) -> void:
	for watched in _watched:
		_record_events(watched)


func _record_frame() -> void:
	var frame := {"events": _events, "buffers": [], "writes": [], "ranges": []}
	for watched in _watched:
		_record_events(watched)
		if _is_live(watched):
			_record_multimesh(watched, frame)
	_file.store_line(to_json(frame))
	_events = []


func _is_live(watched: Watched) -> bool:
	return is_instance_valid(watched.node) and watched.node.is_inside_tree() and watched.node.multimesh != null


func _record_events(watched: Watched) -> void:
	var entities := watched.entities if _is_live(watched) else {}
	for key in watched.known.keys():
		if not entities.has(key):
			_events.append({"op": "kill", "id": watched.known[key].id})
			watched.known.erase(key)
	for key in entities:
		var place = entities[key]
		if not watched.known.has(key):
			if place == null:
				continue
			watched.known[key] = {"id": _next_id, "place": place, "visible": true}
			_events.append(_placed({"op": "spawn", "id": _next_id, "model": watched.model, "kind": "static"}, place))
			_next_id += 1
		var known: Dictionary = watched.known[key]
		if place != null and place != known.place:
			known.place = place
			_events.append(_placed({"op": "move", "id": known.id}, place))
		var visible: bool = place != null and watched.node.is_visible_in_tree()
		if visible != known.visible:
			known.visible = visible
			_events.append({"op": "show" if visible else "hide", "id": known.id})


func _placed(event: Dictionary, place) -> Dictionary:
	event.at = _numbers(place.origin if place is Transform else place)
	if place is Transform:
		var rotation: Quat = place.basis.get_rotation_quat()
		event.rotation = [rotation.x, rotation.y, rotation.z, rotation.w]
		event.scale = _numbers(place.basis.get_scale())
	return event


# The transforms are read back from the renderer's own array, so it does not matter how they were set.
func _record_multimesh(watched: Watched, frame: Dictionary) -> void:
	var multimesh := watched.node.multimesh
	var count := multimesh.instance_count
	if count != watched.slots.size() or count == 0:
		frame.buffers.append({"name": watched.model, "kind": "instance", "layout": "mat3x4", "count": count})
		watched.slots.resize(count)
	var write := {}
	for slot in count:
		var transform := multimesh.get_instance_transform(slot)
		if watched.slots[slot] == transform:
			write = {}
			continue
		if write.empty():
			write = {"buffer": watched.model, "first": slot, "matrices": []}
			frame.writes.append(write)
		watched.slots[slot] = transform
		var row := []
		for axis in 3:
			var basis := transform.basis
			row += [basis.x[axis], basis.y[axis], basis.z[axis], transform.origin[axis]]
		write.matrices.append(row)
	if multimesh.mesh == null or not watched.node.is_visible_in_tree():
		return
	var visible := multimesh.visible_instance_count
	var draw := {"model": watched.model, "buffer": watched.model, "first": 0}
	draw.count = count if visible < 0 else int(min(visible, count))
	draw.triangles = multimesh.mesh.get_faces().size() / 3
	var parent := watched.node.global_transform
	if parent != Transform.IDENTITY:
		draw.parent = _numbers(parent.basis.x) + [0] + _numbers(parent.basis.y) + [0]
		draw.parent += _numbers(parent.basis.z) + [0] + _numbers(parent.origin) + [1]
	frame.ranges.append(draw)


func _numbers(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]
