//! Recordings that have harmful values, are malformed, or arrive slowly.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use snisnet::bridge::replay::Milestone;
use snisnet::bridge::{snis001, snis068};
use snisnet::protocol::{Mark, OwnedFrame, Typed};

use super::fidelity::assert_sees;
use super::support::*;

fn with_in_every_tick(name: &str, added: &[OwnedFrame]) -> Capture {
    let capture = Capture::named(name);
    let ticks = capture.ticks();
    let rest =
        ticks[1..].iter().filter(|it| !it.is_empty()).flat_map(|tick| [added, tick].concat());
    Capture { frames: ticks[0].iter().cloned().chain(rest).collect(), ..Capture::named(name) }
}

#[test]
fn harm_to_the_snis068_client_is_left_out_or_mended_with_one_warning_each() {
    use snis068::{Limbo, Message, layout};
    let clean = Capture::named("snis068/full.s2c");
    let text = |layout, text: &[u8]| {
        let mut frame = OwnedFrame::zeroed(layout);
        frame.set_text(text).map(|()| frame).unwrap()
    };
    let [mut deletion, mut asteroid] =
        [&layout::DELETE_OBJECT, &layout::UPDATE_ASTEROID].map(OwnedFrame::zeroed);
    [&mut deletion, &mut asteroid]
        .into_iter()
        .for_each(|it| it.set_word(Mark::Subject, clean.ship_id()));
    let harm = [
        text(&layout::LOAD_SKYBOX, b"../../etc/passwd"),
        text(&layout::COMPUTER_SPEECH, b"hello $(there)"),
        Message::WarpLimbo(Limbo { frames: 60_000 }).to_frame().unwrap(),
        deletion,
        asteroid,
    ];
    let mut rig = Rig::playing(&with_in_every_tick(&clean.name, &harm), 0, true);
    let viewer = rig.join();
    rig.ticks(clean.ticks().len() - 1);
    assert_sees(&rig, viewer, &clean.mirror_after(clean.ticks().len()), "at the end");
    rig.ticks(50);

    let warnings = rig.unusual_warnings();
    assert_eq!(warnings.len(), harm.len(), "{warnings:#?}");
    for (warning, harm) in warnings.iter().zip(&harm) {
        let is_speech = harm.layout().name == "COMPUTER_SPEECH";
        let fate = if is_speech { "made safe" } else { "left out: " };
        assert!(
            warning.starts_with(&format!("{} at 0.1 s was {fate}", harm.layout())),
            "{warning}"
        );
    }
    let inbox = &rig.viewer(viewer).inbox;
    let speech: Vec<_> = inbox.iter().filter(|it| it.layout().name == "COMPUTER_SPEECH").collect();
    assert!(!speech.is_empty() && speech.iter().all(|it| !it.bytes()[3..].contains(&b'$')));
    assert!(harm.iter().all(|harm| !inbox.contains(harm)));
}

#[test]
fn harm_to_the_client_of_2013_is_left_out() {
    use snis001::{Message, Nebula, Sound};
    let harm = [
        Message::PlaySound(Sound { sound: 999 }),
        Message::UpdateNebula(Nebula { id: 9000, ..Nebula::default() }),
    ];
    let capture =
        with_in_every_tick("recordings/watch-1.0.0", &harm.map(|it| it.to_frame().unwrap()));
    let mut rig = Rig::playing(&capture, 0, true);
    rig.join();
    rig.ticks(100);
    let warnings = rig.unusual_warnings();
    assert!(
        matches!(&warnings[..], [sound, nebula] if sound.contains("999") && nebula.contains("20 nebulae")),
        "{warnings:?}"
    );
}

#[test]
fn a_broken_recording_plays_as_far_as_it_goes_and_says_so_once() {
    let capture = Capture::named("snis068/full.s2c");
    let whole = capture.ticks()[..10].concat().iter().map(|it| it.bytes().len()).sum();
    for (tail, fault) in
        [(&[100, 1, 2][..], "ends inside UPDATE_SHIP"), (&[0; 99], "unknown opcode 0")]
    {
        let bytes = [&capture.bytes()[..whole], tail].concat();
        let mut rig = Rig::of(SNIS068, Cursor::new(bytes), 0, true).unwrap();
        let viewer = rig.join();
        rig.ticks(29);
        assert_sees(&rig, viewer, &capture.mirror_after(10), fault);
        let warnings = rig.unusual_warnings();
        let names_it = |it: &String| it.contains(fault) && it.ends_with(&format!("offset {whole}"));
        assert!(matches!(&warnings[..], [only] if names_it(only)), "{warnings:?}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let capture = Capture::named("recordings/watch-1.0.0");
    for (bytes, start, reason) in [
        (&[][..], 0, "it is empty"),
        (&capture.bytes()[..3], 0, "ends inside ID_CLIENT_SHIP"),
        (&capture.bytes()[6..], 0, "names no ship"),
        (&capture.bytes(), 26, "it ends at 2.5 s, before the start"),
    ] {
        let refusal = Rig::of(SNIS001, Cursor::new(bytes.to_vec()), start, false).err().unwrap();
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}

/// A source that yields at most `allowed` bytes in all, and counts what it has yielded.
#[derive(Debug)]
struct SlowSource {
    bytes: Cursor<Vec<u8>>,
    allowed: Arc<AtomicUsize>,
    given: Arc<AtomicUsize>,
}

impl Read for SlowSource {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match into.len().min(self.allowed.load(SeqCst) - self.given.load(SeqCst)) {
            0 => Err(io::ErrorKind::WouldBlock.into()),
            most => self
                .bytes
                .read(&mut into[..most])
                .inspect(|&it| _ = self.given.fetch_add(it, SeqCst)),
        }
    }
}

impl Seek for SlowSource {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}

#[test]
fn a_source_is_read_only_as_it_is_needed_and_may_fall_silent() {
    let capture = Capture::named("snis068/full.s2c");
    let size_of =
        |ticks| capture.ticks()[..ticks].concat().iter().map(|it| it.bytes().len()).sum::<usize>();
    let [allowed, given] = [size_of(10) + 3, 0].map(|it| Arc::new(AtomicUsize::new(it)));
    let tap = SlowSource {
        bytes: Cursor::new(capture.bytes()),
        allowed: allowed.clone(),
        given: given.clone(),
    };
    let mut rig = Rig::of(SNIS068, tap, 0, false).unwrap();
    let viewer = rig.join();
    rig.ticks(2);
    assert!(given.load(SeqCst) <= size_of(3) + 8192);
    rig.ticks(30);
    assert_sees(&rig, viewer, &capture.mirror_after(10), "in the silence");
    allowed.store(usize::MAX, SeqCst);
    rig.ticks(3);
    assert_sees(&rig, viewer, &capture.mirror_after(13), "after it");
    assert_eq!(Vec::from_iter(rig.milestones.try_iter()), [Milestone::Started]);
}
