//! Names, and the keys that are derived from passwords.

use sha2::Sha256;
use unicode_normalization::UnicodeNormalization;

use crate::protocol::{CText, Login, Password};
use crate::text::{Printable, padded};
use crate::{Error, Result};

/// The most bytes in a crew's name.
pub const LONGEST_CREW_NAME: usize = 64;
/// The rounds of PBKDF2. They take a few milliseconds, which whoever has a crew's key pays for
/// every guess at its password. Saved keys depend on this number.
const ROUNDS: u32 = 4096;

type Key = [u8; 32];

/// A game, and the version of it that both ends must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title {
    /// Its name, which is also its SSLP type.
    pub game: CText<32>,
    /// Its version, which can be any text.
    pub version: CText<32>,
}

impl Title {
    /// Fails for a text that is too long or not UTF-8, and for a game with no name.
    pub fn new(game: &[u8], version: &[u8]) -> Result<Self> {
        Ok(Self {
            game: name("the game's name", game)?,
            version: text("the game's version", version)?,
        })
    }

    /// The login that a server sees for a crew's name and typed password. It is the same whichever
    /// way a keyboard composes their accents.
    pub fn login(&self, crew: &[u8], password: &[u8], roles: u32) -> Result<Login> {
        self.exact_login(&normalised(crew), &normalised(password), roles)
    }

    /// The login for exactly the bytes that were typed, if that differs from [`Title::login`].
    /// Release 1.1.0 made its crew keys from those bytes, and applications have saved such keys.
    pub(super) fn login_as_typed(&self, typed: &Login) -> Option<Login> {
        let (crew, password) = (&typed.name, &typed.password.0);
        let differs = normalised(crew) != *crew || normalised(password) != *password;
        differs.then(|| self.exact_login(crew, password, typed.roles).ok())?
    }

    fn exact_login(&self, crew: &[u8], password: &[u8], roles: u32) -> Result<Login> {
        crew_name(crew)?;
        Ok(Login::new(crew, &stretched(password, &[b"crew", self.game.text(), crew]), roles))
    }

    pub(super) fn server_key(&self, password: &[u8]) -> Password {
        Password(stretched(&normalised(password), &[b"server", self.game.text()]).into())
    }
}

/// A text in Unicode's normalisation form C. Bytes that are not UTF-8 stay as they are.
pub(super) fn normalised(text: &[u8]) -> Vec<u8> {
    str::from_utf8(text).map_or(text.into(), |text| text.nfc().collect::<String>().into())
}

pub(super) fn crew_name(crew: &[u8]) -> Result<CText<LONGEST_CREW_NAME>> {
    name("the crew's name", crew)
}

fn name<const N: usize>(what: &str, name: &[u8]) -> Result<CText<N>> {
    if name.is_empty() {
        return Err(Error::invalid(format_args!("{what} is empty")));
    }
    text(what, name)
}

fn text<const N: usize>(what: &str, text: &[u8]) -> Result<CText<N>> {
    padded::<N>(what, text, N)?;
    check_utf8(what, text).map(|()| CText::new(text))
}

pub(super) fn check_utf8(what: &str, text: &[u8]) -> Result<()> {
    if text.contains(&0) || str::from_utf8(text).is_err() {
        return Err(Error::invalid(format_args!("{what} \"{}\" is not UTF-8", Printable(text))));
    }
    Ok(())
}

/// Derives a key from a password. An empty password gives all zeros, as there is nothing to hide.
fn stretched(password: &[u8], salt: &[&[u8]]) -> Key {
    match password {
        [] => Key::default(),
        _ => pbkdf2::pbkdf2_hmac_array::<Sha256, 32>(password, &salt.join(&0), ROUNDS),
    }
}
