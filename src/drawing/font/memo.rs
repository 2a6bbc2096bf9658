//! Results that are worked out once, for every thread.

use std::borrow::Borrow;
use std::hash::Hash;
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

/// It forgets nothing, so its keys must be few.
pub(super) struct Memo<Key, Value>(RwLock<FxHashMap<Key, Arc<Value>>>);

impl<Key: Eq + Hash, Value> Memo<Key, Value> {
    pub fn new() -> Self {
        Self(RwLock::default())
    }

    pub fn get<Borrowed>(&self, key: &Borrowed, work_out: impl FnOnce() -> Value) -> Arc<Value>
    where
        Borrowed: ToOwned<Owned = Key> + Eq + Hash + ?Sized,
        Key: Borrow<Borrowed>,
    {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = known.get(key) {
            return Arc::clone(value);
        }
        drop(known);
        let value = Arc::new(work_out());
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        known.insert(key.to_owned(), Arc::clone(&value));
        value
    }
}
