//! What is asked of a town in place of what its seed would pick, and how much else must give way.

use super::harbour::layouts::{HarbourForm, Layout};
use super::terrain::routes::Routes;
use crate::grid::{Fleet, Keyword, Landmark};
use crate::themes::{Event, LightWish, Season, Series, Sky, Theme};
use crate::weather::Weather;

/// The series, the theme, the season, the sky and the weather are the whole coast's. The rest are the home town's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wishes {
    pub series: Series,
    pub theme: Option<Theme>,
    pub season: Option<Season>,
    pub harbour: Option<HarbourForm>,
    pub landmark: Option<Landmark>,
    pub lighthouse: Option<LightWish>,
    pub fleet: Option<Fleet>,
    pub sky: Option<Sky>,
    pub weather: Option<Weather>,
    pub event: Option<Event>,
    pub name: Option<String>,
}

/// In characters.
pub const LONGEST_NAME: usize = 60;

impl Wishes {
    /// These, and for the rest, those.
    pub fn or(self, other: &Self) -> Self {
        Self {
            series: self.series.max(other.series),
            theme: self.theme.or(other.theme),
            season: self.season.or(other.season),
            harbour: self.harbour.or(other.harbour),
            landmark: self.landmark.or(other.landmark),
            lighthouse: self.lighthouse.or(other.lighthouse),
            fleet: self.fleet.or(other.fleet),
            sky: self.sky.or(other.sky),
            weather: self.weather.or(other.weather),
            event: self.event.or(other.event),
            name: self.name.or_else(|| other.name.clone()),
        }
    }

    /// The routes round the layout that is nearest the seed's `own` and meets these wishes, if any does.
    pub(super) fn routes(&self, own: Routes) -> Option<Routes> {
        self.layouts(own).map(|layout| own.with_home(layout)).find(|&routes| self.fit(routes))
    }

    /// The seed's own, then the others of its form, and then the rest, as far as the wish for a form allows.
    pub(super) fn layouts(&self, own: Routes) -> impl Iterator<Item = Layout> {
        let (first, form) = (own.home_layout, self.harbour);
        let others = std::iter::once_with(move || {
            let mut others =
                own.seed.stream("wished layout").rank(Layout::all().map(|layout| (layout, layout.weight())));
            others.sort_by_key(|other| other.form != first.form);
            others
        });
        // No town is moved to a landform that wasn't asked for.
        let landforms = Layout::landforms().filter(move |_| form.is_some());
        [first]
            .into_iter()
            .chain(others.flatten())
            .chain(landforms)
            .filter(move |layout| form.is_none_or(|form| form == layout.form))
    }

    fn fit(&self, routes: Routes) -> bool {
        self.landmark.is_none_or(|landmark| routes.home_port(Some(landmark)).summit.landmark == landmark)
    }

    /// Why no layout meets them, and what would fit.
    pub(super) fn advice(&self, own: Routes) -> String {
        let is_met = |wishes: Self| wishes.routes(own).is_some();
        let landmarks = Landmark::ALL.iter().filter(|&&other| is_met(Self { landmark: Some(other), ..self.clone() }));
        let forms = HarbourForm::ALL.iter().filter(|&&other| is_met(Self { harbour: Some(other), ..self.clone() }));
        format!(
            "this seed's {} has no room for it; there, use one of {}; or keep it with a --harbour of {}",
            self.harbour.map_or("coast", Keyword::word),
            Vec::from_iter(landmarks.map(|landmark| landmark.word())).join(", "),
            Vec::from_iter(forms.map(|form| form.word())).join(", "),
        )
    }
}
