//! Following a signal that outlives the follower.
//!
//! Leptos keeps a dropped memo or effect among a signal's subscribers for as long as the signal lives.
//! With the store's and the shell's, each page that is shown would leak a little.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

/// A memo that leaves its sources when the current component is removed.
pub(crate) fn follow<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new(read);
    leave_on_cleanup(memo.to_any_subscriber());
    memo.into()
}

/// An effect that leaves its sources when the current component is removed.
pub(crate) fn follow_with_effect(run: impl Fn() + 'static) {
    leave_on_cleanup(Effect::new(run).to_any_subscriber());
}

fn leave_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_follower_leaves_with_its_owner() {
        let (source, owner) = (ArcRwSignal::new(1), Owner::new());
        let followed = source.clone();
        let kept = ArcMemo::from(owner.with(|| follow(move |_| followed.get())));
        source.set(2);
        assert_eq!(kept.get_untracked(), 2);
        owner.cleanup();
        source.set(3);
        assert_eq!(kept.get_untracked(), 2);
    }
}
