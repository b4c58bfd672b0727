//! Each theme's colour schemes, of which a town has one.

use super::palette::{BARE_STONE, Scheme, colours};
use crate::geom::Rgb;

pub const HANSEATIC: [Scheme; 5] = [
    // Every colour, under red tiles.
    Scheme {
        walls: &colours![0xfbf5e8, 0xf3b845, 0xcf4a3c, 0x6fa5cb, 0xf4e3c1, 0xee8560, 0xa9c79b, 0xf0b2a2, 0x4fa79e],
        roofs: &colours![0xe27e4a, 0xc4644a, 0xe27e4a, 0x6a84b4, 0xd5704a],
    },
    // Brick and slate.
    Scheme {
        walls: &colours![0xc85a44, 0xfbf5e8, 0xb85048, 0xf0c878, 0xdc7850, 0xf4e3c1, 0x5c9490],
        roofs: &colours![0x6a84b4, 0x5c74a4, 0xe27e4a, 0x7c94c0, 0x64a898],
    },
    // Sugared almonds.
    Scheme {
        walls: &colours![0xf6d878, 0xa4cce4, 0xf6b8ac, 0xfdf8ec, 0xb4d8ac, 0xf8c890, 0xc8b8e0, 0x6cb4c0],
        roofs: &colours![0xd85c44, 0xc84e44, 0xe0704a],
    },
    // Ochre and cream, under copper.
    Scheme {
        walls: &colours![0xf4b83c, 0xfdf6e4, 0xec9440, 0xf8dc90, 0xfbf5e8, 0xd8603c],
        roofs: &colours![0x58ac98, 0xd86c48, 0x68bca8, 0x4c9890],
    },
    // Blue and white, like the pottery.
    Scheme {
        walls: &colours![0x3c6cb4, 0xfdf9f0, 0x84b8e4, 0xfbf2dc, 0x2c4c84, 0xfdf9f0, 0x58a4c8],
        roofs: &colours![0xf09050, 0xe47844, 0xf4a464],
    },
];

pub const NORDIC: [Scheme; 5] = [
    // A wharf of many colours.
    Scheme {
        walls: &colours![0xbf3f34, 0xfbf6ea, 0xeab03c, 0x4f86b4, 0xc84a38, 0xf6e2b0, 0xe07e3c, 0x7fae9c],
        roofs: &colours![0x6a7ea8, 0xd8744e, 0x5c6e98, 0xc8664a, 0x7c92b8],
    },
    // Iron red, with some turf.
    Scheme {
        walls: &colours![0xc8423a, 0xfbf6ea, 0xd04c3a, 0xefb640, 0xbc3c38],
        roofs: &colours![0x7ca058, 0x6a7ea8, 0x5c6e98, 0x88a0c4, 0xe8985c],
    },
    // Skippers' white.
    Scheme {
        walls: &colours![0xfdf9f0, 0xf2c450, 0xfbf6ea, 0x78a8cc, 0xfdf9f0, 0xc8483c],
        roofs: &colours![0xdc7048, 0xe48450, 0xc86448, 0x6a7ea8],
    },
    // Painted tin roofs.
    Scheme {
        walls: &colours![0xfdf9f0, 0xf8e4a8, 0xa8d0e8, 0xfbf6ea, 0xf4bcb0, 0xb4dcc0],
        roofs: &colours![0xd85444, 0x5c8cbc, 0xe47058, 0x68a48c, 0xc84c48],
    },
    // Yellow and sea green.
    Scheme {
        walls: &colours![0xf4bc38, 0xfbf6ea, 0x3c9488, 0xf8d878, 0xe8943c, 0x78b8a4],
        roofs: &colours![0xb85c54, 0xe08858, 0x6c84b4, 0xd06c4c],
    },
];

pub const CORNISH: [Scheme; 5] = [
    // Whitewash, with a few colours.
    Scheme {
        walls: &colours![0xfdf9f0, 0x78bce8, 0xfbf2dc, BARE_STONE.0, 0xfdf9f0, 0xf8a494, 0xfcf7ea, 0xf8d060],
        roofs: &colours![0x6480b0, 0xd87450, 0x546c9c, 0x7890b8],
    },
    // Lichen on the roofs.
    Scheme {
        walls: &colours![0xfdf9f0, BARE_STONE.0, 0xfbf2dc, 0xfdf9f0, 0xf8c8b0, 0x88bcd8],
        roofs: &colours![0xf0a444, 0x5c74a4, 0xf8b858, 0xe08c44, 0x506490],
    },
    // Ice-cream colours.
    Scheme {
        walls: &colours![0xfdf9f0, 0x5cace0, 0xfbf2dc, 0xf48c94, 0xfdf9f0, 0xf8cc50, 0xfcf7ea, 0x70ccb4],
        roofs: &colours![0x6078a8, 0x849cc8, 0xd87c58, 0x566a9c],
    },
    // Pink wash and mixed slates.
    Scheme {
        walls: &colours![0xf8a8a8, 0xfdf9f0, 0xec7c84, 0xfbf2dc, 0xf8c8a0, 0xfdf9f0, 0x88c4b8],
        roofs: &colours![0x6478ac, 0xc8706c, 0x8098c8, 0xe49070, 0x5c70a4],
    },
    // Green slate.
    Scheme {
        walls: &colours![0xfdf9f0, 0xf8d060, 0xfcf7ea, 0x4c88c8, 0xfbf2dc, 0xe8704c],
        roofs: &colours![0x4c9490, 0x60aca0, 0xe08858, 0x6480b0],
    },
];

pub const MEDITERRANEAN: [Scheme; 5] = [
    // A painted cliff village.
    Scheme {
        walls: &colours![0xf9cc58, 0xf08880, 0xfdf3de, 0x78bcd0, 0xf09848, 0xfceec0, 0xd85448, 0xa8d4b0],
        roofs: &colours![0xe4834e, 0xb85844, 0xf0a46c, 0xd06848, 0x8c94a8],
    },
    // An island in white and blue.
    Scheme {
        walls: &colours![0xfffcf4, 0xfdf3de, 0xfffcf4, 0x84c0ec, 0xfffcf4, 0xf8e0a8],
        roofs: &colours![0xe4834e, 0x3c88d0, 0xea9660, 0x4c94d0],
    },
    // Pastels.
    Scheme {
        walls: &colours![0xf4acb4, 0xfae08c, 0xa4d8d8, 0xfdf3de, 0xe0705c, 0xb8c4ec, 0x58a8a4],
        roofs: &colours![0xd87858, 0xeca070, 0xb85c50, 0x68a8a0],
    },
    // Burnt earth.
    Scheme {
        walls: &colours![0xf0a440, 0xfdf3de, 0xdc6844, 0xf8cc68, 0xfbe8b8, 0x88b8b0, 0xf8dcc0],
        roofs: &colours![0xc45c44, 0xf0b070, 0xe08450, 0x5c9c94, 0xb85848],
    },
    // Blue wash.
    Scheme {
        walls: &colours![0x4c94e0, 0xfffcf4, 0xf8d468, 0x2c68bc, 0xfffcf4, 0x68c0d8, 0xfdf3de],
        roofs: &colours![0xec8850, 0xd86c48, 0xf4a468],
    },
];
