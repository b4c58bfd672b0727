/// Makes an enum from a table with a row for each variant, so that none can lack its row or be missing from `ALL`.
macro_rules! table {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident: $row:ty { $($(#[$about:meta])* $variant:ident = $value:expr,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$about])* $variant,)*
        }

        impl $name {
            #[allow(dead_code, reason = "some tables are listed only by tests")]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) fn row(self) -> &'static $row {
                match self { $(Self::$variant => &const { $value },)* }
            }
        }
    };
}
pub(crate) use table;
