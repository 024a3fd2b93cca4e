// One cell of the tactile display: a block that a micro servo turns a quarter turn each way.
// Print nine, standing as drawn. Sizes are in millimetres, and the servo's axis is Z.

side = 24;
corner_radius = 2;

// The marks are half-round beads, which are kind to fingers and print without supports.
bead_radius = 1.5;
mark_size = 17;

// The slot for the servo's two-armed horn. Measure yours, and trim its arms to fit.
horn_length = 20;
horn_width = 5.4;
horn_hub_diameter = 7.4;
horn_depth = 2.5;

// Lets a screwdriver reach the horn's screw from the far end.
bore_diameter = 4.5;

$fn = 48;

module body() {
  linear_extrude(side, center = true)
    offset(corner_radius) square(side - 2 * corner_radius, center = true);
}

module cross_mark() {
  reach = mark_size / 2 - bead_radius;
  for (slope = [-1, 1]) hull()
    for (end = [-reach, reach]) translate([end, slope * end, 0]) sphere(bead_radius);
}

module ring_mark() {
  rotate_extrude() translate([mark_size / 2 - bead_radius, 0]) circle(bead_radius);
}

// Lays a mark on the face that is `angle` round from the smooth one, which looks along -Y.
module on_face(angle) {
  rotate([90, 0, angle]) translate([0, 0, side / 2]) children();
}

module horn_slot() {
  translate([0, 0, side / 2 - horn_depth]) linear_extrude(horn_depth + 1) {
    square([horn_length, horn_width], center = true);
    circle(d = horn_hub_diameter);
  }
}

difference() {
  union() {
    body();
    on_face(-90) cross_mark();
    on_face(90) ring_mark();
  }
  horn_slot();
  cylinder(d = bore_diameter, h = side + 2, center = true);
}
