# The Godot scenarios. SCENARIO names the function that updates the game, and FIXED turns its mistake off.
extends Spatial

const FRAMES := 16

var scenario := OS.get_environment("SCENARIO")
var fixed := OS.get_environment("FIXED") != ""
var multimesh := MultiMesh.new()
var node := MultiMeshInstance.new()
var crates := {}
var frame := 0
var tick := 0
var triangles := []


func _ready() -> void:
	var interpolated := scenario == "interpolated"
	if interpolated:
		get_tree().set("physics_interpolation", true)
		Engine.iterations_per_second = 20
	var camera := Camera.new()
	camera.transform = Transform(Basis(), Vector3(0, 14, 22)).looking_at(Vector3.ZERO, Vector3.UP)
	add_child(camera)
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.color_format = MultiMesh.COLOR_FLOAT
	multimesh.mesh = CubeMesh.new()
	multimesh.instance_count = 18
	node.name = "crate"
	node.multimesh = multimesh
	add_child(node)
	for i in 18:
		put(i, pose(i))
		if interpolated:
			crates[i] = pose(i).origin
			multimesh.call("reset_instance_physics_interpolation", i)
	var trace: Node = preload("res://wadwright.gd").new("res://trace.jsonl", {"interpolated": true} if interpolated else {})
	add_child(trace)
	trace.watch(node, crates)
	VisualServer.connect("frame_post_draw", self, "end_frame")


func _process(_delta: float) -> void:
	if scenario != "interpolated":
		call(scenario)


func _physics_process(_delta: float) -> void:
	if scenario == "interpolated":
		tick += 1
		for i in 18:
			multimesh.set_instance_transform(i, pose(i, tick))
			crates[i] = pose(i, tick).origin


func end_frame() -> void:
	triangles.append(get_viewport().get_render_info(Viewport.RENDER_INFO_VERTICES_IN_FRAME) / 3)
	frame += 1
	if frame == FRAMES:
		get_tree().quit()


func _exit_tree() -> void:
	print("triangles ", to_json(triangles))


func pose(i: int, time := 0) -> Transform:
	var basis := Basis(Vector3(i / 7.0, i + time / 5.0, 0)) * Basis().scaled(Vector3(1, 1 + i % 3 / 4.0, 1))
	return Transform(basis, Vector3(3 * (i % 6) - 7.5, sin(i + time / 3.0), 3 * floor(i / 6.0) - 6))


func put(i: int, transform: Transform) -> void:
	crates[i] = transform
	multimesh.set_instance_transform(i, transform)


func moving() -> void:
	for i in range(frame % 3, 18, 3):
		put(i, pose(i, frame))


func hidden() -> void:
	node.visible = frame != 8
	put(3, pose(3))
	if frame % 4 == 1:
		multimesh.set_instance_transform(3, pose(3).scaled(Vector3.ZERO))
		crates[3] = null


# A dead crate's slot must get the last visible transform before the count drops.
func deleting() -> void:
	if frame < 6 or frame > 9:
		return
	var last := crates.size() - 1
	crates.erase(frame - 6)
	if fixed:
		multimesh.set_instance_transform(frame - 6, multimesh.get_instance_transform(last))
	multimesh.visible_instance_count = last


# Instance transforms are relative to the node, so a world transform must be converted.
func parented() -> void:
	transform = Transform(Basis(Vector3.UP, frame / 10.0), Vector3(frame / 4.0, 1, 0))
	for i in 18:
		crates[i] = node.global_transform * pose(i)
	if frame >= 6:
		crates[4] = pose(30)
		multimesh.set_instance_transform(4, node.global_transform.affine_inverse() * pose(30) if fixed else pose(30))


# The raw buffer holds the rows of each transform, followed here by a colour. Basis.x is a column.
func raw_buffer() -> void:
	if frame < 6:
		return
	var buffer := PoolRealArray()
	for i in 18:
		crates[i] = pose(i, frame)
		var rows: Basis = crates[i].basis.transposed() if fixed else crates[i].basis
		for axis in 3:
			buffer.append_array([rows[axis].x, rows[axis].y, rows[axis].z, crates[i].origin[axis]])
		buffer.append_array([1, 1, 1, 1])
	multimesh.set_as_bulk_array(buffer)


# Setting instance_count resets every transform, so all of them must be set again.
func growing() -> void:
	if frame < 6:
		return
	multimesh.instance_count += 1
	for i in range(0 if fixed else crates.size(), multimesh.instance_count):
		put(i, pose(i))
