//! The state of one post, and the messages that bring its pages up to date.

use std::cell::OnceCell;

use serde_json::{Map, Value, json};
use tungstenite::Utf8Bytes;

use super::contacts::{Contacts, Look};
use super::game::Game;
use super::post::Post;

/// These readings change on every tick of a moving ship, and pages show others in their place.
pub const UNUSED_READINGS: [&str; 5] =
    ["velocity", "speed", "heading", "science_heading", "science_width"];

type Object = Map<String, Value>;

/// The part of the state that every post has, and how it last changed.
#[derive(Default)]
pub struct Common {
    state: Object,
    patch: Object,
    /// The views that have been read on this tick.
    views: Object,
}

impl Common {
    pub fn advance(&mut self, state: &Object) {
        self.patch = update(&mut self.state, state);
        self.views.clear();
    }
}

/// What all pages at one post are shown.
pub struct Feed {
    post: Post,
    /// The part of the state that is this post's own.
    state: Object,
    contacts: Contacts,
    /// The message for a page that has the previous state.
    patch: Utf8Bytes,
    /// The message for any other page. It is made only if one needs it.
    whole: OnceCell<Utf8Bytes>,
}

impl Feed {
    pub fn new(post: Post) -> Self {
        let (state, contacts, patch, whole) = Default::default();
        Self { post, state, contacts, patch, whole }
    }

    /// Moves on to the game's present state.
    pub fn advance(&mut self, game: &Game, look: &Look, common: &mut Common, happenings: &[Value]) {
        let mut own = self.post.views(game, &mut common.views);
        own.insert("station".into(), self.post.name().into());
        own.insert("commands".into(), self.post.commands(game.station()).into());
        let mut patch = update(&mut self.state, &own);
        patch.extend(common.patch.clone());
        let contacts = self.contacts.advance(look, self.post);
        if !contacts.is_empty() {
            patch.insert("contacts".into(), contacts.into());
        }
        let mut message = Object::from_iter([("patch".into(), patch.into())]);
        if !happenings.is_empty() {
            message.insert("happenings".into(), happenings.into());
        }
        self.patch = Value::from(message).to_string().into();
        self.whole.take();
    }

    pub fn patch(&self) -> Utf8Bytes {
        self.patch.clone()
    }

    /// The whole state. It has no happenings, which would be stale for a page that needs it.
    pub fn whole(&self, common: &Common) -> Utf8Bytes {
        let write = || {
            let mut state = common.state.clone();
            state.extend(self.state.clone());
            state.insert("contacts".into(), self.contacts.all());
            json!({ "state": state }).to_string().into()
        };
        self.whole.get_or_init(write).clone()
    }
}

/// Makes `old` equal to `new`, and returns the JSON merge patch (RFC 7386) that does the same. As in
/// such a patch, a member that is null counts as absent.
pub fn update(old: &mut Object, new: &Object) -> Object {
    let mut patch = Object::new();
    for (key, value) in new {
        update_member(old, key, value, &mut patch);
    }
    if old.len() > new.values().filter(|value| !value.is_null()).count() {
        old.retain(|key, _| {
            let stays = new.contains_key(key);
            if !stays {
                patch.insert(key.clone(), Value::Null);
            }
            stays
        });
    }
    patch
}

fn update_member(old: &mut Object, key: &str, new: &Value, patch: &mut Object) {
    let change = match (old.get_mut(key), new) {
        (None, Value::Null) => return,
        (Some(_), Value::Null) => {
            old.swap_remove(key);
            Value::Null
        }
        (Some(Value::Object(old)), Value::Object(new)) => match update(old, new) {
            unchanged if unchanged.is_empty() => return,
            changes => changes.into(),
        },
        (Some(old), new) if old == new => return,
        (_, Value::Object(new)) => {
            let mut added = Object::new();
            let change = update(&mut added, new);
            old.insert(key.into(), added.into());
            change.into()
        }
        (_, new) => {
            old.insert(key.into(), new.clone());
            new.clone()
        }
    };
    patch.insert(key.into(), change);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case is from appendix A of RFC 7386: an original, a patch and the result.
    #[test]
    fn it_finds_the_patches_of_the_standard() {
        for (original, patch, result) in [
            (json!({"a": "b"}), json!({"a": "c"}), json!({"a": "c"})),
            (json!({"a": "b"}), json!({"b": "c"}), json!({"a": "b", "b": "c"})),
            (json!({"a": "b", "b": "c"}), json!({"a": null}), json!({"b": "c"})),
            (json!({"a": ["b"]}), json!({"a": "c"}), json!({"a": "c"})),
            (json!({"a": "c"}), json!({"a": ["b"]}), json!({"a": ["b"]})),
            (json!({"a": [{"b": "c"}]}), json!({"a": [1]}), json!({"a": [1]})),
            (json!({}), json!({"a": {"bb": {}}}), json!({"a": {"bb": {}}})),
        ] {
            let mut state = original.as_object().unwrap().clone();
            assert_eq!(Value::from(update(&mut state, result.as_object().unwrap())), patch);
            assert_eq!(Value::from(state), result);
        }
    }

    #[test]
    fn only_what_changed_is_in_a_patch_and_null_is_absent() {
        let mut state = Object::new();
        let mut step = |new: Value| Value::from(update(&mut state, new.as_object().unwrap()));
        assert_eq!(step(json!({"s": {"a": 1, "b": 2, "c": null}})), json!({"s": {"a": 1, "b": 2}}));
        assert_eq!(step(json!({"s": {"a": 1, "b": 2}, "t": null})), json!({}));
        assert_eq!(
            step(json!({"s": {"b": null, "c": 3}})),
            json!({"s": {"a": null, "b": null, "c": 3}})
        );
    }
}
