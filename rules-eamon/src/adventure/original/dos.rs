//! An image of an Apple II floppy disk, and the files that DOS 3.3 keeps on it.

use std::collections::BTreeSet;

use grond_core::document::{DocumentError, Source};

const SECTOR: usize = 256;
const SECTORS: usize = 16;
const TRACK: usize = SECTOR * SECTORS;
/// The size of an image of 35 tracks.
const WHOLE: usize = 35 * TRACK;
/// The table of contents is at the start of track 17, in either order of sectors.
const CONTENTS: usize = 17 * TRACK;

/// A track and a sector.
type Address = (u8, u8);

/// An image of a DOS 3.3 disk: a `.dsk`, `.do` or `.po` file.
#[derive(Clone, Debug)]
pub struct Disk<'a> {
    pub(super) origin: Source,
    image: Image<'a>,
    catalogue: Vec<File>,
    /// The files that it has taken from the other disks of its set.
    pub(super) borrowed: Vec<(&'static str, Vec<u8>)>,
    /// The other disk of its set that holds the whole adventure.
    pub(super) holder: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct Image<'a> {
    bytes: &'a [u8],
    /// Whether the sectors of each track are in ProDOS's order.
    is_reordered: bool,
}

#[derive(Clone, Debug)]
struct File {
    name: String,
    first_list: Address,
    /// How many sectors the catalogue says that it takes up, its lists included.
    sectors: usize,
}

impl<'a> Disk<'a> {
    /// The extensions of disk images, also of those that [`read`](Self::read) only names.
    pub const EXTENSIONS: [&'static str; 6] = ["dsk", "do", "po", "nib", "woz", "2mg"];

    /// Whether a file's name ends in one of the [`EXTENSIONS`](Self::EXTENSIONS).
    pub fn is_named_so(name: &str) -> bool {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        Self::EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
    }

    /// Whether the bytes show that they are a disk image, be it whole and readable or not.
    pub fn recognises(bytes: &[u8]) -> bool {
        has_contents(bytes) || other_kind(bytes).is_some()
    }

    /// Reads the catalogue. The order of the sectors is told from the content. Errors call the
    /// disk `name`.
    pub fn read(name: &str, bytes: &'a [u8]) -> Result<Self, DocumentError> {
        let origin = Source::new(name, "");
        if let Some(why) = refusal(bytes) {
            return Err(origin.error(why));
        }
        // The wrong order soon ends the catalogue, and gives files of the wrong length.
        let is_po = name.to_lowercase().ends_with(".po");
        let [usual, other] = [is_po, !is_po].map(|is_reordered| Image { bytes, is_reordered });
        let image = if other.plausibility() > usual.plausibility() { other } else { usual };
        let (sectors, fault) = image.chain(image.first_of_catalogue());
        // DOS stops at the first entry that was never used, and follows no link beyond it.
        if let Some(fault) = fault.filter(|_| entries(&sectors).all(|entry| entry[0] != 0)) {
            return Err(origin.error(format!("the disk is damaged: its catalogue {fault}")));
        }
        Ok(Self { origin, image, catalogue: files(&sectors), borrowed: Vec::new(), holder: None })
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.catalogue.iter().any(|file| file.name == name)
            || self.borrowed.iter().any(|(file, _)| *file == name)
    }

    /// The bytes of a file, with zeros for its holes, unless there is no such file.
    pub(super) fn file(&self, name: &str) -> Result<Option<Vec<u8>>, DocumentError> {
        let Some(file) = self.catalogue.iter().find(|file| file.name == name) else {
            let borrowed = self.borrowed.iter().find(|(file, _)| *file == name);
            return Ok(borrowed.map(|(_, bytes)| bytes.clone()));
        };
        let (_, mut sectors) = self.image.sectors_of(file).map_err(|fault| {
            self.origin.error(format!("the disk is damaged: the sector list of {name} {fault}"))
        })?;
        sectors.truncate(sectors.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        Ok(Some(sectors.iter().flat_map(|it| it.unwrap_or(&[0; SECTOR])).copied().collect()))
    }
}

/// The sectors of a file. `None` is a hole.
type Sectors<'a> = Vec<Option<&'a [u8]>>;

impl<'a> Image<'a> {
    fn first_of_catalogue(self) -> Address {
        (self.bytes[CONTENTS + 1], self.bytes[CONTENTS + 2])
    }

    fn sector(self, (track, sector): Address) -> Result<&'a [u8], String> {
        let place = match usize::from(sector) {
            inner @ 1..=14 if self.is_reordered => 15 - inner,
            place => place,
        };
        let start = usize::from(track) * TRACK + place * SECTOR;
        let bytes = self.bytes.get(start..start + SECTOR).filter(|_| place < SECTORS);
        bytes.ok_or_else(|| {
            format!("leads to track {track}, sector {sector}, which is off the disk")
        })
    }

    /// The sectors that link on from one, and what is wrong if they come to no proper end.
    fn chain(self, mut next: Address) -> (Vec<&'a [u8]>, Option<String>) {
        let (mut sectors, mut seen) = (Vec::new(), BTreeSet::new());
        while let (track @ 1.., sector) = next {
            if !seen.insert(next) {
                let fault =
                    format!("is a circular chain: it loops back to track {track}, sector {sector}");
                return (sectors, Some(fault));
            }
            match self.sector(next) {
                Ok(bytes) => sectors.push(bytes),
                Err(fault) => return (sectors, Some(fault)),
            }
            next = sectors.last().map_or((0, 0), |bytes| (bytes[1], bytes[2]));
        }
        (sectors, None)
    }

    /// How many lists the file has, and the sectors that they name.
    fn sectors_of(self, file: &File) -> Result<(usize, Sectors<'a>), String> {
        let (lists, fault) = self.chain(file.first_list);
        fault.map_or(Ok(()), Err)?;
        let pairs = lists.iter().flat_map(|list| list[12..].as_chunks().0);
        let sector = |&[track, sector]: &[u8; 2]| (track > 0).then(|| self.sector((track, sector)));
        Ok((lists.len(), pairs.map(|pair| sector(pair).transpose()).collect::<Result<_, _>>()?))
    }

    fn plausibility(self) -> (usize, usize) {
        let (sectors, fault) = self.chain(self.first_of_catalogue());
        let adds_up = |file: &&File| {
            self.sectors_of(file)
                .is_ok_and(|(lists, data)| lists + data.iter().flatten().count() == file.sectors)
        };
        let links = sectors.len() + usize::from(fault.is_some());
        (links, files(&sectors).iter().take(20).filter(adds_up).count())
    }
}

fn entries<'a>(catalogue: &[&'a [u8]]) -> impl Iterator<Item = &'a [u8; 35]> {
    catalogue.iter().flat_map(|sector| sector[11..].as_chunks().0)
}

/// The text files in the sectors of a catalogue, but for those that were deleted.
fn files(catalogue: &[&[u8]]) -> Vec<File> {
    let is_text = |entry: &&[u8; 35]| !matches!(entry[0], 0 | 0xff) && entry[2] & 0x7f == 0;
    let file = |entry: &[u8; 35]| {
        let name: String = entry[3..33].iter().map(|byte| char::from(byte & 0x7f)).collect();
        File {
            name: name.trim_end_matches([' ', '\0']).to_uppercase(),
            first_list: (entry[0], entry[1]),
            sectors: u16::from_le_bytes([entry[33], entry[34]]).into(),
        }
    };
    entries(catalogue).filter(is_text).map(file).collect()
}

fn has_contents(bytes: &[u8]) -> bool {
    let Some(contents) = bytes.get(CONTENTS..CONTENTS + 0x38) else { return false };
    let is_geometry = contents[0x35..] == [16, 0, 1];
    // Some disks misstate their geometry, which DOS never reads.
    let is_usual = bytes.len() == WHOLE && contents[1] == 17 && (1..16).contains(&contents[2]);
    is_geometry || is_usual
}

/// The name of a kind of image that is not read.
fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    // The first block of a volume's directory: no block before it, and a header's type.
    let is_volume = |at: usize| matches!(bytes.get(at..at + 5), Some([0, 0, 3, 0, 0xf1..=0xff]));
    match bytes {
        [b'W', b'O', b'Z', b'1' | b'2', 0xff, ..] => Some("a WOZ image (.woz)"),
        [b'2', b'I', b'M', b'G', ..] => Some("a 2IMG image (.2mg)"),
        _ if bytes.len() == 232_960 && bytes.windows(3).any(|it| it == [0xd5, 0xaa, 0x96]) => {
            Some("a nibble image (.nib)")
        }
        _ if !has_contents(bytes) && [0x400, 0xb00].into_iter().any(is_volume) => {
            Some("a ProDOS volume")
        }
        _ => None,
    }
}

fn refusal(bytes: &[u8]) -> Option<String> {
    let size = bytes.len();
    Some(match other_kind(bytes) {
        Some(kind) => {
            format!(
                "this is {kind}, which is not read; use a DOS 3.3 disk in a .dsk, .do or .po file"
            )
        }
        None if matches!(bytes, [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..]) => {
            "this file is compressed; unpack the disk image first".into()
        }
        None if size < WHOLE => {
            format!("the disk image is cut short: it has {size} bytes of {WHOLE}; get a whole copy")
        }
        None if has_contents(bytes) => return None,
        None => "this is not an Eamon disk: it has no DOS 3.3 table of contents".into(),
    })
}
