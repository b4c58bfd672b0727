use super::facet::Facet;
use super::occlusion::OcclusionMask;
use super::{movers, order};
use crate::render::adjacency::Adjacency;
use crate::render::camera::Camera;

/// All that shows, in paint order.
pub struct Stage<'a> {
    /// Lowest first. They are painted before all else.
    pub floors: Vec<Facet<'a>>,
    pub standing: Vec<Facet<'a>>,
    /// For each standing facet, the earlier ones that it overlaps.
    pub behind: Adjacency,
    /// The pixels that the standing facets hide, of those that don't move.
    pub occlusion: OcclusionMask,
}

/// Facets that have been put in order, and are yet to be rid of those that are hidden.
pub struct Sorted<'a> {
    floors: Vec<Facet<'a>>,
    moving: Vec<Facet<'a>>,
    /// The rest, their indices from back to front, and those behind each.
    facets: Vec<Facet<'a>>,
    order: Vec<u32>,
    behind: Adjacency,
}

impl<'a> Sorted<'a> {
    pub fn new(mut facets: Vec<Facet<'a>>, camera: &Camera) -> Self {
        let mut floors: Vec<Facet> = facets.extract_if(.., |facet| facet.is_floor()).collect();
        floors.sort_by(|a, b| a.lowest.total_cmp(&b.lowest));
        let moving = Vec::from_iter(facets.extract_if(.., |facet| facet.moves()));
        let (order, behind) = order::sort(&mut facets, &floors, camera);
        Self { floors, moving, facets, order, behind }
    }
}

impl<'a> Stage<'a> {
    pub fn new(facets: Vec<Facet<'a>>, camera: &Camera) -> Self {
        Self::of_sorted(Sorted::new(facets, camera), camera)
    }

    /// This is work for one thread, as sorting isn't.
    pub fn of_sorted(
        Sorted { mut floors, moving, mut facets, mut order, behind }: Sorted<'a>,
        camera: &Camera,
    ) -> Self {
        let mut occlusion = OcclusionMask::new(camera.size);
        order.reverse();
        order.retain(|&index| {
            let facet = &mut facets[index as usize];
            let shows = find_hidden(facet, &mut occlusion);
            if shows {
                facet.body(|piece| facet.cut(piece, |piece| occlusion.mark(piece)));
            }
            shows
        });
        order.reverse();

        let mut places = vec![u32::MAX; facets.len()];
        order.iter().zip(0..).for_each(|(&index, place)| places[index as usize] = place);
        let links = order.iter().zip(0..).flat_map(|(&index, place)| {
            // What is hidden has no place, and a link that points forward was cut to break a cycle.
            behind
                .of(index as usize)
                .iter()
                .map(|&other| places[other as usize])
                .filter(move |&other| other < place)
                .map(move |other| (place, other))
        });
        let behind = Adjacency::new(order.len(), links);
        // In place, since a second list would be the peak of a large picture's memory.
        for index in 0..facets.len() {
            while let place = places[index] as usize
                && place != index
                && place < order.len()
            {
                facets.swap(index, place);
                places.swap(index, place);
            }
        }
        facets.truncate(order.len());
        facets.shrink_to_fit();
        let (standing, behind) = movers::insert(moving, (facets, behind), &floors, camera);
        floors.retain_mut(|floor| find_hidden(floor, &mut occlusion));
        Self { floors, standing, behind, occlusion }
    }
}

/// Notes which of a facet's decals are hidden, and tells whether any of the facet shows.
fn find_hidden(facet: &mut Facet, occlusion: &mut OcclusionMask) -> bool {
    let mut shows = false;
    facet.cut(&facet.outline, |piece| shows = shows || !occlusion.hides(piece));
    if shows {
        let (chunk, view) = (facet.placed.chunk, &facet.placed.projection);
        let bounds = facet.decals().iter().map(|decal| chunk.points(decal.points).map(|at| view.point(at)).collect());
        facet.hidden_decals = bounds.map(|bounds| occlusion.hides_box(bounds)).collect();
    }
    shows
}
