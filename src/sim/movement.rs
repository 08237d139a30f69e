//! The moving phase of a tick: solids go where they like, then each actor is carried, pushed and
//! moved by its own speed.

use super::blocker::{Blocker, Slider, outwards, steps};
use super::body::Solidity;
use super::chunks::ChunkGrid;
use super::geometry::{GRAIN, snap};
use super::terrain::Terrain;
use super::{Groups, Object, Obstacle, Side, Vec2, vec2};

/// The greatest speed on either axis, in pixels per tick. It bounds the work of one sweep.
const MAX_SPEED: f64 = 4096.0;

/// Moves every object, and returns the indices of those that were crushed.
pub(crate) fn move_all(objects: &mut [Object], terrain: &Terrain, gravity: f64) -> Vec<usize> {
    let is_stopped = |object: &Object| !object.is_solid() && object.body.blocked_by != Groups::NONE;
    let mut fastest_solid = 0.0_f64;
    for object in objects.iter_mut().filter(|object| !object.dead) {
        object.speed = limited(object.speed + vec2(0.0, gravity * object.body.weight));
        if !is_stopped(object) {
            object.bounds = object.bounds.moved(object.speed.snapped());
            object.blocked = [None; 4];
        }
        if object.is_solid() {
            fastest_solid = fastest_solid.max(stride(object.speed));
        }
    }

    let solids = objects.iter().enumerate().filter(|(_, object)| object.is_solid());
    let grid = ChunkGrid::new(terrain.chunk_size(), solids.map(|(index, solid)| (index, solid.trail())));
    let (mut crushed, mut near, mut blockers) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..objects.len() {
        let actor = &objects[index];
        if actor.dead || !is_stopped(actor) {
            continue;
        }
        near.clear();
        if !grid.is_empty() {
            // It may be carried, pushed and lifted by a slope as well as move, and then be freed.
            let reach = 2.0 * (stride(actor.speed) + 2.0 * fastest_solid)
                + stride(actor.body.size + terrain.tile_size);
            let reach = actor.bounds.grown(reach);
            let solids = grid.near(reach).map(|solid| &objects[solid]);
            near.extend(
                solids.filter(|solid| solid.is_in(actor.body.blocked_by) && solid.trail().overlaps(reach)),
            );
            near.sort_unstable_by_key(|solid: &Object| solid.id);
            near.dedup_by_key(|solid| solid.id);
        }
        blockers.clear();
        blockers.extend(near.iter().map(Blocker::of_object));
        if !move_actor(&mut objects[index], &near, &blockers, terrain) {
            crushed.push(index);
        }
    }
    crushed
}

fn limited(speed: Vec2) -> Vec2 {
    let limit = |speed: f64| if speed.is_nan() { 0.0 } else { speed.clamp(-MAX_SPEED, MAX_SPEED) };
    vec2(limit(speed.x), limit(speed.y))
}

fn stride(motion: Vec2) -> f64 {
    motion.x.abs().max(motion.y.abs())
}

/// Returns whether the actor ended outside everything solid.
fn move_actor(actor: &mut Object, solids: &[Object], blockers: &[Blocker], terrain: &Terrain) -> bool {
    let (groups, bounds, dropping) = (actor.body.blocked_by, actor.bounds, actor.dropping);
    let mut slider = Slider { terrain, solids: blockers, groups, bounds, ignored: None, dropping };
    let moving = || solids.iter().filter(|solid| solid.motion() != Vec2::ZERO);

    if let Some(floor) =
        moving().find(|solid| actor.blocked(Side::Bottom) == Some(Obstacle::Object(solid.id)))
    {
        slider.ignored = Some(Obstacle::Object(floor.id));
        slider.shift(floor.motion());
    }
    for solid in moving() {
        push(&mut slider, actor, solid);
    }
    slider.ignored = None;
    let free = slider.escape();

    travel(&mut slider, actor);
    actor.bounds = slider.bounds;
    if actor.on_ground() || matches!(actor.dropping, Some(Obstacle::Tile(_))) {
        actor.dropping = None;
    }
    free
}

/// Moves the actor out of the way of `solid`, as far as other things allow.
fn push(slider: &mut Slider, actor: &Object, solid: &Object) {
    let what = Obstacle::Object(solid.id);
    let carried = slider.bounds.corner() - actor.bounds.corner();
    let Some((time, side)) = actor.bounds.sweep(carried - solid.motion(), solid.before) else { return };
    let lifts = side == Side::Bottom && actor.dropping != Some(what);
    if time >= 0.0 && (lifts || solid.body.solidity == Solidity::Solid) {
        slider.ignored = Some(what);
        slider.shift(outwards(side.opposite()) * slider.bounds.depth(side, solid.bounds).max(0.0));
    }
}

/// Moves the actor by its own speed, and notes what stops it.
fn travel(slider: &mut Slider, actor: &mut Object) {
    let mut hugs_ground = actor.on_ground() && actor.speed.y > 0.0;
    actor.blocked = [None; 4];
    for step in steps(actor.speed.snapped(), slider.terrain.tile_size) {
        if !actor.hit_wall() {
            let side = if step.x > 0.0 { Side::Right } else { Side::Left };
            actor.blocked[side as usize] = slider.slide_x(step.x);
        }
        if hugs_ground {
            // Reaching down as far as a slope can fall away keeps a runner from hopping.
            let above = slider.bounds;
            let floor = slider.slide_y(snap(step.x.abs() * slider.steepest()) + 2.0 * GRAIN);
            actor.blocked[Side::Bottom as usize] = floor;
            hugs_ground = floor.is_some();
            if hugs_ground {
                continue;
            }
            slider.bounds = above;
        }
        if actor.blocked(Side::Top).is_none() && step.y != 0.0 {
            let side = if step.y > 0.0 { Side::Bottom } else { Side::Top };
            actor.blocked[side as usize] = slider.slide_y(step.y);
            hugs_ground = actor.on_ground();
        }
    }
    if actor.hit_wall() {
        actor.speed.x = 0.0;
    }
    if actor.on_ground() || actor.blocked(Side::Top).is_some() {
        actor.speed.y = 0.0;
    }
}
