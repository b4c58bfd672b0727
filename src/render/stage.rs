use super::camera::Camera;
use super::cover::Cover;
use super::facet::Facet;
use super::order;

/// All that shows, in paint order.
pub struct Stage<'a> {
    /// Lowest first. They are painted before all else.
    pub floors: Vec<Facet<'a>>,
    pub standing: Vec<Facet<'a>>,
    /// The pixels that the standing facets hide.
    pub cover: Cover,
}

impl<'a> Stage<'a> {
    pub fn new(mut facets: Vec<Facet<'a>>, camera: &Camera) -> Self {
        let mut floors: Vec<Facet> = facets.extract_if(.., |facet| facet.is_floor()).collect();
        floors.sort_by(|a, b| a.lowest.total_cmp(&b.lowest));
        let order = order::sort(&mut facets, &floors, camera);

        let mut cover = Cover::new(camera.size);
        let mut facets: Vec<Option<Facet>> = facets.into_iter().map(Some).collect();
        let mut standing = Vec::with_capacity(facets.len());
        for mut facet in order.into_iter().rev().filter_map(|index| facets[index as usize].take()) {
            if find_hidden(&mut facet, &mut cover) {
                facet.body(|piece| facet.cut(piece, |piece| cover.mark(piece)));
                standing.push(facet);
            }
        }
        standing.reverse();
        floors.retain_mut(|floor| find_hidden(floor, &mut cover));
        Self { floors, standing, cover }
    }
}

/// Notes which of a facet's decals are hidden, and tells whether any of the facet shows.
fn find_hidden(facet: &mut Facet, cover: &mut Cover) -> bool {
    let mut shows = false;
    facet.cut(&facet.outline, |piece| shows = shows || !cover.hides(piece));
    if shows {
        let (chunk, view) = (facet.placed.chunk, &facet.placed.projection);
        let bounds = facet.decals().iter().map(|decal| chunk.points(decal.points).map(|at| view.point(at)).collect());
        facet.hidden_decals = bounds.map(|bounds| cover.hides_box(bounds)).collect();
    }
    shows
}
