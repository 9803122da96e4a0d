//! ELAN's tab-delimited text: a row for each annotation and no header, or a header and a column for each tier.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use tablemate_sheets::{Row, read_rows, unguarded};

use crate::{Annotation, Document, Error, Media, Tier};

const ADVICE: &str = "in ELAN, export the begin and end times in msec, ss.msec or hh:mm:ss.ms";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Format {
    Clock,
    Seconds,
    Millis,
    /// These depend on a frame rate that the file does not give.
    Frames,
}

/// The columns of a table without a header.
struct Layout {
    has_participant: bool,
    start: (usize, Format),
    end: (usize, Format),
    value: usize,
}

pub fn read(bytes: &[u8]) -> Result<Document, Error> {
    let mut rows = read_rows(bytes)?;
    let media = rows.extract_if(.., |row| media(row).is_some()).filter_map(|row| media(&row)).collect();
    // A title has too few cells to be anything else.
    rows.drain(..rows.iter().take_while(|row| row.cells.len() < 3).count());
    let tiers = match rows.split_first() {
        None => return Err(Error::new(format!("there are no annotations with times; {ADVICE}"))),
        Some((header, rows)) if header.cells.iter().any(|name| Format::named(name).is_some()) => {
            by_column(header, rows)?
        }
        Some(_) => by_row(&rows)?,
    };
    Ok(Document { media, tiers, ..Document::default() })
}

/// As in `#file:///a.mp4 -- offset: 120, duration: …`.
fn media(row: &Row) -> Option<Media> {
    let line = row.cells.join(",");
    let (url, rest) = line.strip_prefix('#')?.split_once(" -- offset:")?;
    Some(Media { url: url.into(), origin: rest.split(',').next()?.trim().parse().ok()?, ..Media::default() })
}

impl Format {
    /// The words before the dash are in the language of ELAN's menus.
    fn named(header: &str) -> Option<Self> {
        match header.rsplit_once(" - ")?.1.to_lowercase().as_str() {
            "hh:mm:ss.ms" => Some(Self::Clock),
            "ss.msec" => Some(Self::Seconds),
            "msec" => Some(Self::Millis),
            unit if ["pal", "ntsc", "smpte"].iter().any(|it| unit.starts_with(it)) => Some(Self::Frames),
            _ => None,
        }
    }

    /// By most of the column, so that one slip is reported as such. A spreadsheet drops the `.000` of a whole second.
    fn of(rows: &[Row], column: usize) -> Option<Self> {
        let share = |is_it: &dyn Fn(&str) -> bool| {
            rows.iter().filter(|row| is_it(cell(row, column))).count() * 2 / rows.len()
        };
        let reads = |format: Self| share(&|cell| format.read(cell).is_some()) > 0;
        let has_fraction = rows.iter().any(|row| cell(row, column).contains(['.', ',']));
        let is_frames =
            |cell: &str| cell.split([':', ';']).map(|part| part.parse::<u8>().is_ok()).eq([true; 4]);
        let found = [(Self::Clock, true), (Self::Seconds, has_fraction), (Self::Millis, true)];
        let found = found.into_iter().find(|&(format, may_be)| may_be && reads(format));
        found.map(|(format, _)| format).or((share(&is_frames) > 0).then_some(Self::Frames))
    }

    fn read(self, cell: &str) -> Option<u64> {
        let whole = |digits: &str| digits.parse::<u32>().ok().map(u64::from);
        match self {
            Self::Millis => whole(cell),
            Self::Seconds => {
                let (seconds, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
                Some(
                    1000 * whole(seconds)?
                        + whole(&format!("{fraction:0<3}")).filter(|_| fraction.len() <= 3)?,
                )
            }
            Self::Clock => {
                let (hours, minutes, seconds) = cell.split(':').collect_tuple()?;
                Some(60_000 * (60 * whole(hours)? + whole(minutes)?) + Self::Seconds.read(seconds)?)
            }
            Self::Frames => None,
        }
    }
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", |cell| unguarded(cell))
}

fn annotation(row: &Row, times: [(usize, Format); 2], value: usize) -> Result<Annotation, Error> {
    let [start, end] = times.map(|(column, format)| {
        let cell = cell(row, column);
        format
            .read(cell)
            .ok_or_else(|| Error::at(row.line, format!("`{cell}` is not a time like the others")))
    });
    let (start, end) = (start?, end?);
    if end < start {
        return Err(Error::at(row.line, format!("this ends before it begins; {ADVICE}")));
    }
    Ok(Annotation { start, end, value: cell(row, value).into(), is_estimated: false })
}

fn by_column(header: &Row, rows: &[Row]) -> Result<Vec<Tier>, Error> {
    let names = header.cells.iter().enumerate();
    let times = names.clone().filter(|(_, name)| !name.to_lowercase().starts_with("duration"));
    let times = times.sorted_by_key(|(_, name)| name.to_lowercase().starts_with("end"));
    let times = times
        .filter_map(|(column, name)| Some((column, Format::named(name).filter(|it| *it != Format::Frames)?)));
    let pair = times.collect_vec().into_iter().tuple_combinations().find(|(start, end)| start.1 == end.1);
    let pair = pair.ok_or_else(|| Error::at(header.line, format!("the times cannot be read; {ADVICE}")))?;
    let is_tier = |name: &str| {
        Format::named(name).is_none() && !["", "file", "file path"].contains(&name.to_lowercase().as_str())
    };
    let tier = |(column, name): (usize, &String)| {
        let filled = rows.iter().filter(|row| row.cells != header.cells && !cell(row, column).is_empty());
        let annotations: Vec<_> = filled.map(|row| annotation(row, pair.into(), column)).try_collect()?;
        Ok(Tier {
            name: name.clone(),
            annotations: annotations.into_iter().sorted().dedup().collect(),
            ..Tier::default()
        })
    };
    names.filter(|(_, name)| is_tier(name)).map(tier).collect()
}

/// After the tier and perhaps the participant come the begin, the end and perhaps the duration, each in every chosen
/// format. A participant or a value may be a number too, so the times are the longest such block that adds up.
fn layout(rows: &[Row]) -> Option<Layout> {
    let formats = (0..14).map(|column| Format::of(rows, column)).collect_vec();
    let candidates =
        iproduct!(1..=2, 1..=4, 2..=3).filter_map(|(first, width, groups): (usize, usize, usize)| {
            let block: Vec<Format> =
                formats[first..first + width * groups].iter().copied().collect::<Option<_>>()?;
            let used = block[..width].iter().position(|format| *format != Format::Frames)?;
            let time = |row: &Row, group: usize| block[used].read(cell(row, first + width * group + used));
            let adds_up = |row: &&Row| match (time(row, 0), time(row, 1), time(row, 2)) {
                (Some(start), Some(end), duration) => {
                    start < end && (groups == 2 || duration == Some(end - start))
                }
                _ => false,
            };
            let fits = block[..width].iter().all_unique() && block.chunks(width).all_equal();
            let [start, end] = [0, 1].map(|group| (first + width * group + used, block[used]));
            let layout = Layout { has_participant: first == 2, start, end, value: first + width * groups };
            let count = rows.iter().filter(adds_up).count();
            (fits && count > 0).then_some(((count, block.len(), first), layout))
        });
    candidates.max_by_key(|(rank, _)| *rank).map(|(_, layout)| layout)
}

fn by_row(rows: &[Row]) -> Result<Vec<Tier>, Error> {
    let unknown =
        || Error::at(rows[0].line, format!("a row must begin with its tier's name and its times; {ADVICE}"));
    let layout = layout(rows).ok_or_else(unknown)?;
    let mut tiers = BTreeMap::<&str, Tier>::new();
    for row in rows {
        let participant = Some(cell(row, 1)).filter(|name| layout.has_participant && !name.is_empty());
        let new = || Tier {
            name: cell(row, 0).into(),
            participant: participant.map(Into::into),
            ..Tier::default()
        };
        tiers.entry(cell(row, 0)).or_insert_with(new).annotations.push(annotation(
            row,
            [layout.start, layout.end],
            layout.value,
        )?);
    }
    tiers.values_mut().for_each(|tier| tier.annotations.sort());
    Ok(tiers.into_values().collect())
}
