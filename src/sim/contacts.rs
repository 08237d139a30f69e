//! Who met whom during a tick. All contacts are gathered before any is acted on.

use super::chunks::ChunkGrid;
use super::{Contact, Groups, Object, Obstacle, Side, Vec2};

/// Two objects that met, by index, with the side of the first that did.
struct Meeting {
    pair: (usize, usize),
    side: Side,
    new: bool,
}

/// Each two objects that met, in spawn order: their indices, and what each is to be told.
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
                meetings.push(Meeting { pair, side, new: true });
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
                meetings.push(Meeting { pair: (first, second), side, new: time >= 0.0 });
            }
        },
    );

    meetings.sort_by_key(|meeting| meeting.pair);
    meetings.dedup_by_key(|meeting| meeting.pair);
    let tell = |me: usize, other: usize, side, new| {
        (me, notices(&objects[me], &objects[other]).then_some(Contact { other: objects[other], side, new }))
    };
    let both =
        |Meeting { pair: (a, b), side, new }| [tell(a, b, side, new), tell(b, a, side.opposite(), new)];
    meetings.into_iter().map(both).collect()
}

fn notices(me: &Object, other: &Object) -> bool {
    other.is_in(me.body.touches)
}
