//! Following a signal that outlives the follower.
//!
//! Leptos keeps a dropped memo or effect among a signal's subscribers for as long as the signal lives.
//! With the store's and the shell's, each page that is shown would leak a little.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

/// A memo that leaves its sources when the current component is removed.
pub(crate) fn scoped_memo<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new(read);
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_follower_leaves_with_its_owner() {
        let (source, owner) = (ArcRwSignal::new(1), Owner::new());
        let followed = source.clone();
        let kept = ArcMemo::from(owner.with(|| scoped_memo(move |_| followed.get())));
        source.set(2);
        assert_eq!(kept.get_untracked(), 2);
        owner.cleanup();
        source.set(3);
        assert_eq!(kept.get_untracked(), 2);
    }
}
