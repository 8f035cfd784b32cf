//! Fuzzes the interpreter of format strings.
//!
//! The input is a format, a NUL and a message. The interpreter is compared with a simple model, and
//! appending the values that it extracts must give the same bytes again.

use std::collections::VecDeque;

use snisnet::marshal::Cause;
use snisnet::marshal::format::{self, Fault, Sink, Source, Value};
use snisnet::marshal::wire::{Reader, Writer};

const SCALE: u32 = 2_400_000;
const RAW_LENGTH: usize = 19;
const STRING_TARGET: usize = 12;

pub fn run(input: &[u8]) {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    let (letters, message) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let (fields, fault) = parse(letters);

    let measured = fields.iter().try_fold(0, |total, field| match field.letter {
        b'r' | b's' => Err(Fault { cause: Cause::NoFixedSize, rest: field.rest }),
        _ => Ok(total + field.length(&[])),
    });
    assert_eq!(format::size(letters), measured.and_then(|size| fault.map(|()| size)));

    let (mut reader, mut values) = (Reader::new(message), Values::default());
    assert_eq!(format::extract(&mut reader, letters, &mut values), fault);
    let remaining = fields.iter().try_fold(message, |rest, field| rest.get(field.length(rest)..));
    assert_eq!(reader.remaining(), remaining.map(<[u8]>::len));

    if remaining.is_some() && fault.is_ok() {
        check_append(letters, &fields, message, &values);
    }
}

fn check_append(letters: &[u8], fields: &[Field<'_>], mut message: &[u8], values: &Values) {
    let append = |buffer: &mut [u8]| {
        let mut writer = Writer::new(buffer);
        let result = format::append(&mut writer, letters, &mut values.clone());
        result.map(|()| writer.remaining()).map_err(|fault| fault.cause)
    };
    let mut buffer = vec![0; message.len()];
    let spare = append(&mut buffer).expect("no field grows");
    buffer.truncate(buffer.len() - spare);

    let mut appended = &buffer[..];
    for field in fields {
        let before = message.split_off(..field.length(message)).unwrap();
        let after = appended.split_off(..field.length(appended)).unwrap();
        field.compare(before, after);
    }
    assert!(appended.is_empty());

    if buffer.pop().is_some() {
        assert_eq!(append(&mut buffer), Err(Cause::NoRoom));
    }
}

struct Field<'a> {
    letter: u8,
    bits: u8,
    rest: &'a [u8],
}

/// Returns the fields before the first error, and that error if there is one.
fn parse(mut rest: &[u8]) -> (Vec<Field<'_>>, Result<(), Fault<&[u8]>>) {
    let mut fields = Vec::new();
    while let Some(&letter) = rest.split_off_first() {
        let bits = match (letter, rest.first()) {
            (b'B', Some(digit @ b'0'..=b'9')) => {
                rest = &rest[1..];
                if b"09".contains(digit) { 1 } else { digit - b'0' }
            }
            (b'B', _) => return (fields, Err(Fault { cause: Cause::NoBitCount, rest })),
            _ if b"bhwqrsSURQ".contains(&letter) => 0,
            _ => return (fields, Err(Fault { cause: Cause::UnknownLetter, rest })),
        };
        fields.push(Field { letter, bits, rest });
    }
    (fields, Ok(()))
}

impl Field<'_> {
    /// The length of this field at the start of `bytes`.
    fn length(&self, bytes: &[u8]) -> usize {
        match self.letter {
            b'b' | b'B' => 1,
            b'h' => 2,
            b'q' | b'Q' => 8,
            b'r' => RAW_LENGTH,
            b's' => 2 + bytes.first_chunk().map_or(0, |&length| u16::from_be_bytes(length).into()),
            _ => 4,
        }
    }

    fn compare(&self, before: &[u8], after: &[u8]) {
        match self.letter {
            b'B' => assert_eq!(after[0], before[0] & u8::MAX >> (8 - self.bits)),
            b's' => {
                let kept =
                    before[2..].iter().take(STRING_TARGET - 1).take_while(|&&byte| byte != 0);
                assert!(kept.eq(&after[2..]));
            }
            b'S' | b'U' | b'R' => assert_within_a_step(before, after),
            b'Q' => {
                for (before, after) in before.chunks(2).zip(after.chunks(2)) {
                    assert_within_a_step(before, after);
                }
            }
            _ => assert_eq!(before, after),
        }
    }
}

/// Encoding truncates, so a real number may come back one step nearer to zero.
fn assert_within_a_step(before: &[u8], after: &[u8]) {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    let modulus = 1 << (8 * before.len());
    let difference = number(before).abs_diff(number(after));
    assert!(difference.min(modulus - difference) <= 1, "{before:x?} became {after:x?}");
}

/// The values that were extracted, so that they can be appended again.
#[derive(Clone, Default)]
struct Values {
    fixed: VecDeque<Value>,
    bytes: VecDeque<Vec<u8>>,
    lent: Vec<u8>,
}

impl Values {
    fn target(&mut self, length: usize) -> Result<&mut [u8], Cause> {
        self.bytes.push_back(vec![0xa5; length]);
        Ok(self.bytes.back_mut().unwrap())
    }
}

impl Sink for Values {
    type Byte = u8;

    fn put(&mut self, value: Value) -> Result<(), Cause> {
        self.fixed.push_back(value);
        Ok(())
    }

    fn put_scaled(&mut self, decode: impl FnOnce(u32) -> f64) -> Result<(), Cause> {
        self.fixed.extend([Value::Real(decode(SCALE)), Value::U32(SCALE)]);
        Ok(())
    }

    fn raw(&mut self) -> Result<&mut [u8], Cause> {
        self.target(RAW_LENGTH)
    }

    fn string(&mut self) -> Result<&mut [u8], Cause> {
        self.target(STRING_TARGET)
    }
}

impl Source for Values {
    fn u32(&mut self) -> u32 {
        match self.fixed.pop_front() {
            Some(Value::U8(value)) => value.into(),
            Some(Value::U16(value)) => value.into(),
            Some(Value::U32(value)) => value,
            other => panic!("{other:?} is not an int"),
        }
    }

    fn u64(&mut self) -> u64 {
        let Some(Value::U64(value)) = self.fixed.pop_front() else { panic!("not a u64") };
        value
    }

    fn real(&mut self) -> f64 {
        let Some(Value::Real(value)) = self.fixed.pop_front() else { panic!("not a real") };
        value
    }

    fn quaternion(&mut self) -> Result<[f32; 4], Cause> {
        let Some(Value::Quaternion(value)) = self.fixed.pop_front() else { panic!("not a Q") };
        Ok(value)
    }

    fn raw(&mut self) -> Result<&[u8], Cause> {
        self.lent = self.bytes.pop_front().unwrap();
        Ok(&self.lent)
    }

    fn string(&mut self) -> Result<&[u8], Cause> {
        let target = Source::raw(self)?;
        Ok(&target[..target.iter().position(|&byte| byte == 0).expect("a string ends in NUL")])
    }
}
