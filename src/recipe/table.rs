//! What a row of the [table of options](super::options) is, and the code that is made from it.

/// What users are told of an option.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its flag, its column and its field in JSON.
    pub name: &'static str,
    /// `None` for one that nobody types.
    pub group: Option<Group>,
    /// What stands for its value in the help.
    pub placeholder: &'static str,
    /// `{keywords}` stands for the words that it takes.
    pub help: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// It decides which town it is.
    World,
    /// It is something of the town that the seed picks, unless it is given.
    Trait,
    /// It decides only how the town is shown.
    Picture,
    /// It decides how the picture is laid out, which the viewer does in its own way.
    Layout,
}

impl Row {
    pub const fn world(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { name, group: Some(Group::World), placeholder, help }
    }

    pub const fn picture(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { name, group: Some(Group::Picture), placeholder, help }
    }

    pub const fn town(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { name, group: Some(Group::Trait), placeholder, help }
    }

    pub const fn layout(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { name, group: Some(Group::Layout), placeholder, help }
    }

    pub const fn untyped(name: &'static str) -> Self {
        Self { name, group: None, placeholder: "", help: "" }
    }
}

/// What decides no byte, and so tells no two recipes apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uncompared<T>(pub T);

impl<T> PartialEq for Uncompared<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Makes `Recipe` and `Setting`, and hands each question about a setting to its row or its syntax.
macro_rules! options {
    ($($(#[$doc:meta])* $setting:ident, $field:ident: $type:ty = $default:expr, $syntax:ty, $row:expr;)*) => {
        use super::syntax::{Parsed, Shape, Syntax};

        /// All that decides a picture's bytes, in canonical form: recipes are equal however their options were spelt.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Recipe {
            $($(#[$doc])* pub $field: $type,)*
            /// Until it is, the background follows `only`.
            pub is_background_chosen: super::table::Uncompared<bool>,
        }

        /// One option of a recipe.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Setting {
            $($setting,)*
        }

        impl Default for Recipe {
            fn default() -> Self {
                Self { $($field: $default,)* is_background_chosen: Default::default() }
            }
        }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$setting,)*];

            pub fn row(self) -> Row {
                match self { $(Self::$setting => $row,)* }
            }

            pub fn shape(self) -> Shape {
                match self { $(Self::$setting => <$syntax>::SHAPE,)* }
            }

            /// The words that it takes.
            pub fn keywords(self) -> Vec<&'static str> {
                match self { $(Self::$setting => <$syntax>::keywords(),)* }
            }

            pub fn takes_only_keywords(self) -> bool {
                match self { $(Self::$setting => <$syntax>::IS_CLOSED,)* }
            }

            /// A stored field as the command line would spell it.
            pub(super) fn spell_stored(self, field: &serde_json::Value) -> Option<String> {
                match self { $(Self::$setting => <$syntax>::spell_stored(field),)* }
            }
        }

        impl Recipe {
            pub(super) fn parse(&mut self, setting: Setting, text: &str) -> Parsed<()> {
                match setting { $(Setting::$setting => self.$field = <$syntax>::read(text)?,)* }
                Ok(())
            }

            /// An option's one canonical spelling, which [`set`](Self::set) reads back exactly.
            pub fn spell(&self, setting: Setting) -> String {
                match setting { $(Setting::$setting => <$syntax>::spell(&self.$field),)* }
            }

            /// An option as JSON.
            pub fn field(&self, setting: Setting) -> serde_json::Value {
                match setting { $(Setting::$setting => <$syntax>::store(&self.$field),)* }
            }

            pub fn differs(&self, other: &Self, setting: Setting) -> bool {
                match setting { $(Setting::$setting => self.$field != other.$field,)* }
            }
        }
    };
}
pub(super) use options;
