//! The JSON half of a `.glb`, which says where each mesh lies in the binary half.

use std::collections::BTreeMap;
use std::io;

use gltf_json::accessor::{ComponentType, GenericComponentType, Type};
use gltf_json::buffer::{Stride, Target, View};
use gltf_json::material::{AlphaMode, PbrMetallicRoughness, StrengthFactor};
use gltf_json::mesh::{Mode, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Buffer, Index, Material, Node, Root, Scene};

use super::mesh::{Mesh, Primitive, Stuff, Vertex};
use crate::export::numbers::write_json;

const INDEX_SIZE: usize = size_of::<u32>();

pub struct Document {
    root: Root,
    /// The length of the binary half so far.
    pub length: usize,
}

/// A buffer view, and how much of it is spoken for.
struct Cursor {
    view: Index<View>,
    offset: usize,
}

fn primitives(meshes: &[Mesh]) -> impl Iterator<Item = &Primitive> + Clone {
    meshes.iter().flat_map(|mesh| &mesh.primitives)
}

/// The bytes that [`Document::add`] describes: all the vertices, and then all the indices.
pub fn binary(meshes: &[Mesh]) -> Vec<u8> {
    let mut bytes = Vec::new();
    primitives(meshes).flat_map(|primitive| &primitive.vertices).for_each(|vertex| vertex.write(&mut bytes));
    bytes.extend(primitives(meshes).flat_map(|primitive| &primitive.indices).flat_map(|index| index.to_le_bytes()));
    bytes
}

impl Document {
    pub fn new() -> Self {
        let mut root = Root { materials: Stuff::ALL.map(material).into(), ..Root::default() };
        root.asset.generator = Some("harbour".into());
        Self { root, length: 0 }
    }

    /// Adds a node for each mesh. One with no triangles, as a small thing has at low detail, is an empty node.
    pub fn add(&mut self, meshes: &[Mesh]) {
        let total = |count: fn(&Primitive) -> usize| primitives(meshes).map(count).sum::<usize>();
        let mut vertices = self.view(total(|each| each.vertices.len()) * Vertex::SIZE, Target::ArrayBuffer);
        let mut indices = self.view(total(|each| each.indices.len()) * INDEX_SIZE, Target::ElementArrayBuffer);
        for mesh in meshes {
            let filled = mesh.primitives.iter().zip(0..).filter(|(primitive, _)| !primitive.indices.is_empty());
            let primitives: Vec<_> = filled
                .map(|(primitive, stuff)| self.primitive(primitive, stuff, &mut vertices, &mut indices))
                .collect();
            let name = Some(mesh.name.clone());
            let mesh = (!primitives.is_empty()).then(|| {
                let name = name.clone();
                self.root.push(gltf_json::Mesh {
                    name,
                    primitives,
                    weights: None,
                    extensions: None,
                    extras: <_>::default(),
                })
            });
            self.root.push(Node { name, mesh, ..Node::default() });
        }
    }

    pub fn finish(mut self, name: &str) -> io::Result<Vec<u8>> {
        let (extras, nodes) = (Default::default, (0..self.root.nodes.len() as u32).map(Index::new).collect());
        let scene = self.root.push(Scene { name: Some(name.into()), nodes, extensions: None, extras: extras() });
        self.root.scene = Some(scene);
        self.root.push(Buffer {
            byte_length: self.length.into(),
            name: None,
            uri: None,
            extensions: None,
            extras: extras(),
        });
        let mut text = Vec::new();
        write_json(&mut text, &self.root).map(|()| text)
    }

    fn view(&mut self, length: usize, target: Target) -> Cursor {
        let view = self.root.push(View {
            buffer: Index::new(0),
            byte_length: length.into(),
            byte_offset: Some(self.length.into()),
            byte_stride: (target == Target::ArrayBuffer).then_some(Stride(Vertex::SIZE)),
            target: Some(Valid(target)),
            name: None,
            extensions: None,
            extras: Default::default(),
        });
        self.length += length;
        Cursor { view, offset: 0 }
    }

    fn primitive(
        &mut self,
        primitive: &Primitive,
        material: u32,
        vertices: &mut Cursor,
        indices: &mut Cursor,
    ) -> gltf_json::mesh::Primitive {
        let count = primitive.vertices.len();
        let [min, max] = [glam::Vec3::min, glam::Vec3::max].map(|pick| {
            primitive.vertices.iter().map(Vertex::position).reduce(pick).map(|corner| corner.to_array().to_vec().into())
        });
        let position = Accessor { min, max, ..vertices.accessor(0, count, ComponentType::F32, Type::Vec3) };
        let colour = vertices.accessor(Vertex::COLOUR_OFFSET, count, ComponentType::U16, Type::Vec4);
        let order = indices.accessor(0, primitive.indices.len(), ComponentType::U32, Type::Scalar);
        vertices.offset += count * Vertex::SIZE;
        indices.offset += primitive.indices.len() * INDEX_SIZE;
        gltf_json::mesh::Primitive {
            attributes: BTreeMap::from([
                (Valid(Semantic::Positions), self.root.push(position)),
                (Valid(Semantic::Colors(0)), self.root.push(Accessor { normalized: true, ..colour })),
            ]),
            indices: Some(self.root.push(order)),
            material: Some(Index::new(material)),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: Default::default(),
        }
    }
}

impl Cursor {
    fn accessor(&self, skip: usize, count: usize, component: ComponentType, shape: Type) -> Accessor {
        Accessor {
            buffer_view: Some(self.view),
            byte_offset: Some((self.offset + skip).into()),
            count: count.into(),
            component_type: Valid(GenericComponentType(component)),
            type_: Valid(shape),
            min: None,
            max: None,
            name: None,
            normalized: false,
            sparse: None,
            extensions: None,
            extras: Default::default(),
        }
    }
}

fn material(stuff: Stuff) -> Material {
    let (name, roughness, alpha) = match stuff {
        Stuff::Matte => ("matte", 0.9, AlphaMode::Opaque),
        Stuff::Water => ("water", 0.3, AlphaMode::Opaque),
        Stuff::Veil => ("veil", 1.0, AlphaMode::Blend),
    };
    Material {
        name: Some(name.into()),
        alpha_mode: Valid(alpha),
        // Solids have no undersides, so from below one sees the backs of their other faces.
        double_sided: alpha == AlphaMode::Opaque,
        pbr_metallic_roughness: PbrMetallicRoughness {
            metallic_factor: StrengthFactor(0.0),
            roughness_factor: StrengthFactor(roughness),
            ..Default::default()
        },
        ..Material::default()
    }
}
