//! Relaying lines of comms and voice.

use super::*;

fn heard(rig: &mut Rig, id: ClientId) -> Vec<String> {
    let lines = rig.take_068(id, &layout::COMMS_HEARD).into_iter();
    lines.map(|it| String::from_utf8(body!(CommsHeard, it).text.text().into()).unwrap()).collect()
}

fn say(rig: &mut Rig, id: ClientId, text: &[u8]) {
    rig.send(id, &with_text(&layout::COMMS_SAY, text));
    rig.ticks(1);
}

/// Sends a voice packet, and returns which of the listeners get it.
fn speak<const N: usize>(
    rig: &mut Rig,
    id: ClientId,
    destination: u8,
    listeners: [ClientId; N],
) -> [bool; N] {
    rig.send(id, &Message::OpusAudioData(Voice { destination, length: 9, ..Voice::default() }));
    listeners.map(|id| !rig.take_068(id, &layout::OPUS_AUDIO_DATA).is_empty())
}

fn is_granted(rig: &mut Rig, id: ClientId) -> bool {
    rig.send(id, &Message::TalkingStickRequest);
    !rig.take_068(id, &layout::TALKING_STICK_GRANT).is_empty()
}

#[test]
fn crews_hear_each_other_on_a_shared_channel() {
    let (mut rig, kite, _) = aboard();
    let hawk = rig.join("Hawk");
    say(&mut rig, kite, b"alone\x1b");
    say(&mut rig, kite, b"/hail Hawk");
    assert_eq!(
        (heard(&mut rig, kite), heard(&mut rig, hawk)),
        (vec!["Kite:  | alone ".into()], vec![])
    );
    assert_eq!(requests(&mut rig), [code::COMMS_SAY; 2]);
    [kite, hawk].into_iter().for_each(|id| say(&mut rig, id, b"/channel 1234"));
    say(&mut rig, kite, &[b'x'; 255]);
    let tuned = "Hawk:  | TX/RX INITIATED ON CHANNEL 1234";
    assert_eq!(heard(&mut rig, hawk), [tuned.into(), format!("Kite:  | {}", "x".repeat(89))]);
    let late = rig.join("Hawk");
    assert_eq!(heard(&mut rig, late), [tuned]);
    say(&mut rig, kite, b"/channel 0");
    say(&mut rig, kite, b"all");
    assert_eq!(heard(&mut rig, late), ["Kite:  | all"]);
}

#[test]
fn voice_needs_a_stick_and_goes_where_it_is_sent() {
    let (mut rig, speaker, _) = aboard();
    let all = [speaker, rig.join("Kite"), rig.join("Hawk")];
    assert_eq!(speak(&mut rig, speaker, voice_destination::ALL, all), [false; 3]);
    assert!(is_granted(&mut rig, speaker));
    assert_eq!(speak(&mut rig, speaker, voice_destination::CREW, all), [false, true, false]);
    assert_eq!(speak(&mut rig, speaker, voice_destination::CHANNEL, all), [false, true, false]);
    assert_eq!(speak(&mut rig, speaker, voice_destination::ALL, all), [false, true, true]);
    assert_eq!(speak(&mut rig, speaker, 3, all), [false; 3]);
    let relayed = (0..200).filter(|_| speak(&mut rig, speaker, 0, [all[1]]) == [true]).count();
    assert_eq!(relayed, 47);
    rig.ticks(10);
    rig.send(speaker, &Message::TalkingStickRelease);
    assert_eq!(speak(&mut rig, speaker, voice_destination::ALL, all), [false; 3]);
}

#[test]
fn nobody_can_hoard_the_sticks() {
    let (mut rig, fifth, _) = aboard();
    let holders = [(); 4].map(|()| rig.join("Kite"));
    assert!(holders.into_iter().all(|id| is_granted(&mut rig, id)) && !is_granted(&mut rig, fifth));
    let stranger = rig.join("Hawk");
    assert!(is_granted(&mut rig, stranger));
    rig.ticks(20);
    assert!(is_granted(&mut rig, fifth));
}

#[test]
fn speech_does_not_pile_up_for_a_slow_listener() {
    let (mut rig, speaker, _) = aboard();
    let slow = rig.join("Kite");
    rig.set_room(slow, Some(0));
    rig.ticks(1);
    assert!(is_granted(&mut rig, speaker));
    speak(&mut rig, speaker, voice_destination::CREW, []);
    rig.set_room(slow, None);
    rig.ticks(2);
    assert_eq!(rig.take_068(slow, &layout::OPUS_AUDIO_DATA), []);
}
