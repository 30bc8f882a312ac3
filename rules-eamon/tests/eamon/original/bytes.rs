//! Disk images and Eamon Deluxe files, made without any of the code that reads them.

pub type Files = Vec<(&'static str, Vec<u8>)>;

/// Where a sector starts in an image of DOS's order.
pub const fn at(track: usize, sector: usize) -> usize {
    (track * 16 + sector) * 256
}

/// An Apple text file, with each text in the record of that number. `|` is a line end.
pub fn records<'a>(length: usize, texts: impl IntoIterator<Item = (usize, &'a str)>) -> Vec<u8> {
    let mut file = Vec::new();
    for (number, text) in texts {
        let (start, text) = (number * length, format!("{text}|").replace('|', "\r"));
        file.resize(file.len().max(start + text.len()), 0);
        file.splice(start..start + text.len(), text.bytes().map(|byte| byte | 0x80));
    }
    file
}

pub fn from_one(length: usize, texts: &[&str]) -> Vec<u8> {
    records(length, (1..).zip(texts.iter().copied()))
}

/// A DOS 3.3 disk. The first file's list is track 3, sector 0, and a sector of zeros is a hole.
pub fn disk(files: &Files) -> Vec<u8> {
    let mut image = vec![0; at(35, 0)];
    image[at(17, 0) + 1..][..3].copy_from_slice(&[17, 15, 3]);
    image[at(17, 0) + 0x34..][..4].copy_from_slice(&[35, 16, 0, 1]);
    for sector in 2..16 {
        image[at(17, sector) + 1..][..2].copy_from_slice(&[17, sector as u8 - 1]);
    }
    let mut free = (3 * 16..17 * 16).map(|sector| (sector / 16, sector % 16));
    for (index, (name, bytes)) in files.iter().enumerate() {
        let entry = at(17, 15 - index / 7) + 11 + 35 * (index % 7);
        image[entry + 2] = 0x80;
        let name: Vec<u8> = format!("{name:30}").bytes().map(|byte| byte | 0x80).collect();
        image[entry + 3..][..30].copy_from_slice(&name);
        let mut link = entry;
        for run in bytes.chunks(122 * 256) {
            let (track, sector) = free.next().unwrap();
            image[link..][..2].copy_from_slice(&[track as u8, sector as u8]);
            let list = at(track, sector);
            (link, image[entry + 33]) = (list + 1, image[entry + 33] + 1);
            for (pair, data) in run.chunks(256).enumerate() {
                if data.iter().any(|byte| *byte != 0) {
                    let (track, sector) = free.next().unwrap();
                    image[list + 12 + 2 * pair..][..2]
                        .copy_from_slice(&[track as u8, sector as u8]);
                    image[at(track, sector)..][..data.len()].copy_from_slice(data);
                    image[entry + 33] += 1;
                }
            }
        }
    }
    image
}

/// The same disk in ProDOS's order of sectors.
pub fn reordered(image: &[u8]) -> Vec<u8> {
    let order = [0, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 15];
    let sectors = image.chunks(4096).flat_map(|track| order.map(|it| &track[it * 256..][..256]));
    sectors.flatten().copied().collect()
}

/// Designer 6: a porch with home to the south, a gate to the north and a secret way east.
pub fn keep() -> Files {
    let descriptions = [
        (0, "4|10|2|2"),
        (1, "\"  YOU STAND ON A PORCH, BEFORE A GATE OFIRON.\"|STALE"),
        (101, "\"A GATE, OF IRON."),
        (201, "\"KEEP OUT.\""),
        (202, "\"THIS MEANS YOU.\""),
        (302, "\"IT IS A SQUIRE NAMED ODO.\""),
    ];
    let rooms = ["101|-99|-3|0|0|0|1", "0|1|0|0|0|4|1", "0|0|0|1|0|0|1", "0|0|0|0|2|0|0"];
    let artifacts = [
        "GATE|0|8|999|1|2|2|30|0",
        "KEY|1|9|1|301",
        "CHEST|5|4|20|3|0|0|0|0",
        "TONIC|50|6|1|103|90|7|2|0",
        "SIGN|0|7|999|201|1|2|0|0",
        "PRISONER|0|10|999|2|2|2|0|0",
        "TORCH|2|5|1|1|40|0|0|0",
        "PIKE|20|2|6|0|10,4,2,5",
        "DEAD OGRE|0|1|200|0",
        "DEAD ODO|0|1|100|0",
    ];
    let monsters = ["OGRE|20|9|0|100|4|200|5|1|8|45|1|4", "ODO|8|12|100|90|0|100|0|0|-1|30|0|0"];
    vec![
        ("EAMON.DESC", records(256, descriptions)),
        ("EAMON.NAME", records(1, [(0, "THE KEEP|6|6.0")])),
        ("EAMON.ROOM NAMES", from_one(64, &["\"PORCH\"", "\"HALL, GREAT\"", "NOOK", "PIT"])),
        ("EAMON.ROOMS", from_one(64, &rooms)),
        ("EAMON.ARTIFACTS", from_one(128, &artifacts)),
        ("EAMON.MONSTERS", from_one(128, &monsters)),
    ]
}

/// A Main Hall's roster, with a free slot and then Bea.
pub fn characters() -> (&'static str, Vec<u8>) {
    let bea = "BEA|20|31|12|40|0|0|75|5|-10|20|10|33|8|F|1200|70000|5|\
        BITER|1|15|2|6|NONE|0|0|0,0|NONE|0|0|0,0|NONE|0|0|0,0";
    ("CHARACTERS", records(150, [(0, "2"), (1, "|9|9|9"), (2, bea)]))
}

/// A record of Eamon Deluxe: a text padded to that width, and then numbers.
pub fn fixed(text: &str, width: usize, numbers: &[i16]) -> Vec<u8> {
    let numbers = numbers.iter().flat_map(|number| number.to_le_bytes());
    format!("{text:width$}").bytes().chain(numbers).collect()
}

fn texts(texts: &[&str]) -> Vec<u8> {
    texts.iter().flat_map(|text| fixed(text, 255, &[])).collect()
}

/// An Eamon Deluxe database: a shed of one room, and then a crypt of two.
pub fn database() -> Files {
    let name = " 3  9  3  2 \r\nTwo Tales\r\n 6  4.5  2\r\n1 Shed\r\n1 1 1 0\r\n1 1 1 1\r\n6\r\n\
        \"The Crypt, Again\"\r\n2\r\n8\r\n2\r\n2\r\n2,2,2,1\r\n10\r\n\u{1a}";
    let rooms = [
        fixed("in a shed", 79, &[-999, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]),
        fixed("at the gate", 79, &[0, -999, 0, 0, 0, 0, 1001, 0, 0, 0, 1]),
        fixed("in the crypt", 79, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]),
    ];
    let artifacts = [
        fixed("spade", 35, &[3, 1, 4, 1, 0, 0, 0, 0]),
        fixed("grate", 35, &[0, 8, -999, 2001, 2, 0, 112, 1]),
        fixed("urn", 35, &[9, 4, 10, 2, 0, 1015, 1, 3]),
        fixed("wafer", 35, &[0, 9, 1, 1002, -4, 2, 1, 0]),
        fixed("mail", 35, &[100, 11, 25, -1001, 4, 0, 0, 0]),
        fixed("lamp", 35, &[20, 5, 2, -1, -1, 0, 0, 77]),
        fixed("coffin", 35, &[0, 12, 999, 2, 2, 2, 1, 0]),
        fixed("ghoul's body", 35, &[0, 13, 50, 0, 0, 0, 0, 0]),
        fixed("ash", 35, &[1, 14, 0, -3, 0, 0, 0, 0]),
    ];
    let monsters = [
        fixed("ghoul", 35, &[9, 11, 3, 150, 2, 1, 2, 0, 2, 4, 140, 0, 6]),
        fixed("Lord Ash", 35, &[30, 15, 1, 200, 0, -1, 1, -1, 1, 8, 1, 0, 0]),
    ];
    let mut descriptions = texts(&["Caf?.", "A grate is set in the wall.**001", ""]);
    descriptions[3] = 0x82;
    vec![
        ("name.dat", name.into()),
        ("Rooms.Dat", rooms.concat()),
        ("ROOMS.DSC", descriptions),
        ("ARTIFACT.DAT", artifacts.concat()),
        ("artifact.dsc", texts(&[""; 9])),
        ("MONSTERS.DAT", monsters.concat()),
        ("MONSTERS.DSC", texts(&[""; 2])),
        ("EFFECT.DSC", texts(&["Unused.", "It is rusty.*002{15}", "{02}Wind moans."])),
        ("HINTDIR.DAT", "2\r\nGeneral help\r\n1 1\r\n ...The *grate*?\r\n2\r\n2\r\n".into()),
        ("HINTS.DSC", texts(&["Type things.", "It is *old*.", "Hit it."])),
    ]
}

/// A record of `PLAYERS.DAT`, for one who has a bow and whose 16 last numbers are these.
pub fn player(name: &str, status: i16, arms: [i16; 16]) -> Vec<u8> {
    let mut record = fixed(name, 40, &[status, 18, 19, 20, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1]);
    record.extend([100_000_i32, 5].iter().flat_map(|gold| gold.to_le_bytes()));
    record.extend(fixed("", 0, &[6]));
    record.extend(["Twang", "NONE", "", ""].iter().flat_map(|name| fixed(name, 20, &[])));
    record.extend(fixed("", 0, &arms));
    record.extend([0; 8]);
    record
}

pub const BY_WEAPON: [i16; 16] = [25, 2, 3, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
