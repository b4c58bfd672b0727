//! Coloured triangles in glTF's axes.

use glam::Vec3 as Stored;
use rustc_hash::FxHashMap;

use crate::geom::{Rgb, Vec3};
use crate::scene::{Finish, Material};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Vertex {
    /// The bits of three `f32`.
    position: [u32; 3],
    colour: Rgb,
    /// In hundredths.
    opacity: u8,
}

/// Triangles that share one glTF material. They have no normals, which glTF takes to mean flat shading.
#[derive(Default)]
pub struct Primitive {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    known: FxHashMap<Vertex, u32>,
}

/// The glTF materials. Colours go with the vertices, so three are enough.
#[derive(Clone, Copy)]
pub enum Stuff {
    Matte,
    Water,
    Veil,
}

pub struct Mesh {
    pub name: String,
    /// One for each kind of [`Stuff`].
    pub primitives: [Primitive; 3],
    /// From the origin of the points in hand to the file's.
    pub shift: Vec3,
}

impl Stuff {
    pub const ALL: [Self; 3] = [Self::Matte, Self::Water, Self::Veil];
}

impl Vertex {
    /// In bytes: the position, then the colour as four `u16`.
    pub const SIZE: usize = 20;
    pub const COLOUR_OFFSET: usize = 12;

    pub fn position(&self) -> Stored {
        self.position.map(f32::from_bits).into()
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.position.iter().flat_map(|bits| bits.to_le_bytes()));
        let light = self.colour.linear().extend(f64::from(self.opacity) / 100.0) * f64::from(u16::MAX);
        bytes.extend(light.to_array().iter().flat_map(|channel| ((channel + 0.5) as u16).to_le_bytes()));
    }
}

impl Mesh {
    pub fn new(name: String) -> Self {
        Self { name, primitives: Default::default(), shift: Vec3::ZERO }
    }

    /// Adds a triangle that is seen from the side that `outward` points to. The first corner gives its finish.
    pub fn triangle(&mut self, corners: [(Vec3, Material); 3], outward: Vec3) {
        // Swapping two axes makes the scene's left-handed space right-handed, so nothing is mirrored.
        let swap = |vector: Vec3| Vec3::new(vector.x, vector.z, vector.y);
        let (stuff, opacity) = match corners[0].1.finish {
            Finish::Water => (Stuff::Water, 100),
            Finish::Veil { opacity } => (Stuff::Veil, opacity),
            _ => (Stuff::Matte, 100),
        };
        let mut vertices = corners.map(|(point, Material { colour, .. })| Vertex {
            position: swap(point + self.shift).as_vec3().to_array().map(f32::to_bits),
            colour,
            opacity,
        });
        let [a, b, c] = vertices.map(|vertex| vertex.position().as_dvec3());
        let turn = (b - a).cross(c - a).dot(swap(outward));
        if turn < 0.0 {
            vertices.reverse();
        }
        if turn.abs() > 1e-12 {
            vertices.into_iter().for_each(|vertex| self.primitives[stuff as usize].add(vertex));
        }
    }

    /// Adds a convex polygon.
    pub fn fan(&mut self, corners: &[Vec3], outward: Vec3, material: Material) {
        for pair in corners.windows(2).skip(1) {
            self.triangle([corners[0], pair[0], pair[1]].map(|corner| (corner, material)), outward);
        }
    }
}

impl Primitive {
    fn add(&mut self, vertex: Vertex) {
        let index = *self.known.entry(vertex).or_insert_with(|| {
            self.vertices.push(vertex);
            self.vertices.len() as u32 - 1
        });
        self.indices.push(index);
    }
}
