//! A paint order that keeps each object's facets together, wherever one does.

use std::collections::BTreeMap;

use super::conflicts;
use crate::render::Camera;
use crate::render::adjacency::Adjacency;
use crate::render::visibility::facet::Facet;
use crate::render::visibility::order;
use crate::scene::Owner;

/// Facets of one object, or of the ground, that are painted one after another.
pub struct Run<'a> {
    pub owner: Owner,
    pub facets: Vec<Facet<'a>>,
    /// For each of them, the earlier ones of this run that it overlaps.
    pub behind: Adjacency,
}

/// All the facets of the `objects`, hidden or not, and those of the `ground` that must be painted again over them.
pub fn runs<'a>(
    objects: Vec<Facet<'a>>,
    ground: impl Iterator<Item = &'a Facet<'a>>,
    seas: &[Facet],
    camera: &Camera,
) -> Vec<Run<'a>> {
    let uncut = |facet: &Facet<'a>| Facet { holes: Vec::new(), ..facet.clone() };
    let mut facets = Vec::from_iter(ground.map(uncut).chain(objects));
    let (order, graph) = order::sort(&mut facets, seas, camera);

    // In paint order, each with those behind it. Ground with nothing behind it is in its own layer already.
    let mut places = vec![None; facets.len()];
    let (mut kept, mut links) = (Vec::new(), Vec::new());
    for index in order.into_iter().map(|index| index as usize) {
        let (place, before) = (kept.len() as u32, links.len());
        links.extend(graph.of(index).iter().filter_map(|&other| Some((place, places[other as usize]?))));
        if facets[index].owner().is_some() || links.len() > before {
            places[index] = Some(place);
            kept.push(facets[index].clone());
        }
    }
    conflicts::settle(&mut kept, &mut links, camera);
    let behind = Adjacency::new(kept.len(), links.into_iter());
    let order = Schedule::of(&Vec::from_iter(kept.iter().map(|facet| facet.owner())), &behind);

    let run = |members: &[u32]| {
        let local: BTreeMap<u32, u32> = members.iter().copied().zip(0..).collect();
        let links = members.iter().zip(0..).flat_map(|(&member, place)| {
            behind.of(member as usize).iter().filter_map(|other| local.get(other)).map(move |&other| (place, other))
        });
        Run {
            owner: kept[members[0] as usize].owner(),
            facets: members.iter().map(|&member| kept[member as usize].clone()).collect(),
            behind: Adjacency::new(members.len(), links),
        }
    };
    order.chunk_by(|&a, &b| kept[a as usize].owner() == kept[b as usize].owner()).map(run).collect()
}

/// Each object goes down whole, after all that is behind any part of it. Only where that includes the object itself
/// does a part of it go first.
struct Schedule<'a> {
    owners: &'a [Owner],
    behind: &'a Adjacency,
    /// The facets of each object that hasn't been begun.
    waiting: BTreeMap<Owner, Vec<u32>>,
    is_begun: Vec<bool>,
    is_down: Vec<bool>,
    order: Vec<u32>,
}

impl<'a> Schedule<'a> {
    fn of(owners: &'a [Owner], behind: &'a Adjacency) -> Vec<u32> {
        let mut waiting: BTreeMap<Owner, Vec<u32>> = BTreeMap::new();
        for (facet, &owner) in (0..).zip(owners).filter(|(_, owner)| owner.is_some()) {
            waiting.entry(owner).or_default().push(facet);
        }
        let flags = vec![false; owners.len()];
        let mut schedule = Self { owners, behind, waiting, is_begun: flags.clone(), is_down: flags, order: Vec::new() };
        // The ground is left until something needs it, so that it comes in few runs.
        for is_an_object in [true, false] {
            let facets = (0..owners.len() as u32).filter(|&facet| owners[facet as usize].is_some() == is_an_object);
            facets.for_each(|facet| schedule.add_whole(facet));
        }
        schedule.order
    }

    /// The object that a facet belongs to. A facet of the ground stands alone.
    fn add_whole(&mut self, facet: u32) {
        if self.is_begun[facet as usize] {
            return;
        }
        let (owner, behind) = (self.owners[facet as usize], self.behind);
        let members = self.waiting.remove(&owner).unwrap_or_else(|| vec![facet]);
        members.iter().for_each(|&member| self.is_begun[member as usize] = true);
        let others = members.iter().flat_map(|&member| behind.of(member as usize)).copied();
        let others = Vec::from_iter(others.filter(|&other| owner.is_none() || self.owners[other as usize] != owner));
        others.iter().for_each(|&other| self.add_whole(other));
        others.iter().chain(&members).for_each(|&facet| self.add(facet));
    }

    /// One facet, after those behind it.
    fn add(&mut self, facet: u32) {
        if !std::mem::replace(&mut self.is_down[facet as usize], true) {
            self.behind.of(facet as usize).iter().for_each(|&other| self.add(other));
            self.order.push(facet);
        }
    }
}
