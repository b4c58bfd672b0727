//! The words that each theme makes its names from. Families and firms are invented.

use crate::grid::Theme;

/// A list, with a comma and a space between its entries.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    pub fn list(self) -> Vec<&'static str> {
        self.0.split(", ").collect()
    }
}

/// In a pattern, `*` stands for the word that fills it.
pub struct Lexicon {
    /// As in "a Cornish town".
    pub adjective: &'static str,
    pub town_stems: Words,
    pub town_patterns: Words,
    pub street_stems: Words,
    pub quays: Words,
    pub roads: Words,
    pub lanes: Words,
    pub squares: Words,
    /// Whether an address starts with its number.
    pub number_first: bool,
    pub family_stems: Words,
    pub family_patterns: Words,
    pub boats: Words,
    pub inns: Words,
    pub churches: Words,
    pub cargoes: Words,
    pub catches: Words,
    /// What the baker is known for.
    pub bakes: Words,
}

const HANSEATIC: Lexicon = Lexicon {
    adjective: "Hanseatic",
    town_stems: Words(
        "Möwen, Salz, Bernstein, Reet, Kranich, Nebel, Aal, Weiden, Schwanen, Koggen, Dünen, Erlen, Otter, Reiher, \
         Sprotten, Linden, Anker, Marien, Holler, Kiebitz, Glocken, Silber, Birken, Hopfen, Robben, Wester, Sunder, \
         Graue, Lütten, Tiden, Ulmen",
    ),
    town_patterns: Words("*münde, *haven, *sund, *werder, *siel, *fleet, *wiek, *stedt, *brück, *hude, *oog, *förde"),
    street_stems: Words(
        "Böttcher, Reeper, Salz, Herings, Segelmacher, Lotsen, Glocken, Bernstein, Tuchmacher, Anker, Krämer, Hopfen, \
         Pfeffer, Fischer, Kerzen, Gerber, Linden, Schiffer, Waage, Korn, Rosen, Katzen, Teer, Zoll",
    ),
    quays: Words("*kai, *ufer, *brücke"),
    roads: Words("*straße, *damm"),
    lanes: Words("*gasse, *twiete, *gang, *stieg"),
    squares: Words("*markt, *hof"),
    number_first: false,
    family_stems: Words("Tiden, Reet, Möwen, Sprott, Kogg, Priel, Watt, Dwars, Luv, Kiel, Pütt, Schilf, Tamp, Bris"),
    family_patterns: Words("*kamp, *brook, *huus, *dieck, *holt, *rath"),
    boats: Words(
        "Seeschwalbe, Bunte Kuh, Morgenstern, Gute Hoffnung, Tante Frieda, Sturmvogel, Eintracht, Kleine Möwe, \
         Nordlicht, Alte Liebe, Meerkatze, Windsbraut, Fleißige Liese, Silberhering, Klabauter, Abendrot, Dicke Deern, \
         Regenpfeifer, Zuversicht, Strandläufer",
    ),
    inns: Words("Zum Goldenen Hering, Zur Alten Kogge, Zum Schiefen Mast, Zum Letzten Lotsen, Zur Müden Möwe"),
    churches: Words("St. Nikolai, St. Marien am Wasser, St. Jakobi, St. Gertrud, Die Schifferkirche"),
    cargoes: Words("salt, rye, amber, beeswax, barrelled herring, hops, linen, coffee, pepper, oak staves, marzipan"),
    catches: Words("herring, sprats, eels, plaice, brown shrimps"),
    bakes: Words("black rye bread, cinnamon rolls, butter cake, poppy-seed plaits"),
};

const NORDIC: Lexicon = Lexicon {
    adjective: "Nordic",
    town_stems: Words(
        "Måke, Sild, Ravne, Bjørke, Furu, Terne, Lyng, Skarv, Sølv, Vinter, Oter, Stille, Tåke, Ørne, Lunde, Multe, \
         Rogne, Kobbe, Einer, Tare, Svane, Stjerne, Hval, Gran, Varde, Skjell, Lom, Rype, Mose, Nord, Kvit",
    ),
    town_patterns: Words("*vik, *sund, *havn, *nes, *fjord, *våg, *holm, *øy, *strand, *voll, *hamn, *dal"),
    street_stems: Words(
        "Bødker, Sild, Los, Reper, Tjære, Kirke, Måke, Skipper, Bjørke, Toll, Smed, Baker, Naust, Garn, Ravne, Lykte, \
         Anker, Rogne, Seilmaker, Kvern, Varde, Katte, Brønn, Tran",
    ),
    quays: Words("*bryggen, *kaien"),
    roads: Words("*gaten, *veien"),
    lanes: Words("*smauet, *bakken, *stien, *kleiva"),
    squares: Words("*torget, *plassen"),
    number_first: false,
    family_stems: Words("Tare, Skarv, Multe, Tjeld, Naust, Brenning, Lom, Rim, Skodde, Einer, Krekling, Fjære, Teist"),
    family_patterns: Words("*rud, *li, *tveit, *heim, *bakk, *gard"),
    boats: Words(
        "Havørn, Ternen, Nordstjernen, Lille Trine, Godværet, Sjøsprøyt, Tante Borghild, Morgenrøde, Lunden, Håpet, \
         Trofast, Skarven, Midnattsol, Snøspurv, Kveldsro, Gamle Ola, Havfruen, Blåveis, Sildekongen, Hjemlengsel",
    ),
    inns: Words("Den Tørste Torsk, Tre Måker, Siste Lykt, Den Gamle Los, Ravnen og Reven"),
    churches: Words("Olavskirken, Sunnivakirken, Mariakirken, Sjømannskapellet, Korskirken"),
    cargoes: Words("stockfish, pine tar, sawn spruce, cod-liver oil, wool, cloudberry jam, rope, brown cheese, flour"),
    catches: Words("cod, herring, saithe, prawns, halibut"),
    bakes: Words("cardamom buns, crispbread, potato flatbread, almond rings"),
};

const CORNISH: Lexicon = Lexicon {
    adjective: "Cornish",
    town_stems: Words(
        "gwidden, morva, kerrow, zennick, lowen, vellan, carrack, hallow, maddern, wennack, tallan, gullas, melyn, \
         dreath, skewen, venna, lanner, mennack, ruan, sennor, kensa, hendra, wartha, govan, tressa, noweth, garrow, \
         bryher, steren, dower, elowen",
    ),
    town_patterns: Words(
        "Porth*, Pol*, Pen*, Tre*, Lan*, Ros*, Bos*, Car*, Porth* Haven, Pol* Quay, Pen* Sands, Tre* Cove",
    ),
    street_stems: Words(
        "Cooper's, Pilchard, Chapel, Ropewalk, Huer's, Capstan, Teetotal, Smuggler's, Tinner's, Lugger, Bethel, Salt, \
         Fore, Gull, Netmaker's, Saffron, Pilot's, Tamarisk, Custom House, Lantern, Mermaid, Samphire, Chough, Pump",
    ),
    quays: Words("* Quay, * Wharf, * Strand"),
    roads: Words("* Street, * Road"),
    lanes: Words("* Ope, * Lane, * Terrace, * Row, * Stair"),
    squares: Words("* Square, * Place"),
    number_first: true,
    family_stems: Words("wennet, gollow, marrack, vissick, hallick, skerry, lowrie, dinnow, kessick, zarrow, bithen"),
    family_patterns: Words("Tre*, Pol*, Pen*, Ros*, Nan*, Chy*"),
    boats: Words(
        "Girl Tamsin, Provider, Morwenna, Boy Jory, Silver Darling, Good Intent, Kittiwake, Dreckly, Three Sisters, \
         Guide Me, Proper Job, Sea Pink, Our Loveday, Happy Return, Shearwater, Piskie, Evening Star, Second Thoughts, \
         Curlew, Patience",
    ),
    inns: Words("The Pilchard's Rest, The Wrecker's Lantern, The Chough and Anchor, The Honest Exciseman, The Wet Dog"),
    churches: Words("St Piran's, St Senara's, St Petroc's, St Ia's, St Morwenna's"),
    cargoes: Words("china clay, tin ingots, salted pilchards, slate, cider, daffodil bulbs, sailcloth, tea, coal"),
    catches: Words("pilchards, mackerel, crab, hake, lobster"),
    bakes: Words("saffron buns, pasties, heavy cake, ginger fairings"),
};

const MEDITERRANEAN: Lexicon = Lexicon {
    adjective: "Mediterranean",
    town_stems: Words(
        "serena, lucente, dorata, marina, bianca, fiorita, corallina, azzurra, ventosa, salina, rosata, stellata, \
         quieta, chiara, antica, solare, lontana, gentile, mirtosa, turchina, perlata, felice, segreta, ambrata, \
         celeste, ridente, vermiglia, soave, lunata, sabbiosa, argentea",
    ),
    town_patterns: Words(
        "Cala*, Riva*, Torre*, Rocca*, Punta*, Baia*, Costa*, Villa*, Pietra*, Fonte*, Valle*, Serra*",
    ),
    street_stems: Words(
        "dei Bottai, delle Reti, del Sale, dei Limoni, delle Sirene, del Corallo, dei Gatti, della Lanterna, \
         degli Ulivi, dei Pescatori, delle Rondini, del Forno, della Dogana, dei Cordai, delle Vele, del Fico, \
         della Luna, dei Capperi, del Pozzo, delle Acciughe, dello Scirocco, dei Gelsomini, del Sole, delle Campane",
    ),
    quays: Words("Calata *, Riva *, Molo *"),
    roads: Words("Via *, Corso *"),
    lanes: Words("Vicolo *, Salita *, Vico *"),
    squares: Words("Piazza *, Largo *"),
    number_first: false,
    family_stems: Words("Salmastr, Scogli, Gabbian, Libecc, Risacc, Calafat, Lampar, Maestral, Gozz, Nass, Tramagl"),
    family_patterns: Words("*elli, *ini, *otti, *one, *ucci, *ardi"),
    boats: Words(
        "Stella Maris, Nonna Pina, Gabbiano, Dolce Attesa, Due Fratelli, Sirenetta, Buona Sorte, Rondine, Pazienza, \
         Zia Concetta, Maestrale, Lucciola, Domani, Alba Chiara, Cavalluccio, Bella Addormentata, Provvidenza, \
         Tramontana, Piano Piano, Mezzaluna",
    ),
    inns: Words("Osteria del Polpo, Locanda dei Tre Gatti, La Sirena Stanca, Taverna dell'Ultima Vela, Il Grillo"),
    churches: Words("Santa Maria del Mare, San Nicola, Sant'Erasmo, San Pietro dei Pescatori, Santa Lucia"),
    cargoes: Words("olive oil, lemons, salted anchovies, wine, almonds, marble, capers, cork, dried figs, sea salt"),
    catches: Words("anchovies, sardines, octopus, red mullet, swordfish"),
    bakes: Words("rosemary focaccia, almond biscuits, lemon tarts, fennel rings"),
};

impl Lexicon {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Hanseatic => &HANSEATIC,
            Theme::Nordic => &NORDIC,
            Theme::Cornish => &CORNISH,
            Theme::Mediterranean => &MEDITERRANEAN,
        }
    }
}
