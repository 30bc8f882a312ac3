//! The secrets that let a request in.
//!
//! The token is printed, and so ends up in logs and histories; it is good only until the server
//! stops. Until then, whoever shows it is given the browser key, which is kept in the player's own
//! folder and admits to all their servers, so that an open page still works after a restart.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use grond_core::files::Home;
use subtle::ConstantTimeEq;
use tempfile::NamedTempFile;

/// The hexadecimal digits in a secret.
const DIGITS: usize = 32;

pub(crate) struct Access {
    token: String,
    home: Home,
}

impl Access {
    pub(crate) fn new(home: &Home) -> io::Result<Self> {
        Ok(Self { token: secret()?, home: home.clone() })
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    /// Whether `secret` is the token or the browser key. The key is read each time, so deleting
    /// its file signs every browser out.
    pub(crate) fn admits(&self, secret: &str) -> bool {
        let is = |ours: &str| bool::from(ours.as_bytes().ct_eq(secret.as_bytes()));
        is(&self.token) || self.stored_key().is_some_and(|key| is(&key))
    }

    /// What a browser should show from now on. That is the token if no key can be stored.
    pub(crate) fn browser_key(&self) -> String {
        let stored = self.stored_key().or_else(|| self.store_key().ok());
        stored.unwrap_or_else(|| self.token.clone())
    }

    fn key_file(&self) -> PathBuf {
        self.home.path().join("browser.key")
    }

    fn stored_key(&self) -> Option<String> {
        let is_whole = self.key_file().metadata().is_ok_and(|it| it.len() == DIGITS as u64);
        is_whole.then(|| fs::read_to_string(self.key_file()).ok()).flatten()
    }

    fn store_key(&self) -> io::Result<String> {
        let (key, folder) = (secret()?, self.home.path());
        fs::create_dir_all(folder)?;
        // Only its owner can read a temporary file, and a rename keeps that.
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(key.as_bytes())?;
        file.as_file().sync_all()?;
        // Another server may have stored a key meanwhile, and given it out.
        match (file.persist_noclobber(self.key_file()), self.stored_key()) {
            (_, Some(stored)) => Ok(stored),
            (Ok(_), None) => Ok(key),
            (Err(damaged), None) => Ok(damaged.file.persist(self.key_file()).map(|_| key)?),
        }
    }
}

fn secret() -> io::Result<String> {
    let mut bytes = [0; DIGITS / 2];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(format!("{:0DIGITS$x}", u128::from_le_bytes(bytes)))
}
