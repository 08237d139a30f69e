//! Who met whom during a tick. All contacts are gathered before any is acted on.

use super::chunks::ChunkGrid;
use super::{Contact, Groups, Object, Obstacle, Side, Vec2};

/// Two objects that met, by index, with the side of the first that did.
struct Meeting {
    pair: (usize, usize),
    side: Side,
    /// The fraction of the tick at which they met; negative if they had met before.
    time: f64,
}

/// Each two objects that met, earliest first and then in spawn order: their indices, and what each
/// is to be told. So a fast shot meets the nearer of two enemies first.
pub(crate) fn gather(objects: &[Object], chunk_size: Vec2) -> Vec<[(usize, Option<Contact>); 2]> {
    let mut meetings = Vec::new();

    // An actor that a solid stopped only shares an edge with it, so no sweep would find the two.
    for (actor, object) in objects.iter().enumerate() {
        for side in Side::ALL {
            if let Some(Obstacle::Object(id)) = object.blocked(side)
                && let Ok(solid) = objects.binary_search_by_key(&id, |other| other.id)
            {
                let (pair, side) =
                    if actor < solid { ((actor, solid), side) } else { ((solid, actor), side.opposite()) };
                meetings.push(Meeting { pair, side, time: 1.0 });
            }
        }
    }

    let takes_part =
        |object: &Object| !object.dead && object.body.group | object.body.touches != Groups::NONE;
    let trails = objects.iter().enumerate().filter(|(_, object)| takes_part(object));
    ChunkGrid::new(chunk_size, trails.map(|(index, object)| (index, object.trail()))).pairs(
        |first, second| {
            let (a, b) = (&objects[first], &objects[second]);
            if (notices(a, b) || notices(b, a))
                && a.trail().overlaps(b.trail())
                && let Some((time, side)) = a.before.sweep(a.motion() - b.motion(), b.before)
            {
                meetings.push(Meeting { pair: (first, second), side, time });
            }
        },
    );

    meetings.sort_by_key(|meeting| meeting.pair);
    meetings.dedup_by_key(|meeting| meeting.pair);
    // Comparing with zero, and not `max`, keeps -0 from sorting apart.
    let moment = |meeting: &Meeting| if meeting.time > 0.0 { meeting.time } else { 0.0 };
    meetings.sort_by(|a, b| moment(a).total_cmp(&moment(b)));
    let tell = |me: usize, other: usize, side, new| {
        (me, notices(&objects[me], &objects[other]).then_some(Contact { other: objects[other], side, new }))
    };
    let both = |Meeting { pair: (a, b), side, time }| {
        [tell(a, b, side, time >= 0.0), tell(b, a, side.opposite(), time >= 0.0)]
    };
    meetings.into_iter().map(both).collect()
}

fn notices(me: &Object, other: &Object) -> bool {
    other.is_in(me.body.touches)
}
